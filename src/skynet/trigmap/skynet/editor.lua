-- An editor that is attached to a zone. It opens no socket: the game carries its bytes.

---@class trigmap.skynet.Editor
---@field private zone trigmap.skynet.Zone
---@field private allow_changes boolean
local Editor = {}
Editor.__index = Editor

---A zone can't block, so its debugger has no `wait` and never stops it.
---@param zone trigmap.skynet.Zone
---@param send fun(bytes: string)
---@param allow_changes boolean
---@return trigmap.skynet.Editor
function Editor.attach(zone, send, allow_changes)
  -- An error here would come out of the zone's advance, and halt it.
  zone.world:debug_start {
    send = function(bytes) zone:try("sending to the editor", send, bytes) end,
    allow_changes = allow_changes,
  }
  zone.editor = setmetatable({ zone = zone, allow_changes = allow_changes }, Editor)
  return zone.editor
end

---Passes on what the editor has sent.
---@param bytes string
---@return boolean goes_on False if the zone has stopped, or the bytes aren't the protocol's: close the connection then.
function Editor:receive(bytes)
  local zone = self.zone
  if zone.editor ~= self then
    return false
  elseif self.allow_changes then
    return zone:act(function() return zone.world:debug_receive(bytes) end)
  end
  return zone.world:debug_receive(bytes)
end

---Ends the session, after which debugging costs the zone nothing.
function Editor:detach()
  if self.zone.editor == self then
    self.zone.editor = nil
    self.zone.world:debug_stop()
  end
end

return Editor
