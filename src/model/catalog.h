/* A map as the host reads it through trigmap_map_info(). */
#ifndef TM_MODEL_CATALOG_H
#define TM_MODEL_CATALOG_H

#include "model/map.h"

typedef struct TmCatalog TmCatalog;

TmCatalog *tm_catalog_new(void);
void tm_catalog_free(TmCatalog *catalog);

#endif
