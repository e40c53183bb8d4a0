/* The game owns positions, life and damage. It answers the map's requests, and tells the engine what happened. */
#include "game.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>

enum { FIREBALL = 133, CASTING_TIME = 1000 };

static void say(const Game *game, const char *format, ...) {
    if (!game->out)
        return;
    va_list args;
    va_start(args, format);
    fprintf(game->out, "%.2f ", (double)game->now / 1000);
    vfprintf(game->out, format, args);
    fputc('\n', game->out);
    va_end(args);
}

/* The id that the game keeps on a unit is its place in the table, counted from 1. */
static Entity *entity_of(Game *game, trigmap_unit unit) {
    uint64_t id = unit ? trigmap_unit_id(game->world, unit) : 0;
    return id ? &game->entities[id - 1] : NULL;
}

static trigmap_value field_of(Game *game, trigmap_unit unit, trigmap_id field) {
    trigmap_value value = trigmap_none_value();
    trigmap_get_field(game->world, unit, field, &value);
    return value;
}

/* The game's one rule of damage, for its own spells and for the map's <damage> alike. */
static void hurt(Game *game, Entity *victim, float amount, trigmap_unit source) {
    float taken = fmaxf(amount - victim->armour, 0);
    victim->life = fmaxf(victim->life - taken, 0);
    if (victim->life == 0 && victim->can_cheat_death) {
        victim->can_cheat_death = false;
        victim->life = 1;
        say(game, "%s cheats death", trigmap_unit_name(game->world, victim->unit));
    }
    trigmap_unit_damaged(game->world, victim->unit, source, taken, victim->life);
    if (victim->life == 0) {
        victim->alive = false;
        trigmap_unit_died(game->world, victim->unit, source);
    }
}

/* damage(unit, amount, source) */
static void on_damage(void *context, const trigmap_call *call) {
    (void)context;
    Game *game = trigmap_world_data(call->world);
    hurt(game, entity_of(game, call->args[0].as.unit), (float)call->args[1].as.real, call->args[2].as.unit);
}

/* create_unit(unit, type, owner, at) */
static void on_create_unit(void *context, const trigmap_call *call) {
    (void)context;
    Game *game = trigmap_world_data(call->world);
    if (game->entity_count == GAME_MAX_ENTITIES) {
        trigmap_call_refuse(call);
        return;
    }
    trigmap_unit unit = call->args[0].as.unit;
    Entity *entity = &game->entities[game->entity_count++];
    *entity = (Entity){
        .unit = unit,
        .owner = call->args[2].as.id,
        .alive = true,
        .can_cheat_death = call->args[2].as.id == game->party,
        .x = (float)call->args[3].as.point.x,
        .y = (float)call->args[3].as.point.y,
        .speed = (float)field_of(game, unit, game->speed).as.real,
        .life = (float)field_of(game, unit, game->life).as.real,
        .armour = (float)field_of(game, unit, game->armour).as.real,
    };
    trigmap_unit_set_id(call->world, unit, game->entity_count);
}

/* top_threat(of) */
static void on_top_threat(void *context, const trigmap_call *call) {
    (void)context;
    Game *game = trigmap_world_data(call->world);
    const Entity *asker = entity_of(game, call->args[0].as.unit);
    if (!asker) {
        trigmap_call_fail(call, "top_threat needs a unit");
        return;
    }
    const Entity *top = NULL;
    for (const Entity *other = game->entities; other < game->entities + game->entity_count; other++)
        if (other->alive && trigmap_are_enemies(call->world, asker->owner, other->owner))
            top = top && top->life >= other->life ? top : other;
    trigmap_call_return(call, trigmap_unit_value(top ? top->unit : 0));
}

/* drop_loot(item, at) */
static void on_drop_loot(void *context, const trigmap_call *call) {
    (void)context;
    trigmap_point at = call->args[1].as.point;
    say(trigmap_world_data(call->world), "item %" PRId64 " drops at %g, %g", call->args[0].as.integer, at.x, at.y);
}

static void on_log(void *context, const trigmap_call *call) {
    (void)context;
    say(trigmap_world_data(call->world), "%s", call->args[0].as.text);
}

/* move(to) */
static void start_move(void *context, const trigmap_call *call, const trigmap_order *order) {
    (void)context;
    Entity *entity = entity_of(trigmap_world_data(call->world), order->unit);
    entity->activity = MOVING;
    entity->ticket = order->ticket;
    entity->goal_x = (float)call->args[0].as.point.x;
    entity->goal_y = (float)call->args[0].as.point.y;
}

/* cast(spell, target) */
static void start_cast(void *context, const trigmap_call *call, const trigmap_order *order) {
    (void)context;
    Game *game = trigmap_world_data(call->world);
    Entity *entity = entity_of(game, order->unit);
    entity->activity = CASTING;
    entity->ticket = order->ticket;
    entity->spell_power = call->args[0].as.integer == FIREBALL ? 60 : 10;
    entity->target = entity_of(game, call->args[1].as.unit);
    entity->cast_ends = trigmap_now(call->world) + CASTING_TIME;
}

static void stop_order(void *context, trigmap_world *world, const trigmap_order *order, trigmap_stop_reason reason) {
    (void)context, (void)reason;
    entity_of(trigmap_world_data(world), order->unit)->activity = IDLE;
}

static void finish_order(Game *game, Entity *entity) {
    entity->activity = IDLE;
    trigmap_order_ended(game->world, entity->ticket, TRIGMAP_DONE);
}

static void walk(Game *game, Entity *entity) {
    float dx = entity->goal_x - entity->x, dy = entity->goal_y - entity->y;
    float left = hypotf(dx, dy), step = entity->speed * GAME_TICK / 1000;
    bool arrives = left <= step;
    entity->x = arrives ? entity->goal_x : entity->x + dx / left * step;
    entity->y = arrives ? entity->goal_y : entity->y + dy / left * step;
    trigmap_unit_moved(game->world, entity->unit, (trigmap_point){entity->x, entity->y, 0});
    if (arrives)
        finish_order(game, entity);
}

static void cast(Game *game, Entity *entity) {
    if (game->now < entity->cast_ends)
        return;
    if (entity->target->alive)
        hurt(game, entity->target, entity->spell_power, entity->unit);
    finish_order(game, entity);
}

bool game_tick(Game *game) {
    game->now += GAME_TICK;
    for (Entity *entity = game->entities; entity < game->entities + game->entity_count; entity++)
        if (entity->alive && entity->activity == MOVING)
            walk(game, entity);
        else if (entity->alive && entity->activity == CASTING)
            cast(game, entity);
    trigmap_advance(game->world, game->now);
    return !trigmap_game_over(game->world, NULL);
}

void game_use_item(Game *game, const char *unit, int64_t item) {
    trigmap_value args[] = {
        trigmap_unit_value(trigmap_map_find(trigmap_world_map(game->world), TRIGMAP_UNITS, unit)),
        trigmap_integer_value(TRIGMAP_GAME_ID, item),
    };
    if (trigmap_raise(game->world, game->item_used, args, 2) != TRIGMAP_OK)
        fprintf(stderr, "%s\n", trigmap_world_error(game->world));
}

static void print_errors(trigmap_diagnostics *errors) {
    fputs(trigmap_diagnostics_text(errors), stderr);
    trigmap_diagnostics_free(errors);
}

static void on_run_error(void *context, trigmap_world *world, const trigmap_diagnostic *error) {
    (void)context, (void)world;
    fprintf(stderr, "%s:%" PRIu32 ": %s\n", error->place.file, error->place.line, error->message);
}

trigmap_host *game_load(const char *path) {
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = trigmap_load_file(path, NULL, &errors);
    if (!map) {
        print_errors(errors);
        return NULL;
    }
    trigmap_host *host = trigmap_host_new(map);
    trigmap_map_free(map);
    trigmap_bind(host, "log", on_log, NULL);
    trigmap_bind(host, "create_unit", on_create_unit, NULL);
    trigmap_bind(host, "damage", on_damage, NULL);
    trigmap_bind(host, "drop_loot", on_drop_loot, NULL);
    trigmap_bind(host, "top_threat", on_top_threat, NULL);
    trigmap_bind_order(host, "move", start_move, stop_order, NULL);
    trigmap_bind_order(host, "cast", start_cast, stop_order, NULL);
    return host;
}

bool game_start(Game *game, trigmap_host *host, FILE *out) {
    const trigmap_map *map = trigmap_host_map(host);
    *game = (Game){
        .out = out,
        .party = trigmap_map_find(map, TRIGMAP_PLAYERS, "party"),
        .item_used = trigmap_map_find(map, TRIGMAP_EVENTS, "item_used"),
        .speed = trigmap_map_find(map, TRIGMAP_UNIT_FIELDS, "speed"),
        .life = trigmap_map_find(map, TRIGMAP_UNIT_FIELDS, "life"),
        .armour = trigmap_map_find(map, TRIGMAP_UNIT_FIELDS, "armour"),
    };
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.data = game;
    options.on_error = on_run_error;
    trigmap_diagnostics *errors = NULL;
    game->world = trigmap_world_new(host, &options, &errors);
    if (!game->world) {
        print_errors(errors);
        return false;
    }
    trigmap_advance(game->world, 0);
    return true;
}
