-- Refuses skynet's blocking calls while a zone is acting, before they have sent anything.
--
-- Left alone, skynet.call in a callback sends its request, fails to yield, and hands its reply to a later call.
local skynet = require "skynet"
local cluster = require "skynet.cluster"

local guard = {}
local acting = false

local function wrap(module, prefix, names)
  for _, name in ipairs(names) do
    local original = module[name]
    module[name] = original and function(...)
      if acting then
        error(("%s.%s can't block inside a zone's callback or command: use a request, or skynet.fork")
          :format(prefix, name), 2)
      end
      return original(...)
    end
  end
end

function guard.install()
  wrap(skynet, "skynet", { "call", "rawcall", "tracecall", "request", "sleep", "yield", "wait" })
  wrap(cluster, "cluster", { "call", "query" })
end

---@return boolean
function guard.is_on()
  return acting
end

---Like pcall, with blocking calls refused meanwhile.
---@param body function
---@return boolean ok
---@return any problem
function guard.run(body)
  acting = true
  local ok, problem = pcall(body)
  acting = false
  return ok, problem
end

return guard
