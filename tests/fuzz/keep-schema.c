/* Parsing the built-in vocabulary and the skeleton is half of a small map's load, and the same every time. `make fuzz`
 * has the linker send calls of tm_parse() here, where those two trees are kept. */
#include "load/load.h"

TmElement *parse_anew(TmLoad *load, TmSource *source) __asm__("__real_tm_parse");
TmElement *parse_or_recall(TmLoad *load, TmSource *source) __asm__("__wrap_tm_parse");

typedef struct Kept {
    TmLoad load; /* whose arena holds the tree */
    TmSource *source;
    TmElement *root;
} Kept;

TmElement *parse_or_recall(TmLoad *load, TmSource *source) {
    static Kept all[2];
    if (!source->embedded || !g_str_has_prefix(source->path, "<built-in>/"))
        return parse_anew(load, source);
    Kept *kept = &all[all[0].source != NULL && all[0].source->text != source->text];
    if (kept->source == NULL) {
        kept->load = (TmLoad){.limits = load->limits, .diagnostics = tm_diagnostics_new(), .map = tm_map_new()};
        kept->source = tm_source_retain(source);
        kept->root = parse_anew(&kept->load, source);
    }
    g_assert(kept->source->text == source->text);
    kept->source->order = source->order;
    return kept->root;
}
