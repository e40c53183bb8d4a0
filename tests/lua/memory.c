/* Lua runs out of memory at each of a script's allocations in turn. No error may unwind through the engine, which
 * would leave the world stuck in its advance, or the loader's memory leaked for the sanitizer to find. */
#include <lualib.h>
#include <stdlib.h>

#include "lua/module.h"
#include "support/suite.h"

static const char script[] =
    "local files = {\n"
    "  ['v.xml'] = [[<vocabulary format='1' name='v'>\n"
    "    <function name='ask' type='text'><param name='path' type='point[]'/></function></vocabulary>]],\n"
    "  ['m.xml'] = [[<map format='1' name='m'><use vocabulary='v.xml'/>\n"
    "    <player name='p'/><unit_type name='t'/><unit name='u' type='t' owner='p' at='point(0, 0)'/>\n"
    "    <trigger><events><every period='1s'/></events><actions>\n"
    "      <order unit='u'><move to='point(1, 1)'/></order><log text='{ask([point(1, 2)])}'/>\n"
    "    </actions></trigger></map>]] }\n"
    "local function ignore() end\n"
    "local function ask(world, path) world:units(); return ('x'):rep(50) .. path[1].y end\n"
    "local function log(_, text) logged = text end\n"
    "local function read(path) return files[path] end\n"
    "function play()\n"
    "  assert(not trigmap.load_string('bad.xml', '<map>'))\n"
    "  local host = assert(trigmap.load_file('m.xml', { read = read })):new_host()\n"
    "  host:bind('ask', ask):bind('log', log):bind_order('move', ignore, ignore)\n"
    "  world = assert(host:new_world { on_error = ignore, on_trace = ignore })\n"
    "  world:batch(function() world:units_moved({ 'u' }, { { 1, 1 } }) end)\n"
    "  world:advance(2000)\n"
    "end\n"
    "function recover()\n"
    "  if not world then return false end\n"
    "  local had_run_error = #world:run_errors() > 0\n"
    "  logged = nil\n"
    "  world:advance(3000)\n"
    "  assert(logged == ('x'):rep(50) .. '2.0')\n"
    "  world:close()\n"
    "  return had_run_error\n"
    "end\n";

/* The context is the number of allocations that may still succeed, or negative for any number. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    long *allowed = context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    bool grows = !block || size > old_size;
    if (grows && *allowed == 0)
        return NULL;
    if (grows && *allowed > 0)
        --*allowed;
    return realloc(block, size);
}

START_TEST(any_allocation_may_fail) {
    int run_errors = 0;
    for (long limit = 0, left = 0; left == 0; limit++) {
        long allowed = -1;
        lua_State *L = lua_newstate(allocate, &allowed);
        luaL_openlibs(L);
        luaL_requiref(L, "trigmap", luaopen_trigmap, 1);
        ck_assert_msg(!luaL_dostring(L, script), "%s", lua_tostring(L, -1));
        lua_getglobal(L, "play");
        allowed = limit;
        int status = lua_pcall(L, 0, 0, 0);
        left = allowed;
        allowed = -1;
        ck_assert_msg(status == LUA_OK || left == 0, "%s", lua_tostring(L, -1));
        ck_assert_msg(!luaL_dostring(L, "return recover()"), "after %ld allocations: %s", limit, lua_tostring(L, -1));
        run_errors += lua_toboolean(L, -1);
        lua_close(L);
    }
    ck_assert_int_gt(run_errors, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("lua_memory");
    TCase *tcase = tcase_create("memory");
    tcase_add_test(tcase, any_allocation_may_fail);
    suite_add_tcase(suite, tcase);
    return suite;
}
