/* Shaping: from raw travel to a value. */
#include <math.h>

#include "action/binding.h"
#include "device/devices.h"

static float length_of(tp_vec2 vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

/* A stick's rest is round, so the dead zone is too: cutting each axis alone snaps aim to the axes. */
tp_vec2 tpi_shape_travel(const tpi_shaping *shaping, tp_vec2 raw, bool is_stick) {
    float dead_zone = shaping->dead_zone >= 0 ? shaping->dead_zone : is_stick ? TPI_STICK_DEAD_ZONE : 0;
    float length = length_of(raw);
    if (length <= dead_zone) return (tp_vec2){0};
    float travel = ((length < 1 ? length : 1) - dead_zone) / (1 - dead_zone), curved = travel;
    for (int power = 1; power < shaping->curve; power++) curved *= travel;
    return (tp_vec2){raw.x / length * curved, raw.y / length * curved};
}

static float oppose(tp_opposed opposed, const float travel[2], const uint64_t since[2]) {
    if (opposed == TP_OPPOSED_CANCEL || travel[0] == 0 || travel[1] == 0 || since[0] == since[1]) {
        return travel[0] - travel[1];
    }
    return (since[0] > since[1]) == (opposed == TP_OPPOSED_LAST) ? travel[0] : -travel[1];
}

tp_vec2 tpi_shape_parts(const tpi_shaping *shaping, const float travel[TPI_MOST_PARTS],
                        const uint64_t since[TPI_MOST_PARTS]) {
    tp_vec2 value = {oppose(shaping->opposed, &travel[TPI_RIGHT], &since[TPI_RIGHT]),
                     oppose(shaping->opposed, &travel[TPI_UP], &since[TPI_UP])};
    if (!shaping->normalize || value.x == 0 || value.y == 0) return value;
    float length = length_of(value);
    return length > 1 ? (tp_vec2){value.x / length, value.y / length} : value;
}

void tpi_set_rate(tpi_shaping *shaping, int tick_rate) {
    double ticks = shaping->per_second ? tick_rate : 1;
    shaping->steps[0] = (double)shaping->scale.x * TP_VALUE_ONE / ticks;
    shaping->steps[1] = (double)shaping->scale.y * TP_VALUE_ONE / ticks;
}
