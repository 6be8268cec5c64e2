#include "input/players.h"

#include <math.h>

#include "input/input.h"

static const tp_devices desk_devices = TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE;

/* A knock on the desk moves a mouse a little, and mustn't take the aim and the prompts from a pad. */
static const double mouse_takeover = 4;

/* A worn trigger doesn't come all the way back. */
static const float trigger_rest = 0.1F;

void tp_set_devices(tp_input *input, int player, tp_devices devices) {
    tpi_player *owner = tpi_player_of(&input->map, player);
    if (owner->devices == (devices & TP_DEVICE_ALL)) return;
    owner->devices = devices & TP_DEVICE_ALL;
    input->use.free_presses &= ~devices;
    tpi_change_owners(&input->map, player);
}

tp_devices tp_get_devices(const tp_input *input, int player) {
    return tpi_player_of(&input->map, player)->devices;
}

tp_devices tp_last_device(const tp_input *input, int player) {
    return tpi_last_used(&input->map, tp_get_devices(input, player));
}

tp_devices tp_free_presses(const tp_input *input) {
    return input->use.free_presses;
}

int tp_join(tp_input *input) {
    const tp_devices together = desk_devices | TP_DEVICE_TOUCH;
    tp_devices owned = 0;
    int newcomer = -1;
    for (int player = input->map.settings.players - 1; player >= 0; player--) {
        owned |= tp_get_devices(input, player);
        if (!tp_get_devices(input, player)) newcomer = player;
    }
    if (newcomer < 0 || !input->use.free_presses) return -1;
    tp_devices pressed = 1U << tpi_lowest_bit(input->use.free_presses);
    tp_set_devices(input, newcomer, pressed & together ? together & ~owned : pressed);
    return newcomer;
}

void tp_rumble(tp_input *input, int player, float low, float high, float seconds) {
    tpi_request_rumble(&input->map.devices, tp_get_devices(input, player), low, high, seconds);
}

void tpi_request_gyro(tpi_map *map) {
    const uint16_t *axes = tpi_info_of(TPI_GYRO)->children;
    bool bound = false;
    for (const tpi_player *player = map->players; player < map->players + map->settings.players; player++) {
        bound |= player->listeners[tpi_control_index(axes[0])] || player->listeners[tpi_control_index(axes[1])];
    }
    if (bound != (tpi_atomic_load(&map->devices.requests.gyro) != 0))
        tpi_atomic_store(&map->devices.requests.gyro, bound);
}

/* The widest dead zone that the element's players bind on its stick or trigger, 0 for none, or -1 if it isn't bound. */
static float widest_dead_zone(const tpi_map *map, tpi_element element) {
    unsigned stick = tpi_info_of(element.code)->stick;
    uint16_t leaves[TPI_MAX_LEAVES];
    int leaf_count = tpi_leaves_of(stick ? stick : element.code, leaves);
    float widest = -1;
    for (const tpi_player *player = map->players; player < map->players + map->settings.players; player++) {
        for (int i = 0; i < leaf_count && (player->devices & element.device); i++) {
            for (const tpi_listener *each = player->listeners[tpi_control_index(leaves[i])]; each; each = each->next) {
                if (!(each->units >> element.unit & 1)) continue;
                float dead_zone = each->part->slot->binding->settings.dead_zone;
                if (dead_zone < 0) dead_zone = TPI_STICK_DEAD_ZONE;
                if (dead_zone > widest) widest = dead_zone;
            }
        }
    }
    return widest;
}

float tpi_resting_tilt(const tpi_map *map, tpi_element element) {
    if (!tpi_info_of(element.code)->stick) return tpi_has_travel(element.code) ? trigger_rest : 0;
    float widest = widest_dead_zone(map, element);
    return widest > 0 ? widest : TPI_STICK_DEAD_ZONE;
}

static bool is_meant(const tpi_map *map, const tpi_change *change) {
    switch (tpi_info_of(change->element.code)->type) {
    case TPI_CONTROL_TRIGGER: return change->pressed && widest_dead_zone(map, change->element) >= 0;
    case TPI_CONTROL_DIRECTION: {
        if (change->tilt <= change->previous_tilt || change->previous_tilt > map->widest_dead_zone) return false;
        float rest = tpi_resting_tilt(map, change->element);
        return change->previous_tilt <= rest && change->tilt > rest && widest_dead_zone(map, change->element) >= 0;
    }
    default: return change->pressed;
    }
}

void tpi_use_device(tp_input *input, tp_devices device) {
    tpi_map *map = &input->map;
    map->last_used[tpi_lowest_bit(device)] = ++input->use.count;
    for (int player = 0; player < map->settings.players && !(device & desk_devices); player++) {
        tp_devices own = map->players[player].devices;
        if ((own & device) && (own & TP_DEVICE_MOUSE)) input->use.cursor_travel = input->use.motion_travel = 0;
    }
}

/* The cursor and raw motion tell of the same movement, so each is added up alone. */
static void move_mouse(tp_input *input, double *travel, double x, double y) {
    double distance = sqrt(x * x + y * y);
    *travel += distance;
    if (distance > 0 && *travel > mouse_takeover) tpi_use_device(input, TP_DEVICE_MOUSE);
}

void tpi_note_use(tp_input *input, const tpi_change *change) {
    tpi_device_use *use = &input->use;
    if (change->type == TPI_CHANGE_ELEMENT && is_meant(&input->map, change)) {
        tpi_use_device(input, change->element.device);
        if (change->element.unit == TPI_SCREEN_PAD) use->screen_pad_used = use->count;
    } else if (change->type == TPI_CHANGE_FINGER && change->phase == TP_TOUCH_BEGIN) {
        tpi_use_device(input, TP_DEVICE_TOUCH);
    } else if (change->type == TPI_CHANGE_CURSOR && change->from.known) {
        tp_vec2 from = change->from.at, to = change->point.at;
        move_mouse(input, &use->cursor_travel, (double)to.x - from.x, (double)to.y - from.y);
    } else if (change->type == TPI_CHANGE_DELTA && change->element.code == TPI_MOTION) {
        move_mouse(input, &use->motion_travel, change->amount[0], change->amount[1]);
    } else if (change->type == TPI_CHANGE_DELTA && tpi_is_wheel(change->element.code)) {
        tpi_use_device(input, TP_DEVICE_MOUSE);
    }
}

bool tpi_mouse_aims(const tp_input *input, int player) {
    tp_devices own = tp_get_devices(input, player);
    uint64_t mouse_used = input->map.last_used[tpi_lowest_bit(TP_DEVICE_MOUSE)];
    if ((own & TP_DEVICE_TOUCH) && input->use.screen_pad_used > mouse_used) return false;
    const tp_devices controllers = TP_DEVICE_PADS | TP_DEVICE_JOYSTICKS;
    return !(tpi_last_used(&input->map, own & (controllers | TP_DEVICE_MOUSE)) & controllers);
}
