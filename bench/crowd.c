/* A crowd as most games give it, beside the plain loop over the game's own array that the library replaces: hovering
 * after a clear and a put for each, hovering with the array read in place, and a box selection. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "scenes.h"

static const tp_vec2 window = {1280, 720};

/* In 2D a circle at x and y, and in 3D an upright capsule on x and z. */
typedef struct game_unit {
    tp_vec3 at;
    float radius, height;
    uint32_t id;
    int health, team;
} game_unit;

typedef struct loop_race {
    int count;
    bool flat;
    float side;
    float box_share; /* of the window's width and height */
    game_unit *units;
    tp_kind kind;
    tp_things *things;
    tp_viewport viewport;
    tp_random random;
    tp_ray ray; /* in 2D, its origin is the point */
    tp_vec2 low, high;
    int our_count, their_count;
    tp_target *ours, *theirs;
} loop_race;

static void put_units(loop_race *race) {
    tp_things_clear(race->things);
    for (const game_unit *unit = race->units; unit < race->units + race->count; unit++) {
        tp_thing thing = {.target = {race->kind, unit->id}, .position = unit->at};
        if (race->flat) {
            thing.shape = (tp_shape){TP_SHAPE_CIRCLE, .circle = {0, 0, unit->radius}};
        } else {
            thing.solid = (tp_solid){TP_SOLID_CAPSULE, unit->radius, unit->height};
        }
        tp_things_put(race->things, &thing, NULL);
    }
}

static void hover(loop_race *race) {
    tp_thing_hit hit = {0};
    race->our_count = race->flat ? tp_things_at(race->things, race->ray.origin.x, race->ray.origin.y, &hit)
                                 : tp_things_ray(race->things, &race->ray, INFINITY, &hit);
    race->ours[0] = hit.target;
}

static void put_and_hover(void *user) {
    put_units(user);
    hover(user);
}

static void place_and_hover(void *user) {
    loop_race *race = user;
    const tp_vec3 *first = &race->units[0].at;
    tp_things_place(race->things, (tp_positions){&first->x, &first->y, &first->z, sizeof *race->units});
    hover(race);
}

static const game_unit *last_circle_at(const loop_race *race, float x, float y) {
    const game_unit *top = NULL;
    for (const game_unit *unit = race->units; unit < race->units + race->count; unit++) {
        float across = x - unit->at.x;
        float down = y - unit->at.y;
        if (across * across + down * down <= unit->radius * unit->radius) top = unit;
    }
    return top;
}

static const game_unit *first_capsule_on(const loop_race *race, tp_ray ray) {
    const game_unit *first = NULL;
    double least = INFINITY;
    double speed = sqrt(ray.direction.x * ray.direction.x + ray.direction.z * ray.direction.z);
    for (const game_unit *unit = race->units; unit < race->units + race->count; unit++) {
        tp_dvec3 from = {ray.origin.x - unit->at.x, ray.origin.y - unit->at.y, ray.origin.z - unit->at.z};
        if (fabs(from.x * ray.direction.z - from.z * ray.direction.x) > unit->radius * speed) continue;
        double distance = scene_capsule_entry((tp_ray){from, ray.direction}, unit->radius, unit->height);
        if (!(distance >= 0 && distance <= least)) continue;
        least = distance;
        first = unit;
    }
    return first;
}

static void hover_by_loop(void *user) {
    loop_race *race = user;
    const game_unit *unit = race->flat ? last_circle_at(race, (float)race->ray.origin.x, (float)race->ray.origin.y)
                                       : first_capsule_on(race, race->ray);
    race->their_count = unit != NULL;
    if (unit) race->theirs[0] = (tp_target){race->kind, unit->id};
}

static void select_by_scene(void *user) {
    loop_race *race = user;
    tp_scene scene = {.things = race->things};
    race->our_count = tp_scene_select(&scene, &race->viewport, race->low, race->high, race->ours, race->count);
}

/* Takes each middle through the matrix that the game draws with, and has no branch that depends on the box. */
static void select_by_loop(void *user) {
    loop_race *race = user;
    float m[16];
    tp_viewport_matrix(&race->viewport, m);
    const tp_vec2 low = {2 * race->low.x / window.x - 1, 1 - 2 * race->high.y / window.y};
    const tp_vec2 high = {2 * race->high.x / window.x - 1, 1 - 2 * race->low.y / window.y};
    const tp_kind kind = race->kind;
    const bool flat = race->flat;
    const game_unit *end = race->units + race->count;
    tp_target *inside = race->theirs;
    int found = 0;
    for (const game_unit *unit = race->units; unit < end; unit++) {
        tp_vec3 at = {unit->at.x, unit->at.y + unit->height / 2, unit->at.z};
        float x = m[0] * at.x + m[4] * at.y + m[12];
        float y = m[1] * at.x + m[5] * at.y + m[13];
        if (!flat) {
            float w = m[3] * at.x + m[7] * at.y + m[11] * at.z + m[15];
            if (w <= 0) continue;
            x = (x + m[8] * at.z) / w;
            y = (y + m[9] * at.z) / w;
        }
        inside[found] = (tp_target){kind, unit->id};
        found += (x >= low.x) & (x <= high.x) & (y >= low.y) & (y <= high.y);
    }
    race->their_count = found;
}

/* Both lists are in order of id. The loop rounds to floats, so a unit on the very edge of a box may be in only one. */
static bool lists_agree(void *user) {
    const loop_race *race = user;
    int shared = 0;
    for (int ours = 0, theirs = 0; ours < race->our_count && theirs < race->their_count;) {
        int64_t lead = (int64_t)race->ours[ours].number - race->theirs[theirs].number;
        shared += lead == 0;
        ours += lead <= 0;
        theirs += lead >= 0;
    }
    return race->our_count + race->their_count - 2 * shared <= (race->box_share > 0 ? 1 + shared / 1000 : 0);
}

static void aim_and_drag(void *user) {
    loop_race *race = user;
    tp_vec3 at = race->units[tp_random_between(&race->random, 0, race->count - 1)].at;
    race->ray = race->flat ? (tp_ray){{at.x, at.y, 0}}
                           : scene_camera_ray(&race->random, (tp_dvec3){at.x, at.y + 1, at.z}, 45, 30);
    race->low.x = scene_random(&race->random, 0, window.x * (1 - race->box_share));
    race->low.y = scene_random(&race->random, 0, window.y * (1 - race->box_share));
    race->high = (tp_vec2){race->low.x + window.x * race->box_share, race->low.y + window.y * race->box_share};
}

static void shuffle_and_aim(void *user) {
    loop_race *race = user;
    for (int i = race->count - 1; i > 0; i--) {
        game_unit *other = &race->units[tp_random_between(&race->random, 0, i)];
        game_unit unit = race->units[i];
        race->units[i] = *other;
        *other = unit;
    }
    aim_and_drag(race);
}

/* The camera sees most of the crowd. */
static void gather_units(loop_race *race) {
    race->side = 4 * sqrtf((float)race->count);
    race->kind = tp_kind_named("unit");
    race->units = bench_allocate((size_t)race->count, sizeof *race->units);
    race->ours = bench_allocate((size_t)race->count * 2, sizeof *race->ours);
    race->theirs = race->ours + race->count;
    for (int i = 0; i < race->count; i++) {
        game_unit *unit = &race->units[i];
        unit->at.x = scene_random(&race->random, -race->side / 2, race->side / 2);
        *(race->flat ? &unit->at.y : &unit->at.z) = scene_random(&race->random, -race->side / 2, race->side / 2);
        unit->radius = scene_random(&race->random, 0.4, 0.6);
        unit->height = race->flat ? 0 : scene_random(&race->random, 1.5, 2.5);
        unit->id = (uint32_t)i;
    }
    tp_camera overhead = {TP_CAMERA_2D, .zoom = window.x / race->side};
    tp_camera tilted = {TP_CAMERA_PERSPECTIVE, .eye = {0, race->side / 2, race->side / 3}};
    race->viewport = tp_view_fit(&(tp_view){.camera = race->flat ? overhead : tilted}, window);
    tp_error error = {0};
    race->things = tp_things_create(NULL, &error);
    bench_require(race->things != NULL, &error);
    put_units(race);
}

static void race_with_loop(bench_run *run, bench_race plan, float box_share) {
    for (int flat = 1; flat >= 0; flat--) {
        for (int count = 1000; count <= (run->quick ? 1000 : 100000); count *= 100) {
            loop_race race = {.count = count, .flat = flat, .box_share = box_share, .random = tp_random_start(1, 0)};
            gather_units(&race);
            char size[64];
            snprintf(size, sizeof size, "%d %s%s", count, flat ? "circles" : "capsules",
                     box_share > 0.5f ? ", a large box"
                     : box_share > 0  ? ", a small box"
                                      : "");
            plan.size = size;
            plan.peer = "a plain loop";
            plan.operations = 1;
            plan.rounds = 101;
            plan.user = &race;
            if (!plan.before) plan.before = aim_and_drag;
            plan.agree = lists_agree;
            bench_measure(run, &plan);
            tp_things_destroy(race.things);
            free(race.units);
            free(race.ours);
        }
    }
}

void bench_things_put(bench_run *run) {
    race_with_loop(run, (bench_race){.ours = put_and_hover, .theirs = hover_by_loop}, 0);
}

void bench_things_reordered(bench_run *run) {
    race_with_loop(run, (bench_race){.before = shuffle_and_aim, .ours = put_and_hover, .theirs = hover_by_loop}, 0);
}

void bench_things_structs(bench_run *run) {
    race_with_loop(run, (bench_race){.ours = place_and_hover, .theirs = hover_by_loop}, 0);
}

void bench_box_select(bench_run *run) {
    const bench_race plan = {.target = 1, .ours = select_by_scene, .theirs = select_by_loop};
    race_with_loop(run, plan, 0.15f);
    race_with_loop(run, plan, 0.8f);
}
