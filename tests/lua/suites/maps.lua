-- Loading and reading maps.
local trigmap, kit = require "trigmap", require "kit"
local test, same, fails = kit.test, kit.same, kit.fails

local archive = {
  ["pack/m.xml"] = "<map format='1' name='m'><include file='../common/a.xml'/><include library='b'/></map>",
  ["common/a.xml"] = "<library format='1'><tag name='a'/></library>",
  ["shelf/b.xml"] = "<library format='1'><tag name='b'/></library>",
}

local function load_with(read)
  return trigmap.load_file("pack/m.xml", { read = read, allowed_folders = { "common" }, library_folders = { "shelf" } })
end

test("a bad map gives nil, its errors as text, and as a list", function()
  local twice = "<map format='1' name='m'>\n<tag name='a'/>\n<tag name='a'/></map>"
  local map, text, errors = trigmap.load_string("m.xml", twice)
  same(map, nil)
  kit.contains(text, "m.xml:3:")
  local first = errors[1]
  same({ #errors, first.severity, first.rule, first.file, first.line, first.notes[1].line },
    { 1, "error", "duplicate-name", "m.xml", 3, 2 })
  same(select(3, trigmap.load_file("missing.xml"))[1].rule, "unreadable-file")
  same(select(3, trigmap.load_string("m.xml", ""))[1].rule, "empty-file")
end)

test("a reader in Lua serves an archive", function()
  local map <close> = assert(load_with(function(path) return archive[path] end))
  same({ map:name(), map:files() }, { "m", { "pack/m.xml", "common/a.xml", "shelf/b.xml" } })
  same(select(3, load_with(function() end))[1].rule, "unreadable-file")
end)

test("a reader's error is raised once the loader has ended", function()
  local thrown = {}
  local ok, problem = pcall(load_with, function(path)
    return path == "pack/m.xml" and archive[path] or error(thrown)
  end)
  assert(not ok and problem == thrown)
  fails("string expected, got number", load_with, function() return 5 end)
  fails("yield", coroutine.wrap(load_with), coroutine.yield)
end)

test("options and limits go by name, and a misspelt one is an error", function()
  local path = "../run/api/maps/everything.xml"
  assert(trigmap.load_file(path, { unoptimised = true }))
  same(select(3, trigmap.load_file(path, { limits = { file_bytes = 10 } }))[1].rule, "limit-passed")
  fails("'raed' isn't one of read,", trigmap.load_file, path, { raed = print })
  fails("'bytes' isn't one of file_bytes,", trigmap.load_file, path, { limits = { bytes = 1 } })
  fails("more than 0", trigmap.load_file, path, { limits = { nesting = -1 } })
  fails("zero byte", trigmap.load_file, path .. "\0.txt")
  fails("path: string expected, got no value", trigmap.load_file)
  assert(trigmap.version:find("^%d+%.%d+%.%d+"))
end)

test("declarations are tables", function()
  local map <close> = kit.everything()
  local red = map:info("player", "red")
  same({ red.doc, red.origin, red.line, red.members.team.value }, { "The home side.", "map", 3, 1 })
  same(map:info("unit_type", "marine").members.tags.value, { "infantry" })
  same({ map:info("unit", "bob").value, map:info("unit", "bob").members.owner.value }, { 2, "red" })
  same(map:info("path", "route").value[2], { x = 3, y = 4, z = 0 })
  same(map:info("constant", "lives").value, { easy = 3, hard = 1 })
  same(map:info("type", "spell").members.cleave.value, 845)
  local spell = map:info("action", "reward").members[2]
  same({ spell.name, spell.type, spell.kind, spell.value }, { "spell", "spell", "option", "cleave" })
  same(map:list("terrain")[1].members.blocked.value[1].radius, 5)
  same(map:info("tag", "nothing"), nil)
  fails("isn't one of terrain, player", map.list, map, "players")
end)

test("every category can be listed", function()
  local map <close> = kit.everything()
  local count = 0
  for category in select(2, pcall(map.list, map, "?")):match("one of (.*)"):gmatch("[%w_]+") do
    assert(#map:list(category) > 0, category)
    count = count + 1
  end
  same(count, 25)
end)

test("regions have shapes", function()
  local map <close> = kit.everything()
  local circle, polygon = table.unpack(map:info("region", "mixed").value)
  same({ circle.kind, circle.center.x, circle.radius, circle.low.y }, { "circle", -50, 2, -52 })
  same({ polygon.kind, polygon.corners[3] }, { "polygon", { x = -20, y = -10, z = 0 } })
  same({ map:contains("yard", { 110, 100 }), map:contains("yard", "gate") }, { true, false })
end)

test("a shared map lasts while any state holds it, and then its token is stale", function()
  local first = kit.everything()
  local token = first:share()
  local second = assert(trigmap.adopt(token))
  first:close()
  assert(second:share() == token)
  trigmap.adopt(token):close()
  local world <close> = kit.start(second:new_host())
  second:close()
  for _ = 1, 3 do
    assert(kit.everything():share() ~= token)
    local map, problem = trigmap.adopt(token)
    same(map, nil)
    kit.contains(problem, "stale")
  end
  same({ world:get_variable("gold"), world:map():name() }, { 5, "everything" })
  fails("map:share()", trigmap.adopt, "token")
  -- Any other address is refused; one that happens to begin a page, as stale.
  local is_read, stranger, why = pcall(trigmap.adopt, debug.upvalueid(kit.hear, 1))
  kit.contains(is_read and why or stranger, is_read and "stale" or "map:share()")
end)
