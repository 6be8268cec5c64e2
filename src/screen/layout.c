/* Places the rows in a rectangle, as things to draw and regions to hit. Lengths here are in rows' heights unless
 * scaled. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "screen/screen.h"

static const float edge_margin = 0.7F, cell_gap = 0.12F, text_inset = 0.35F;
static const float header_height = 1.9F, footer_height = 1.7F, widest_column = 8.5F;
static const float narrowest_column = 4, narrowest_title = 4, stacked_title_height = 0.6F, stacked_cell_height = 1.2F;

typedef struct picture_maker {
    tp_screen *screen;
    const tp_screen_area *area;
    float unit;  /* a row's height */
    bool stacks; /* there is no room for titles beside their cells, so they go above */
    tp_screen_picture picture;
} picture_maker;

/* The characters of East Asian scripts, which take three bytes or more, are about twice as wide. */
static float text_width(const picture_maker *maker, tp_item_type type, const char *text) {
    if (maker->area->measure) return maker->area->measure(maker->area->user, type, text);
    int letters = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        letters += ((*at & 0xc0) != 0x80) + (*at >= 0xe3);
    return (float)letters * 0.23F * maker->unit;
}

static void cut_to_fit(const picture_maker *maker, tp_screen_item *item, float room) {
    static const char dots[] = "...";
    size_t length = strlen(item->text);
    while (length && text_width(maker, item->type, item->text) > room) {
        length = tpi_whole_characters(item->text, length,
                                      length < sizeof item->text - sizeof dots ? length - 1
                                                                               : sizeof item->text - sizeof dots - 1);
        memcpy(item->text + length, dots, sizeof dots);
    }
}

/* Any word may be the one that tells two controls apart, so each keeps at least its initial: "Left Stick Down" becomes
 * "L Stick Down", then "LS Down", and at last "LS D". */
static void abbreviate_to_fit(const picture_maker *maker, tp_screen_item *item, float room) {
    char whole[TP_ITEM_TEXT_SIZE];
    const char *word = memcpy(whole, item->text, sizeof whole);
    size_t initials = 0;
    for (const char *space; (space = strchr(word, ' ')) && text_width(maker, item->type, item->text) > room;) {
        for (const char *at = word; at < space && (at == word || (*at & 0xc0) == 0x80); at++)
            item->text[initials++] = *at;
        memcpy(item->text + initials, space, strlen(space) + 1);
        word = space + 1;
    }
    size_t length = strlen(item->text);
    while (initials && length > initials + 2 && text_width(maker, item->type, item->text) > room) {
        length = tpi_whole_characters(item->text, length, length - 1);
        item->text[length] = '\0';
    }
}

/* `text_room` is the part of `rect` that its text may take. */
static void add_item_in(picture_maker *maker, tp_screen_item item, tp_rect rect, tp_rect text_room) {
    tp_screen *screen = maker->screen;
    tp_screen_item *items = tpi_reserve(&tp_input_settings(screen->input)->allocator, screen->items,
                                        &screen->item_capacity, maker->picture.item_count + 1, sizeof item, NULL);
    if (!items) return;
    item.rect = rect;
    item.text_at =
        (tp_vec2){text_room.x + (item.centred ? text_room.width / 2 : 0), text_room.y + text_room.height / 2};
    if (item.type == TP_ITEM_BINDING) abbreviate_to_fit(maker, &item, text_room.width);
    cut_to_fit(maker, &item, text_room.width);
    maker->picture.items = screen->items = items;
    items[maker->picture.item_count++] = item;
}

static tp_rect inset_by(tp_rect rect, float x, float y) {
    return (tp_rect){rect.x + x, rect.y + y, fmaxf(rect.width - 2 * x, 0), fmaxf(rect.height - 2 * y, 0)};
}

static void add_item(picture_maker *maker, tp_screen_item item, tp_rect rect) {
    add_item_in(maker, item, rect, inset_by(rect, item.centred ? cell_gap * maker->unit / 2 : 0, 0));
}

static void add_screen_region(picture_maker *maker, tp_region region) {
    tp_screen *screen = maker->screen;
    tp_region *regions = tpi_reserve(&tp_input_settings(screen->input)->allocator, screen->regions,
                                     &screen->region_capacity, maker->picture.region_count + 1, sizeof region, NULL);
    if (!regions) return;
    region.view = maker->area->view;
    region.local = true;
    maker->picture.regions = screen->regions = regions;
    regions[maker->picture.region_count++] = region;
}

/* The region takes in the gaps, so that a finger between two cells hits one. */
static void add_cell(picture_maker *maker, tpi_cell_place place, tp_rect rect) {
    tp_screen_item item = tp_screen_get_cell(maker->screen, place.row, place.cell);
    float gap = cell_gap * maker->unit;
    tp_rect box = inset_by(rect, gap / 2, gap);
    add_item(maker, item, box);
    if (item.focused && maker->screen->question == TPI_NO_QUESTION) maker->screen->chosen_rect = rect;
    if (item.type == TP_ITEM_SLIDER) {
        maker->screen->track = inset_by(box, gap, 0);
        tp_rect bar = {box.x + gap, box.y + box.height - gap, maker->screen->track.width * item.value, gap * 0.7F};
        add_item(maker, (tp_screen_item){.type = TP_ITEM_BAR, .value = item.value, .on = item.focused}, bar);
    }
    if (item.disabled) return;
    uint8_t serial = maker->screen->serial;
    add_screen_region(maker, (tp_region){.rect = rect,
                                         .command = tpi_screen_command(serial, false, place),
                                         .hover = tpi_screen_command(serial, true, place)});
}

/* Shares a rectangle among `places`, and fills as many as the row has cells. */
static void add_cells(picture_maker *maker, int row, tp_rect rect, int places) {
    float width = rect.width / (float)places;
    for (int cell = 0; cell < maker->screen->rows[row].cell_count; cell++) {
        add_cell(maker, (tpi_cell_place){row, cell},
                 (tp_rect){rect.x + width * (float)cell, rect.y, width, rect.height});
    }
}

/* Takes a strip off the right of `rect`. */
static tp_rect take_right(tp_rect *rect, float width) {
    width = fminf(width, rect->width);
    rect->width -= width;
    return (tp_rect){rect->x + rect->width, rect->y, width, rect->height};
}

static tp_rect take_top(tp_rect *rect, float height) {
    tp_rect top = {rect->x, rect->y, rect->width, fminf(height, rect->height)};
    rect->y += top.height;
    rect->height -= top.height;
    return top;
}

static void add_slider(picture_maker *maker, int row, tp_rect rect) {
    tp_rect more = take_right(&rect, 1.3F * maker->unit), track = take_right(&rect, fmaxf(rect.width - more.width, 0));
    const tp_rect places[] = {rect, track, more};
    for (int cell = 0; cell < TPI_COUNT(places); cell++) add_cell(maker, (tpi_cell_place){row, cell}, places[cell]);
}

/* Takes the room for a row's cells out of `rect`, and leaves that for its title. */
static tp_rect take_cells(const picture_maker *maker, tp_rect *rect, const tp_screen_row *row) {
    const tp_screen *screen = maker->screen;
    if (maker->stacks && row->cell_count) {
        tp_rect cells = *rect;
        *rect = take_top(&cells, row->title.text[0] ? stacked_title_height * maker->unit : 0);
        return cells;
    }
    float share = screen->page == TPI_PAGE_SETTINGS ? 0.5F : screen->column_count > 2 ? 0.8F : 0.72F;
    float columns = (float)(screen->column_count ? screen->column_count : 1);
    float width = fminf(rect->width * share, widest_column * maker->unit * columns);
    take_right(rect, cell_gap * maker->unit / 2);
    return take_right(rect, row->cell_count ? width : 0);
}

static void lay_out_row(picture_maker *maker, int index, tp_rect rect) {
    const tp_screen *screen = maker->screen;
    tp_screen_row row = tp_screen_get_row(screen, index);
    tpi_row_type type = screen->rows[index].type;
    if (type == TPI_ROW_CHOICES) {
        add_cells(maker, index, rect, TPI_CHOICES_A_ROW);
        return;
    }
    tp_rect title = rect, cells = take_cells(maker, &title, &row);
    float indent = text_inset * maker->unit * (row.indented ? 3.0F : 1.0F);
    title = take_right(&title, fmaxf(title.width - indent, 0));
    if (row.title.text[0]) add_item_in(maker, row.title, inset_by(rect, 0, cell_gap * maker->unit / 4), title);
    if (type == TPI_ROW_SLIDER) {
        add_slider(maker, index, cells);
    } else if (row.cell_count) {
        add_cells(maker, index, cells, row.cell_count);
    }
}

static void scroll_into_range(tp_screen *screen, int visible) {
    int focus = screen->focus.row - screen->first_scrolled, count = screen->buttons_row - screen->first_scrolled;
    if (screen->follows && screen->question == TPI_NO_QUESTION) {
        /* A row more on either side shows a heading, and what comes next. */
        int spare = visible > 2;
        if (screen->top > focus - spare) screen->top = focus - spare;
        if (screen->top < focus + spare + 1 - visible) screen->top = focus + spare + 1 - visible;
    }
    screen->follows = false;
    if (screen->top > count - visible) screen->top = count - visible;
    if (screen->top < 0) screen->top = 0;
}

static void lay_out_scrolled(picture_maker *maker, tp_rect body) {
    tp_screen *screen = maker->screen;
    for (int row = 1; row < screen->first_scrolled; row++) lay_out_row(maker, row, take_top(&body, 0.8F * maker->unit));
    int count = screen->buttons_row - screen->first_scrolled;
    float pitch = maker->unit * (maker->stacks ? stacked_title_height + stacked_cell_height : 1);
    int visible = (int)fmaxf(fminf(body.height / pitch + 0.01F, (float)count), 1);
    scroll_into_range(screen, visible);
    if (visible < count) {
        float each = pitch * (float)visible / (float)count, length = fmaxf(each * (float)visible, maker->unit / 2);
        float value = (float)screen->top / (float)(count - visible);
        tp_rect thumb = {body.x + body.width + 0.25F * maker->unit, body.y + (pitch * (float)visible - length) * value,
                         cell_gap * maker->unit, length};
        add_item(maker, (tp_screen_item){.type = TP_ITEM_BAR, .value = value, .disabled = true}, thumb);
    }
    for (int i = screen->top; i < screen->top + visible && i < count; i++) {
        lay_out_row(maker, screen->first_scrolled + i, take_top(&body, pitch));
    }
}

/* Adds a key cap and its word at the left of `rect`, and takes their room. One that doesn't fit is left out. */
static void add_hint(picture_maker *maker, tp_rect *rect, int key, const char *word) {
    const tp_screen *screen = maker->screen;
    tp_prompt prompt = tp_action_prompt(screen->input, screen->player, screen->keys[key]);
    tp_screen_item cap = {.type = TP_ITEM_KEY, .centred = true}, text = {.type = TP_ITEM_TEXT};
    tpi_show_prompt(screen, &prompt, &cap);
    tpi_phrase(screen, text.text, word, NULL, NULL);
    float unit = maker->unit, cap_width = fmaxf(text_width(maker, cap.type, cap.text) + 0.4F * unit, 0.66F * unit);
    float width = cap_width + 0.7F * unit + text_width(maker, text.type, text.text);
    if (!prompt.part_count || width > rect->width) return;
    add_item(maker, cap, (tp_rect){rect->x, rect->y + rect->height / 2 - 0.33F * unit, cap_width, 0.66F * unit});
    add_item(maker, text,
             (tp_rect){rect->x + cap_width + 0.2F * unit, rect->y, width - cap_width - 0.2F * unit, rect->height});
    *rect = take_right(rect, rect->width - width);
}

static void add_hints(picture_maker *maker, tp_rect rect) {
    const tp_screen *screen = maker->screen;
    if (screen->question != TPI_NO_QUESTION) return;
    tpi_cell_job job = tpi_cell_at(screen, screen->focus).job;
    if (job != TPI_JOB_SLIDE && job != TPI_JOB_LOCKED) {
        add_hint(maker, &rect, TPI_SCREEN_ACCEPT, job == TPI_JOB_BIND || job == TPI_JOB_FLIP ? "Change" : "Choose");
    }
    if (job == TPI_JOB_BIND) {
        add_hint(maker, &rect, TPI_SCREEN_CLEAR, "Clear");
        add_hint(maker, &rect, TPI_SCREEN_LIST, "From a list");
    }
    if (job == TPI_JOB_SLIDE || job == TPI_JOB_FLIP) add_hint(maker, &rect, TPI_SCREEN_CLEAR, "Default");
    if (screen->page != TPI_PAGE_LIST)
        add_hint(maker, &rect, TPI_SCREEN_PAGE, screen->page == TPI_PAGE_BINDINGS ? "Settings" : "Bindings");
    add_hint(maker, &rect, TPI_SCREEN_BACK, "Back");
}

/* Puts a row's buttons at the right of `rect`, each as wide as the widest needs, and takes their room. */
static void add_buttons_at_right(picture_maker *maker, int row, tp_rect *rect) {
    int count = maker->screen->rows[row].cell_count;
    float width = 3 * maker->unit;
    for (int cell = 0; cell < count; cell++) {
        tp_screen_item item = tp_screen_get_cell(maker->screen, row, cell);
        width = fmaxf(width, text_width(maker, item.type, item.text) + maker->unit);
    }
    tp_rect strip = take_right(rect, width * (float)count);
    if (count) add_cells(maker, row, inset_by(strip, 0, fmaxf(strip.height - 1.15F * maker->unit, 0) / 2), count);
}

static void lay_out_question(picture_maker *maker) {
    const tp_screen *screen = maker->screen;
    const tp_rect whole = maker->area->rect;
    float unit = maker->unit;
    tp_rect box = inset_by(whole, fmaxf(whole.width - 16 * unit, unit) / 2, fmaxf(whole.height - 5.4F * unit, 0) / 2);
    /* The cursor is still on the cell. If a button came under it, a double click would answer the question, and no
     * mouse button could be bound. */
    float overlap = box.y + box.height - 0.5F * unit - screen->chosen_rect.y;
    if (overlap > 0 && overlap < 1.2F * unit + screen->chosen_rect.height) box.y -= overlap;
    add_item(maker, (tp_screen_item){.type = TP_ITEM_SHADE}, whole);
    add_item(maker, (tp_screen_item){.type = TP_ITEM_PANEL, .on = true}, box);
    box = inset_by(box, edge_margin * unit, 0.5F * unit);
    for (int row = screen->buttons_row + 1; row < screen->row_count - 1; row++) {
        tp_screen_item line = tp_screen_get_row(screen, row).title;
        line.centred = true;
        add_item(maker, line, take_top(&box, 1.25F * unit));
    }
    tp_rect timer = take_top(&box, 0.7F * unit);
    if (screen->question == TPI_ASKS_CONTROL) {
        float left = (float)(screen->seconds_left / screen->seconds_given);
        add_item(maker, (tp_screen_item){.type = TP_ITEM_BAR, .value = left},
                 inset_by(timer, timer.width * (1 - left * 0.6F) / 2, 0.31F * unit));
    }
    int count = screen->rows[screen->row_count - 1].cell_count;
    add_cells(maker, screen->row_count - 1, inset_by(box, fmaxf(box.width - 4 * unit * (float)count, 0) / 2, 0), count);
}

tp_screen_picture tp_screen_lay_out(tp_screen *screen, const tp_screen_area *area) {
    picture_maker maker = {screen, area, area->row_height > 0 ? area->row_height : area->rect.height / 15};
    if (!screen->open || !(maker.unit > 0)) return maker.picture;
    add_screen_region(&maker, (tp_region){.modal = true,
                                          .right_press = screen->keys[TPI_SCREEN_BACK],
                                          .scroll_up = screen->keys[TPI_SCREEN_SCROLL_UP],
                                          .scroll_down = screen->keys[TPI_SCREEN_SCROLL_DOWN]});
    add_item(&maker, (tp_screen_item){.type = TP_ITEM_PANEL}, area->rect);

    tp_rect rest = inset_by(area->rect, edge_margin * maker.unit, 0);
    float narrowest = narrowest_title + narrowest_column * fmaxf((float)screen->column_count, 2);
    maker.stacks = screen->page != TPI_PAGE_LIST && rest.width < narrowest * maker.unit;
    tp_rect header = take_top(&rest, header_height * maker.unit);
    add_buttons_at_right(&maker, 0, &header);
    add_item(&maker, tp_screen_get_row(screen, 0).title, inset_by(header, text_inset * maker.unit, 0));
    lay_out_scrolled(&maker, take_top(&rest, fmaxf(rest.height - footer_height * maker.unit, 0)));
    add_buttons_at_right(&maker, screen->buttons_row, &rest);
    add_hints(&maker, inset_by(rest, text_inset * maker.unit, 0));
    if (screen->question != TPI_NO_QUESTION) lay_out_question(&maker);
    return maker.picture;
}
