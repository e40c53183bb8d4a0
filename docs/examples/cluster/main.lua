-- The first service of each process: the nodes a and b, and the bots.
local skynet = require "skynet.manager"
local cluster = require "skynet.cluster"
local zones = require "trigmap.skynet"
local config = require "settings"

local node, port = os.getenv("NODE"), tonumber(os.getenv("PORT"))

-- No process calls a port before it is known to be a node's, and not another program's.
local function await_listeners()
  for _, name in ipairs(config.nodes) do
    while not os.rename(name .. "/listening", name .. "/listening") do
      skynet.sleep(1)
    end
  end
end

local function start()
  cluster.reload { a = "127.0.0.1:" .. port, b = "127.0.0.1:" .. port + 1 }
  if node == "bots" then
    await_listeners()
    zones.serve_client(config)
    return skynet.newservice("bots")
  end
  cluster.open(node)
  assert(io.open(node .. "/listening", "w")):close()
  await_listeners()
  if node == "b" then
    skynet.name(".bank", skynet.newservice("bank"))
  end
  zones.serve_node(node, config)
  assert(io.open(node .. "/ready", "w")):close()
end

skynet.start(function()
  local ok, problem = pcall(start)
  if not ok then
    io.stderr:write(tostring(problem), "\n")
    skynet.abort()
  end
end)
