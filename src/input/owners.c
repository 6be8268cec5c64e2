#include "input/owners.h"

static bool is_a_screens_button(const tp_region *region) {
    return region && !region->modal && (region->press.id || region->command.kind.hash);
}

int tpi_focus_way(unsigned code) {
    switch (code) {
    case TPI_KEY_ARROWS:
    case TPI_PAD_BUTTONS + TP_PAD_DPAD_RIGHT: return TPI_RIGHT;
    case TPI_KEY_ARROWS + 1:
    case TPI_PAD_BUTTONS + TP_PAD_DPAD_LEFT: return TPI_LEFT;
    case TPI_KEY_ARROWS + 2:
    case TPI_PAD_BUTTONS + TP_PAD_DPAD_DOWN: return TPI_DOWN;
    case TPI_KEY_ARROWS + 3:
    case TPI_PAD_BUTTONS + TP_PAD_DPAD_UP: return TPI_UP;
    case TPI_KEY_ENTER:
    case TPI_KEY_NUMPAD_ENTER:
    case TPI_PAD_BUTTONS + TP_PAD_A: return TPI_DIRECTIONS;
    default:
        return tpi_has_travel(code) && tpi_info_of(code)->stick == TPI_LEFT_STICK ? tpi_info_of(code)->direction : -1;
    }
}

int tpi_first_player_with(const tp_input *input, tp_devices devices) {
    for (int player = 0; player < input->map.settings.players; player++) {
        if (input->map.players[player].devices & devices) return player;
    }
    return -1;
}

int tpi_player_at_ui(const tp_input *input, tpi_element element) {
    bool points = element.device & (TP_DEVICE_MOUSE | TP_DEVICE_TOUCH);
    return points ? tpi_pointer_player(input) : tpi_first_player_with(input, element.device);
}

/* On-screen sticks are for the game, and during text entry the arrows move the caret. */
static bool works_focus(const tp_input *input, tpi_element element) {
    if (input->ui.focused < 0 || element.device == TP_DEVICE_TOUCH || tpi_focus_way(element.code) < 0) return false;
    int player = tpi_player_at_ui(input, element);
    return player >= 0 && !input->map.players[player].capturing && !(input->map.text_entry && tpi_is_key(element.code));
}

tp_devices tpi_cursor_pads(const tp_input *input) {
    const tpi_map *map = &input->map;
    int index = input->pad_cursor.stick ? tpi_pointer_player(input) : -1;
    if (index < 0 || input->ui.focused >= 0 || input->ui.pads_claimed || map->devices.mouse.lock == TP_LOCK_LOCKED)
        return 0;
    const tpi_player *player = &map->players[index];
    uint64_t menus = player->reached_contexts & map->modal_contexts;
    const tpi_listener *rival = player->listeners[tpi_control_index(input->pad_cursor.buttons[0])];
    while (rival && !(menus >> rival->context & 1)) rival = rival->next;
    return rival || player->capturing ? 0 : player->devices & TP_DEVICE_PADS;
}

unsigned tpi_pointer_code(const tp_input *input, tpi_element element) {
    const uint16_t *buttons = input->pad_cursor.buttons;
    bool clicks =
        (element.code == buttons[0] || element.code == buttons[1]) && (tpi_cursor_pads(input) & element.device);
    return !clicks ? element.code : element.code == buttons[0] ? TPI_MOUSE_LEFT : TPI_MOUSE_BUTTONS + TP_MOUSE_RIGHT;
}

bool tpi_ui_takes_travel(const tp_input *input, tpi_element element) {
    if (!(element.device & TP_DEVICE_PADS) || !tpi_has_travel(element.code)) return false;
    unsigned stick = tpi_info_of(element.code)->stick;
    return input->ui.pads_claimed || works_focus(input, element) ||
           (stick && stick == input->pad_cursor.stick && (tpi_cursor_pads(input) & element.device));
}

tpi_owner tpi_owner_of(const tp_input *input, const tpi_change *press) {
    const tpi_ui *ui = &input->ui;
    unsigned code = tpi_pointer_code(input, press->element);
    bool points = tpi_kind_of(code) == &tpi_device_kinds[TPI_MOUSE] || code == TPI_TAP || code == TPI_UI_FINGER;
    bool claimed = points             ? ui->pointer_claimed
                   : tpi_is_key(code) ? ui->keyboard_claimed
                                      : ui->pads_claimed && (press->element.device & TP_DEVICE_PADS);
    const tp_region *region = points && !claimed ? tpi_region_at(input, press->point) : NULL;

    /* A capture hears through claims, backdrops and panels. But the player must still be able to click on Cancel. */
    bool works_the_screen = claimed ? code == TPI_MOUSE_LEFT : is_a_screens_button(region);
    if (!works_the_screen && tpi_capture_wants(input, press)) return (tpi_owner){TPI_OWNER_CAPTURE};

    /* A tap's finger landed in the world, so only a screen that has opened since takes it, and gives no answer. */
    if (code == TPI_TAP) return (tpi_owner){claimed || ui->backdrop >= 0 ? TPI_OWNER_UI : TPI_OWNER_GAME};
    if (claimed || !works_focus(input, press->element))
        return (tpi_owner){claimed || region ? TPI_OWNER_UI : TPI_OWNER_GAME, region, code};
    if (tpi_focus_way(code) == TPI_DIRECTIONS)
        return (tpi_owner){TPI_OWNER_UI, &ui->regions[ui->focused], TPI_MOUSE_LEFT};
    return (tpi_owner){TPI_OWNER_UI, .steers = true, .way = tpi_focus_way(code)};
}

bool tpi_ui_covers(const tp_input *input, tpi_screen_point point) {
    return input->ui.pointer_claimed || tpi_region_at(input, point);
}

int tpi_pointer_player(const tp_input *input) {
    int player = tpi_first_player_with(input, TP_DEVICE_MOUSE);
    if (player < 0) player = tpi_first_player_with(input, TP_DEVICE_TOUCH);
    if (player < 0 && input->pad_cursor.stick) player = tpi_first_player_with(input, TP_DEVICE_PADS);
    return player;
}

bool tpi_world_is_blocked(const tp_input *input) {
    int player = tpi_pointer_player(input);
    return player < 0 || input->map.players[player].world_blocked || input->ui.backdrop >= 0;
}

bool tpi_is_typing(const tpi_map *map, const tpi_action *action, unsigned code) {
    return map->text_entry && tpi_is_key(code) && !action->during_text;
}

static bool is_passive(const tpi_map *map, unsigned context) {
    return (map->passive_contexts >> context & 1) != 0;
}

bool tpi_reaches(const tpi_map *map, const tpi_player_action *bound, tpi_element element) {
    const tpi_player *player = &map->players[bound->player];
    unsigned context = bound->action->context;
    if (!(player->devices & element.device) || !tpi_is_reached(player, context)) return false;
    if (tpi_is_typing(map, bound->action, element.code)) return false;

    /* A lone control is taken for good. A chord takes its last control only when it matches, which a press decides. */
    uint64_t takers = player->reached_contexts & ~map->passive_contexts & UINT64_MAX << context << 1;
    const tpi_listener *rival = takers ? player->listeners[tpi_control_index(element.code)] : NULL;
    for (; rival; rival = rival->next) {
        bool takes = (takers >> rival->context & 1) && rival->lone && (rival->units >> element.unit & 1);
        if (takes && !tpi_is_typing(map, rival->part->slot->owner->action, element.code)) return false;
    }
    return true;
}

static bool modifier_is_held(const tpi_map *map, const tpi_player_action *bound, tp_control modifier,
                             const uint64_t *held, uint64_t before) {
    unsigned units = tpi_units_of(modifier) & map->devices.units_heard[modifier.code / TPI_CODES_A_KIND];
    uint16_t leaves[TPI_MAX_LEAVES];
    for (int i = tpi_leaves_of(modifier.code, leaves); i-- > 0;) {
        for (unsigned left = units; left; left &= left - 1) {
            tpi_element element = tpi_element_of(leaves[i], tpi_lowest_bit(left));
            if (!tpi_bit(held, element.index)) continue;
            if (tpi_state_of(&map->devices, element)->pressed_at < before && tpi_reaches(map, bound, element))
                return true;
        }
    }
    return false;
}

bool tpi_modifiers_are_held(const tpi_map *map, const tpi_part *part, const uint64_t *held, uint64_t before) {
    for (int i = 0; i < part->chord.length - 1; i++) {
        if (!modifier_is_held(map, part->slot->owner, part->chord.controls[i], held, before)) return false;
    }
    return true;
}

static bool part_matches(const tpi_map *map, const tpi_part *part, tpi_element element, const uint64_t *held) {
    bool lone = part->chord.length == 1;
    return (lone || tpi_modifiers_are_held(map, part, held, UINT64_MAX)) &&
           tpi_reaches(map, part->slot->owner, element);
}

static bool outranks(const tpi_map *map, const tpi_part *chord, const tpi_part *part) {
    unsigned theirs = chord->slot->owner->action->context, ours = part->slot->owner->action->context;
    bool longer = chord->chord.length > part->chord.length;
    if (theirs == ours) return longer;
    /* A passive context only looks on: it takes nothing, and sees no press that a longer chord has. */
    return !is_passive(map, theirs) && (theirs > ours || (is_passive(map, ours) && longer));
}

bool tpi_part_owns(const tpi_map *map, const tpi_part *part, tpi_element element, const uint64_t *held) {
    if (!part_matches(map, part, element, held)) return false;
    const tpi_listener *rival = map->players[part->slot->owner->player].listeners[tpi_control_index(element.code)];
    for (; rival; rival = rival->next) {
        if (rival->lone || !(rival->units >> element.unit & 1)) continue;
        if (outranks(map, rival->part, part) && part_matches(map, rival->part, element, held)) return false;
    }
    return true;
}
