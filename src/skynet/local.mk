## The package trigmap.skynet, which is Lua alone.
if LUA_MODULE
luadir = $(datadir)/lua/$(LUA_VERSION)/trigmap
dist_lua_DATA = src/skynet/trigmap/skynet.lua

luaskynetdir = $(luadir)/skynet
dist_luaskynet_DATA = \
	src/skynet/trigmap/skynet/editor.lua \
	src/skynet/trigmap/skynet/files.lua \
	src/skynet/trigmap/skynet/guard.lua \
	src/skynet/trigmap/skynet/journal.lua \
	src/skynet/trigmap/skynet/mail.lua \
	src/skynet/trigmap/skynet/maps.lua \
	src/skynet/trigmap/skynet/node_service.lua \
	src/skynet/trigmap/skynet/placement.lua \
	src/skynet/trigmap/skynet/requests.lua \
	src/skynet/trigmap/skynet/retry.lua \
	src/skynet/trigmap/skynet/route.lua \
	src/skynet/trigmap/skynet/travel.lua \
	src/skynet/trigmap/skynet/worlds.lua \
	src/skynet/trigmap/skynet/zone.lua \
	src/skynet/trigmap/skynet/zone_service.lua
endif
