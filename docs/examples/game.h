/* A small game with its own entities, movement and combat, which a map directs. */
#ifndef GAME_H
#define GAME_H

#include <stdio.h>
#include <trigmap.h>

enum { GAME_TICK = 250, GAME_MAX_ENTITIES = 16 };

typedef enum Activity { IDLE, MOVING, CASTING } Activity;

typedef struct Entity {
    trigmap_unit unit;
    trigmap_id owner;
    bool alive, can_cheat_death;
    float x, y, speed, life, armour;
    Activity activity;
    trigmap_ticket ticket; /* of the order behind the activity */
    float goal_x, goal_y;
    struct Entity *target;
    float spell_power;
    trigmap_time cast_ends;
} Entity;

typedef struct Game {
    trigmap_world *world;
    FILE *out; /* or NULL for silence */
    trigmap_time now;
    trigmap_id party, item_used, speed, life, armour; /* names, resolved once */
    Entity entities[GAME_MAX_ENTITIES];
    size_t entity_count;
} Game;

/* Loads a map and binds the game's callbacks. One host serves every game. Prints the errors and returns NULL. */
trigmap_host *game_load(const char *path);
/* Starts a game, which must stay where it is. Prints the errors and returns false. */
bool game_start(Game *game, trigmap_host *host, FILE *out);
/* Plays one tick. Returns false once the game is over. */
bool game_tick(Game *game);
/* A player's input: one of the map's placed units uses an item. */
void game_use_item(Game *game, const char *unit, int64_t item);

#endif
