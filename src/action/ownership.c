/* Who gets a press: the highest context that binds it, and there the longest chord that matches. */
#include "action/map.h"

/* Whether a control of the chord is in `down`, or else has been down without a break since before `unbroken`. */
static bool modifier_is_down(const tpi_reader *reader, const tpi_part *part, tp_control modifier,
                             const tpi_switch_set *down, uint64_t unbroken) {
    const tpi_latch *latch = &reader->map->devices->latch;
    tpi_switches switches = tpi_switches_of(modifier);
    for (unsigned members = switches.members; members; members &= members - 1) {
        unsigned which = tpi_switch_at(switches, tpi_lowest_bit(members));
        bool is_down = tpi_bit(down->words, which) ||
                       (tpi_bit(latch->live.words, which) && latch->switches[which].since < unbroken);
        if (is_down && !tpi_bit(reader->taken->words, which) && tpi_can_see(reader, part, which)) return true;
    }
    return false;
}

static bool modifiers_are_down(const tpi_reader *reader, const tpi_part *part, const tpi_switch_set *down,
                               uint64_t unbroken) {
    for (int i = 0; i < part->length - 1; i++) {
        if (!modifier_is_down(reader, part, part->controls[i], down, unbroken)) return false;
    }
    return true;
}

/* A modifier's own changes may still be waiting their turn, so one that the player never let go of counts too. */
bool tpi_chord_stands(const tpi_reader *reader, const tpi_part *part) {
    return modifiers_are_down(reader, part, &reader->map->devices->latch.down, part->since);
}

static bool matches(const tpi_reader *reader, const tpi_part *part, unsigned lane, unsigned member,
                    const tpi_switch_set *down) {
    return (tpi_members_of(tpi_last_control(part), lane) >> member & 1) &&
           tpi_can_see(reader, part, tpi_home(lane, member)) && modifiers_are_down(reader, part, down, 0);
}

static bool outranks(const tpi_map *map, const tpi_part *chord, const tpi_part *part) {
    if (chord->context == part->context) return chord->length > part->length;
    if (map->contexts[chord->context].desc.passive) return false;
    return chord->context > part->context ||
           (map->contexts[part->context].desc.passive && chord->length > part->length);
}

bool tpi_owns_among_chords(const tpi_reader *reader, const tpi_part *part, unsigned lane, unsigned member,
                           const tpi_switch_set *down) {
    const tpi_player *player = reader->player;
    if (!matches(reader, part, lane, member, down)) return false;
    for (unsigned i = player->first_listener[lane]; i < player->first_listener[lane + 1]; i++) {
        const tpi_part *rival = player->listeners[i];
        if (rival->length > 1 && outranks(reader->map, rival, part) && matches(reader, rival, lane, member, down)) {
            return false;
        }
    }
    return true;
}

static bool listens_to(const tpi_part *part, const tpi_change *change) {
    return (part->switches.members >> change->member & 1) &&
           tpi_switch_at(part->switches, change->member) == change->which;
}

/* A change is as likely a press as a release, so nothing branches on `holds`. */
static void set_holder(tpi_part *part, unsigned member, bool holds) {
    part->holders = (uint16_t)((part->holders & ~(1U << member)) | (unsigned)holds << member);
}

static void remember_change(tpi_part *part, unsigned member, bool holds, bool aborted, uint64_t serial) {
    part->aborted |= aborted && (part->holders >> member & 1);
    part->fresh |= holds;
    if (holds) part->since = serial;
}

static bool wins_press(const tpi_reader *reader, const tpi_part *part, const tpi_change *change) {
    if (change->taken || (change->stale && part->needs_new_press)) return false;
    if (!reader->player->has_chords) return change->down & (part->sight >> change->member);
    return change->down && tpi_owns_among_chords(reader, part, change->lane, change->member, &change->others);
}

void tpi_deliver_changes(const tpi_reader *reader) {
    const tpi_latch *latch = &reader->map->devices->latch;
    tpi_player *player = reader->player;
    tpi_part *const *listeners = player->listeners;
    for (const tpi_change *change = latch->changes, *end = change + latch->count; change < end; change++) {
        if (!change->due) continue;
        unsigned last = player->first_listener[change->lane + 1], member = change->member;
        if (player->has_chords) tpi_set_bit(player->chorded.words, change->which, false);
        for (unsigned i = player->first_listener[change->lane]; i < last; i++) {
            tpi_part *part = listeners[i];
            /* Only a pad's lanes have switches that some of their listeners don't mean. */
            if (change->lane >= TPI_LANE_PAD && !listens_to(part, change)) continue;
            tpi_wake(player, part->action);
            bool holds = wins_press(reader, part, change);
            if (part->length > 1 && holds) tpi_set_bit(player->chorded.words, change->which, true);
            if (part->remembers) remember_change(part, member, holds, change->aborted, change->serial);
            set_holder(part, member, holds);
        }
    }
}

static void hand_over_lane(const tpi_reader *reader, tpi_part *part, unsigned lane) {
    const tpi_latch *latch = &reader->map->devices->latch;
    unsigned members = tpi_members_of(tpi_last_control(part), lane) & part->switches.members;
    for (; members; members &= members - 1) {
        unsigned member = tpi_lowest_bit(members), which = tpi_switch_at(part->switches, member);
        uint16_t bit = (uint16_t)(1U << member);
        bool saw = part->sight & bit, sees = tpi_can_see(reader, part, tpi_home(lane, member));
        part->sight = (uint16_t)(sees ? part->sight | bit : part->sight & ~bit);
        if (!sees) {
            remember_change(part, member, false, true, 0);
            set_holder(part, member, false);
        }
        bool free_and_down = tpi_bit(latch->down.words, which) && !tpi_bit(latch->taken.words, which);
        bool quiet = part->length == 1 && reader->player->has_chords && tpi_bit(reader->player->chorded.words, which);
        if (!saw && !part->needs_new_press && free_and_down && !quiet &&
            matches(reader, part, lane, member, &latch->down)) {
            remember_change(part, member, true, false, latch->switches[which].since);
            set_holder(part, member, true);
        }
    }
}

void tpi_hand_over(const tpi_reader *reader) {
    const tpi_player *player = reader->player;
    for (unsigned lane = 0; lane < TPI_LANE_COUNT; lane++) {
        for (unsigned i = player->first_listener[lane]; i < player->first_listener[lane + 1]; i++) {
            hand_over_lane(reader, player->listeners[i], lane);
        }
    }
}

static uint32_t fold_owner(uint32_t owners, unsigned owner) {
    return (owners ^ (owner + 1)) * 0x9e3779b1U;
}

/* A hash of the actions that would get a press, and of whether the world would. A passive context only looks on, so it
 * counts only where nothing else would. */
uint32_t tpi_owner_of(const tpi_map *map, const tpi_change *press) {
    uint32_t owners[2] = {0, 0}, blocked = 0;
    for (int index = 0; index < map->player_count; index++) {
        tpi_reader reader = tpi_reader_for(map, index);
        const tpi_player *player = reader.player;
        unsigned last = TPI_MAP_ACTIONS;
        for (unsigned i = player->first_listener[press->lane]; i < player->first_listener[press->lane + 1]; i++) {
            const tpi_part *part = player->listeners[i];
            if (part->action == last ||
                !tpi_owns_among_chords(&reader, part, press->lane, press->member, &press->others))
                continue;
            last = part->action;
            uint32_t *owner = &owners[map->contexts[part->context].desc.passive];
            *owner = fold_owner(*owner, last * TP_MAX_PLAYERS + (unsigned)index);
        }
        blocked += tpi_world_is_blocked(player) && press->lane >= TPI_LANE_MOUSE && press->lane < TPI_LANE_PAD;
    }
    return (owners[0] ? owners[0] : owners[1]) + blocked;
}
