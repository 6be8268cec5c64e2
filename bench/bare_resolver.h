/* The least that a game could write by hand: a bit set of controls, one binding an action, and no latching. */
#ifndef TICKPOINT_BENCH_BARE_RESOLVER_H
#define TICKPOINT_BENCH_BARE_RESOLVER_H

#include <stdbool.h>
#include <stdint.h>

enum { BARE_BUTTONS = 48, BARE_AXES = 16 };

/* An axis is a pair of keys, or one axis of the motion if `positive` is 0. */
typedef struct bare_axis_binding {
    uint8_t negative, positive;
} bare_axis_binding;

typedef struct bare_resolver {
    uint64_t down[4];
    float motion[2];
    uint8_t button_bindings[BARE_BUTTONS];
    bare_axis_binding axis_bindings[BARE_AXES];
    uint64_t held, was_held;
    float axes[BARE_AXES];
} bare_resolver;

void bare_key(bare_resolver *resolver, uint8_t key, bool down);
void bare_motion(bare_resolver *resolver, float x, float y);
void bare_tick(bare_resolver *resolver);
bool bare_pressed(const bare_resolver *resolver, int button);
float bare_axis(const bare_resolver *resolver, int axis);

#endif
