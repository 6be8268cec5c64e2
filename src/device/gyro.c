#include "device/gyro.h"

#include <math.h>

/* A gyro that lies still reads a small, steady rate. A hand can't hold so steady a rate for so long, and a turn that
 * a player means is faster. Rates are in degrees a second. */
static const float seconds_to_learn = 2, most_noise = 1, largest_bias = 3;
static const int fewest_samples = 3;

/* Once it is known, a bias only creeps, as the pad warms up. */
static const float largest_creep = 0.5F;

/* Gravity moves this far in the pad's axes, about a degree, only if the pad has really turned. */
static const float largest_sway = 0.02F;

/* The share of each sample of the accelerometer, which feels the hand's shaking too. */
static const float trust_in_accelerometer = 0.05F;

static const double radians_a_degree = 3.14159265358979323846 / 180;

static tp_vec3 plus_share(tp_vec3 base, tp_vec3 added, float share) {
    return (tp_vec3){base.x + added.x * share, base.y + added.y * share, base.z + added.z * share};
}

static double rate_about(tp_vec3 rate, tp_vec3 axis) {
    return (double)rate.x * axis.x + (double)rate.y * axis.y + (double)rate.z * axis.z;
}

static double size_of_vector(tp_vec3 vector) {
    return sqrt(rate_about(vector, vector));
}

/* Zero for a vector that has none. */
static tp_vec3 direction_of_vector(tp_vec3 vector) {
    double size = size_of_vector(vector);
    if (!(size > 0 && isfinite(size))) return (tp_vec3){0};
    return (tp_vec3){(float)(vector.x / size), (float)(vector.y / size), (float)(vector.z / size)};
}

static bool may_be_bias(const tpi_gyro *gyro, tp_vec3 rate) {
    if (size_of_vector(rate) > largest_bias) return false;
    if (size_of_vector(plus_share(gyro->up, gyro->up_at_start, -1)) > largest_sway) return false;
    /* One nearer to zero is always taken, so that a turn that was mistaken for the bias doesn't stay. */
    return !gyro->has_bias || size_of_vector(plus_share(rate, gyro->bias, -1)) < largest_creep ||
           size_of_vector(rate) < size_of_vector(gyro->bias);
}

static void learn_bias(tpi_gyro *gyro, tp_vec3 rate, float seconds) {
    if (!gyro->steady_samples || size_of_vector(plus_share(rate, gyro->steady_rate, -1)) > most_noise) {
        gyro->steady_rate = rate;
        gyro->up_at_start = gyro->up;
        gyro->steady_seconds = 0;
        gyro->steady_samples = 0;
    }
    gyro->steady_seconds += seconds;
    gyro->steady_rate =
        plus_share(gyro->steady_rate, plus_share(rate, gyro->steady_rate, -1), seconds / gyro->steady_seconds);
    if (++gyro->steady_samples < fewest_samples || gyro->steady_seconds < seconds_to_learn) return;
    gyro->steady_samples = 0;
    if (!may_be_bias(gyro, gyro->steady_rate)) return;
    gyro->bias = gyro->steady_rate;
    gyro->has_bias = true;
}

tp_dvec2 tpi_gyro_turn(tpi_gyro *gyro, const tp_sensor_event *sample) {
    tp_vec3 raw = {sample->x, sample->y, sample->z};
    learn_bias(gyro, raw, sample->seconds);
    tp_vec3 rate = plus_share(raw, gyro->bias, -1), up = gyro->up;
    bool knows_up = size_of_vector(up) > 0;

    /* As the pad turns one way, gravity turns the other way in the pad's axes. */
    tp_vec3 swing = {up.y * rate.z - up.z * rate.y, up.z * rate.x - up.x * rate.z, up.x * rate.y - up.y * rate.x};
    gyro->up = direction_of_vector(plus_share(up, swing, (float)(sample->seconds * radians_a_degree)));

    /* A right-handed turn about the upward axis is a turn to the left. */
    double leftwards = knows_up ? rate_about(rate, up) : rate.y;
    return (tp_dvec2){-leftwards * sample->seconds, (double)rate.x * sample->seconds};
}

void tpi_gyro_feel_gravity(tpi_gyro *gyro, const tp_sensor_event *sample) {
    tp_vec3 felt = direction_of_vector((tp_vec3){sample->x, sample->y, sample->z});
    gyro->up = direction_of_vector(plus_share(gyro->up, felt, trust_in_accelerometer));
}
