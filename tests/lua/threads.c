/* Lua states on several threads play one loaded map, and race to adopt one that is being closed. */
#include <glib.h>
#include <lualib.h>
#include <pthread.h>

#include "lua/module.h"
#include "support/suite.h"

enum { THREADS = 4, RACES = 40 };

typedef struct Worker {
    pthread_t thread;
    const char *script;
    void *token;
    lua_Integer number, result;
    char *error;
} Worker;

static lua_State *new_state(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    luaL_requiref(L, "trigmap", luaopen_trigmap, 1);
    return L;
}

static void *work(void *data) {
    Worker *worker = data;
    lua_State *L = new_state();
    luaL_loadstring(L, worker->script);
    lua_pushlightuserdata(L, worker->token);
    lua_pushinteger(L, worker->number);
    if (lua_pcall(L, 2, 1, 0) == LUA_OK)
        worker->result = lua_tointeger(L, -1);
    else
        worker->error = g_strdup(lua_tostring(L, -1));
    lua_close(L);
    return NULL;
}

/* Loads the map in a state of its own, which it returns, and starts the workers with its token. */
static lua_State *start_workers(Worker *workers, const char *script) {
    lua_State *L = new_state();
    int failed =
        luaL_dostring(L, "map = assert(trigmap.load_string('m.xml', [[<map format='1' name='m'>"
                         "<variable name='step' type='int'/><variable name='sum' type='int'/>"
                         "<trigger><events><every period='1s'/></events><actions>"
                         "<increase variable='sum' by='step'/><log text='{sum}'/></actions></trigger></map>]]))"
                         "return map:share()");
    ck_assert_msg(!failed, "%s", lua_tostring(L, -1));
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (Worker){.script = script, .token = lua_touserdata(L, -1), .number = i + 1};
        ck_assert_int_eq(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    return L;
}

static lua_Integer result_of(Worker *worker) {
    pthread_join(worker->thread, NULL);
    ck_assert_msg(!worker->error, "%s", worker->error);
    return worker->result;
}

START_TEST(each_state_plays_its_own_worlds) {
    Worker workers[THREADS];
    lua_State *L = start_workers(workers, "local token, step = ...; local total = 0\n"
                                          "for _ = 1, 50 do\n"
                                          "  local host, last = assert(trigmap.adopt(token)):new_host(), nil\n"
                                          "  host:bind('log', function(_, text) last = text end)\n"
                                          "  local world = assert(host:new_world())\n"
                                          "  world:set_variable('step', step)\n"
                                          "  world:advance(20000)\n"
                                          "  total = total + tonumber(last)\n"
                                          "end\n"
                                          "return total");
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(result_of(&workers[i]), 50 * 20 * workers[i].number);
    lua_close(L);
}
END_TEST

/* The workers may keep the map alive between them for a while, but once a token is stale it stays so. */
START_TEST(adopting_races_with_the_last_close) {
    for (int race = 0; race < RACES; race++) {
        Worker workers[THREADS];
        lua_State *L = start_workers(workers, "local token, stale = ..., false\n"
                                              "for _ = 1, 500 do\n"
                                              "  local map <close> = trigmap.adopt(token)\n"
                                              "  assert(not map or (not stale and map:name() == 'm'))\n"
                                              "  stale = not map\n"
                                              "end\n"
                                              "return 1");
        g_usleep((gulong)race * 50);
        lua_close(L);
        for (int i = 0; i < THREADS; i++)
            ck_assert_int_eq(result_of(&workers[i]), 1);
        Worker late = {.script = "return trigmap.adopt(...) and 1 or 2", .token = workers[0].token};
        work(&late);
        ck_assert_int_eq(late.result, 2);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("lua_threads");
    TCase *tcase = tcase_create("threads");
    tcase_add_test(tcase, each_state_plays_its_own_worlds);
    tcase_add_test(tcase, adopting_races_with_the_last_close);
    suite_add_tcase(suite, tcase);
    return suite;
}
