/* Pieces of UI, and the list of regions that they make. */
#include <math.h>

#include "internal.h"

static const float key_height = 22;
static const text_style key_style = {.size = 12.5f, .bold = true, .colour = 0x1b2030ff, .align = TEXT_CENTRE};

ui_theme ui_default_theme(void) {
    return (ui_theme){
        .panel = 0x171c2bfa,
        .edge = 0xffffff24,
        .text = 0xeef1f8ff,
        .faint = 0x97a1b8ff,
        .accent = 0xffc857ff,
        .on_accent = 0x1b1606ff,
        .backdrop = 0x05070ea8,
        .radius = 12,
    };
}

ui_theme *ui_get_theme(shell *sh) {
    return &sh->theme;
}

float ui_finger_sized(float length) {
    const float finger = 49; /* 44 window points on a phone */
    return window_is_touch_screen() ? fmaxf(length, finger) : length;
}

bool ui_region(shell *sh, tp_region region) {
    assert(sh->region_count < SHELL_REGIONS);
    if (sh->region_count == SHELL_REGIONS) return false;
    region.view = sh->view_index;
    sh->regions[sh->region_count] = region;
    return tp_hovered_region(sh->input) == sh->region_count++;
}

void ui_commit(shell *sh) {
    tp_error error;
    if (!tp_set_regions(sh->input, sh->regions, sh->region_count, &error))
        tp_log_write(&tp_input_settings(sh->input)->log, "%s: %s", error.place, error.message);
    sh->region_count = 0;
}

static tp_vec2 middle(tp_rect rect) {
    return (tp_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

void ui_backdrop(shell *sh, tp_region elsewhere) {
    tp_vec2 size = sh->viewport->size;
    draw_rect(sh, (tp_rect){-2, -2, size.x + 4, size.y + 4}, 0, sh->theme.backdrop);
    elsewhere.modal = true;
    ui_region(sh, elsewhere);
}

static void draw_plate(shell *sh, tp_rect rect, float radius) {
    draw_shadow(sh, (tp_rect){rect.x, rect.y + 4, rect.width, rect.height}, radius, 12, 0x00000055);
    draw_rect(sh, rect, radius, sh->theme.panel);
    draw_outline(sh, rect, radius, 1, sh->theme.edge);
}

void ui_panel(shell *sh, tp_rect rect) {
    draw_plate(sh, rect, sh->theme.radius);
    ui_region(sh, (tp_region){.rect = rect});
}

static bool add_control(shell *sh, tp_region region, ui_look look) {
    if (look != UI_DISABLED) return ui_region(sh, region);
    ui_region(sh, (tp_region){.rect = region.rect});
    return false;
}

static rgba ink(const ui_theme *theme, ui_look look) {
    if (look == UI_DISABLED) return rgba_fade(theme->faint, 0.6f);
    return look == UI_CHOSEN ? theme->on_accent : theme->text;
}

bool ui_button(shell *sh, tp_region region, const char *label, ui_look look) {
    const ui_theme *theme = &sh->theme;
    bool hovered = add_control(sh, region, look);
    float radius = theme->radius * 0.7f;
    rgba face = look == UI_CHOSEN ? theme->accent : rgba_mix(theme->panel, theme->text, 0.1f);
    draw_rect(sh, region.rect, radius, rgba_mix(face, theme->text, hovered ? 0.16f : 0));
    draw_outline(sh, region.rect, radius, 1, hovered ? theme->accent : theme->edge);
    draw_text(sh, middle(region.rect), (text_style){.colour = ink(theme, look), .bold = true, .align = TEXT_CENTRE},
              "%s", label);
    return hovered;
}

void ui_row(shell *sh, tp_region region, const char *label, const char *value, ui_look look) {
    const ui_theme *theme = &sh->theme;
    const float margin = 14;
    tp_rect rect = region.rect;
    add_control(sh, region, look);
    draw_rect(sh, (tp_rect){rect.x, rect.y + 1.5f, rect.width, rect.height - 3}, theme->radius * 0.6f,
              look == UI_CHOSEN ? theme->accent : rgba_fade(theme->text, 0.05f));
    text_style style = {.colour = ink(theme, look), .bold = look == UI_CHOSEN};
    draw_text(sh, (tp_vec2){rect.x + margin, middle(rect).y}, style, "%s", label);
    if (!value) return;
    style.align = TEXT_RIGHT;
    if (look == UI_PLAIN) style.colour = theme->faint;
    draw_text(sh, (tp_vec2){rect.x + rect.width - margin, middle(rect).y}, style, "%s", value);
}

float ui_key_width(shell *sh, const char *label) {
    return label[0] ? fmaxf(key_height, measure_text(sh, key_style, label).x + 13) : 0;
}

float ui_key(shell *sh, tp_vec2 at, const char *label) {
    tp_rect cap = {at.x, at.y - key_height / 2, ui_key_width(sh, label), key_height};
    draw_rect(sh, cap, 5, 0x7f889dff);
    cap.height -= 2.5f;
    draw_gradient(sh, cap, 5, 0xfafbffff, 0xd8dde9ff);
    draw_text(sh, middle(cap), key_style, "%s", label);
    return cap.width;
}

static bool is_button(const tp_input *input, tp_action action) {
    if (!action.id) return false;
    const tp_schema *schema = action.local ? tp_local_schema(input) : tp_input_schema(input);
    return tp_schema_action(schema, action.id - 1)->type == TP_TYPE_BUTTON;
}

/* Returns a hint's width, and draws it if there is an `at`. */
static float set_hint(shell *sh, const ui_hint *hint, const tp_vec2 *at) {
    const float margin = window_is_touch_screen() ? 11 : 7;
    char label[TP_LABEL_SIZE] = "";
    /* Until it is first touched, the input takes a phone for a keyboard. */
    bool untouched = !tp_last_device(sh->input, 0) && shell_by_touch(sh);
    if (!hint->key && hint->action.id && !untouched) tp_action_label(sh->input, 0, hint->action, label);
    const char *key = hint->key ? hint->key : label;
    text_style style = {.size = 14, .colour = sh->theme.text};
    float text_start = margin + ui_key_width(sh, key) + (key[0] ? 6.0f : 0.0f);
    float width = text_start + measure_text(sh, style, hint->text).x + margin + 2;
    if (!at) return width;

    if (is_button(sh->input, hint->action)) {
        float height = ui_finger_sized(30);
        bool hovered =
            ui_region(sh, (tp_region){.rect = {at->x, at->y - height / 2, width, height}, .press = hint->action});
        /* With no key cap and no hover, only this shows a finger what it can press. */
        if (hovered || shell_by_touch(sh))
            draw_rect(sh, (tp_rect){at->x + 1.5f, at->y - 15, width - 3, 30}, 8, rgba_fade(sh->theme.text, 0.14f));
    }
    ui_key(sh, (tp_vec2){at->x + margin, at->y}, key);
    draw_text(sh, (tp_vec2){at->x + text_start, at->y}, style, "%s", hint->text);
    return width;
}

/* Returns the width of as many of the last hints as fit the view, and writes the index of the first of them. */
static float fit_hints(shell *sh, const ui_hint *hints, int count, int *first) {
    float width = 0;
    for (*first = count; *first > 0; --*first) {
        float wider = width + set_hint(sh, &hints[*first - 1], NULL);
        if (wider > sh->viewport->size.x - 24) break;
        width = wider;
    }
    return width;
}

float ui_hints_width(shell *sh, const ui_hint *hints, int count) {
    int first;
    return fit_hints(sh, hints, count, &first);
}

float ui_hints(shell *sh, tp_vec2 at, text_align align, const ui_hint *hints, int count) {
    int first;
    float width = fit_hints(sh, hints, count, &first);
    at.x -= width * (float)align / 2;
    for (int i = first; i < count; i++) at.x += set_hint(sh, &hints[i], &at);
    return width;
}

void ui_card(shell *sh, const char *title, const char *text, const ui_hint *hints, int count) {
    const ui_theme *theme = &sh->theme;
    tp_vec2 size = sh->viewport->size;
    text_style heading = {.size = 40, .colour = theme->accent, .bold = true, .align = TEXT_CENTRE};
    float inner = fmaxf(fmaxf(400, measure_text(sh, heading, title).x), ui_hints_width(sh, hints, count));
    float width = fminf(inner + 72, size.x - 16);
    inner = fminf(inner, width - 40);
    text_style body = {.size = 17, .colour = theme->text, .align = TEXT_CENTRE, .wrap = inner};
    float height = 164 + measure_text(sh, body, text).y;
    tp_rect card = {(size.x - width) / 2, (size.y - height) / 2, width, height};

    /* The plate has no region, so that a click on it counts as one elsewhere. */
    ui_backdrop(sh, (tp_region){.press = count ? hints[0].action : (tp_action){0}});
    draw_plate(sh, card, theme->radius * 1.5f);
    draw_text(sh, (tp_vec2){size.x / 2, card.y + 54}, heading, "%s", title);
    draw_text(sh, (tp_vec2){size.x / 2, card.y + 106}, body, "%s", text);
    ui_hints(sh, (tp_vec2){size.x / 2, card.y + height - 38}, TEXT_CENTRE, hints, count);
}

void ui_pad_cursor(shell *sh) {
    if (!tp_get_pointer(sh->input).by_pad) return;
    tp_vec2 at = tp_window_to_view(sh->viewport, tp_get_mouse(sh->input).position);
    draw_ring(sh, at, 12, 5, 0x000000a0);
    draw_ring(sh, at, 11, 3, sh->theme.accent);
    draw_circle(sh, at, 2, sh->theme.accent);
}

void ui_tooltip(shell *sh, tp_vec2 at, const char *text) {
    text_style style = {.size = 14, .colour = sh->theme.text, .wrap = 260};
    tp_vec2 size = measure_text(sh, style, text);
    tp_rect plate = {0, 0, size.x + 20, size.y + 12};
    plate.x = fmaxf(4, fminf(at.x + 14, sh->viewport->size.x - plate.width - 4));
    plate.y = fmaxf(4, fminf(at.y + 18, sh->viewport->size.y - plate.height - 4));
    draw_plate(sh, plate, 7);
    draw_text(sh, (tp_vec2){plate.x + 10, plate.y + 15}, style, "%s", text);
}

static void draw_touch_control(shell *sh, tp_vec2 centre, float radius, rgba face) {
    draw_circle(sh, centre, radius, face);
    draw_ring(sh, centre, radius, 2, 0xffffff48);
}

void ui_touch_stick(shell *sh, tp_vec2 centre, float radius, const char *control, tp_vec2 tilt) {
    tp_control stick = tp_find_control(control, NULL);
    ui_region(sh, (tp_region){.rect = rect_around(centre, 4 * radius, 4 * radius),
                              .control = stick,
                              .floating = stick.code ? radius : 0});
    tp_rect area;
    if (tp_get_screen_stick(sh->input, stick, &area)) centre = middle(area);
    draw_touch_control(sh, centre, radius, 0xffffff12);
    float travel = radius * 0.55f;
    draw_circle(sh, (tp_vec2){centre.x + tilt.x * travel, centre.y - tilt.y * travel}, radius * 0.4f, 0xffffff66);
}

void ui_touch_button(shell *sh, tp_vec2 centre, float radius, const char *control, const char *label, bool down) {
    draw_touch_control(sh, centre, radius, down ? 0xffffff66 : 0xffffff1c);
    ui_region(sh, (tp_region){.rect = rect_around(centre, 2 * radius, 2 * radius),
                              .round = true,
                              .control = tp_find_control(control, NULL)});
    draw_text(sh, centre, (text_style){.size = 14, .bold = true, .align = TEXT_CENTRE}, "%s", label);
}
