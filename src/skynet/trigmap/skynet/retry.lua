-- Tries something until it works, with growing pauses.
local skynet = require "skynet"

local LONGEST_PAUSE = 100 -- in skynet's hundredths of a second

---Calls the body until it raises no error. Each new error is logged.
---@param what string For the log.
---@param body function
return function(what, body)
  local pause, last = 2, nil
  while true do
    local ok, problem = pcall(body)
    if ok then
      return
    elseif tostring(problem) ~= last then
      last = tostring(problem)
      skynet.error(("%s failed, and will be tried again: %s"):format(what, last))
    end
    skynet.sleep(pause)
    pause = math.min(2 * pause, LONGEST_PAUSE)
  end
end
