/* Tells which declarations a map leaves to its host. */
#include "tools/lint/host-use.h"

#include <string.h>

bool tm_is_private(const TmDecl *decl) {
    return decl->category == TM_LOCALS || tm_decl_behavior(decl) != NULL;
}

bool tm_host_can_reach(const TmDecl *decl) {
    return !tm_is_private(decl) && decl->category != TRIGMAP_TIMERS && decl->category != TRIGMAP_MAP_ACTIONS;
}

static bool mentions_host(const char *doc) {
    for (const char *at = doc; *at != '\0'; at++)
        if ((*at == 'h' || *at == 'H') && g_ascii_strncasecmp(at, "host", 4) == 0 &&
            (at == doc || !g_ascii_isalpha(at[-1])) && !g_ascii_isalpha(at[4]))
            return true;
    return strstr(doc, "宿主") != NULL;
}

bool tm_is_for_host(const TmDecl *decl) {
    if (decl->category == TRIGMAP_VARIABLES && ((const TmVariable *)decl)->in_bank)
        return true;
    return decl->doc != NULL && tm_host_can_reach(decl) && mentions_host(decl->doc);
}
