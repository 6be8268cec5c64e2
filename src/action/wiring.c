/* Works out who listens to each lane, and how far down the contexts each switch reaches. It changes no action, so it
 * can be done as soon as anything that it follows from changes. */
#include "action/map.h"
#include "base/memory.h"

/* Four parts, each on both sides of the keyboard. */
enum { MOST_LANES_A_BINDING = 2 * TPI_MOST_PARTS };

bool tpi_reserve_listeners(tpi_map *map, int player, int more_bindings, tp_error *error) {
    tpi_player *wired = tpi_reader_for(map, player).player;
    int needed = wired->first_listener[TPI_LANE_COUNT] + more_bindings * MOST_LANES_A_BINDING + 1;
    tpi_part **listeners =
        tpi_reserve(map->allocator, wired->listeners, &wired->listener_capacity, needed, sizeof(tpi_part *), error);
    if (listeners) wired->listeners = listeners;
    return listeners != NULL;
}

typedef void tpi_lane_visitor(const tpi_map *map, tpi_player *player, tpi_part *part, unsigned lane);

static void visit_lanes(const tpi_map *map, int player, tpi_lane_visitor *visit) {
    for (int index = map->action_count - 1; index >= 0; index--) {
        const tpi_binding_set *set = &map->actions[index]->players[player].set;
        for (int i = 0; i < set->count * TPI_MOST_PARTS; i++) {
            tpi_part *part = &set->bindings[i / TPI_MOST_PARTS].parts[i % TPI_MOST_PARTS];
            uint16_t lanes[4];
            int lane_count = part->length ? tpi_lanes_of(tpi_last_control(part), lanes) : 0;
            while (lane_count--) visit(map, &map->players[player], part, lanes[lane_count]);
        }
    }
}

static void count_listener(const tpi_map *map, tpi_player *player, tpi_part *part, unsigned lane) {
    (void)map;
    player->first_listener[lane]++;
    player->has_chords |= part->length > 1;
    player->has_sum_chords |= part->length > 1 && part->last.reading == TPI_READ_SUM;
}

/* A lone control is taken for good. A chord takes its last control only when it matches, which a press decides. */
static void place_listener(const tpi_map *map, tpi_player *player, tpi_part *part, unsigned lane) {
    player->listeners[--player->first_listener[lane]] = part;
    if (part->length > 1 || !tpi_is_active(player, part->context) || map->contexts[part->context].desc.passive) return;
    if (map->typing && lane < TPI_KEY_COUNT && !part->during_text) return;
    for (unsigned members = tpi_members_of(tpi_last_control(part), lane); members; members &= members - 1) {
        uint8_t *floor = &player->floors[tpi_home(lane, tpi_lowest_bit(members))];
        if (*floor < part->context) *floor = part->context;
    }
}

static void lay_floors(const tpi_map *map, int index, tpi_player *player) {
    player->modal_floor = 0;
    for (int i = 0; i < map->context_count; i++) {
        if (map->contexts[i].desc.modal && tpi_is_active(player, (unsigned)i)) player->modal_floor = (uint8_t)i;
    }
    if (tpi_is_capturing(map, index)) player->modal_floor = TPI_NO_CONTEXT;
    for (unsigned which = 0; which < TPI_SWITCH_COUNT; which++) {
        player->floors[which] = player->devices >> tpi_device_of(which) & 1 ? player->modal_floor : TPI_NO_CONTEXT;
    }
}

static void prepare_to_merge(const tpi_reader *reader, tpi_action *action) {
    tpi_player *player = reader->player;
    tpi_bound *bound = &action->players[reader->player_index];
    bool restless = false, analog = false;
    bound->sum_slots = 0;
    for (int slot = 0; slot < bound->set.count; slot++) {
        tpi_binding *binding = &bound->set.bindings[slot];
        tpi_set_rate(&binding->shaping, reader->map->tick_rate);
        if (binding->parts[0].last.reading == TPI_READ_STICK) {
            float *rest = &player->stick_rest[binding->parts[0].last.index / 2];
            if (*rest < binding->shaping.dead_zone) *rest = binding->shaping.dead_zone;
        }
        if (binding->form == TPI_FORM_SUM) bound->sum_slots |= (uint8_t)(1U << slot);
        analog |= binding->form == TPI_FORM_ANALOG || binding->shaping.analog;
        restless |= binding->form >= TPI_FORM_SUM || binding->timing.rule != TPI_AT_ONCE || binding->has_chord;
    }
    /* Another action's chord can take a stick away while the stick stays still. */
    tpi_set_bit(player->restless, action->index, restless || (analog && player->has_chords));
    tpi_set_bit(player->analog, action->index, analog);
    tpi_set_bit(player->plain, action->index,
                tpi_is_active(player, action->context) && tpi_prepare_plain(reader, action, bound));
}

/* A player widens a dead zone because their stick drifts, and such drift must not take the aim from the mouse. */
static void tell_devices_of_rest(const tpi_map *map) {
    for (int stick = 0; stick < 2; stick++) {
        float *rest = &map->devices->stick_rest[stick];
        *rest = TPI_STICK_DEAD_ZONE;
        for (int i = 0; i < map->player_count; i++) {
            if (*rest < map->players[i].stick_rest[stick]) *rest = map->players[i].stick_rest[stick];
        }
    }
}

void tpi_wire(tpi_map *map, int player) {
    tpi_player *wired = &map->players[player];
    wired->rewired = true;
    wired->stick_rest[0] = wired->stick_rest[1] = 0;
    wired->has_chords = wired->has_sum_chords = false;
    lay_floors(map, player, wired);

    /* A counting sort: each lane's entry is moved from its end back to its start as its listeners are placed. */
    memset(wired->first_listener, 0, sizeof wired->first_listener);
    visit_lanes(map, player, count_listener);
    for (int lane = 1; lane <= TPI_LANE_COUNT; lane++) {
        wired->first_listener[lane] = (uint16_t)(wired->first_listener[lane] + wired->first_listener[lane - 1]);
    }
    visit_lanes(map, player, place_listener);
    tpi_part_spans_at_presses(map->devices, player, wired->has_sum_chords);
    tpi_reader reader = tpi_reader_for(map, player);
    for (int i = 0; i < map->action_count; i++) prepare_to_merge(&reader, map->actions[i]);
    tell_devices_of_rest(map);
}

void tpi_wire_all(tpi_map *map) {
    for (int player = 0; player < map->player_count; player++) tpi_wire(map, player);
}
