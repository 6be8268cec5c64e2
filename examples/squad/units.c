#include "squad.h"

enum { SIGHT = UNITS(7), HIGH_GROUND = UNITS(1) / 2, TURN_DEGREES = 14 };

const role_rules roles[ROLE_COUNT] = {
    [PIKE] = {"pike", "card:pike", .health = 110, .damage = 12, .range = 50, .radius = 30, .speed = 4, .period = 50,
              .cost = 3, .count = 2},
    [ARCHER] = {"archer", "card:archer", .health = 55, .damage = 11, .range = UNITS(5), .radius = 30, .speed = 4,
                .period = 70, .cost = 4, .count = 2},
    [RIDER] = {"rider", "card:rider", .health = 190, .damage = 26, .range = 45, .radius = 44, .speed = 7, .period = 60,
               .cost = 5, .count = 1},
    [RAIDER] = {"raider", .health = 70, .damage = 10, .range = 30, .radius = 30, .speed = 3, .period = 50},
    [BRUTE] = {"brute", .health = 240, .damage = 28, .range = 36, .radius = 46, .speed = 2, .period = 90},
    [CASTLE] = {"keep", .health = 1200, .damage = 14, .range = UNITS(5), .radius = 140, .period = 60},
    [CAMP] = {"camp", .health = 600, .radius = 120},
};

tp_target unit_target(const squad *game, int slot) {
    return (tp_target){game->kinds[game->now.units[slot].role], (uint32_t)slot};
}

int slot_of(const squad *game, tp_target thing) {
    if (thing.number >= MAX_UNITS) return -1;
    int slot = (int)thing.number;
    return game->now.units[slot].health && tp_same_target(thing, unit_target(game, slot)) ? slot : -1;
}

static bool locate(const void *user, tp_target thing, tp_point *at) {
    const squad *game = user;
    int slot = slot_of(game, thing), card = card_of(game, thing);
    if (slot >= 0) *at = game->now.units[slot].at;
    if (card >= 0) *at = card_place(card);
    return slot >= 0 || card >= 0;
}

static tp_target list_thing(const void *user, int index) {
    const squad *game = user;
    if (index < MAX_UNITS) return unit_target(game, index);
    return index < MAX_UNITS + CARD_COUNT ? (tp_target){game->cards[index - MAX_UNITS], 1} : (tp_target){0};
}

tp_world squad_world(const squad *game) {
    return (tp_world){.user = game, .locate = locate, .thing = list_thing, .grid = game->grid};
}

bool is_open_ground(const squad *game, tp_point at) {
    return !tp_grid_blocked(game->grid, tp_grid_cell(game->grid, at));
}

void set_foe(squad *game, int slot, int foe) {
    unit *self = &game->now.units[slot];
    self->foe = (uint8_t)foe;
    tp_order_cancel(&self->order);
}

void send_unit(squad *game, int slot, tp_point to) {
    set_foe(game, slot, slot);
    tp_order_give(&game->now.units[slot].order, (tp_target){0}, to, false);
}

/* Returns the nearest enemy in sight, else for one on the march the nearest enemy building, else the unit itself. */
static int choose_foe(const battle *now, int slot) {
    const unit *self = &now->units[slot];
    int best = slot;
    int32_t least = INT32_MAX;
    for (int other = 0; other < MAX_UNITS; other++) {
        const unit *foe = &now->units[other];
        if (!foe->health || is_ours(other) == is_ours(slot)) continue;
        bool building = !roles[foe->role].speed;
        if (!tp_within(self->at, foe->at, SIGHT) && !(building && self->marching)) continue;
        /* Those who can hit back come first. */
        int32_t distance = tp_length(tp_offset(self->at, foe->at)) + (building ? SIGHT : 0);
        if (distance >= least) continue;
        least = distance;
        best = other;
    }
    return best;
}

static bool in_range(const unit *self, const unit *foe) {
    int32_t range = roles[self->role].range;
    if (self->role == ARCHER && valley_height(self->at) > valley_height(foe->at) + HIGH_GROUND) range += UNITS(2);
    return tp_within(self->at, foe->at, range + roles[self->role].radius + roles[foe->role].radius);
}

static void wound(squad *game, int slot, int32_t damage, tp_events *events) {
    unit *victim = &game->now.units[slot];
    victim->health = victim->health > damage ? victim->health - damage : 0;
    if (victim->health) return;
    tp_emit(events, victim->role == CAMP ? "razed" : "fell", unit_target(game, slot));
    if (is_ours(slot)) game->now.selected &= ~((unit_set)1 << slot);
    for (int other = 0; other < MAX_UNITS; other++) {
        if (game->now.units[other].foe == slot) set_foe(game, other, other);
    }
}

static void move(const squad *game, unit *self, tp_ivec2 step) {
    tp_point to = tp_moved(self->at, step);
    if (!is_open_ground(game, to)) to = (tp_point){to.x, self->at.y};
    if (!is_open_ground(game, to)) to = (tp_point){self->at.x, self->at.y + step.y};
    if (is_open_ground(game, to)) self->at = to;
}

static void walk(squad *game, int slot, tp_events *events) {
    unit *self = &game->now.units[slot];
    tp_world world = squad_world(game);
    world.shared_routes = game->shares_routes && self->marching; /* a raid or a charge heads for one building */
    tp_walker walker = {.at = self->at, .speed = roles[self->role].speed, .arrive = UNITS(1) / 2};
    tp_walk next = tp_order_step(&self->order, NULL, &world, &walker);
    move(game, self, next.step);
    self->facing = tp_turn_toward(self->facing, next.face, TURN_DEGREES);
    if (next.arrived && self->foe == slot) tp_emit(events, "arrived", unit_target(game, slot));
}

static void fight(squad *game, int slot, tp_events *events) {
    unit *self = &game->now.units[slot];
    const unit *foe = &game->now.units[self->foe];
    if (in_range(self, foe)) {
        tp_order_cancel(&self->order);
        self->facing = tp_turn_toward(self->facing, tp_direction_to(self->at, foe->at), TURN_DEGREES);
        if (self->swing == BLOW_TICKS) wound(game, self->foe, roles[self->role].damage, events);
        if (!self->swing) self->swing = 1;
    } else if (roles[self->role].speed) {
        if (!tp_order_active(&self->order)) tp_order_give(&self->order, unit_target(game, self->foe), foe->at, false);
        walk(game, slot, events);
    }
}

static void make_room(squad *game, int slot) {
    unit *self = &game->now.units[slot];
    for (int other = 0; other < MAX_UNITS; other++) {
        const unit *near = &game->now.units[other];
        int32_t room = roles[self->role].radius + roles[near->role].radius;
        if (other == slot || !near->health || !tp_within(self->at, near->at, room)) continue;
        /* Slightly askew, so that two who meet head on slide past each other. */
        tp_ivec2 away = tp_rotated(tp_direction_to(near->at, self->at), 20);
        int32_t overlap = room - tp_length(tp_offset(near->at, self->at));
        move(game, self, tp_scaled(tp_is_zero(away) ? tp_direction(slot * 137) : away, overlap / 4 + 1));
    }
}

void step_units(squad *game, tp_events *events) {
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        unit *self = &game->now.units[slot];
        const role_rules *rules = &roles[self->role];
        if (!self->health || !rules->damage) continue;
        if (self->swing) self->swing = (uint8_t)((self->swing + 1) % rules->period);

        bool sent = self->foe == slot && tp_order_active(&self->order);
        bool free_to_choose = self->foe == slot || self->marching || !rules->speed || !is_ours(slot);
        if (!sent && free_to_choose && (game->now.ticks + slot) % 8 == 0) {
            int foe = choose_foe(&game->now, slot);
            if (foe != self->foe) set_foe(game, slot, foe);
        }
        if (sent) walk(game, slot, events);
        if (self->foe != slot) fight(game, slot, events);
        if (rules->speed) make_room(game, slot);
    }
}
