#include "playtest/runs.h"

#include "playtest/tape.h"

static void attach_now_and_then(const void *user, int player, tp_frame *frame, tp_random *random) {
    (void)user, (void)player;
    uint32_t bytes[20] = {tp_random_next(random), [19] = 1};
    if (bytes[0] % 50 == 0) tp_frame_attach(frame, bytes, sizeof bytes);
}

/* Two monkeys, with every kind of input, and an action whose default isn't zero. */
static bench *tape_monkeys(tpi_buffer *tape) {
    bench *test = open_bench(&yard_pointer);
    tp_schema_add_action(test->yard.schema, &(tp_action_info){"volume", TP_TYPE_AXIS, .default_value = {512}}, NULL);
    test->game.players = 2;
    test->game.attach = attach_now_and_then;
    test->game.variable_step = true;
    assert_run(test, "--monkey --seed 4", 0, "");
    tpi_tape_writer writer = {0};
    for (int tick = 1; tick <= KEPT_TICKS; tick++)
        assert_true(tpi_tape_write(&writer, tape, &test->game, test->frames[tick]));
    tpi_buffer_free(&writer.masks);
    return test;
}

TEST(tape_plays_what_was_written) {
    tpi_buffer tape = {0};
    bench *test = tape_monkeys(&tape);
    tpi_tape_reader reader = {&tape};
    tp_frame frames[2];
    for (int tick = 1; tick <= KEPT_TICKS; tick++) {
        assert_true(tpi_tape_read(&reader, &test->game, frames));
        for (int i = 0; i < 2; i++) {
            tp_frame_follow(&frames[i], &test->frames[tick - 1][i]);
            assert_true(tp_same_frame(&frames[i], &test->frames[tick][i]));
        }
    }
    assert_false(tpi_tape_read(&reader, &test->game, frames));
    tpi_buffer_free(&tape);
    close_bench(test);
}

static tpi_range draw_range(tp_random *random, uint32_t count) {
    uint32_t first = tp_random_next(random) % count;
    return (tpi_range){first, first + 1 + tp_random_next(random) % (count - first)};
}

TEST(any_edit_leaves_frames_that_a_player_could_make) {
    tpi_buffer tape = {0};
    bench *test = tape_monkeys(&tape);
    tpi_tape_extent extent = tpi_tape_measure(&tape);
    tp_random random = tp_random_start(1, 0);
    for (uint32_t i = 0; i < 40; i++) {
        tpi_tape_edit edit = {draw_range(&random, extent.inputs), .waits = draw_range(&random, extent.waits), i % 2};
        uint64_t ticks = 0, least = KEPT_TICKS;
        for (uint32_t wait = edit.waits.first; wait < edit.waits.end; wait++) least -= tpi_tape_wait_ticks(&tape, wait);
        tpi_tape_reader reader = {&tape, edit};
        bool dragging = false;
        for (tp_frame frames[2]; tpi_tape_read(&reader, &test->game, frames); ticks++) {
            assert_int_equal(frames->drag > TP_DRAG_BEGIN, dragging);
            assert_true(frames->step_microseconds > 0);
            dragging = frames->drag == TP_DRAG_BEGIN || frames->drag == TP_DRAG_MOVE;
        }
        assert_in_range(ticks, least, KEPT_TICKS);
        assert_int_equal(reader.wait, extent.waits);
    }
    tpi_buffer_free(&tape);
    close_bench(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tape_plays_what_was_written),
        cmocka_unit_test(any_edit_leaves_frames_that_a_player_could_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
