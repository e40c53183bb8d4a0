/* Passes a map from one Lua state to another, by a token that stays safe to use after the map has been freed.
 *
 * With no table of live tokens to look in, a token must point at memory that can always be read and is never used
 * again. So each shared map gets a page, which stays mapped for good. Once the map is freed the page's memory goes
 * back to the system; it then reads as zeros, and costs only its address. */
#define _DEFAULT_SOURCE /* for MAP_ANONYMOUS and madvise() */

#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

#include "lua/module.h"

struct TmLuaShare {
    atomic_size_t holders;      /* the open Lua maps that point here; 0 for good once the last has closed */
    _Atomic(TmLuaShare *) self; /* tells a share from another page */
    _Atomic(trigmap_map *) map; /* owned while there are holders */
};

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

int tm_lua_share(TmLuaScope *scope) {
    TmLuaObject *object = scope->object;
    if (!object->share) {
        TmLuaShare *share = mmap(NULL, page_size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (share == MAP_FAILED)
            tm_lua_fail(scope, "not enough memory");
        share->map = trigmap_map_retain(object->map);
        share->self = share;
        share->holders = 1;
        object->share = share;
    }
    lua_pushlightuserdata(scope->L, object->share);
    return 1;
}

static bool join_share(TmLuaShare *share) {
    if (share->self != share)
        return false;
    size_t holders = share->holders;
    while (holders > 0)
        if (atomic_compare_exchange_weak(&share->holders, &holders, holders + 1))
            return true;
    return false;
}

void tm_lua_leave_share(TmLuaShare *share) {
    if (atomic_fetch_sub(&share->holders, 1) > 1)
        return;
    trigmap_map_free(share->map);
    (void)madvise(share, page_size(), MADV_DONTNEED); /* if this fails, the page merely stays */
}

int tm_lua_adopt(TmLuaScope *scope) {
    lua_State *L = scope->L;
    TmLuaShare *share = lua_islightuserdata(L, 1) ? lua_touserdata(L, 1) : NULL;
    if (!share || (uintptr_t)share % page_size() != 0)
        tm_lua_expected(scope, 1, "token", "the result of map:share()");
    TmLuaObject *object = tm_lua_new_object(L, &tm_lua_map_class);
    if (!join_share(share)) {
        lua_pushnil(L);
        lua_pushliteral(L, "the token is stale: every state that had this map has closed it");
        return 2;
    }
    object->share = share;
    object->map = trigmap_map_retain(share->map);
    return 1;
}
