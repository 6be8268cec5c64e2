/* The keys by position, each with the label that the player's layout gives it. */
#include <string.h>

#include "inspector.h"

/* Keys side by side, as USB usages, placed in key widths. */
static const struct {
    float x, y, width;
    uint8_t usages[13];
} runs[] = {
    {0, 0, 1, {41}},
    {2, 0, 1, {58, 59, 60, 61}},
    {6.5F, 0, 1, {62, 63, 64, 65}},
    {11, 0, 1, {66, 67, 68, 69}},
    {0, 1, 1, {53, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46}},
    {13, 1, 2, {42}},
    {0, 2, 1.5F, {43}},
    {1.5F, 2, 1, {20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48}},
    {13.5F, 2, 1.5F, {49}},
    {0, 3, 1.75F, {57}},
    {1.75F, 3, 1, {4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52}},
    {12.75F, 3, 2.25F, {40}},
    {0, 4, 2.25F, {225}},
    {2.25F, 4, 1, {29, 27, 6, 25, 5, 17, 16, 54, 55, 56}},
    {12.25F, 4, 2.75F, {229}},
    {0, 5, 1.6F, {224, 227, 226}},
    {4.8F, 5, 5.4F, {44}},
    {10.2F, 5, 1.6F, {230, 231, 228}},
    {15.2F, 1, 1, {73, 74, 75}},
    {15.2F, 2, 1, {76, 77, 78}},
    {16.2F, 4, 1, {82}},
    {15.2F, 5, 1, {80, 81, 79}},
};

static void draw_key(const inspector *seen, tp_rect cap, uint8_t usage) {
    tp_control key = tp_event_control(&(tp_event){.type = TP_EVENT_KEY, .key = {.usage = usage}});
    bool down = tp_control_down(seen->input, key);
    bool used = tp_uses_control(seen->input, key, 0);
    char name[TP_NAME_SIZE];
    char label[TP_LABEL_SIZE];
    tp_binding_label(seen->input, 0, &(tp_binding){.control = tp_control_name(key, name)}, label);

    text_style style = small_text(seen, !used);
    style.align = TEXT_CENTRE;
    if (strlen(label) > 3) style.size = 9.5F;
    if (down) style.colour = ui_get_theme(seen->sh)->on_accent;
    draw_rect(seen->sh, cap, 5, down ? LIT : rgba_mix(UNLIT, LIT, used ? 0.25F : 0));
    style.wrap = cap.width;
    float below_first_line = measure_text(seen->sh, style, label).y - 1.3F * style.size;
    draw_text(seen->sh, (tp_vec2){cap.x + cap.width / 2, cap.y + (cap.height - below_first_line) / 2}, style, "%s",
              label);
}

void draw_keyboard(const inspector *seen, tp_rect area) {
    const float pitch = (area.width - 25) / 18.2F;
    const float line = (area.height - 45) / 6;
    draw_card(seen, area, "Keys");
    text_style note = small_text(seen, true);
    note.align = TEXT_RIGHT;
    draw_text(seen->sh, (tp_vec2){area.x + area.width - 14, area.y + 19}, note, "tinted keys do something now");
    for (size_t run = 0; run < sizeof runs / sizeof *runs; run++) {
        for (size_t i = 0; i < sizeof runs->usages && runs[run].usages[i]; i++) {
            tp_rect cap = {area.x + 14 + pitch * (runs[run].x + runs[run].width * (float)i),
                           area.y + 36 + line * runs[run].y, pitch * runs[run].width - 3, line - 3};
            draw_key(seen, cap, runs[run].usages[i]);
        }
    }
}
