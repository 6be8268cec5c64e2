#include "squad.h"

#include <string.h>

#include "selection.h"

enum { FIRST_RAID_TICKS = 25 * 60, RAID_TICKS = 20 * 60, START_GOLD = 7 };

/* Spreads a group over a disc as a sunflower spreads its seeds. */
static tp_point formation_place(const squad *game, tp_point middle, int index) {
    int32_t distance = (int32_t)tp_isqrt((uint64_t)index * 60 * 60);
    tp_point place = tp_moved(middle, tp_scaled(tp_direction(index * 137), distance));
    return is_open_ground(game, place) ? place : middle;
}

/* Returns the new unit, or NULL if its side is full. */
static unit *add_unit(squad *game, role kind, tp_point at) {
    bool ours = kind < RAIDER || kind == CASTLE;
    int first = ours ? KEEP : kind == CAMP ? FIRST_CAMP : FIRST_RAIDER;
    for (int slot = first; slot < (ours ? FIRST_CAMP : MAX_UNITS); slot++) {
        unit *added = &game->now.units[slot];
        if (added->health) continue;
        memset(added, 0, sizeof *added);
        added->at = at;
        added->facing = tp_direction(ours ? 0 : 200);
        added->health = roles[kind].health;
        added->role = (uint8_t)kind;
        added->foe = (uint8_t)slot;
        return added;
    }
    return NULL;
}

static void add_raiders(squad *game, int camp, int raiders, int brutes, bool marching) {
    for (int i = 0; i < raiders + brutes; i++) {
        tp_ivec2 side = tp_direction(tp_random_between(&game->now.random, 150, 300));
        tp_point at = tp_moved(camp_sites[camp], tp_scaled(side, UNITS(3)));
        unit *added = add_unit(game, i < raiders ? RAIDER : BRUTE, at);
        if (added) added->marching = marching;
    }
}

void squad_start(squad *game, uint64_t seed) {
    static const role company[] = {PIKE, PIKE, PIKE, PIKE, ARCHER, ARCHER, ARCHER, RIDER};
    memset(&game->now, 0, sizeof game->now);
    game->now.random = tp_random_start(seed, 0);
    game->now.gold = START_GOLD;
    add_unit(game, CASTLE, keep_site);
    for (int i = 0; i < (int)(sizeof company / sizeof *company); i++) {
        add_unit(game, company[i],
                 tp_moved(keep_site, (tp_ivec2){UNITS(7) - i / 4 * 130 + i % 4 * 20, (i % 4 - 2) * 110}));
    }
    for (int camp = 0; camp < CAMP_COUNT; camp++) add_unit(game, CAMP, camp_sites[camp]);
    for (int camp = 0; camp < CAMP_COUNT; camp++) add_raiders(game, camp, 3 + camp, camp + 1, false);
}

int camps_standing(const squad *game) {
    int count = 0;
    for (int slot = FIRST_CAMP; slot < FIRST_RAIDER; slot++) count += game->now.units[slot].health > 0;
    return count;
}

int card_of(const squad *game, tp_target thing) {
    for (int card = 0; card < CARD_COUNT; card++) {
        if (thing.kind.hash == game->cards[card].hash) return card;
    }
    return -1;
}

tp_point card_place(int card) {
    return (tp_point){UNITS((card - 1) * CARD_PITCH), UNITS(TRAY_Y)};
}

const char *card_refusal(const squad *game, int card, tp_point at) {
    int free_slots = 0;
    bool supplied = false;
    for (int slot = 0; is_ours(slot); slot++) {
        const unit *ours = &game->now.units[slot];
        free_slots += !ours->health;
        supplied = supplied || (ours->health && tp_within(ours->at, at, SUPPLY_RANGE));
    }
    if (game->now.gold < roles[card].cost) return "Not enough gold";
    if (free_slots < roles[card].count) return "Your company is full";
    if (!is_open_ground(game, at)) return "Drop it on open ground";
    return supplied ? NULL : "Too far from your company";
}

static void play_card(squad *game, int card, tp_point at, tp_events *events) {
    tp_target thing = {game->cards[card], 1};
    if (card_refusal(game, card, at)) {
        tp_emit(events, "refused", thing);
        return;
    }
    game->now.gold -= roles[card].cost;
    game->now.cards_played++;
    for (int i = 0; i < roles[card].count; i++) add_unit(game, (role)card, formation_place(game, at, i));
    tp_emit(events, "played", thing);
}

static void send_selected(squad *game, tp_target thing, tp_point point, tp_events *events) {
    if (!game->now.selected || !valley_holds(point)) return;
    int foe = slot_of(game, thing), index = 0;
    for (int slot = 0; is_ours(slot); slot++) {
        if (!in_set(game->now.selected, slot)) continue;
        game->now.units[slot].marching = false;
        if (is_ours(foe)) send_unit(game, slot, formation_place(game, point, index++));
        if (!is_ours(foe)) set_foe(game, slot, foe);
    }
    tp_emit(events, "ordered", thing);
}

/* With nobody selected, it goes for everybody. */
static void set_marching(squad *game, bool marching) {
    unit_set who = game->now.selected ? game->now.selected : all_soldiers(game);
    for (int slot = 0; is_ours(slot); slot++) {
        if (!in_set(who, slot)) continue;
        game->now.units[slot].marching = marching;
        set_foe(game, slot, slot);
    }
}

static void obey(squad *game, const tp_frame *frame, tp_events *events) {
    unit_set before = game->now.selected;
    game->now.selected = attached_selection(frame, before) & all_soldiers(game);
    if (tp_pressed(frame, game->actions.select_all)) game->now.selected = all_soldiers(game);
    if (game->now.selected != before) tp_emit(events, "selected", (tp_target){0});

    bool dropped = frame->drag == TP_DRAG_END && frame->has_point;
    int card = card_of(game, frame->target);
    if (frame->button == TP_MOUSE_RIGHT) {
        /* A hurried right click often slips a few pixels, which makes it a drag. */
        if (frame->click || dropped) send_selected(game, dropped ? frame->hover : frame->target, frame->point, events);
    } else if (dropped && card >= 0) {
        play_card(game, card, frame->point, events);
    }
    if (tp_pressed(frame, game->actions.charge)) set_marching(game, true);
    if (tp_pressed(frame, game->actions.halt)) set_marching(game, false);
}

/* The camps that stand take turns, and each raid is larger than the last. */
static void raid(squad *game) {
    int camp = game->now.raids % CAMP_COUNT;
    while (!game->now.units[FIRST_CAMP + camp].health) camp = (camp + 1) % CAMP_COUNT;
    game->now.raids++;
    add_raiders(game, camp, 2 + game->now.raids / 2, game->now.raids / 3, true);
}

void squad_step(squad *game, const tp_frame *frame, tp_events *events) {
    battle *now = &game->now;
    if (now->outcome != PLAYING) {
        if (tp_pressed(frame, game->actions.again)) squad_start(game, tp_random_next(&now->random));
        return;
    }
    now->ticks++;
    if (now->ticks % GOLD_TICKS == 0 && now->gold < MAX_GOLD) now->gold++;
    if (now->ticks >= FIRST_RAID_TICKS && (now->ticks - FIRST_RAID_TICKS) % RAID_TICKS == 0) raid(game);
    obey(game, frame, events);
    step_units(game, events);

    if (!camps_standing(game)) now->outcome = WON;
    if (!now->units[KEEP].health) now->outcome = LOST;
    if (now->outcome != PLAYING) tp_emit(events, now->outcome == WON ? "won" : "lost", (tp_target){0});
}
