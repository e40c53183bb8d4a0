/* A map as the host reads it through trigmap_map_info(). */
#pragma once

#include "model/map.h"

typedef struct TmCatalog TmCatalog;

TmCatalog *tm_catalog_new(void);
void tm_catalog_free(TmCatalog *catalog);
