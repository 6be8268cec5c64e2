#include "replay/tape.h"

#include <math.h>

typedef void player(tp_random *random, int tick, tp_frame *frame);

static size_t size_of_a_minute(const char *name, player *play) {
    tp_schema *schema = varied_schema(false);
    tape recorded = {0};
    tp_recorder *recorder = record_to_tape(&recorded, schema, 1);
    tp_frame frame = tp_schema_default_frame(schema);
    tp_random random = tp_random_start(1, 0);
    for (int tick = 0; tick < 3600; tick++) {
        tp_frame_follow(&frame, &frame);
        if (play) play(&random, tick, &frame);
        assert_true(tp_record(recorder, &frame, NULL, NULL));
    }
    assert_true(tp_recorder_close(recorder, NULL));
    print_message("%s: %d bytes\n", name, (int)recorded.size);
    test_free(recorded.bytes);
    tp_schema_destroy(schema);
    return recorded.size;
}

/* A world unit is a pixel. The hand sweeps and shakes, over a camera that glides between pixels. */
static void aim_and_fire(tp_random *random, int tick, tp_frame *frame) {
    double x = round(350 * sin(tick * 0.05)) + tp_random_between(random, -3, 3);
    double y = round(250 * sin(tick * 0.083)) + tp_random_between(random, -3, 3);
    frame->has_point = true;
    frame->point = tp_to_point(x + 400 * sin(tick * 0.01), y + 400 * cos(tick * 0.013));
    frame->held[0] = tick / 10 % 2 ? 3 : 1;
}

static void aim_and_walk_by_keys(tp_random *random, int tick, tp_frame *frame) {
    aim_and_fire(random, tick, frame);
    if (tick % 15) return;
    double angle = tp_random_between(random, 0, 7) * atan(1);
    frame->values[0] = tp_to_value(cos(angle));
    frame->values[1] = tp_to_value(sin(angle));
}

static void aim_and_walk_by_stick(tp_random *random, int tick, tp_frame *frame) {
    aim_and_fire(random, tick, frame);
    frame->values[0] = tp_to_value(cos(tick * 0.04));
    frame->values[1] = tp_to_value(sin(tick * 0.04));
}

TEST(minute_of_constant_aim_and_movement_is_at_most_17_kb) {
    assert_in_range(size_of_a_minute("mouse and keys", aim_and_walk_by_keys), 1, 17000);
    assert_in_range(size_of_a_minute("mouse and stick", aim_and_walk_by_stick), 1, 17000);
}

TEST(idle_minute_is_at_most_1_kb) {
    assert_in_range(size_of_a_minute("idle", NULL), 1, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minute_of_constant_aim_and_movement_is_at_most_17_kb),
        cmocka_unit_test(idle_minute_is_at_most_1_kb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
