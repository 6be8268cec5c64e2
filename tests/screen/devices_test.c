/* The whole screen by each device alone, through SDL's events and its virtual pad. */
#include <SDL.h>

#include "platform/sdl_rig.h"
#include "sample.h"

static sample game;
static rig_pad pad;

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_pump();
        sample_tick(&game);
    }
}

static void press_key(int scancode) {
    rig_key(scancode, true, false, RIG_REAL);
    rig_key(scancode, false, false, RIG_REAL);
    run(2);
}

static void press_pad(int button) {
    for (int down = 1; down >= 0; down--) {
        rig_pad_button(&pad, button, down);
        run(1);
    }
}

static void click_button(int button, tp_vec2 at) {
    rig_move((int)at.x, (int)at.y, 0, 0, RIG_REAL);
    rig_button(button, true, (int)at.x, (int)at.y, RIG_REAL);
    rig_button(button, false, (int)at.x, (int)at.y, RIG_REAL);
    run(2);
}

static void click(tp_vec2 at) {
    click_button(SDL_BUTTON_LEFT, at);
}

static void drag_finger(tp_vec2 at, float down_by) {
    rig_finger(TP_TOUCH_BEGIN, at.x / RIG_WIDTH, at.y / RIG_HEIGHT, RIG_REAL);
    rig_finger(TP_TOUCH_MOVE, at.x / RIG_WIDTH, (at.y + down_by) / RIG_HEIGHT, RIG_REAL);
    rig_finger(TP_TOUCH_END, at.x / RIG_WIDTH, (at.y + down_by) / RIG_HEIGHT, RIG_REAL);
    run(2);
}

static void tap(tp_vec2 at) {
    drag_finger(at, 0);
}

static void scroll_by_finger(int rows) {
    drag_finger((tp_vec2){200, 150}, -20 * (float)rows);
}

static void scroll_by_wheel(int rows) {
    rig_wheel(0, (float)-rows);
    run(2);
}

enum { UP, DOWN, LEFT, RIGHT, ACCEPT, OPEN, CLEAR, KEYS };

/* A device either points, or has keys. */
typedef struct hand {
    void (*point)(tp_vec2 at);
    void (*scroll)(int rows);
    void (*press)(int key);
    int keys[KEYS];
    int cell; /* the first of its column */
    void (*give)(const struct hand *self, int control);
    int free, taken; /* a control that nothing has, and one that "Fire" or "Move: Up" has */
    const char *free_label, *saved;
} hand;

/* Where a cell is drawn: after its row's title, or else by its text. */
static const tp_screen_item *drawn(place at) {
    tp_screen_row row = tp_screen_get_row(game.screen, at.row);
    tp_screen_item cell = tp_screen_get_cell(game.screen, at.row, at.cell);
    const tp_screen_item *item = item_with(&game, row.title.type == TP_ITEM_ROW ? row.title.text : cell.text);
    if (!item || row.title.type != TP_ITEM_ROW) return item;
    for (int passed = -1; passed < at.cell; passed += item->type != TP_ITEM_BAR) item++;
    return item;
}

static void choose(const hand *self, place at) {
    if (self->point) {
        for (int i = 0; i < 60 && !drawn(at); i++) self->scroll(i < 20 ? -1 : 1);
        assert_non_null(drawn(at));
        self->point(drawn(at)->text_at);
        return;
    }
    for (int i = 0; i < 60 && focused_cell(&game).row != at.row; i++) self->press(self->keys[DOWN]);
    if (tp_screen_get_cell(game.screen, at.row, focused_cell(&game).cell).type == TP_ITEM_SLIDER) {
        self->press(self->keys[at.cell ? RIGHT : LEFT]);
        return;
    }
    for (int i = 0; i < 8 && focused_cell(&game).cell != at.cell; i++)
        self->press(self->keys[focused_cell(&game).cell < at.cell ? RIGHT : LEFT]);
    assert_non_null(drawn(at));
    self->press(self->keys[ACCEPT]);
}

static void choose_text(const hand *self, const char *text) {
    choose(self, cell_with(&game, text));
}

static void give_press(const hand *self, int control) {
    self->press(control);
}

static void give_click(const hand *self, int button) {
    (void)self;
    click_button(button, (tp_vec2){5, 5});
}

static void give_from_list(const hand *self, int button) {
    choose_text(self, "From a list");
    choose_text(self, button == SDL_CONTROLLER_BUTTON_B ? "B" : "X");
}

static void start_and_open(const hand *self) {
    rig_open(1);
    tp_input *input = sample_input(NULL);
    assert_true(rig_attach(input));
    sample_start(&game, input, NULL);
    rig_plug(&pad, (rig_model){"Plain pad", 0x1209, 0x0001});
    run(1);
    if (self->point) self->point((tp_vec2){10, 10});
    if (self->press) self->press(self->keys[OPEN]);
    assert_true(game.status.open);
}

static void leave_and_quit(const hand *self) {
    choose_text(self, "Back");
    assert_false(game.status.open);
    rig_detach();
    sample_stop(&game);
    rig_close();
}

static void work_the_whole_screen(const hand *self) {
    game = (sample){0};
    start_and_open(self);
    choose(self, (place){row_titled(&game, "Jump"), self->cell});
    self->give(self, self->free);
    assert_cell(&game, "Jump", self->cell, self->free_label);

    choose(self, (place){row_titled(&game, "Jump"), self->cell});
    self->give(self, self->taken);
    assert_int_equal(game.saves, 1);
    choose_text(self, "Swap");

    place use = {row_titled(&game, "Use"), self->cell};
    choose(self, use);
    if (self->point) choose_text(self, "Clear");
    if (self->press) self->press(self->keys[OPEN]);
    if (self->press) self->press(self->keys[CLEAR]);

    choose_text(self, "Settings");
    choose(self, (place){row_titled(&game, "Sensitivity (mouse)"), 2});
    choose(self, (place){row_titled(&game, "Invert vertically (mouse)"), 0});
    leave_and_quit(self);
    assert_contains(sample_saved(&game), self->saved);
    assert_contains(sample_saved(&game),
                    "settings.look.mouse.sensitivity = 1.05\nsettings.look.mouse.invert_y = true\n");

    start_and_open(self);
    assert_cell(&game, "Use", self->cell, "-");
    assert_true(tp_screen_get_cell(game.screen, row_titled(&game, "Jump"), self->cell).changed);
    choose_text(self, "Reset all");
    choose_text(self, "Reset");
    assert_string_equal(sample_saved(&game),
                        "settings.look.mouse.sensitivity = 1.05\nsettings.look.mouse.invert_y = true\n");
    choose_text(self, "Settings");
    assert_cell(&game, "Sensitivity (mouse)", 1, "105%");
    choose_text(self, "Reset all");
    choose_text(self, "Reset");
    assert_string_equal(sample_saved(&game), "");
    leave_and_quit(self);
}

#define SWAPPED_ON_PAD                                                                                                 \
    "bindings.fire = mouse.right | pad.b\nbindings.jump = key.space | pad.x\nbindings.use = key.e hold=30 | none "     \
    "taps=2\n"

TEST(mouse_alone_works_the_whole_screen) {
    work_the_whole_screen(&(hand){click, scroll_by_wheel, .give = give_click, .free = SDL_BUTTON_MIDDLE,
                                  .taken = SDL_BUTTON_RIGHT, .free_label = "Middle Click",
                                  .saved = "bindings.fire = mouse.middle | pad.x\nbindings.jump = mouse.right | "
                                           "pad.a\nbindings.use = none hold=30 | pad.y taps=2\n"});
}

TEST(keys_alone_work_the_whole_screen) {
    work_the_whole_screen(&(hand){.press = press_key,
                                  .keys = {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                                           SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DELETE},
                                  .give = give_press,
                                  .free = SDL_SCANCODE_RETURN,
                                  .taken = SDL_SCANCODE_W,
                                  .free_label = "Enter",
                                  .saved = "bindings.move = up=key.enter down=key.s left=key.a right=key.d | "
                                           "pad.stick_left\nbindings.jump = key.w | pad.a\nbindings.use = none"});
}

TEST(pad_alone_works_the_whole_screen) {
    work_the_whole_screen(
        &(hand){.press = press_pad,
                .keys = {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                         SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A,
                         SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_X},
                .cell = 2,
                .give = give_press,
                .free = SDL_CONTROLLER_BUTTON_B,
                .taken = SDL_CONTROLLER_BUTTON_X,
                .free_label = "B",
                .saved = SWAPPED_ON_PAD});
}

TEST(finger_alone_works_the_whole_screen) {
    work_the_whole_screen(&(hand){tap, scroll_by_finger, .cell = 2, .give = give_from_list,
                                  .free = SDL_CONTROLLER_BUTTON_B, .taken = SDL_CONTROLLER_BUTTON_X, .free_label = "B",
                                  .saved = SWAPPED_ON_PAD});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mouse_alone_works_the_whole_screen),
        cmocka_unit_test(keys_alone_work_the_whole_screen),
        cmocka_unit_test(pad_alone_works_the_whole_screen),
        cmocka_unit_test(finger_alone_works_the_whole_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
