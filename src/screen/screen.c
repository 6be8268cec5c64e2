/* Working the screen: its actions, moving the focus, and doing what is chosen. */
#include "screen/screen.h"

#include <math.h>
#include <stdio.h>

#include <tickpoint/pointer.h>

#include "base/memory.h"

static const double seconds_to_listen = 8;

/* A slider that is being moved is saved once it has stood still for this long. */
static const double seconds_to_settle = 0.5;

/* Past 0.71 a stick can be in only one direction, so a diagonal moves the focus along one axis. */
static const float stick_threshold = 0.72F;

static const struct {
    const char *name;
    const char *controls[4];
} screen_keys[TPI_SCREEN_KEYS] = {
    [TPI_SCREEN_UP] = {"controls_up", {"key.arrow_up", "pad.dpad_up", "pad.stick_left.up", "joy.hat1.up"}},
    [TPI_SCREEN_DOWN] = {"controls_down", {"key.arrow_down", "pad.dpad_down", "pad.stick_left.down", "joy.hat1.down"}},
    [TPI_SCREEN_LEFT] = {"controls_left", {"key.arrow_left", "pad.dpad_left", "pad.stick_left.left", "joy.hat1.left"}},
    [TPI_SCREEN_RIGHT] = {"controls_right",
                          {"key.arrow_right", "pad.dpad_right", "pad.stick_left.right", "joy.hat1.right"}},
    [TPI_SCREEN_SCROLL_UP] = {"controls_scroll_up"},
    [TPI_SCREEN_SCROLL_DOWN] = {"controls_scroll_down"},
    [TPI_SCREEN_ACCEPT] = {"controls_accept", {"key.enter", "pad.a", "key.space", "joy.button1"}},
    [TPI_SCREEN_CLEAR] = {"controls_clear", {"key.delete", "pad.x", "key.backspace"}},
    [TPI_SCREEN_LIST] = {"controls_list", {"key.l", "pad.y"}},
    [TPI_SCREEN_PAGE] = {"controls_page", {"key.tab", "pad.shoulder_right", "pad.shoulder_left"}},
    [TPI_SCREEN_BACK] = {"controls_back", {"key.escape", "pad.b", "joy.button2"}},
    [TPI_SCREEN_CLOSE] = {"controls_close"},
    [TPI_SCREEN_OPEN] = {"controls_open"},
};

static bool declare_screen_key(tp_screen *screen, int key, const char *const openers[2]) {
    tp_action_desc desc = {.name = screen_keys[key].name,
                           .context = key == TPI_SCREEN_OPEN ? "game" : "controls",
                           .local = true,
                           .during_text = key != TPI_SCREEN_OPEN,
                           .fixed = true};
    int rate = tp_input_settings(screen->input)->tick_rate;
    for (int i = 0; i < TPI_COUNT(screen_keys[key].controls); i++) {
        tp_binding *binding = &desc.bindings[i];
        binding->control = key >= TPI_SCREEN_CLOSE && i < 2 ? openers[i] : screen_keys[key].controls[i];
        if (key > TPI_SCREEN_RIGHT) continue;
        binding->repeat_delay = tpi_usual_within(rate);
        binding->repeat_interval = rate < 30 ? 2 : rate / 15;
        if (i == 2) binding->threshold_down = stick_threshold;
    }
    screen->keys[key] = tp_add_button(screen->input, &desc).action;
    return screen->keys[key].id != 0;
}

static bool set_screen_up(tp_screen *screen, const tp_screen_desc *desc, tp_error *error) {
    static const char *const usual_openers[2] = {"key.escape", "pad.start"};
    const char *openers[2] = {NULL};
    for (int i = 0; i < 2; i++) {
        const char *name = desc->open[0] ? desc->open[i] : usual_openers[i];
        if (!name || tpi_same_name(name, "none")) continue;
        openers[i] = name;
        screen->openers[i] = tp_find_control(name, error);
        if (!screen->openers[i].code) return tp_fail_at(error, "open[%d]", i);
    }
    screen->rows = tpi_reserve(&tp_input_settings(screen->input)->allocator, NULL, &screen->row_capacity,
                               2 * TPI_SPARE_ROWS, sizeof(tpi_row), error);
    if (!screen->rows) return false;
    screen->context = tp_add_context(screen->input, &(tp_context_desc){.name = "controls", .modal = true});
    bool sound = screen->context.id != 0;
    for (int key = 0; sound && key < TPI_SCREEN_KEYS; key++) sound = declare_screen_key(screen, key, openers);
    return sound;
}

tp_screen *tp_screen_create(tp_input *input, const tp_screen_desc *desc) {
    const tp_screen_desc given = desc ? *desc : (tp_screen_desc){{0}};
    tp_error error = {TP_OK};
    tp_screen *screen = tp_allocate(&tp_input_settings(input)->allocator, 1, sizeof *screen, &error);
    if (screen) {
        *screen = (tp_screen){.input = input, .translate = given.translate, .user = given.user, .save_in = -1};
        if (set_screen_up(screen, &given, &error)) return screen;
    }
    tp_input_fail(input, &error);
    tp_screen_destroy(screen);
    return NULL;
}

void tp_screen_destroy(tp_screen *screen) {
    if (!screen) return;
    tp_screen_close(screen);
    const tp_allocator *allocator = &tp_input_settings(screen->input)->allocator;
    tp_free(allocator, screen->rows);
    tp_free(allocator, screen->items);
    tp_free(allocator, screen->regions);
    tp_free(allocator, screen);
}

tp_action tp_screen_opener(const tp_screen *screen) {
    return screen->keys[TPI_SCREEN_OPEN];
}

/* The focus. */

/* A slider's own buttons are for the pointer; keys move it with left and right. */
static bool can_have_focus(const tp_screen *screen, tpi_cell_place place) {
    tpi_cell_job job = tpi_cell_at(screen, place).job;
    bool reachable = (screen->question != TPI_NO_QUESTION) == (place.row > screen->buttons_row);
    return reachable && job != TPI_JOB_NONE && job != TPI_JOB_LESS && job != TPI_JOB_MORE;
}

/* Puts the focus on the cell of a row that is nearest to `wanted`, and returns whether there is one. */
static bool focus_in_row(tp_screen *screen, int row, int wanted) {
    for (int tried = 0; tried <= 4 * TPI_SLOTS_A_COLUMN * TPI_MAX_COLUMNS; tried++) {
        tpi_cell_place place = {row, wanted + (tried % 2 ? -(tried + 1) / 2 : tried / 2)};
        if (!can_have_focus(screen, place)) continue;
        screen->focus = place;
        return true;
    }
    return false;
}

/* Going past one end comes round to the other. */
static void focus_from_row(tp_screen *screen, int row, int step) {
    for (int tried = 0; tried < screen->row_count; tried++, row += step) {
        row = (row + screen->row_count) % screen->row_count;
        tpi_row_type type = screen->rows[row].type;
        int wanted = type == TPI_ROW_TABS ? (int)screen->page : type == TPI_ROW_BUTTONS ? 0 : screen->wanted_cell;
        if (focus_in_row(screen, row, wanted)) return;
    }
}

static void move_across(tp_screen *screen, int step) {
    for (tpi_cell_place place = screen->focus;
         (place.cell += step) >= 0 && place.cell < screen->rows[place.row].cell_count;) {
        if (!can_have_focus(screen, place)) continue;
        screen->focus = place;
        if (place.row >= screen->first_scrolled && place.row < screen->buttons_row) screen->wanted_cell = place.cell;
        return;
    }
}

/* The first binding in the column of the device in use, or else the top. */
static tpi_cell_place first_place(const tp_screen *screen) {
    tpi_cell_place top = {screen->first_scrolled, 0};
    for (int i = 0; screen->page == TPI_PAGE_BINDINGS && i < screen->column_count; i++) {
        if (screen->columns[i]->devices & tp_last_device(screen->input, screen->player))
            top.cell = i * TPI_SLOTS_A_COLUMN;
    }
    for (tpi_cell_place place = top; place.row < screen->buttons_row && place.row < top.row + TPI_SPARE_ROWS;
         place.row++) {
        if (screen->page == TPI_PAGE_BINDINGS && can_have_focus(screen, place)) return place;
    }
    return top;
}

/* The map, the devices or the bindings may have changed, and with them what the focus was on. */
static void refresh_rows(tp_screen *screen) {
    tpi_list_rows(screen);
    if (!screen->open || screen->question == TPI_ASKS_CONTROL ||
        focus_in_row(screen, screen->focus.row, screen->focus.cell))
        return;
    focus_from_row(screen, screen->focus.row < screen->row_count ? screen->focus.row : screen->row_count - 1, 1);
}

/* Pages and questions. */

static void ask_question(tp_screen *screen, tpi_question question, const char *note) {
    if (screen->question == TPI_ASKS_CONTROL) tp_capture_cancel(screen->input);
    if (screen->question == TPI_NO_QUESTION) screen->focus_under_question = screen->focus;
    screen->question = question;
    screen->note = note;
    screen->serial++;
    screen->dragging = false;
    /* While it listens every key is an answer, so no button has the focus until the mouse gives it. */
    screen->focus = question == TPI_NO_QUESTION ? screen->focus_under_question : (tpi_cell_place){0, -1};
    if (question != TPI_NO_QUESTION) screen->focus.row = screen->buttons_row + 1;
}

static void show_page(tp_screen *screen, tpi_screen_page page) {
    ask_question(screen, TPI_NO_QUESTION, NULL);
    bool returns = screen->page == TPI_PAGE_LIST && page == TPI_PAGE_BINDINGS;
    screen->page = page;
    screen->top = returns ? screen->target_top : 0;
    tpi_list_rows(screen);
    screen->focus = returns ? screen->target_place : first_place(screen);
    screen->wanted_cell = screen->focus.cell;
}

/* Back to the page of bindings or settings, from any question or list. */
static void finish_asking(tp_screen *screen) {
    if (screen->page == TPI_PAGE_LIST) show_page(screen, TPI_PAGE_BINDINGS);
    ask_question(screen, TPI_NO_QUESTION, NULL);
}

void tp_screen_open(tp_screen *screen, int player) {
    assert(player >= 0 && player < tp_input_settings(screen->input)->players);
    tp_screen_close(screen);
    screen->open = true;
    screen->player = player;
    tp_set_context(screen->input, screen->context, true);
    show_page(screen, TPI_PAGE_BINDINGS);
    refresh_rows(screen);
}

void tp_screen_close(tp_screen *screen) {
    if (!screen->open) return;
    finish_asking(screen);
    screen->open = false;
    screen->row_count = 0;
    if (screen->save_in > 0) screen->save_in = 0;
    tp_set_context(screen->input, screen->context, false);
}

static void go_back(tp_screen *screen) {
    if (screen->question == TPI_NO_QUESTION && screen->page != TPI_PAGE_LIST) tp_screen_close(screen);
    finish_asking(screen);
}

/* Changing bindings. */

static void tell_of_failure(tp_screen *screen) {
    ask_question(screen, TPI_TELLS, "That can't be changed");
}

static void save_after(tp_screen *screen, double seconds) {
    screen->save_in = seconds;
    screen->changed_player = screen->player;
}

static void finish_change(tp_screen *screen, bool done) {
    finish_asking(screen);
    if (done) save_after(screen, 0);
    if (!done && screen->target.job == TPI_JOB_BIND) tell_of_failure(screen);
}

static void aim_at_focus(tp_screen *screen) {
    screen->target = tpi_cell_at(screen, screen->focus);
    screen->target_place = screen->focus;
    screen->target_top = screen->top;
}

static void listen_for_control(tp_screen *screen) {
    const tpi_screen_cell *target = &screen->target;
    if (!(target->column->captures & tpi_fits_place(screen, &target->where))) {
        show_page(screen, TPI_PAGE_LIST);
        return;
    }
    char openers[2][TP_NAME_SIZE];
    float timing =
        tp_get_setting(screen->input, &(tp_setting_desc){screen->player, .setting = TP_SETTING_TIMING}).value;
    screen->seconds_left = screen->seconds_given = seconds_to_listen * fmaxf(timing, 1);
    tp_capture_desc capture = {target->where,
                               target->column->devices,
                               {"key.escape", "pad.start", tp_control_name(screen->openers[0], openers[0]),
                                tp_control_name(screen->openers[1], openers[1])}};
    if (tp_capture_start(screen->input, &capture, NULL)) {
        ask_question(screen, TPI_ASKS_CONTROL, NULL);
    } else {
        tell_of_failure(screen);
    }
}

static bool rebind_target(const tp_screen *screen, const char *control, tp_on_clash clash) {
    tp_rebind_desc where = screen->target.where;
    where.clash = clash;
    return tp_rebind(screen->input, &where, control, NULL);
}

/* The target has refused `screen->control`, so this finds out why. */
static void ask_about_clash(tp_screen *screen) {
    const tp_rebind_desc *where = &screen->target.where;
    const tpi_binding *present = tpi_binding_at(screen, where);
    tp_binding alone = present ? present->given : (tp_binding){0};
    alone.control = screen->control;
    tp_clash clashes[TP_MAX_BINDINGS];
    screen->clash_count =
        tp_find_clashes(screen->input, where->player, where->action, &alone, clashes, TPI_COUNT(clashes));
    for (int i = 0; i < screen->clash_count && i < TPI_COUNT(clashes); i++) {
        if (i == 0 || clashes[i].fixed) screen->clash = clashes[i];
    }
    finish_asking(screen);
    if (!screen->clash_count) {
        tell_of_failure(screen);
    } else {
        ask_question(screen, screen->clash.fixed ? TPI_TELLS : TPI_ASKS_CLASH,
                     screen->clash.fixed ? "{1} is reserved for {2}" : NULL);
    }
}

static void pick_control(tp_screen *screen, tp_control control) {
    tp_control_name(control, screen->control);
    if (rebind_target(screen, screen->control, TP_CLASH_REFUSE)) {
        finish_change(screen, true);
    } else {
        ask_about_clash(screen);
    }
}

static void answer_clash(tp_screen *screen, tp_on_clash answer) {
    bool done = rebind_target(screen, screen->control, answer);
    if (done || answer != TP_CLASH_SWAP) {
        finish_change(screen, done);
    } else {
        ask_question(screen, TPI_ASKS_CLASH, "A swap would leave {2} with nothing");
    }
}

static void follow_listening(tp_screen *screen, double seconds) {
    const tp_capture *capture = tp_get_capture(screen->input);
    screen->seconds_left -= seconds;
    if (capture->state == TP_CAPTURE_REFUSED) {
        snprintf(screen->control, sizeof screen->control, "%s", capture->control);
        ask_about_clash(screen);
    } else if (capture->state == TP_CAPTURE_BOUND) {
        finish_change(screen, true);
    } else if (capture->state != TP_CAPTURE_LISTENING || screen->seconds_left <= 0) {
        finish_asking(screen);
    }
}

/* Changing settings. */

static void change_setting(tp_screen *screen, const tp_setting_desc *which, float value) {
    if (tp_get_setting(screen->input, which).value == value || !tp_set_setting(screen->input, which, value, NULL))
        return;
    save_after(screen, tpi_sliders[which->setting].step ? seconds_to_settle : 0);
}

static void slide_to(tp_screen *screen, const tp_setting_desc *which, float hundredths) {
    const tpi_slider *slider = &tpi_sliders[which->setting];
    float snapped = roundf(hundredths / (float)slider->step) * (float)slider->step;
    change_setting(screen, which, fminf(fmaxf(snapped, (float)slider->least), (float)slider->most) / 100);
}

static void slide_by(tp_screen *screen, const tp_setting_desc *which, int steps) {
    slide_to(screen, which,
             tp_get_setting(screen->input, which).value * 100 + (float)(steps * tpi_sliders[which->setting].step));
}

static void follow_dragging(tp_screen *screen) {
    tpi_screen_cell cell = tpi_cell_at(screen, screen->focus);
    const tpi_slider *slider = &tpi_sliders[cell.which.setting];
    screen->dragging = cell.job == TPI_JOB_SLIDE && screen->track.width > 0 &&
                       tp_control_down(screen->input, (tp_control){.code = TPI_MOUSE_LEFT});
    if (!screen->dragging) return;
    float share = (tp_get_pointer(screen->input).at.x - screen->track.x) / screen->track.width;
    slide_to(screen, &cell.which, (float)slider->least + share * (float)(slider->most - slider->least));
}

/* Choosing. */

static void reset_page(tp_screen *screen) {
    bool settings = screen->page == TPI_PAGE_SETTINGS;
    screen->target.job = TPI_JOB_NONE;
    finish_change(screen, (settings ? tp_reset_settings : tp_reset_bindings)(screen->input, screen->player,
                                                                             (tp_action){0}, NULL));
}

static void do_job(tp_screen *screen, const tpi_screen_cell *cell) {
    switch (cell->job) {
    case TPI_JOB_BIND:
        aim_at_focus(screen);
        listen_for_control(screen);
        break;
    case TPI_JOB_PICK: pick_control(screen, cell->control); break;
    case TPI_JOB_FLIP:
        change_setting(screen, &cell->which, 1 - tp_get_setting(screen->input, &cell->which).value);
        break;
    case TPI_JOB_LESS: slide_by(screen, &cell->which, -1); break;
    case TPI_JOB_MORE: slide_by(screen, &cell->which, 1); break;
    case TPI_JOB_SHOW_BINDINGS: show_page(screen, TPI_PAGE_BINDINGS); break;
    case TPI_JOB_SHOW_SETTINGS: show_page(screen, TPI_PAGE_SETTINGS); break;
    case TPI_JOB_SHOW_LIST: show_page(screen, TPI_PAGE_LIST); break;
    case TPI_JOB_CLEAR: finish_change(screen, rebind_target(screen, "none", TP_CLASH_KEEP)); break;
    case TPI_JOB_ASK_RESET: ask_question(screen, TPI_ASKS_RESET, NULL); break;
    case TPI_JOB_RESET: reset_page(screen); break;
    case TPI_JOB_SWAP: answer_clash(screen, TP_CLASH_SWAP); break;
    case TPI_JOB_REPLACE: answer_clash(screen, TP_CLASH_REPLACE); break;
    case TPI_JOB_KEEP: answer_clash(screen, TP_CLASH_KEEP); break;
    case TPI_JOB_BACK:
    case TPI_JOB_CANCEL:
    case TPI_JOB_ACCEPT_NOTE: go_back(screen); break;
    default: break;
    }
}

/* Returns whether the cell is there to be chosen. */
static bool point_at(tp_screen *screen, tpi_cell_place place) {
    return tpi_cell_at(screen, place).job != TPI_JOB_NONE && focus_in_row(screen, place.row, place.cell);
}

void tp_screen_choose(tp_screen *screen, int row, int cell) {
    tpi_cell_place place = {row, cell};
    if (!point_at(screen, place)) return;
    tpi_screen_cell chosen = tpi_cell_at(screen, place);
    do_job(screen, &chosen);
    refresh_rows(screen);
}

static void obey_command(tp_screen *screen, tp_target command) {
    tpi_cell_place place = tpi_place_of_command(command);
    if (tp_same_target(command, tpi_screen_command(screen->serial, true, place)) && !screen->dragging)
        point_at(screen, place);
    if (!tp_same_target(command, tpi_screen_command(screen->serial, false, place))) return;
    screen->dragging = tpi_cell_at(screen, place).job == TPI_JOB_SLIDE &&
                       tp_control_pressed(screen->input, (tp_control){.code = TPI_MOUSE_LEFT});
    tp_screen_choose(screen, place.row, place.cell);
}

/* The keys that act on the focused cell without a question. */
static void obey_shortcut(tp_screen *screen, int key, const tpi_screen_cell *cell) {
    if (key == TPI_SCREEN_PAGE && screen->page != TPI_PAGE_LIST) {
        show_page(screen, screen->page == TPI_PAGE_BINDINGS ? TPI_PAGE_SETTINGS : TPI_PAGE_BINDINGS);
    } else if (key != TPI_SCREEN_PAGE && cell->job == TPI_JOB_BIND) {
        aim_at_focus(screen);
        do_job(screen, &(tpi_screen_cell){key == TPI_SCREEN_LIST ? TPI_JOB_SHOW_LIST : TPI_JOB_CLEAR});
    } else if (key == TPI_SCREEN_CLEAR && (cell->job == TPI_JOB_SLIDE || cell->job == TPI_JOB_FLIP)) {
        change_setting(screen, &cell->which, tp_get_setting(screen->input, &cell->which).usual);
    }
}

static void obey_key(tp_screen *screen, int key) {
    tpi_screen_cell cell = tpi_cell_at(screen, screen->focus);
    int step = key % 2 ? 1 : -1;
    bool asking = screen->question != TPI_NO_QUESTION;
    screen->follows |= key <= TPI_SCREEN_RIGHT;
    if (key <= TPI_SCREEN_DOWN) {
        if (!asking) focus_from_row(screen, screen->focus.row + step, step);
    } else if (key <= TPI_SCREEN_RIGHT && cell.job == TPI_JOB_SLIDE) {
        slide_by(screen, &cell.which, step);
    } else if (key <= TPI_SCREEN_RIGHT) {
        move_across(screen, step);
    } else if (key <= TPI_SCREEN_SCROLL_DOWN) {
        if (!asking) screen->top += step;
    } else if (key == TPI_SCREEN_ACCEPT) {
        do_job(screen, &cell);
    } else if (key >= TPI_SCREEN_BACK) {
        go_back(screen);
    } else if (!asking) {
        obey_shortcut(screen, key, &cell);
    }
    refresh_rows(screen);
}

static void obey_player(tp_screen *screen, const tp_frame *frame) {
    obey_command(screen, frame->command);
    /* Escape may both go back and close, which is still one step back. */
    bool went_back = tp_action_pressed(frame, screen->keys[TPI_SCREEN_BACK]);
    for (int key = 0; screen->open && key <= (went_back ? TPI_SCREEN_BACK : TPI_SCREEN_CLOSE); key++) {
        if (tp_action_pressed(frame, screen->keys[key])) obey_key(screen, key);
    }
}

tp_screen_status tp_screen_step(tp_screen *screen) {
    const tp_input_desc *settings = tp_input_settings(screen->input);
    uint32_t microseconds = tp_player_frame(screen->input, 0)->step_microseconds;
    double seconds = microseconds ? microseconds / 1e6 : 1.0 / settings->tick_rate;
    tp_screen_status status = {.paused = screen->open};
    if (screen->save_in > 0) screen->save_in = fmax(screen->save_in - seconds, 0);
    if (screen->question == TPI_ASKS_CONTROL) follow_listening(screen, seconds);
    refresh_rows(screen);
    for (int player = 0; screen->open && player < settings->players; player++)
        obey_player(screen, tp_local_frame(screen->input, player));
    if (screen->dragging) follow_dragging(screen);

    status.save = screen->save_in == 0;
    if (status.save) screen->save_in = -1;
    for (int player = 0; !status.paused && !screen->open && player < settings->players; player++) {
        if (tp_action_pressed(tp_local_frame(screen->input, player), tp_screen_opener(screen)))
            tp_screen_open(screen, player);
    }
    status.open = screen->open;
    status.player = status.save ? screen->changed_player : screen->player;
    return status;
}
