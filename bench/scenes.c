#include "scenes.h"

#include <math.h>

static const double turn = 6.283185307179586;

float scene_random(tp_random *random, double low, double high) {
    return (float)(low + (high - low) * tp_random_next(random) / UINT32_MAX);
}

static double lattice(uint64_t seed, int x, int y) {
    tp_random random = tp_random_start(seed, (uint32_t)y * 65537 + (uint32_t)x);
    return scene_random(&random, -1, 1);
}

static double blend(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

static double noise(uint64_t seed, double x, double y) {
    int column = (int)x;
    int row = (int)y;
    return blend(blend(lattice(seed, column, row), lattice(seed, column + 1, row), x - column),
                 blend(lattice(seed, column, row + 1), lattice(seed, column + 1, row + 1), x - column), y - row);
}

void scene_hills(float *heights, int side, uint64_t seed) {
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            double height = 0;
            for (int wave = side / 4; wave >= 1; wave /= 4) {
                height += noise(seed + (uint64_t)wave, (double)column / wave, (double)row / wave) * wave / 5;
            }
            heights[row * side + column] = (float)height;
        }
    }
}

tp_ray scene_camera_ray(tp_random *random, tp_dvec3 target, double degrees, double drop) {
    double bearing = scene_random(random, 0, turn);
    double pitch = degrees * turn / 360;
    tp_dvec3 way = {(float)(cos(bearing) * cos(pitch)), (float)-sin(pitch), (float)(sin(bearing) * cos(pitch))};
    double back = drop / way.y;
    return (tp_ray){{(float)(target.x + way.x * back), (float)(target.y + drop), (float)(target.z + way.z * back)},
                    way};
}

void scene_coast(tp_vec2 *points, int count, uint64_t seed) {
    for (int i = 0; i < count; i++) {
        double radius = 700;
        double swing = 100;
        for (int waves = 8; waves <= 2 * count; waves *= 2) {
            radius += swing * noise(seed + (uint64_t)waves, (double)i * waves / count, 0);
            swing *= 0.65;
        }
        points[i] = (tp_vec2){(float)(radius * cos(turn * i / count)), (float)(radius * sin(turn * i / count))};
    }
}
