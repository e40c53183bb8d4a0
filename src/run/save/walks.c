/* Writes and reads a unit's walk, and when the walkers next step. */
#include "run/save/walks.h"

#include "run/save/put.h"
#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/save/write-values.h"
#include "run/store/heap.h"
#include "run/store/walks.h"

static void write_point(TmWriter *writer, TmXYZ at) {
    TmSlot point[TM_POINT_WIDTH];
    tm_xyz_store(at, point);
    tm_write_value(writer, tm_simple_type(writer->world->map, TM_POINT), point);
}

static TmXYZ scan_point(TmReader *reader) {
    TmSlot point[TM_POINT_WIDTH] = {0};
    tm_restore_value(reader, tm_simple_type(reader->world->map, TM_POINT), point, TM_LOOSE);
    return tm_xyz(point);
}

void tm_write_walk(TmWriter *writer, uint32_t unit) {
    const TmWalker *walk = tm_walk_of(writer->world, unit);
    if (walk == NULL)
        return;
    tm_put_line(writer, "walk");
    tm_put_number(writer, walk->since);
    tm_put_number(writer, walk->speed);
    tm_put_number(writer, walk->may_arrive);
    write_point(writer, walk->leg.from);
    write_point(writer, walk->leg.to);
    tm_put_number(writer, walk->leg.end);
    tm_put_number(writer, walk->leg.walked);
    if (walk->target != 0) {
        tm_put_open(writer, "follows");
        tm_write_unit(writer, walk->target);
        tm_put_number(writer, walk->distance);
        tm_put_number(writer, walk->top_speed);
        tm_put_close(writer);
    }
    for (uint32_t i = walk->leg.passed; i < walk->count; i++)
        write_point(writer, walk->points[i]);
    tm_put_close(writer);
}

static TmWalker *restore_target(TmReader *reader, TmWalker *walk) {
    int64_t target = tm_scan_unit(reader);
    walk->distance = (uint32_t)tm_scan_number(reader, 0, TM_RANGE_MAX);
    walk->top_speed = (uint32_t)tm_scan_number(reader, walk->speed, TM_RANGE_MAX);
    tm_scan_close(reader);
    /* An edit may have taken the target away, and then the walk ends with the next step. */
    if (target == 0 && reader->carries)
        walk->may_arrive = false;
    else if (tm_require(reader, tm_is_alive(reader->world, target), "a unit follows one that is gone"))
        return tm_walk_set_target(reader->world, walk, target);
    return walk;
}

static void restore_points(TmReader *reader, TmWalker *walk) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TmXYZ));
    while (tm_scan_more(reader) && tm_within_limits(reader, tm_has_room(reader->world, points->len * sizeof(TmXYZ)))) {
        TmXYZ point = scan_point(reader);
        g_array_append_val(points, point);
    }
    if (!tm_require(reader, walk->target == 0 || points->len == 0, "a follower has points"))
        return;
    tm_walk_renew_points(reader->world, walk, points->len);
    for (guint i = 0; i < points->len; i++)
        walk->points[i] = g_array_index(points, TmXYZ, i);
}

void tm_restore_walk(TmReader *reader, uint32_t unit) {
    TmWorld *world = reader->world;
    if (!tm_scan_open(reader, "walk"))
        return;
    TmWalker *walk = tm_walk_add(world, unit);
    walk->since = tm_scan_number(reader, 0, world->now);
    walk->speed = (uint32_t)tm_scan_number(reader, 0, TM_RANGE_MAX);
    walk->may_arrive = tm_scan_bool(reader);
    TmXYZ from = scan_point(reader);
    tm_leg_aim(&walk->leg, from, scan_point(reader));
    walk->leg.end = (uint32_t)tm_scan_number(reader, 0, walk->leg.length);
    walk->leg.walked = tm_scan_number(reader, 0, (int64_t)walk->leg.end * TM_MS_IN_SECOND);
    if (tm_scan_open(reader, "follows"))
        walk = restore_target(reader, walk);
    restore_points(reader, walk);
    tm_scan_close(reader);
    TmXY at = tm_leg_position(&walk->leg).xy;
    TmXY stepped = tm_stepped_position(world, unit).xy;
    tm_require(reader, at.x == stepped.x && at.y == stepped.y, "a unit isn't where its walk has it");
    tm_walk_measure(world, walk);
    /* One that has lost its target may have been at rest. */
    if (reader->carries && walk->target == 0)
        tm_step_by(world, tm_regular_step_after(world->now));
}

void tm_write_next_step(TmWriter *writer) {
    if (writer->world->walks.due == TRIGMAP_NEVER)
        return;
    tm_put_open(writer, "step");
    tm_put_number(writer, writer->world->walks.due);
    tm_put_number(writer, writer->world->walks.stepped_at);
    tm_put_close(writer);
}

void tm_restore_next_step(TmReader *reader) {
    TmWorld *world = reader->world;
    if (!tm_scan_open(reader, "step"))
        return;
    trigmap_time due = tm_scan_number(reader, world->now + 1, tm_regular_step_after(world->now));
    tm_step_by(world, MAX(due, world->now + 1));
    world->walks.stepped_at = tm_scan_number(reader, 0, world->now);
    tm_scan_close(reader);
}
