#include "rig.h"

typedef struct meddler {
    tp_input *input;
    tp_action look, jump;
    int calls, rebinds;
    float peeked;
} meddler;

static void call_everything(meddler *game) {
    game->calls++;
    game->peeked = tp_peek(game->input, 0, game->look).x;
    tp_peek_mouse(game->input);
    tp_tick(game->input);
    tp_set_regions(game->input, &(tp_region){.rect = {0, 0, 1, 1}}, 1, NULL);
    game->rebinds += tp_rebind(game->input, &(tp_rebind_desc){.action = game->jump, .slot = 1}, "key.j", NULL);
    if (tp_capture_start(game->input, &(tp_capture_desc){.where.action = game->jump}, NULL))
        tp_capture_cancel(game->input);
    tp_input_destroy(game->input);
}

static void meddle_in_event(void *user, const tp_event *event) {
    (void)event;
    call_everything(user);
}

static bool meddle_in_source(void *user, const tp_input *input, int player, float values[TP_MAX_NUMBERS]) {
    (void)input;
    values[0] = (float)player;
    call_everything(user);
    return true;
}

TEST(event_handler_that_calls_back_gets_an_answer_or_a_refusal) {
    meddler game = {0};
    game.input = INPUT(.on_event = meddle_in_event, .user = &game);
    game.look = VEC2(game.input, "look", .bindings = {{.control = "mouse.motion"}});
    game.jump = BUTTON(game.input, "jump", .bindings = {{.control = "key.space"}});
    for (int i = 0; i < 200; i++) {
        motion(game.input, 1, 0);
        tap(game.input, "key.x");
    }
    down(game.input, "key.space");
    assert_ticks(game.input, game.jump, "PH");
    assert_int_equal(game.calls, 601);
    assert_int_equal(game.rebinds, game.calls);
    assert_true(game.peeked == 200);
    finish(game.input);
}

TEST(source_cannot_change_the_bindings_that_it_is_read_for) {
    meddler game = {.input = tp_input_create(NULL)};
    tp_add_source(game.input, &(tp_source_desc){"meddle", meddle_in_source, &game});
    game.look = VEC2(game.input, "look", .bindings = {{.control = "mouse.motion"}});
    game.jump = BUTTON(game.input, "jump", .bindings = {{.control = "game.meddle"}});
    assert_ticks(game.input, game.jump, "PH");
    assert_true(game.calls == 2 && game.rebinds == 0);
    finish(game.input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(event_handler_that_calls_back_gets_an_answer_or_a_refusal),
        cmocka_unit_test(source_cannot_change_the_bindings_that_it_is_read_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
