/* Colours, and where drawing lands: the view and the space within it. */
#include <math.h>

#include <GLES2/gl2.h>

#include "internal.h"

static uint32_t channel(rgba colour, int shift) {
    return colour >> shift & 0xff;
}

rgba rgba_mix(rgba from, rgba to, float amount) {
    amount = fminf(fmaxf(amount, 0), 1);
    rgba mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (rgba)lrintf((float)channel(from, shift) * (1 - amount) + (float)channel(to, shift) * amount) << shift;
    return mixed;
}

rgba rgba_fade(rgba colour, float opacity) {
    return rgba_mix(colour & ~0xffU, colour, opacity);
}

rgba rgba_premultiply(rgba colour) {
    uint32_t alpha = channel(colour, 0);
    rgba result = alpha;
    for (int shift = 8; shift < 32; shift += 8) result |= (channel(colour, shift) * alpha + 127) / 255 << shift;
    return result;
}

void rgba_unpack(rgba colour, uint8_t bytes[4]) {
    for (int i = 0; i < 4; i++) bytes[i] = (uint8_t)channel(colour, 24 - 8 * i);
}

tp_vec2 space_to_pixel(const space *from, tp_vec2 at) {
    return (tp_vec2){from->origin.x + at.x * from->x.x + at.y * from->y.x,
                     from->origin.y + at.x * from->x.y + at.y * from->y.y};
}

static tp_vec2 find_pixel(const tp_viewport *viewport, bool world, float x, float y) {
    return tp_view_to_window(viewport, world ? tp_world_to_view(viewport, (tp_dvec2){x, y}) : (tp_vec2){x, y});
}

/* Measuring the pointer's own transform keeps what is drawn and what is picked from ever differing. */
static void use_space(shell *sh, bool world) {
    const float span = 1024;
    tp_vec2 origin = find_pixel(sh->viewport, world, 0, 0);
    tp_vec2 x = find_pixel(sh->viewport, world, span, 0);
    tp_vec2 y = find_pixel(sh->viewport, world, 0, span);
    space *to = &sh->space;
    to->origin = origin;
    to->x = (tp_vec2){(x.x - origin.x) / span, (x.y - origin.y) / span};
    to->y = (tp_vec2){(y.x - origin.x) / span, (y.y - origin.y) / span};
    to->scale = sqrtf(fabsf(to->x.x * to->y.y - to->x.y * to->y.x));
}

void draw_in_world(shell *sh) {
    use_space(sh, true);
}

void draw_in_view(shell *sh) {
    use_space(sh, false);
}

typedef struct pixel_box {
    GLint x, y, width, height;
} pixel_box;

/* OpenGL counts whole pixels, from the bottom. */
static pixel_box picture_box(const shell *sh) {
    tp_rect picture = sh->viewport->pixels;
    GLint left = (GLint)lrintf(picture.x);
    GLint top = (GLint)lrintf(picture.y);
    GLint right = (GLint)lrintf(picture.x + picture.width);
    GLint bottom = (GLint)lrintf(picture.y + picture.height);
    return (pixel_box){left, (GLint)sh->window_size.y - bottom, right - left, bottom - top};
}

void canvas_use_picture(const shell *sh) {
    pixel_box box = picture_box(sh);
    glViewport(box.x, box.y, box.width, box.height);
}

static void clear(rgba colour) {
    uint8_t bytes[4];
    rgba_unpack(colour, bytes);
    glClearColor((float)bytes[0] / 255, (float)bytes[1] / 255, (float)bytes[2] / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

const tp_viewport *draw_resume_view(shell *sh, int index) {
    batch_flush(sh);
    sh->view_index = index;
    sh->viewport = tp_get_viewport(sh->input, index);
    sh->models.ready = false;
    tp_viewport_matrix(sh->viewport, sh->models.camera);
    pixel_box box = picture_box(sh);
    glEnable(GL_SCISSOR_TEST);
    glScissor(box.x, box.y, box.width, box.height);
    draw_in_view(sh);
    return sh->viewport;
}

const tp_viewport *draw_view(shell *sh, int index, const tp_view *view, const tp_scene *scene, rgba background) {
    batch_flush(sh);
    tp_error error;
    if (!tp_set_view(sh->input, index, view, scene, &error))
        tp_log_write(&tp_input_settings(sh->input)->log, "view %d: %s", index, error.message);
    draw_resume_view(sh, index);
    if (background) clear(background);
    if (tp_viewport_is_3d(sh->viewport)) {
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    return sh->viewport;
}

void canvas_begin(shell *sh) {
    sh->window_size = tp_window_size(sh->input);
    glDisable(GL_SCISSOR_TEST);
    clear(0x05060aff);
    draw_resume_view(sh, 0);
}
