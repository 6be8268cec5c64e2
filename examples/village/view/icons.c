/* The UI's small pictures. */
#include "view.h"

static tp_vec2 off(tp_vec2 at, float size, float x, float y) {
    return (tp_vec2){at.x + x * size, at.y + y * size};
}

static void draw_pill(shell *sh, tp_vec2 at, float size, tp_rect shape, rgba colour) {
    tp_vec2 corner = off(at, size, shape.x, shape.y);
    draw_rect(sh, (tp_rect){corner.x, corner.y, shape.width * size, shape.height * size}, shape.height * size / 2,
              colour);
}

void draw_berries(shell *sh, tp_vec2 at, float size) {
    static const tp_vec2 berries[] = {{-0.42F, -0.1F}, {0.42F, -0.1F}, {0, 0.5F}};
    draw_line(sh, off(at, size, 0, -0.4F), off(at, size, 0.4F, -0.8F), size * 0.36F, 0x4f9a4cff);
    for (int i = 0; i < 3; i++) {
        tp_vec2 centre = off(at, size, berries[i].x, berries[i].y);
        draw_circle(sh, centre, size * 0.46F, i == 2 ? 0xd8385cff : 0xb02850ff);
        draw_circle(sh, off(centre, size, -0.14F, -0.15F), size * 0.11F, 0xffffff90);
    }
}

void draw_pastry(shell *sh, tp_vec2 at, float size, bool filled) {
    draw_circle(sh, at, size, 0xc98a48ff);
    draw_circle(sh, at, size * 0.88F, 0xeab870ff);
    draw_circle(sh, at, size * 0.7F, filled ? 0xa02850ff : 0xf8e0b0ff);
    for (int i = 0; filled && i < 2; i++) {
        float across = i ? 0.26F : -0.26F;
        draw_line(sh, off(at, size, across, -0.68F), off(at, size, across, 0.68F), size * 0.16F, 0xeab870ff);
        draw_line(sh, off(at, size, -0.68F, across), off(at, size, 0.68F, across), size * 0.16F, 0xf4cc8cff);
    }
}

void draw_heart(shell *sh, tp_vec2 at, float size, rgba colour) {
    tp_vec2 point[] = {off(at, size, 0, -0.3F), off(at, size, 0.86F, 0.06F), off(at, size, 0, 0.95F),
                       off(at, size, -0.86F, 0.06F)};
    draw_circle(sh, off(at, size, -0.46F, -0.3F), size * 0.54F, colour);
    draw_circle(sh, off(at, size, 0.46F, -0.3F), size * 0.54F, colour);
    draw_polygon(sh, point, 4, colour);
}

void draw_portrait(shell *sh, tp_vec2 at, float size, const outfit *look) {
    draw_circle(sh, at, size, rgba_mix(look->coat, 0xfff6e2ff, 0.62F));
    draw_pill(sh, at, size, (tp_rect){-0.5F, 0.46F, 1, 0.44F}, look->coat);
    draw_circle(sh, off(at, size, 0, -0.04F), size * 0.56F, look->hair);
    draw_circle(sh, off(at, size, 0, 0.08F), size * 0.47F, look->skin);
    draw_pill(sh, at, size, (tp_rect){-0.42F, -0.78F, 0.84F, 0.5F}, look->hat);
    draw_pill(sh, at, size, (tp_rect){-0.6F, -0.42F, 1.2F, 0.2F}, rgba_mix(look->hat, 0x000000ff, 0.08F));
    for (int side = -1; side <= 1; side += 2) {
        draw_circle(sh, off(at, size, 0.18F * (float)side, 0.04F), size * 0.055F, 0x30221cff);
        draw_circle(sh, off(at, size, 0.3F * (float)side, 0.2F), size * 0.08F, 0xf0706050);
    }
    draw_arc(sh, off(at, size, 0, 0.16F), size * 0.19F, size * 0.045F, 0.5F, 2.64F, 0x8a4030ff);
    draw_ring(sh, at, size + 2, 3, 0xd8bd90ff);
}
