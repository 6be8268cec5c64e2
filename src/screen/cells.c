/* What each row and cell shows, in the player's language. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "screen/screen.h"

static const char *const job_words[TPI_JOBS] = {
    [TPI_JOB_LESS] = "-",
    [TPI_JOB_MORE] = "+",
    [TPI_JOB_SHOW_BINDINGS] = "Bindings",
    [TPI_JOB_SHOW_SETTINGS] = "Settings",
    [TPI_JOB_SHOW_LIST] = "From a list",
    [TPI_JOB_CLEAR] = "Clear",
    [TPI_JOB_ASK_RESET] = "Reset all",
    [TPI_JOB_RESET] = "Reset",
    [TPI_JOB_SWAP] = "Swap",
    [TPI_JOB_REPLACE] = "Replace",
    [TPI_JOB_KEEP] = "Keep both",
    [TPI_JOB_BACK] = "Back",
    [TPI_JOB_CANCEL] = "Cancel",
    [TPI_JOB_ACCEPT_NOTE] = "OK",
};

static const char *const setting_words[TP_SETTING_TIMING + 1] = {
    [TP_SETTING_SENSITIVITY] = "Sensitivity ({1})",         [TP_SETTING_INVERT_X] = "Invert horizontally ({1})",
    [TP_SETTING_INVERT_Y] = "Invert vertically ({1})",      [TP_SETTING_DEAD_ZONE] = "Dead zone ({1})",
    [TP_SETTING_TIMING] = "Time for holds and double taps",
};

static const char *const kind_words[TPI_DEVICE_KINDS] = {"keyboard", "mouse", "gamepad", "touch", "joystick"};

static const char *in_their_language(const tp_screen *screen, const char *english) {
    const char *translated = screen->translate && *english ? screen->translate(screen->user, english) : NULL;
    return translated ? translated : english;
}

/* A translation is never a format, so no slip in one can crash the game. */
void tpi_phrase(const tp_screen *screen, char text[TP_ITEM_TEXT_SIZE], const char *sentence, const char *first,
                const char *second) {
    size_t used = 0;
    bool full = false;
    for (const char *at = in_their_language(screen, sentence); *at && !full;) {
        const char *filling = !strncmp(at, "{1}", 3) ? first : !strncmp(at, "{2}", 3) ? second : NULL;
        const char *piece = filling ? filling : at;
        size_t length = filling ? strlen(filling) : 1 + strcspn(at + 1, "{");
        size_t fitting = tpi_whole_characters(piece, length, TP_ITEM_TEXT_SIZE - 1 - used);
        memcpy(text + used, piece, fitting);
        used += fitting;
        full = fitting < length;
        at += filling ? 3 : length;
    }
    text[used] = '\0';
}

void tpi_show_prompt(const tp_screen *screen, const tp_prompt *prompt, tp_screen_item *item) {
    char taps[16];
    snprintf(taps, sizeof taps, "%d", prompt->taps);
    const char *marking = tpi_marking_of(prompt);
    tpi_phrase(screen, item->text, marking, in_their_language(screen, prompt->label), taps);
    if (prompt->part_count == 1 && !strcmp(prompt->text, prompt->label))
        memcpy(item->glyph, prompt->parts[0].glyph, sizeof item->glyph);
}

static const char *part_title(const tp_screen *screen, tp_action action, tp_part part) {
    tp_action_about about = tp_describe_action(screen->input, action);
    const char *const titles[] = {about.title,         "Up", "Down", "Left", "Right", about.negative_title,
                                  about.positive_title};
    return in_their_language(screen, titles[part]);
}

/* Such as "Jump", or "Move: Up". */
static void name_place(const tp_screen *screen, tp_action action, tp_part part, char text[TP_ITEM_TEXT_SIZE]) {
    tpi_phrase(screen, text, part == TP_PART_WHOLE ? "{1}" : "{1}: {2}", part_title(screen, action, TP_PART_WHOLE),
               part_title(screen, action, part));
}

static void write_sentence(const tp_screen *screen, char text[TP_ITEM_TEXT_SIZE]) {
    const tpi_screen_cell *target = &screen->target;
    if (screen->question == TPI_ASKS_RESET) {
        bool settings = screen->page == TPI_PAGE_SETTINGS;
        tpi_phrase(screen, text,
                   settings ? "Put every setting back to its default?" : "Put every binding back to its default?", NULL,
                   NULL);
    } else if (screen->question == TPI_ASKS_CONTROL) {
        bool button = tpi_fits_place(screen, &target->where) == TPI_FITS_BUTTON;
        tpi_phrase(screen, text, button ? target->column->asks_button : target->column->asks_travel, NULL, NULL);
    } else {
        char label[TP_LABEL_SIZE], other[TP_ITEM_TEXT_SIZE] = "";
        tp_binding_label(screen->input, screen->player, &(tp_binding){.control = screen->control}, label);
        if (screen->clash_count) name_place(screen, screen->clash.action, screen->clash.part, other);
        const char *in_use =
            screen->clash_count > 1 ? "{1} is already used for {2} and more" : "{1} is already used for {2}";
        tpi_phrase(screen, text, screen->note ? screen->note : in_use, in_their_language(screen, label), other);
    }
}

static void write_page_title(const tp_screen *screen, char text[TP_ITEM_TEXT_SIZE]) {
    char number[16];
    snprintf(number, sizeof number, "%d", screen->player + 1);
    bool company = false;
    for (int i = 0; i < tp_input_settings(screen->input)->players; i++)
        company |= i != screen->player && tp_get_devices(screen->input, i);
    tpi_phrase(screen, text, company ? "Controls of player {1}" : "Controls", number, NULL);
}

static void write_row_title(const tp_screen *screen, const tpi_row *row, char text[TP_ITEM_TEXT_SIZE]) {
    const tp_rebind_desc *target = &screen->target.where;
    if (row->heading) {
        tpi_phrase(screen, text, row->heading, NULL, NULL);
    } else if (row->type == TPI_ROW_BINDINGS || row->type == TPI_ROW_TOGGLES) {
        tpi_phrase(screen, text, "{1}", part_title(screen, row->action, row->part), NULL);
    } else if (row->type == TPI_ROW_SLIDER || row->type == TPI_ROW_SWITCH) {
        bool lone = row->setting == TP_SETTING_INVERT_X &&
                    tp_describe_action(screen->input, row->action).info->type == TP_TYPE_AXIS;
        tpi_phrase(screen, text, lone ? "Invert ({1})" : setting_words[row->setting],
                   in_their_language(screen, kind_words[row->kind]), NULL);
    } else if (row->type == TPI_ROW_SENTENCE) {
        write_sentence(screen, text);
    } else if (row->type == TPI_ROW_TABS && screen->page != TPI_PAGE_LIST) {
        write_page_title(screen, text);
    } else if (row->type == TPI_ROW_QUESTION && screen->question == TPI_ASKS_RESET) {
        tpi_phrase(screen, text, job_words[TPI_JOB_ASK_RESET], NULL, NULL);
    } else if (row->type == TPI_ROW_TABS || row->type == TPI_ROW_QUESTION) {
        name_place(screen, target->action, target->part, text);
    }
}

int tp_screen_row_count(const tp_screen *screen) {
    return screen->row_count;
}

tp_screen_row tp_screen_get_row(const tp_screen *screen, int row) {
    static const tp_item_type title_types[] = {
        [TPI_ROW_TABS] = TP_ITEM_TITLE,     [TPI_ROW_COLUMNS] = TP_ITEM_HEADING, [TPI_ROW_HEADING] = TP_ITEM_HEADING,
        [TPI_ROW_BINDINGS] = TP_ITEM_ROW,   [TPI_ROW_SLIDER] = TP_ITEM_ROW,      [TPI_ROW_SWITCH] = TP_ITEM_ROW,
        [TPI_ROW_TOGGLES] = TP_ITEM_ROW,    [TPI_ROW_CHOICES] = TP_ITEM_TEXT,    [TPI_ROW_BUTTONS] = TP_ITEM_TEXT,
        [TPI_ROW_QUESTION] = TP_ITEM_TITLE, [TPI_ROW_SENTENCE] = TP_ITEM_TEXT};
    assert(row >= 0 && row < screen->row_count);
    const tpi_row *listed = &screen->rows[row];
    tp_screen_row shown = {.title = {.type = title_types[listed->type], .on = row == screen->focus.row},
                           .cell_count = listed->cell_count,
                           .indented = listed->part != TP_PART_WHOLE,
                           .asks = row > screen->buttons_row};
    write_row_title(screen, listed, shown.title.text);
    return shown;
}

static bool is_as_declared(const tp_screen *screen, const tp_rebind_desc *where) {
    tp_binding_list now, declared;
    tp_get_bindings(screen->input, where->player, where->action, &now);
    tp_get_declared_bindings(screen->input, where->player, where->action, &declared);
    const char *ours = tpi_control_in_part(&now.bindings[where->slot], where->part);
    const char *theirs = tpi_control_in_part(&declared.bindings[where->slot], where->part);
    return !strcmp(ours ? ours : "none", theirs ? theirs : "none");
}

static tp_prompt prompt_of_control(const tp_screen *screen, tp_control control) {
    char name[TP_NAME_SIZE];
    return tpi_prompt_for(screen->input, screen->player, &(tp_binding){.control = tp_control_name(control, name)});
}

/* A stick is bound whole, but each part's row shows the way to push it. */
static tp_prompt prompt_of_cell(const tp_screen *screen, const tp_rebind_desc *where) {
    const tpi_binding *binding = tpi_binding_at(screen, where);
    bool is_stick = binding && binding->form == TPI_FORM_ANALOG && where->part != TP_PART_WHOLE;
    tp_control control = is_stick ? tpi_last_control(binding->chords) : (tp_control){0};
    uint16_t ways[TPI_MAX_LEAVES];
    int count = is_stick ? tpi_leaves_of(control.code, ways) : 0;
    for (int i = 0; i < count; i++) {
        control.code = ways[i];
        if (tpi_part_at(count, i) == where->part && binding->chords->length == 1)
            return prompt_of_control(screen, control);
    }
    return tp_slot_prompt(screen->input, where);
}

static void show_binding_cell(const tp_screen *screen, const tpi_screen_cell *cell, tp_screen_item *item) {
    tp_prompt prompt = prompt_of_cell(screen, &cell->where);
    item->type = TP_ITEM_BINDING;
    item->on = prompt.part_count > 0 && cell->job != TPI_JOB_NONE;
    item->changed = cell->job == TPI_JOB_BIND && !is_as_declared(screen, &cell->where);
    tpi_show_prompt(screen, &prompt, item);
    if (!item->on) item->glyph[0] = '\0';
    if (!item->on && cell->job == TPI_JOB_BIND) memcpy(item->text, "-", sizeof "-");
}

static void show_choice(const tp_screen *screen, const tpi_screen_cell *cell, tp_screen_item *item) {
    tp_prompt prompt = prompt_of_control(screen, cell->control);
    item->type = TP_ITEM_BINDING;
    item->on = true;
    tpi_show_prompt(screen, &prompt, item);
}

static void show_setting(const tp_screen *screen, const tpi_screen_cell *cell, tp_screen_item *item) {
    tp_setting_value setting = tp_get_setting(screen->input, &cell->which);
    const tpi_slider *slider = &tpi_sliders[cell->which.setting];
    item->changed = setting.value != setting.usual;
    if (slider->step) {
        char percent[16];
        snprintf(percent, sizeof percent, "%ld", lroundf(setting.value * 100));
        item->type = TP_ITEM_SLIDER;
        item->value =
            fminf(fmaxf((setting.value * 100 - (float)slider->least) / (float)(slider->most - slider->least), 0), 1);
        tpi_phrase(screen, item->text, "{1}%", percent, NULL);
        return;
    }
    static const char *const words[2][2] = {{"Off", "On"}, {"Hold", "Toggle"}};
    item->type = TP_ITEM_SWITCH;
    item->on = setting.value != 0;
    if (cell->job == TPI_JOB_FLIP)
        tpi_phrase(screen, item->text, words[cell->which.setting == TP_SETTING_TOGGLE][item->on], NULL, NULL);
}

tp_screen_item tp_screen_get_cell(const tp_screen *screen, int row, int cell) {
    assert(row >= 0 && row < screen->row_count && cell >= 0 && cell < screen->rows[row].cell_count);
    tpi_screen_cell found = tpi_cell_at(screen, (tpi_cell_place){row, cell});
    bool covered = screen->question != TPI_NO_QUESTION && row <= screen->buttons_row;
    bool has_focus = row == screen->focus.row && cell == screen->focus.cell;
    tp_screen_item item = {.type = TP_ITEM_BUTTON,
                           .centred = true,
                           .focused = has_focus,
                           .disabled = covered || found.job <= TPI_JOB_LOCKED};
    tpi_row_type type = screen->rows[row].type;
    if (job_words[found.job]) {
        tpi_phrase(screen, item.text, job_words[found.job], NULL, NULL);
        if (type == TPI_ROW_TABS) item.type = TP_ITEM_TAB;
        item.on = type == TPI_ROW_TABS && cell == (int)screen->page;
    } else if (type == TPI_ROW_COLUMNS) {
        item.type = TP_ITEM_HEADING;
        tpi_phrase(screen, item.text, screen->columns[cell]->title, NULL, NULL);
    } else if (type == TPI_ROW_BINDINGS) {
        show_binding_cell(screen, &found, &item);
    } else if (type == TPI_ROW_CHOICES) {
        show_choice(screen, &found, &item);
    } else {
        show_setting(screen, &found, &item);
    }
    return item;
}
