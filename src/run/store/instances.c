/* Makes, finds and frees instances. */
#include "run/store/instances.h"

#include "run/store/clocks.h"

size_t tm_instance_size(const TmBehavior *behavior) {
    return sizeof(TmInstance) + behavior->plan->width * sizeof(TmSlot);
}

TmInstance **tm_instance_link(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    TmInstance **link = behavior->of_player ? &tm_player(world, holder)->instances : &tm_unit(world, holder)->instances;
    while (*link != NULL && (*link)->behavior != behavior)
        link = &(*link)->next;
    return link;
}

TmInstance *tm_find_instance(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    return holder != 0 ? *tm_instance_link(world, holder, behavior) : NULL;
}

TmInstance *tm_find_heir(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    TmInstance *found = tm_find_instance(world, holder, behavior);
    if (found != NULL || holder == 0)
        return found;
    found = behavior->of_player ? tm_player(world, holder)->instances : tm_unit(world, holder)->instances;
    while (found != NULL && !tm_decl_is(&found->behavior->decl, &behavior->decl))
        found = found->next;
    return found;
}

TmInstance *tm_instance_new(TmWorld *world, int64_t holder, const TmBehavior *behavior) {
    TmInstance *instance = tm_alloc(world, tm_instance_size(behavior));
    instance->behavior = behavior;
    instance->serial = ++world->serial;
    instance->dormant = !behavior->of_player && tm_is_dormant(tm_unit(world, holder));
    instance->slots[TM_INSTANCE_SELF].i = holder;
    *tm_instance_link(world, holder, behavior) = instance;
    return instance;
}

void tm_free_instances(TmWorld *world, TmInstance **instances) {
    while (*instances != NULL) {
        TmInstance *instance = *instances;
        *instances = instance->next;
        tm_dealloc(world, instance, tm_instance_size(instance->behavior));
    }
}

void tm_free_detached(TmWorld *world) {
    tm_free_instances(world, &world->cascade.detached);
}

trigmap_time *tm_cool_until(TmWorld *world, const TmTrigger *trigger, TmInstance *instance) {
    if (instance == NULL)
        return &world->own_triggers[trigger->place].cool_until;
    return &instance->slots[instance->behavior->plan->cooldown_slots[trigger->place]].i;
}
