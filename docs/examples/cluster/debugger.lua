-- Lets an editor attach to a zone, on 127.0.0.1 only. Whoever connects can read all of the zone.
local skynet = require "skynet"
local socket = require "skynet.socket"

local function serve(zone, connection)
  socket.start(connection)
  local editor = zone:attach_editor(function(bytes) socket.write(connection, bytes) end)
  if editor then
    -- An editor that stops reading mustn't fill the node's memory.
    socket.warning(connection, function() socket.shutdown(connection) end)
    repeat
      local bytes = socket.read(connection)
    until not (bytes and editor:receive(bytes))
    editor:detach()
  end
  socket.close(connection)
end

-- After a move, the zone's old service has the port for a moment longer.
return function(zone, port)
  while not zone.stopped do
    local ok, listener = pcall(socket.listen, "127.0.0.1", port)
    if ok and socket.start(listener, function(connection) serve(zone, connection) end) then
      return zone:log("an editor can attach at 127.0.0.1:" .. port)
    end
    skynet.sleep(100)
  end
end
