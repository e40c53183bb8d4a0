-- As much of skynet as the package uses, in one Lua state and on a clock of its own.
--
-- Each delivery of a message and each change to a file is a step, and `on_step` may kill a node there.
local disk = require "disk"

local Mock = {}
Mock.__index = Mock

local function literal(value)
  if type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = ("[%s]=%s"):format(literal(key), literal(item))
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function copy(value)
  if type(value) ~= "table" then
    return value
  end
  local result = {}
  for key, item in pairs(value) do
    result[key] = copy(item)
  end
  return result
end

local function spread(list)
  return table.unpack(list, 1, list.n)
end

-- `services` are functions by name, which get their service's `require`. `trigmap` is the module that they see.
function Mock.new(services, trigmap)
  return setmetatable({
    services = services, trigmap = trigmap, now = 0, steps = 0, events = {}, forks = {}, processes = {}, disks = {},
    log = {}, connections = {},
  }, Mock)
end

function Mock:step()
  self.steps = self.steps + 1
  if self.on_step then
    self.on_step(self.steps)
  end
end

-- Events are kept with the next one last.
function Mock:after(ticks, body)
  local at, index = self.now + ticks, #self.events + 1
  while index > 1 and self.events[index - 1].at <= at do
    index = index - 1
  end
  table.insert(self.events, index, { at = at, body = body })
end

function Mock:run(ticks)
  local stop, events = self.now + ticks, self.events
  while events[1] and events[#events].at <= stop do
    local event = table.remove(events)
    self.now = event.at
    event.body()
    while self.forks[1] do
      table.remove(self.forks, 1)()
    end
  end
  self.now = stop
end

local function resume(service, thread, ...)
  if not service.process.dead and not service.exited then
    local ok, problem = coroutine.resume(thread, ...)
    if not ok and not service.process.dead then
      error(debug.traceback(thread, problem), 0)
    end
  end
end

-- The calls between nodes that are under way fail, though their messages may still arrive.
function Mock:disconnect(node)
  for connection in pairs(self.connections) do
    if not node or connection.node == node then
      connection.reply(nil)
    end
  end
end

function Mock:kill(node)
  self.processes[node].dead = true
  self:disconnect(node)
end

local function deliver(mock, process, address, message, reply, delay)
  mock:after(delay, function()
    mock:step()
    local service = process and not process.dead and process.services[process.names[address] or address]
    if not service or service.exited then
      return reply(nil)
    end
    local thread = coroutine.create(service.dispatch)
    service.replies[thread] = reply
    resume(service, thread, 0, 0, spread(message))
  end)
end

local function call(mock, service, node, address, ...)
  local thread, connection = coroutine.running(), { node = node }
  function connection.reply(results)
    if not connection.over then
      connection.over, mock.connections[connection] = true, nil
      mock:after(0, function()
        mock:step()
        resume(service, thread, results)
      end)
    end
  end
  if not service.process.dead then
    mock.connections[connection] = node and true
    local process = not node and service.process or mock.processes[node]
    deliver(mock, process, address, copy(table.pack(...)), connection.reply, node and 1 or 0)
  end
  return spread(coroutine.yield() or error("call failed"))
end

local function new_queue(skynet)
  local waiting, busy = {}, false
  return function(body, ...)
    if busy then
      table.insert(waiting, (coroutine.running()))
      skynet.wait(coroutine.running())
    end
    busy = true
    local results = table.pack(pcall(body, ...))
    busy = waiting[1] ~= nil
    skynet.wakeup(table.remove(waiting, 1))
    assert(results[1], results[2])
    return table.unpack(results, 2, results.n)
  end
end

local launch

local function new_skynet(mock, service)
  local process, sleepers = service.process, {}
  local skynet = {
    now = function() return mock.now end,
    starttime = function() return 1800000000 end,
    self = function() return service.address end,
    start = function(body) body() end,
    dispatch = function(_, body) service.dispatch = body end,
    register = function(name) process.names[name] = service.address end,
    packstring = function(...) return "return " .. literal(table.pack(...)) end,
    unpack = function(bytes) return spread(assert(load(bytes, "=packed", "t", {}))()) end,
    error = function(text) mock.log[#mock.log + 1] = not process.dead and text or nil end,
  }
  function skynet.fork(body, ...)
    local args = table.pack(...)
    table.insert(mock.forks, function() resume(service, coroutine.create(body), spread(args)) end)
  end
  function skynet.timeout(ticks, body)
    mock:after(ticks, function() resume(service, coroutine.create(body)) end)
  end
  function skynet.wait(token)
    sleepers[token] = coroutine.running()
    coroutine.yield()
  end
  function skynet.wakeup(token)
    local thread = sleepers[token]
    if thread then
      sleepers[token] = nil
      table.insert(mock.forks, function() resume(service, thread) end)
    end
  end
  function skynet.sleep(ticks, token)
    token = token or {}
    mock:after(ticks, function() skynet.wakeup(token) end)
    sleepers[token] = coroutine.running()
    coroutine.yield()
  end
  function skynet.call(address, _, ...)
    local target = process.services[process.names[address] or address]
    if not target or target.exited then
      error("call to invalid address " .. address)
    end
    return call(mock, service, nil, address, ...)
  end
  function skynet.send(address, _, ...)
    deliver(mock, process, address, copy(table.pack(...)), function() end, 0)
  end
  function skynet.retpack(...)
    service.replies[coroutine.running()](not process.dead and copy(table.pack(...)) or nil)
    service.replies[coroutine.running()] = nil
  end
  function skynet.exit()
    service.exited = true
    coroutine.yield()
  end
  function skynet.newservice(name)
    local address = launch(mock, process, mock.services[name])
    skynet.sleep(0)
    return address
  end
  return skynet
end

local chunks = {}

-- Each service has modules of its own, as it would in a Lua state of its own.
function launch(mock, process, main)
  local service = { process = process, address = #process.services + 1, replies = {} }
  process.services[service.address] = service
  local skynet = new_skynet(mock, service)
  local loaded = {
    skynet = skynet, ["skynet.manager"] = skynet, trigmap = mock.trigmap,
    ["skynet.queue"] = function() return new_queue(skynet) end,
    ["skynet.cluster"] = { call = function(...) return call(mock, service, ...) end },
  }
  local globals = setmetatable({ io = process.io, os = process.os }, { __index = _G })
  function globals.require(name)
    if not loaded[name] then
      local path = "../../src/skynet/" .. name:gsub("%.", "/") .. ".lua"
      chunks[name] = chunks[name] or string.dump(assert(loadfile(path)))
      loaded[name] = load(chunks[name], name, "b", globals)()
    end
    return loaded[name]
  end
  mock:after(0, function() resume(service, coroutine.create(main), globals.require) end)
  return service.address
end

function Mock:boot(node, main)
  local process = { services = {}, names = {} }
  self.processes[node], self.disks[node] = process, self.disks[node] or {}
  process.io, process.os = disk.mount(self.disks[node], process, function() self:step() end)
  launch(self, process, main)
end

-- Starts one more service on a node.
function Mock:launch(node, main)
  launch(self, self.processes[node], main)
end

return Mock
