/* The looks of the library's controls screen. It says what to draw and where, so this is only paint. */
#include <math.h>
#include <string.h>

#include "internal.h"

static const rgba pad_plastic = 0x4a5266ff;

static text_style style_of(const ui_theme *theme, tp_item_type type) {
    switch (type) {
    case TP_ITEM_TITLE: return (text_style){.size = 27, .bold = true, .colour = theme->text};
    case TP_ITEM_HEADING: return (text_style){.size = 13.5f, .bold = true, .colour = theme->accent};
    case TP_ITEM_ROW: return (text_style){.size = 15.5f, .colour = theme->text};
    case TP_ITEM_KEY: return (text_style){.size = 12.5f, .bold = true, .colour = theme->text};
    case TP_ITEM_TEXT: return (text_style){.size = 14.5f, .colour = theme->faint};
    default: return (text_style){.size = 14, .bold = true, .colour = theme->text};
    }
}

static float measure(void *sh, tp_item_type type, const char *text) {
    return measure_text(sh, style_of(ui_get_theme(sh), type), text).x;
}

static bool is_pads(const char *glyph) {
    return !strncmp(glyph, "xbox.", 5) || !strncmp(glyph, "playstation.", 12) || !strncmp(glyph, "nintendo.", 9);
}

/* A real game would look the glyph up in its atlas. These are the face buttons, in each family's colours. */
static bool draw_face_button(shell *sh, const tp_screen_item *item) {
    static const rgba xbox[] = {0x6fd05aff, 0xf2675cff, 0x5aa7f5ff, 0xf7d04aff};
    static const rgba playstation[] = {0x86aef2ff, 0xf2777aff, 0xe79ad8ff, 0x5fd6b4ff};
    const char *name = strchr(item->glyph, '.'), *faces = "abxy";
    bool on_xbox = !strncmp(item->glyph, "xbox.", 5), on_playstation = !strncmp(item->glyph, "playstation.", 12);
    const char *face = name && strlen(name) == 2 ? strchr(faces, name[1]) : NULL;
    if (!face || !is_pads(item->glyph)) return false;
    rgba colour = on_xbox ? xbox[face - faces] : on_playstation ? playstation[face - faces] : 0xeef1f8ff;
    tp_vec2 at = item->text_at;
    draw_circle(sh, at, 11, 0x10131cff);
    draw_ring(sh, at, 11, 1.5f, rgba_fade(colour, 0.85f));
    if (!on_playstation) {
        draw_text(sh, at, (text_style){.size = 13, .bold = true, .colour = colour, .align = TEXT_CENTRE}, "%s",
                  item->text);
    } else if (*face == 'b') {
        draw_ring(sh, at, 5.5f, 1.6f, colour);
    } else if (*face == 'x') {
        draw_outline(sh, (tp_rect){at.x - 5, at.y - 5, 10, 10}, 0, 1.6f, colour);
    } else {
        static const float cross[][4] = {{-4, -4, 4, 4}, {-4, 4, 4, -4}, {0, 0, 0, 0}};
        static const float triangle[][4] = {{0, -5.5f, 5, 3.5f}, {5, 3.5f, -5, 3.5f}, {-5, 3.5f, 0, -5.5f}};
        for (int i = 0; i < 3; i++) {
            const float *line = *face == 'a' ? cross[i] : triangle[i];
            draw_line(sh, (tp_vec2){at.x + line[0], at.y + line[1]}, (tp_vec2){at.x + line[2], at.y + line[3]}, 1.6f,
                      colour);
        }
    }
    return true;
}

static bool draw_dpad(shell *sh, const tp_screen_item *item) {
    static const char *const ways[] = {".dpad_right", ".dpad_left", ".dpad_up", ".dpad_down"};
    static const tp_vec2 arms[] = {{6.5f, 0}, {-6.5f, 0}, {0, -6.5f}, {0, 6.5f}};
    if (!strstr(item->glyph, ".dpad_")) return false;
    tp_vec2 at = item->text_at;
    draw_rect(sh, (tp_rect){at.x - 11, at.y - 4.5f, 22, 9}, 2, pad_plastic);
    draw_rect(sh, (tp_rect){at.x - 4.5f, at.y - 11, 9, 22}, 2, pad_plastic);
    for (int i = 0; i < 4; i++) {
        if (strstr(item->glyph, ways[i]))
            draw_rect(sh, (tp_rect){at.x + arms[i].x - 3, at.y + arms[i].y - 3, 6, 6}, 1, 0xffffffff);
    }
    return true;
}

/* Returns whether it drew an icon in place of the text. */
static bool draw_glyph(shell *sh, const tp_screen_item *item) {
    if (draw_face_button(sh, item) || draw_dpad(sh, item)) return true;
    float width = ui_key_width(sh, item->text);
    tp_vec2 at = item->text_at;
    if (is_pads(item->glyph)) {
        draw_rect(sh, (tp_rect){at.x - width / 2 - 2, at.y - 10, width + 4, 20}, 10, pad_plastic);
        draw_text(sh, at, (text_style){.size = 12.5f, .bold = true, .align = TEXT_CENTRE}, "%s", item->text);
        return true;
    }
    bool is_key = item->type == TP_ITEM_KEY || !strncmp(item->glyph, "key.", 4);
    if (is_key) ui_key(sh, (tp_vec2){at.x - width / 2, at.y + 0.5f}, item->text);
    return is_key;
}

static void draw_box(shell *sh, const ui_theme *theme, const tp_screen_item *item) {
    tp_rect rect = item->rect;
    const float radius = 6;
    switch (item->type) {
    case TP_ITEM_PANEL:
        draw_shadow(sh, (tp_rect){rect.x, rect.y + 6, rect.width, rect.height}, theme->radius, 18, 0x00000070);
        draw_gradient(sh, rect, theme->radius, rgba_mix(theme->panel, theme->text, 0.035f) | 0xff, theme->panel | 0xff);
        draw_outline(sh, rect, theme->radius, 1, theme->edge);
        break;
    case TP_ITEM_SHADE: draw_rect(sh, rect, theme->radius, 0x05070ea0); break;
    case TP_ITEM_TAB:
        if (item->on)
            draw_rect(sh, (tp_rect){rect.x + 8, rect.y + rect.height - 1, rect.width - 16, 3}, 1.5f, theme->accent);
        break;
    case TP_ITEM_HEADING:
        if (!item->centred)
            draw_rect(sh, (tp_rect){rect.x + 11, rect.y + rect.height - 3, rect.width - 13, 1}, 0, theme->edge);
        break;
    case TP_ITEM_ROW:
        if (item->on) draw_rect(sh, rect, radius, rgba_fade(theme->accent, 0.11f));
        break;
    case TP_ITEM_BAR:
        draw_rect(sh, rect, fminf(rect.width, rect.height) / 2,
                  item->disabled ? rgba_fade(theme->faint, 0.6f) : theme->accent);
        break;
    case TP_ITEM_BINDING:
    case TP_ITEM_SWITCH:
    case TP_ITEM_SLIDER:
    case TP_ITEM_BUTTON: {
        float strength = item->type == TP_ITEM_BUTTON                 ? 0.12f
                         : item->type == TP_ITEM_BINDING && !item->on ? 0.03f
                                                                      : 0.075f;
        draw_rect(sh, rect, radius, rgba_fade(theme->text, item->disabled ? 0.018f : strength));
        if (item->value > 0)
            draw_rect(sh, (tp_rect){rect.x, rect.y, 4 + (rect.width - 8) * item->value, rect.height}, radius,
                      rgba_fade(theme->accent, 0.16f));
        break;
    }
    default: break;
    }
    if (item->focused) {
        draw_rect(sh, rect, radius, rgba_fade(theme->accent, 0.2f));
        draw_outline(sh, rect, radius, 2, theme->accent);
    }
    if (item->changed) draw_circle(sh, (tp_vec2){rect.x + rect.width - 8, rect.y + 8}, 2.5f, theme->accent);
}

static void draw_item(shell *sh, const tp_screen_item *item) {
    const ui_theme *theme = ui_get_theme(sh);
    draw_box(sh, theme, item);
    if (!item->text[0] || draw_glyph(sh, item)) return;
    text_style style = style_of(theme, item->type);
    bool can_be_off = item->type == TP_ITEM_TAB || item->type == TP_ITEM_BINDING || item->type == TP_ITEM_SWITCH;
    if (item->disabled || (can_be_off && !item->on)) style.colour = theme->faint;
    if (item->type == TP_ITEM_SWITCH && item->on) style.colour = theme->accent;
    if (item->type == TP_ITEM_BINDING && !item->on)
        style = (text_style){.size = 13, .colour = rgba_fade(theme->faint, 0.8f)};
    style.align = item->centred ? TEXT_CENTRE : TEXT_LEFT;
    draw_text(sh, item->text_at, style, "%s", item->text);
}

void ui_screen(shell *sh, tp_screen *screen) {
    tp_vec2 size = sh->viewport->size;
    float width = fminf(size.x - 40, 880), height = fminf(size.y - 28, 640);
    bool upright = size.x < size.y;
    /* An upright phone has no width to spare, so the panel's margins go off its edges. */
    if (upright) width = fminf(size.x + 30, 880);
    float row_height = window_is_touch_screen() ? 41 : 34;
    tp_screen_area area = {{(size.x - width) / 2, (size.y - height) / 2, width, height},
                           .row_height = row_height,
                           .measure = measure,
                           .user = sh};
    tp_screen_picture picture = tp_screen_lay_out(screen, &area);
    if (picture.item_count) draw_rect(sh, (tp_rect){-2, -2, size.x + 4, size.y + 4}, 0, sh->theme.backdrop);
    for (int i = 0; i < picture.item_count; i++) draw_item(sh, &picture.items[i]);
    for (int i = 0; i < picture.region_count; i++) ui_region(sh, picture.regions[i]);
}
