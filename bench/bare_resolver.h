/* What a game would write by hand for the same map, all inline. It has no queue, latching, order or rebinding. */
#ifndef TICKPOINT_BENCH_BARE_RESOLVER_H
#define TICKPOINT_BENCH_BARE_RESOLVER_H

#include <math.h>

#include <tickpoint/device.h>

enum { BARE_BUTTONS = 36, BARE_NUMBERS = 6, BARE_NO_BUTTON = 31, BARE_CTRL = 224 };

/* The USB HID usages of the keys that move. */
enum { BARE_A = 4, BARE_D = 7, BARE_S = 22, BARE_W = 26 };

typedef struct bare_binding {
    uint8_t key, pad_button;
    bool with_ctrl;
    bool in_car;       /* the higher context, which is active */
    bool key_is_taken; /* by that context */
    int hold;
} bare_binding;

typedef struct bare_player {
    bool keys[256], chorded[256];
    uint32_t pad_buttons;
    float axes[TP_PAD_AXIS_COUNT];
    tp_vec2 motion;
    int ticks_down[BARE_BUTTONS];
    uint64_t held, was_held;
    float numbers[BARE_NUMBERS]; /* move, look and the two triggers */
} bare_player;

/* A pad's id is its player, and the first player has the keyboard and the mouse. */
static inline void bare_event(bare_player *players, const tp_event *event) {
    if (event->type == TP_EVENT_KEY) {
        players->keys[event->key.usage] = event->key.down;
        players->chorded[event->key.usage] = event->key.down && players->keys[BARE_CTRL];
        for (int key = 0; event->key.usage == BARE_CTRL && key < 256; key++) players->chorded[key] = false;
    } else if (event->type == TP_EVENT_MOTION) {
        players->motion = (tp_vec2){players->motion.x + event->motion.x, players->motion.y + event->motion.y};
    } else if (event->type == TP_EVENT_PAD_AXIS) {
        players[event->pad_axis.device].axes[event->pad_axis.axis] = event->pad_axis.value;
    } else {
        uint32_t *buttons = &players[event->pad_button.device].pad_buttons, bit = 1U << event->pad_button.button;
        *buttons = event->pad_button.down ? *buttons | bit : *buttons & ~bit;
    }
}

static inline tp_vec2 bare_stick(const float axes[2]) {
    float length = sqrtf(axes[0] * axes[0] + axes[1] * axes[1]);
    float scale = length <= 0.2F ? 0 : ((length < 1 ? length : 1) - 0.2F) / 0.8F / length;
    return (tp_vec2){axes[0] * scale, axes[1] * scale};
}

static inline void bare_tick(bare_player *player, const bare_binding bindings[BARE_BUTTONS]) {
    player->was_held = player->held;
    player->held = 0;
    for (int i = 0; i < BARE_BUTTONS; i++) {
        const bare_binding *binding = &bindings[i];
        bool by_key = (binding->with_ctrl ? player->chorded : player->keys)[binding->key] && !binding->key_is_taken;
        player->ticks_down[i] = by_key ? player->ticks_down[i] + 1 : 0;
        bool held = player->ticks_down[i] > binding->hold - (binding->hold > 0) ||
                    (player->pad_buttons >> binding->pad_button & 1);
        player->held |= (uint64_t)held << i;
    }
    tp_vec2 keys = {(float)(player->keys[BARE_D] - player->keys[BARE_A]),
                    (float)(player->keys[BARE_W] - player->keys[BARE_S])};
    float diagonal = keys.x != 0 && keys.y != 0 ? 0.70710678F : 1;
    tp_vec2 move = bare_stick(&player->axes[TP_PAD_LEFT_X]), look = bare_stick(&player->axes[TP_PAD_RIGHT_X]);
    if (keys.x != 0 || keys.y != 0) move = (tp_vec2){keys.x * diagonal, keys.y * diagonal};
    const float numbers[BARE_NUMBERS] = {move.x,
                                         move.y,
                                         look.x + player->motion.x,
                                         look.y + player->motion.y,
                                         player->axes[TP_PAD_TRIGGER_LEFT],
                                         player->axes[TP_PAD_TRIGGER_RIGHT]};
    for (int i = 0; i < BARE_NUMBERS; i++) player->numbers[i] = numbers[i];
    player->motion = (tp_vec2){0};
}

static inline bool bare_pressed(const bare_player *player, int button) {
    return (player->held & ~player->was_held) >> button & 1;
}

#endif
