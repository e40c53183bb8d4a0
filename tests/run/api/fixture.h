/* A host for the tests of the public API. It writes down all that it hears, for a test to compare. */
#pragma once

#include <glib.h>
#include <math.h>

#include "support/suite.h"
#include "trigmap.h"

/* Pieces of a map. Each map also has the declarations of maps/world.xml. */
#define WITNESS "<include file='witness.xml'/>"
#define ON(events, ...) JOIN("<trigger><events>", events, "</events><actions>", __VA_ARGS__, "</actions></trigger>")
#define AT_START(...) ON("<map_starts/>", __VA_ARGS__)
#define LOG(text) "<log text='" text "'/>"
#define JOIN(...) join(__VA_ARGS__, NULL)

/* The text lasts as long as the test. */
G_GNUC_NULL_TERMINATED const char *join(const char *first, ...);

/* The placed units and the players of maps/world.xml. */
enum { ANN = 1, BOB, HISS };
enum { RED = 1, BLUE };

extern trigmap_map *map;
extern trigmap_host *host;
extern trigmap_world *world;
extern trigmap_world_options options; /* for start(); by default a run error is heard as "error" */
extern trigmap_order last_order;      /* the last that hear_start() heard */

/* A case whose tests each start with nothing loaded, and must end with nothing unexpected heard. */
TCase *new_case(const char *name, const TTest *const *tests);
#define CASE(name, ...) new_case(name, (const TTest *const[]){__VA_ARGS__, NULL})

/* Each makes the map, and a host that hears `log`. */
#define LOAD(...) load_declarations(JOIN(__VA_ARGS__))
void load_declarations(const char *declarations);
void load_everything(void);
void make_world(void);
/* Makes the world, and advances it to 0. */
void start(void);
#define PLAY(...) (LOAD(__VA_ARGS__), start())
void advance(trigmap_time time);
/* Applies the waiting facts at the present time. */
void settle(void);

trigmap_id id_of(trigmap_category category, const char *name);
const trigmap_info *info_of(trigmap_category category, const char *name);
trigmap_point xy(double x, double y);
trigmap_id field_id(const char *name);
/* These give a value as a map would print it. */
const char *field(trigmap_unit unit, const char *name);
const char *variable(const char *name);
trigmap_unit spawn(const char *type, trigmap_id owner, trigmap_point at);
trigmap_status say(trigmap_id player, const char *text);
trigmap_status give_work(trigmap_unit unit, trigmap_order_mode mode, int job);

G_GNUC_PRINTF(1, 2) void hear(const char *format, ...);
/* Heard as "damage(ann, 5, none)", with options as their ids. */
void hear_request(void *context, const trigmap_call *call);
/* Heard as "start work(1)" or "resume work(1) from 7", and "stop interrupted". */
void hear_start(void *context, const trigmap_call *call, const trigmap_order *order);
void hear_stop(void *context, trigmap_world *stopped, const trigmap_order *order, trigmap_stop_reason reason);
void bind_heard(const char *name);
void bind_heard_order(const char *name);
/* What was heard since the last call, joined by "; ". The caller frees it. */
char *take_heard(void);
const trigmap_diagnostic *only_run_error(void);

#define HEARD(expected)                        \
    do {                                       \
        g_autofree char *heard = take_heard(); \
        ck_assert_str_eq(heard, expected);     \
    } while (0)
#define OK(call) ck_assert_msg((call) == TRIGMAP_OK, "%s failed: %s", #call, trigmap_world_error(world))
#define CONTAINS(text, part) ck_assert_msg(strstr(text, part), "'%s' lacks '%s'", text, part)

/* A wrong call on the world gives this result and a message of its own, and leaves nothing in the inbox. */
void before_wrong_call(void);
void after_wrong_call(const char *call);
#define REFUSED(result, call)           \
    do {                                \
        before_wrong_call();            \
        ck_assert_int_eq(call, result); \
        after_wrong_call(#call);        \
    } while (0)

TCase *loading_case(void);
TCase *map_case(void);
TCase *worlds_case(void);
TCase *reading_case(void);
TCase *requests_case(void);
TCase *vocabulary_case(void);
TCase *facts_case(void);
TCase *inbox_case(void);
TCase *allowance_case(void);
TCase *answers_case(void);
TCase *restored_answers_case(void);
TCase *modifiers_case(void);
TCase *travel_case(void);
TCase *walks_case(void);
TCase *commands_case(void);
TCase *orders_case(void);
TCase *order_model_case(void);
TCase *wrong_calls_case(void);
TCase *replay_case(void);
TCase *recovery_case(void);
TCase *saves_case(void);
TCase *saves_edited_case(void);
