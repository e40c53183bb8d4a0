-- The cluster's configuration, which is the same on every node but for the folder.
local config = {
  folder = os.getenv("NODE"),
  nodes = { "a", "b" },
  service = "zone",
  maps = { wilds = "maps/wilds.xml" },
  zones = {},
}
for number = 1, tonumber(os.getenv("ZONES")) do
  config.zones["wilds" .. number] = { map = "wilds", node = number % 2 == 1 and "a" or "b" }
end
return config
