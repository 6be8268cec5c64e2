/* The rows of each page and question, and what their cells do. */
#include "base/memory.h"
#include "screen/screen.h"

enum { PAD_FITS = TPI_FITS_BUTTON | TPI_FITS_AXIS | TPI_FITS_VEC2, ONE_AXIS_FITS = TPI_FITS_BUTTON | TPI_FITS_AXIS };

static const tpi_column all_columns[TPI_MAX_COLUMNS] = {
    {"Keyboard and mouse", TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE, ONE_AXIS_FITS, TPI_FITS_BUTTON,
     "Press a key or a mouse button", "Turn the wheel"},
    {"Gamepad", TP_DEVICE_PADS, PAD_FITS, PAD_FITS, "Press a button on the gamepad", "Push a stick"},
    {"Joystick", TP_DEVICE_JOYSTICKS, ONE_AXIS_FITS, ONE_AXIS_FITS, "Press a button, or move an axis", "Move an axis"},
    {"Touch", TP_DEVICE_TOUCH, 0, TPI_FITS_BUTTON},
};

const tpi_slider tpi_sliders[TP_SETTING_TIMING + 1] = {
    [TP_SETTING_SENSITIVITY] = {10, 400, 5}, [TP_SETTING_DEAD_ZONE] = {0, 60, 2}, [TP_SETTING_TIMING] = {50, 400, 25}};

static const tpi_player_action *bound_on_screen(const tp_screen *screen, tp_action action) {
    return tpi_player_action_of(tpi_map_in(screen->input), screen->player, action);
}

const tpi_binding *tpi_binding_at(const tp_screen *screen, const tp_rebind_desc *where) {
    const tpi_player_action *bound = bound_on_screen(screen, where->action);
    return where->slot < bound->slot_count ? bound->slots[where->slot].chosen : NULL;
}

unsigned tpi_fits_place(const tp_screen *screen, const tp_rebind_desc *where) {
    return where->part == TP_PART_WHOLE ? 1U << bound_on_screen(screen, where->action)->action->type : TPI_FITS_BUTTON;
}

static tp_devices devices_of_binding(const tpi_binding *binding) {
    return binding && binding->device_kind >= 0 ? tpi_devices_of_kind(binding->device_kind) : 0;
}

/* A cleared slot stays in the column that it was declared in. */
static tp_devices devices_of_slot(const tpi_player_action *bound, int slot) {
    tp_devices now = slot < bound->slot_count ? devices_of_binding(bound->slots[slot].chosen) : 0;
    return now ? now : devices_of_binding(tpi_declared_at(bound, slot));
}

static bool is_free_slot(const tpi_player_action *bound, int slot) {
    bool empty = slot >= bound->slot_count || bound->slots[slot].chosen->form == TPI_FORM_EMPTY;
    return empty && !devices_of_slot(bound, slot) && !tpi_slot_is_fixed(bound, slot);
}

static int slots_in_column(const tpi_player_action *bound, const tpi_column *column) {
    int count = 0;
    for (int slot = 0; slot < bound->slot_count || slot < bound->action->declared_count; slot++)
        count += (devices_of_slot(bound, slot) & column->devices) != 0;
    return count;
}

/* The slot at this index among those of a column; or else a free one; or -1. */
static int slot_in_column(const tpi_player_action *bound, const tpi_column *column, int index) {
    for (int slot = 0; slot < TP_MAX_BINDINGS; slot++) {
        if ((devices_of_slot(bound, slot) & column->devices) && index-- == 0) return slot;
    }
    for (int slot = 0; slot < TP_MAX_BINDINGS; slot++) {
        if (is_free_slot(bound, slot)) return slot;
    }
    return -1;
}

/* What the game declared for an action, and the player has added. */
typedef struct action_shapes {
    tp_devices whole; /* the devices on which one control drives it */
    bool parts, motion;
} action_shapes;

static void add_shape_of(action_shapes *shapes, const tpi_binding *binding) {
    if (!binding) return;
    if (binding->part_count == 1) shapes->whole |= devices_of_binding(binding);
    shapes->parts |= binding->part_count > 1;
    shapes->motion |= binding->form == TPI_FORM_DELTA;
}

static action_shapes shapes_of(const tpi_player_action *bound) {
    action_shapes shapes = {0};
    for (int slot = 0; slot < bound->slot_count; slot++) add_shape_of(&shapes, bound->slots[slot].chosen);
    for (int slot = 0; slot < bound->action->declared_count; slot++)
        add_shape_of(&shapes, tpi_declared_at(bound, slot));
    return shapes;
}

/* A fixed action is listed only if it has a title, which keeps the keys of menus off the screen. */
static bool is_listed(const tpi_action *action) {
    return action->type <= TP_TYPE_VEC2 && (!action->about.fixed || action->about.titled);
}

static bool is_column_shown(const tp_screen *screen, const tpi_column *column) {
    const tpi_map *map = tpi_map_in(screen->input);
    tp_devices own = tp_get_devices(screen->input, screen->player);
    /* On-screen sticks and buttons are a pad's. */
    if (own & TP_DEVICE_TOUCH) own |= TP_DEVICE_PADS;
    if (!(own & column->devices)) return false;
    /* Nothing says whether there is a touch screen until it has been touched. */
    if (column->devices == TP_DEVICE_TOUCH && !tpi_last_used(map, TP_DEVICE_TOUCH)) return false;
    if (column == all_columns || (own & column->devices & tpi_connected_devices(&map->devices))) return true;
    for (int i = 0; i < map->action_count; i++) {
        if (is_listed(map->actions[i]) && slots_in_column(&map->actions[i]->players[screen->player], column))
            return true;
    }
    return false;
}

static void add_row(tp_screen *screen, tpi_row row) {
    assert(screen->row_count < screen->row_capacity);
    screen->rows[screen->row_count++] = row;
}

/* Without the memory, the page is cut short, but can still be left. */
static void add_scrolled_row(tp_screen *screen, tpi_row row) {
    tpi_row *rows = tpi_reserve(&tp_input_settings(screen->input)->allocator, screen->rows, &screen->row_capacity,
                                screen->row_count + TPI_SPARE_ROWS, sizeof row, NULL);
    if (!rows) return;
    screen->rows = rows;
    add_row(screen, row);
}

static void add_buttons(tp_screen *screen, tpi_row_type type, const tpi_cell_job jobs[4]) {
    tpi_row row = {type};
    for (int i = 0; i < TPI_COUNT(row.jobs); i++) {
        if (jobs[i] != TPI_JOB_NONE) row.jobs[row.cell_count++] = (uint8_t)jobs[i];
    }
    add_row(screen, row);
}

static void list_action(tp_screen *screen, const tpi_player_action *bound) {
    static const tp_part parts_of_type[][TPI_DIRECTIONS] = {
        [TP_TYPE_AXIS] = {TP_PART_NEGATIVE, TP_PART_POSITIVE},
        [TP_TYPE_VEC2] = {TP_PART_UP, TP_PART_DOWN, TP_PART_LEFT, TP_PART_RIGHT}};
    tp_type type = bound->action->type;
    bool has_parts = shapes_of(bound).parts;
    int most = 1;
    for (int i = 0; i < screen->column_count; i++) {
        int count = slots_in_column(bound, screen->columns[i]);
        if (count > most) most = count;
        /* A joystick has axes and no sticks, so it drives a vector only by parts. */
        has_parts |= (screen->columns[i]->sticks & TPI_FITS_AXIS) && !(screen->columns[i]->sticks >> type & 1);
    }
    tpi_row row = {TPI_ROW_BINDINGS, TPI_SLOTS_A_COLUMN * screen->column_count, .action = bound->action->handle};
    for (; row.first < most; row.first += TPI_SLOTS_A_COLUMN) {
        row.part = TP_PART_WHOLE;
        add_scrolled_row(screen, row);
        for (int i = 0; has_parts && !bound->action->about.fixed && i < TPI_DIRECTIONS && parts_of_type[type][i]; i++) {
            row.part = parts_of_type[type][i];
            add_scrolled_row(screen, row);
        }
    }
}

static void list_group(tp_screen *screen, const char *group, uint64_t listed[TPI_ACTION_WORDS]) {
    const tpi_map *map = tpi_map_in(screen->input);
    if (*group) add_scrolled_row(screen, (tpi_row){TPI_ROW_HEADING, .heading = group});
    for (int i = 0; i < map->action_count; i++) {
        const tpi_action *action = map->actions[i];
        if (!is_listed(action) || strcmp(action->about.group, group) != 0) continue;
        tpi_set_bit(listed, (unsigned)i, true);
        list_action(screen, &action->players[screen->player]);
    }
}

/* Those with no group come first, and then each group in the order of its first action. */
static void list_bindings(tp_screen *screen) {
    const tpi_map *map = tpi_map_in(screen->input);
    uint64_t listed[TPI_ACTION_WORDS] = {0};
    add_row(screen, (tpi_row){TPI_ROW_COLUMNS, screen->column_count, ""});
    screen->first_scrolled = screen->row_count;
    list_group(screen, "", listed);
    for (int i = 0; i < map->action_count; i++) {
        if (is_listed(map->actions[i]) && !tpi_bit(listed, (unsigned)i))
            list_group(screen, map->actions[i]->about.group, listed);
    }
}

static bool is_offered(const tp_screen *screen, tp_action action, tp_devices devices, tp_setting setting) {
    return tp_get_setting(screen->input, &(tp_setting_desc){screen->player, action, devices, setting}).relevant;
}

static tp_devices devices_shown(const tp_screen *screen) {
    tp_devices devices = 0;
    for (int i = 0; i < screen->column_count; i++) devices |= screen->columns[i]->devices;
    return devices;
}

static void list_settings_of_value(tp_screen *screen, const tpi_action *action) {
    bool headed = false;
    for (int kind = 0; kind < TPI_REAL_KINDS; kind++) {
        tp_devices devices = tpi_devices_of_kind(kind);
        if (!(devices & devices_shown(screen))) continue;
        for (tp_setting setting = 0; setting < TP_SETTING_TOGGLE; setting++) {
            if (!is_offered(screen, action->handle, devices, setting)) continue;
            if (!headed) add_scrolled_row(screen, (tpi_row){TPI_ROW_HEADING, .heading = action->about.title});
            headed = true;
            bool slides = tpi_sliders[setting].step != 0;
            add_scrolled_row(screen, (tpi_row){slides ? TPI_ROW_SLIDER : TPI_ROW_SWITCH, slides ? 3 : 1,
                                               .action = action->handle, .setting = setting, .kind = kind});
        }
    }
}

static void list_settings(tp_screen *screen) {
    const tpi_map *map = tpi_map_in(screen->input);
    for (int i = 0; i < map->action_count; i++) list_settings_of_value(screen, map->actions[i]);
    add_scrolled_row(screen, (tpi_row){TPI_ROW_HEADING, .heading = "Accessibility"});
    add_scrolled_row(screen, (tpi_row){TPI_ROW_SLIDER, 3, .setting = TP_SETTING_TIMING});
    bool headed = false;
    for (int i = 0; i < map->action_count; i++) {
        const tpi_action *action = map->actions[i];
        if (action->about.fixed || !is_offered(screen, action->handle, devices_shown(screen), TP_SETTING_TOGGLE))
            continue;
        if (!headed) add_scrolled_row(screen, (tpi_row){TPI_ROW_COLUMNS, screen->column_count, "Hold or toggle"});
        headed = true;
        add_scrolled_row(screen, (tpi_row){TPI_ROW_TOGGLES, screen->column_count, .action = action->handle,
                                           .setting = TP_SETTING_TOGGLE});
    }
}

/* Keys that few keyboards have, and buttons that few joysticks do, would bury the rest. */
static bool is_common_control(unsigned code) {
    enum { FIRST_RARE_KEY = TPI_KEYS + 102, COMMON_BUTTONS = 32 };
    unsigned row = code % TPI_CODES_A_KIND;
    if (tpi_is_key(code) && code >= FIRST_RARE_KEY) return tpi_modifier_of(code) && code < TPI_KEY_EITHER_SIDE;
    return tpi_info_of(code)->name || (tpi_kind_of(code)->seat_count && row && row <= COMMON_BUTTONS);
}

static void list_choices(tp_screen *screen) {
    unsigned fits = tpi_fits_place(screen, &screen->target.where);
    bool takes_motion = shapes_of(bound_on_screen(screen, screen->target.where.action)).motion;
    screen->choice_count = 0;
    /* From the last kind, so that the mouse's few come before the keys. */
    for (int kind = TPI_REAL_KINDS; kind-- > 0;) {
        if (!(tpi_devices_of_kind(kind) & screen->target.column->devices)) continue;
        for (int row = 0; row < tpi_device_kinds[kind].control_count; row++) {
            unsigned code = (unsigned)(kind * TPI_CODES_A_KIND + row);
            bool suits = (tpi_fits_of(code) & fits) && (takes_motion || tpi_info_of(code)->type != TPI_CONTROL_DELTA);
            bool opens = code == screen->openers[0].code || code == screen->openers[1].code;
            if (suits && !opens && is_common_control(code)) screen->choices[screen->choice_count++] = (uint16_t)code;
        }
    }
    for (int first = 0; first < screen->choice_count; first += TPI_CHOICES_A_ROW) {
        int left = screen->choice_count - first;
        add_scrolled_row(
            screen, (tpi_row){TPI_ROW_CHOICES, left < TPI_CHOICES_A_ROW ? left : TPI_CHOICES_A_ROW, .first = first});
    }
}

static bool target_has_control(const tp_screen *screen) {
    return tp_slot_prompt(screen->input, &screen->target.where).part_count > 0;
}

static void list_question(tp_screen *screen) {
    add_row(screen, (tpi_row){TPI_ROW_QUESTION});
    add_row(screen, (tpi_row){TPI_ROW_SENTENCE});
    bool filled = screen->question != TPI_ASKS_RESET && target_has_control(screen);
    const tpi_cell_job answers[][4] = {
        [TPI_ASKS_CONTROL] = {TPI_JOB_SHOW_LIST, filled ? TPI_JOB_CLEAR : TPI_JOB_NONE, TPI_JOB_CANCEL},
        [TPI_ASKS_CLASH] = {filled && !screen->note ? TPI_JOB_SWAP : TPI_JOB_NONE, TPI_JOB_REPLACE, TPI_JOB_KEEP,
                            TPI_JOB_CANCEL},
        [TPI_ASKS_RESET] = {TPI_JOB_CANCEL, TPI_JOB_RESET},
        [TPI_TELLS] = {TPI_JOB_ACCEPT_NOTE}};
    add_buttons(screen, TPI_ROW_BUTTONS, answers[screen->question]);
}

void tpi_list_rows(tp_screen *screen) {
    screen->row_count = screen->column_count = 0;
    if (!screen->open) return;
    for (int i = 0; i < TPI_MAX_COLUMNS; i++) {
        if (is_column_shown(screen, &all_columns[i])) screen->columns[screen->column_count++] = &all_columns[i];
    }
    bool is_list = screen->page == TPI_PAGE_LIST;
    add_buttons(screen, TPI_ROW_TABS,
                is_list ? (tpi_cell_job[4]){0} : (tpi_cell_job[4]){TPI_JOB_SHOW_BINDINGS, TPI_JOB_SHOW_SETTINGS});
    screen->first_scrolled = screen->row_count;
    switch (screen->page) {
    case TPI_PAGE_BINDINGS: list_bindings(screen); break;
    case TPI_PAGE_SETTINGS: list_settings(screen); break;
    case TPI_PAGE_LIST: list_choices(screen); break;
    }
    screen->buttons_row = screen->row_count;
    add_buttons(screen, TPI_ROW_BUTTONS,
                is_list ? (tpi_cell_job[4]){TPI_JOB_CLEAR, TPI_JOB_CANCEL}
                        : (tpi_cell_job[4]){TPI_JOB_ASK_RESET, TPI_JOB_BACK});
    if (screen->question != TPI_NO_QUESTION) list_question(screen);
}

static tpi_screen_cell binding_cell(const tp_screen *screen, const tpi_row *row, int index) {
    const tpi_player_action *bound = bound_on_screen(screen, row->action);
    tpi_screen_cell cell = {.column = screen->columns[index / TPI_SLOTS_A_COLUMN]};
    int slot = slot_in_column(bound, cell.column, row->first + index % TPI_SLOTS_A_COLUMN);
    cell.where =
        (tp_rebind_desc){screen->player, row->action, slot < 0 ? TP_MAX_BINDINGS : slot, row->part, TP_CLASH_REFUSE};
    if (slot < 0) return cell;

    /* A stick has no parts to change, and four keys are changed one at a time. */
    const tpi_binding *binding = tpi_binding_at(screen, &cell.where);
    bool whole = row->part == TP_PART_WHOLE;
    if (binding && binding->form != TPI_FORM_EMPTY && whole != (binding->part_count == 1)) return cell;
    bool drives =
        (cell.column->sticks & tpi_fits_place(screen, &cell.where)) || (shapes_of(bound).whole & cell.column->devices);
    if (drives) cell.job = tpi_slot_is_fixed(bound, slot) ? TPI_JOB_LOCKED : TPI_JOB_BIND;
    return cell;
}

tpi_screen_cell tpi_cell_at(const tp_screen *screen, tpi_cell_place place) {
    static const tpi_cell_job of_slider[] = {TPI_JOB_LESS, TPI_JOB_SLIDE, TPI_JOB_MORE};
    if (place.row < 0 || place.row >= screen->row_count) return (tpi_screen_cell){TPI_JOB_NONE};
    const tpi_row *row = &screen->rows[place.row];
    if (place.cell < 0 || place.cell >= row->cell_count) return (tpi_screen_cell){TPI_JOB_NONE};
    tpi_screen_cell cell = {.which = {screen->player, row->action, tpi_devices_of_kind(row->kind), row->setting}};
    switch (row->type) {
    case TPI_ROW_BINDINGS: return binding_cell(screen, row, place.cell);
    case TPI_ROW_SLIDER: cell.job = of_slider[place.cell]; break;
    case TPI_ROW_SWITCH: cell.job = TPI_JOB_FLIP; break;
    case TPI_ROW_TOGGLES:
        cell.which.devices = screen->columns[place.cell]->devices;
        cell.job = tp_get_setting(screen->input, &cell.which).relevant ? TPI_JOB_FLIP : TPI_JOB_NONE;
        break;
    case TPI_ROW_CHOICES:
        cell.job = TPI_JOB_PICK;
        cell.control.code = screen->choices[row->first + place.cell];
        break;
    default: cell.job = (tpi_cell_job)row->jobs[place.cell]; break;
    }
    return cell;
}
