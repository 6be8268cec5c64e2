/* A set that is changed and prepared at random, against a plain list whose things are each tested alone. */
#include "fixtures.h"

enum { TARGETS = 300 };

typedef struct trial {
    tp_random random;
    double corner, side;
    bool mixed;
    tp_things *things, *alone;
    tp_thing list[TARGETS];
    int count;
    tp_vec2 outline[600];
} trial;

static tp_thing random_thing(trial *t) {
    tp_random *random = &t->random;
    tp_thing thing = {unit(tp_random_between(random, 0, TARGETS - 1))};
    tp_vec2 at = random_vec2(random, t->corner, t->corner + t->side * (tp_random_next(random) % 50 ? 1 : 30));
    float size = scene_random(random, 0.1, t->mixed && tp_random_next(random) % 40 == 0 ? 30 : 2);
    float level = (float)tp_random_between(random, 0, 2);
    int form = tp_random_between(random, 1, t->mixed ? 6 : 3);
    static const tp_transform small = {0.002f, 0.001f, 0, 0.002f, 1, 0};
    if (form <= 3) {
        thing.position = (tp_vec3){at.x, level, at.y};
        thing.solid = (tp_solid){(tp_solid_type)form, size / 2, size * 2, {size, 1, 2}, at.x * 100};
    } else if (form == 4) {
        thing = (tp_thing){thing.target, {0, 0, level}, {TP_SHAPE_RECT, {at.x, at.y, size, -size}}};
    } else {
        thing.position = (tp_vec3){at.x, at.y, level};
        thing.shape = form == 5 ? (tp_shape){TP_SHAPE_CIRCLE, .circle = {1, 0, size}}
                                : (tp_shape){TP_SHAPE_POLYGON, .points = t->outline, .transform = &small,
                                             .count = tp_random_next(random) % 16 ? 200 : 600};
    }
    return thing;
}

static void change(trial *t, bool remove) {
    tp_thing thing = random_thing(t);
    int at = 0;
    while (at < t->count && !tp_same_target(t->list[at].target, thing.target)) at++;
    if (remove) {
        assert_int_equal(tp_things_remove(t->things, thing.target), at < t->count);
        if (at < t->count) memmove(&t->list[at], &t->list[at + 1], (size_t)(--t->count - at) * sizeof thing);
    } else {
        put(t->things, thing);
        t->list[at] = thing;
        t->count += at == t->count;
    }
    assert_int_equal(tp_things_count(t->things), t->count);
}

/* Returns whether anything was hit. */
static bool compare(trial *t) {
    tp_vec2 at = random_vec2(&t->random, t->corner - 2, t->corner + t->side + 2);
    const double pitches[] = {90, 45, 10, 0.5, -30};
    tp_ray ray =
        scene_camera_ray(&t->random, (tp_dvec3){at.x, 1.5, at.y}, pitches[tp_random_between(&t->random, 0, 4)], 3);
    if (tp_random_next(&t->random) % 8 == 0) ray = (tp_ray){{at.x, 1.5, at.y}, {0, 0, -1}};
    if (tp_random_next(&t->random) % 8 == 0) ray = (tp_ray){{at.x, 90, at.y}, {0, -1, 0}};
    int first = -1;
    int top = -1;
    tp_thing_hit on_ray = {.distance = INFINITY};
    float highest = -1;
    for (int i = 0; i < t->count; i++) {
        const tp_thing *thing = &t->list[i];
        if (thing->solid.type) {
            tp_things_clear(t->alone);
            put(t->alone, *thing);
            if (tp_things_ray(t->alone, &ray, on_ray.distance, &on_ray)) first = (int)thing->target.number;
        } else if (thing->position.z >= highest &&
                   tp_hit(&thing->shape, (double)at.x - thing->position.x, (double)at.y - thing->position.y)) {
            highest = thing->position.z;
            top = (int)thing->target.number;
        }
    }
    assert_int_equal(number_on(t->things, ray), first);
    assert_int_equal(number_at(t->things, at.x, at.y), top);
    return first >= 0 || top >= 0;
}

TEST(changes_and_preparing_never_alter_an_answer) {
    static trial t;
    scene_coast(t.outline, COUNT(t.outline), 1);
    t.alone = tp_things_create(NULL, NULL);
    t.things = tp_things_create(NULL, NULL);
    int hits = 0;
    for (int seed = 0; seed < 12; seed++) {
        t.random = tp_random_start((uint64_t)seed, 0);
        t.corner = seed % 3 ? -20 : 240000;
        t.side = seed % 4 < 2 ? 60 : 8;
        t.mixed = seed & 1;
        t.count = 0;
        tp_things_clear(t.things);
        for (int round = 0; round < 300; round++) {
            for (int i = tp_random_between(&t.random, 0, 12); i > 0; i--) change(&t, round > 200 || i % 4 == 0);
            if (round % 40 < 30) assert_true(tp_things_prepare(t.things, NULL));
            for (int i = 0; i < 4; i++) hits += compare(&t);
        }
    }
    assert_true(hits > 4000);
    tp_things_destroy(t.things);
    tp_things_destroy(t.alone);
}

TEST(wild_neighbours_and_rays_leave_an_ordinary_thing_findable) {
    const float wild[] = {0, 1e-40f, -1e-20f, 3, 1e12f, -1e29f, 3e38f, -3e38f, NAN, INFINITY};
    tp_random random = tp_random_start(1, 0);
    tp_things *things = tp_things_create(NULL, NULL);
    for (int round = 0; round < 3000; round++) {
        tp_things_clear(things);
        for (int i = 0; i < round % 90; i++) {
            float v[7];
            for (int j = 0; j < 7; j++) v[j] = wild[tp_random_between(&random, 0, COUNT(wild) - 1)];
            tp_thing solid = {
                unit(i), {v[0], -fabsf(v[1]) - 9, v[2]}, .solid = {TP_SOLID_BOX, .size = {v[3], 1, v[4]}}};
            tp_thing shape = {unit(i), {v[0], v[1], 0}, {TP_SHAPE_RECT, {v[2], v[3], v[4], v[5]}}};
            tp_things_put(things, v[6] > 0 ? &solid : &shape, NULL);
            if (i % 16 == 0) assert_true(tp_things_prepare(things, NULL));
            assert_true(number_on(things, (tp_ray){{v[6], v[5], v[4]}, {v[3], v[2], v[1]}}) <= i);
        }
        put(things, capsule(100, 7, 0, 7));
        put(things, card(101, (tp_rect){6, 6, 2, 2}, 1));
        if (round & 1) assert_true(tp_things_prepare(things, NULL));
        assert_int_equal(number_on(things, (tp_ray){{-2, 10, 7}, {1, -1, 0}}), 100);
        assert_int_equal(number_at(things, 7, 7), 101);
    }
    tp_things_destroy(things);
}

TEST(things_in_a_row_or_a_heap_are_found) {
    const tp_vec2 steps[] = {{0, 0}, {2, 0}, {0, 2}, {2, 2}};
    tp_things *things = tp_things_create(NULL, NULL);
    for (int layout = 0; layout < COUNT(steps); layout++) {
        tp_vec2 step = steps[layout];
        for (int i = 0; i < 70000; i++) put(things, capsule(i, step.x * (float)i, 0, step.y * (float)i));
        assert_true(tp_things_prepare(things, NULL));
        for (int i = 0; i < 70000; i += 4999) {
            tp_ray ray = {{(double)step.x * i, 9, (double)step.y * i}, {0, -1, 0}};
            assert_int_equal(number_on(things, ray), layout ? i : 69999);
        }
    }
    tp_things_destroy(things);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_and_preparing_never_alter_an_answer),
        cmocka_unit_test(wild_neighbours_and_rays_leave_an_ordinary_thing_findable),
        cmocka_unit_test(things_in_a_row_or_a_heap_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
