/* It has a file of its own so that each event and each read is one call, as they would be to any library. */
#include "bare_resolver.h"

static bool is_down(const bare_resolver *resolver, uint8_t key) {
    return resolver->down[key / 64] >> (key % 64) & 1;
}

void bare_key(bare_resolver *resolver, uint8_t key, bool down) {
    uint64_t *word = &resolver->down[key / 64];
    *word = (*word & ~((uint64_t)1 << (key % 64))) | (uint64_t)down << (key % 64);
}

void bare_motion(bare_resolver *resolver, float x, float y) {
    resolver->motion[0] += x;
    resolver->motion[1] += y;
}

void bare_tick(bare_resolver *resolver) {
    uint64_t held = 0;
    for (int i = 0; i < BARE_BUTTONS; i++) held |= (uint64_t)is_down(resolver, resolver->button_bindings[i]) << i;
    resolver->was_held = resolver->held;
    resolver->held = held;
    for (int i = 0; i < BARE_AXES; i++) {
        bare_axis_binding keys = resolver->axis_bindings[i];
        resolver->axes[i] = keys.positive ? (float)(is_down(resolver, keys.positive) - is_down(resolver, keys.negative))
                                          : resolver->motion[keys.negative];
    }
    resolver->motion[0] = resolver->motion[1] = 0;
}

bool bare_pressed(const bare_resolver *resolver, int button) {
    return (resolver->held & ~resolver->was_held) >> button & 1;
}

float bare_axis(const bare_resolver *resolver, int axis) {
    return resolver->axes[axis];
}
