-- Runs the zones of a game as services of a skynet cluster. docs/cluster.md is its manual.
local guard = require "trigmap.skynet.guard"
local route = require "trigmap.skynet.route"

-- Before the game's code has had a chance to keep skynet.call in a local.
guard.install()

---@class trigmap.skynet.Config The same on every node, but for the folder.
---@field folder string An existing folder for this node's files.
---@field nodes string[] The nodes that hold zones, by their names in skynet's cluster.
---@field service string The service that calls `serve_zone`.
---@field maps table<string, string> The path of each map, by a name.
---@field zones table<string, {map: string, node: string}> Each zone's map, and the node that it is first made on.
---@field load? table The options `allowed_folders`, `library_folders` and `limits` of `trigmap.load_file`.

---@class trigmap.skynet.Game What the game does in a zone. Only a request may block.
---@field bind? fun(host: userdata, zone: trigmap.skynet.Zone) Binds callbacks; again for each edit of the map.
---@field commands? table<string, fun(zone: trigmap.skynet.Zone, ...): ...> What `call` can ask of a zone.
---@field requests? table<string, fun(id: integer, ...): ...> Answers the actions of these names.
---@field on_start? fun(zone: trigmap.skynet.Zone, why: "new"|"recovered"|"reloaded") Before a world's first advance.
---@field on_leave? fun(zone: trigmap.skynet.Zone, player: string, to: string): any Returns the player's luggage.
---@field on_arrive? fun(zone: trigmap.skynet.Zone, player: string, arrival: trigmap.skynet.Arrival)
---@field on_walked? fun(zone: trigmap.skynet.Zone, unit: integer) A walker has come to its end, or caught up.
---@field world? table Options of `host:new_world`, but for `seed`, `start_time` and `data`.

local zones = {}

---Makes this service the node's keeper of maps and zones, and recovers the zones that the node had.
---@param node string This node's name.
---@param config trigmap.skynet.Config
function zones.serve_node(node, config)
  require("trigmap.skynet.node_service").start(node, config)
end

---Like `serve_node`, for a node that holds no zones and only calls them, such as a gateway.
---@param config trigmap.skynet.Config
function zones.serve_client(config)
  require("trigmap.skynet.node_service").start_client(config)
end

---Makes this service a zone. It calls `skynet.start` itself.
---@param game trigmap.skynet.Game
function zones.serve_zone(game)
  require("trigmap.skynet.zone_service").start(game)
end

---Runs a command in a zone, wherever that is, and returns its results once its effects would outlive a crash.
---If a node fails meanwhile, this raises an error, and the command may or may not have run.
---@param zone string
---@param command string
---@return any ...
function zones.call(zone, command, ...)
  return route.call_zone(zone, "command", command, ...)
end

---@param zone string
---@return string? node Nil while the zone is being moved, or its node is down.
function zones.locate(zone)
  return (route.locate(zone))
end

---Raises an event once in each zone whose map has it, also in those that are down now.
---@param event string
function zones.broadcast(event, ...)
  for _, zone in ipairs(route.cluster().zones) do
    if route.locate(zone) then
      return route.call_zone(zone, "broadcast", event, ...)
    end
  end
  error("no zone is running that could take the broadcast", 2)
end

---Moves a zone to another node. Once begun, a move is finished whatever fails, even if this call raises an error.
---@param zone string
---@param node string
function zones.move(zone, node)
  route.call_node(route.await(zone), "move", zone, node)
end

---Loads a map again on every node, and carries its zones over. Nothing changes unless all nodes load the same map.
---@param map string Its name in the configuration.
---@return table<string, trigmap.skynet.Reloaded>? reports By zone.
---@return string? errors
function zones.reload(map)
  local nodes, wanted = route.cluster().nodes, nil
  for _, node in ipairs(nodes) do
    local ok, fingerprint = pcall(route.call_node, node, "load", map)
    if not ok then
      return nil, ("node %s: %s"):format(node, fingerprint)
    elseif fingerprint ~= (wanted or fingerprint) then
      return nil, ("the nodes %s and %s have different files for the map '%s'"):format(nodes[1], node, map)
    end
    wanted = fingerprint
  end
  local reports, errors = {}, {}
  for _, node in ipairs(nodes) do
    local ok, result = pcall(route.call_node, node, "reload", map, wanted)
    if ok then
      for zone, report in pairs(result) do
        reports[zone] = report
      end
    else
      errors[#errors + 1] = ("node %s: %s"):format(node, result)
    end
  end
  return reports, errors[1] and table.concat(errors, "\n")
end

return zones
