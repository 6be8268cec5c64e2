/* What the shell's own files share. */
#ifndef SHELL_INTERNAL_H
#define SHELL_INTERNAL_H

#include "mesh.h"
#include "widgets.h"

enum { BATCH_VERTICES = 16384, BATCH_INDICES = 6 * BATCH_VERTICES, ATLAS_SIZE = 1024, SHELL_REGIONS = 1024 };

/* OpenGL takes an offset into a buffer as a pointer. */
#define BUFFER_OFFSET(type, member) ((const void *)offsetof(type, member)) /* NOLINT(performance-no-int-to-ptr) */

typedef struct batch_vertex {
    float clip[4];
    float u, v;
    uint8_t colour[4]; /* multiplied by its alpha, so that light is a colour with none */
} batch_vertex;

/* Triangles waiting to be drawn in one call: shapes and text, or marks on 3D ground. */
typedef struct batch {
    unsigned program, vertex_buffer, index_buffer, atlas;
    bool on_ground;
    int vertex_count, index_count;
    batch_vertex vertices[BATCH_VERTICES];
    uint16_t indices[BATCH_INDICES];
} batch;

/* From the space being drawn in to the window's pixels. */
typedef struct space {
    tp_vec2 origin, x, y;
    float scale;
} space;

typedef struct ground {
    float (*height)(const void *user, float x, float z);
    const void *user;
} ground;

typedef struct models {
    unsigned program;
    lighting light;
    ground ground;
    float camera[16];
    bool ready; /* the program has the current camera and light */
    int place, normals, paint, tint;
} models;

typedef struct watch {
    tp_input *input; /* the window's events go here, so none can reach the game */
    tp_button_action pause, step, slower, faster, quit;
    tp_clock clock;
    bool paused;
    int speed; /* a power of two */
    int view;
    ground ground;
    tp_point clicked_at;
    double clicked_when;
} watch;

typedef struct window window;
typedef struct typeset typeset;

struct shell {
    const tp_game *rules;
    tp_run *run;
    const shell_view *view;
    void *view_state;
    window *window;
    tp_input *input;
    tp_clock clock;
    shell_time time;
    bool stepping, quitting;
    watch watch;

    tp_vec2 window_size;
    int view_index;
    const tp_viewport *viewport;
    space space;
    batch batch;
    typeset *typeset;
    models models;

    ui_theme theme;
    int region_count;
    tp_region regions[SHELL_REGIONS];
};

/* loop.c: plays a run in a window until it ends. Returns false if it can't begin. */
bool play_in_window(tp_input *input, const tp_game *rules, tp_run *run, const shell_view *view, tp_error *error);

/* Ticks and draws once, `now` seconds after the window opened. Returns whether to go on. */
bool play_frame(shell *sh, double now);

/* Steps the run, and tells the view. */
void play_step(shell *sh, const tp_frame *live);

/* window_sdl2.c or window_web.c */
window *window_open(tp_input *input, const char *title, int width, int height, tp_error *error);
void window_loop(window *w, shell *sh);
void window_apply_requests(window *w);
void window_close(window *w);
bool window_is_touch_screen(void);
float window_pixel_ratio(void);
bool window_saved_path(const char *game, const char *name, char *path, size_t size);

/* watch.c */
bool watch_open(watch *w, tp_error *error);
void watch_advance(shell *sh);
void watch_draw(shell *sh);

/* batch.c */
unsigned program_create(const char *vertex, const char *fragment, const char *const attributes[3], tp_error *error);
bool batch_open(batch *b, tp_error *error);
void batch_flush(shell *sh);

/* Makes room for these many more, and returns the index that the next vertex will have. */
int batch_reserve(shell *sh, int vertices, int indices, bool on_ground);
void batch_pixel(shell *sh, tp_vec2 pixel, tp_vec2 texel, rgba premultiplied);
void batch_clip(batch *b, const float clip[4], rgba premultiplied);
void batch_triangle(batch *b, int first, int second, int third);

/* Joins `rows` rows of `lanes` vertices into a band. */
void batch_band(batch *b, int first, int rows, int lanes, bool closed);

/* canvas.c */
rgba rgba_premultiply(rgba colour);
void rgba_unpack(rgba colour, uint8_t bytes[4]);
tp_vec2 space_to_pixel(const space *from, tp_vec2 at);
void canvas_begin(shell *sh);
void canvas_use_picture(const shell *sh);

/* text.c */
typeset *typeset_create(tp_error *error);

/* models.c and mesh.c */
bool models_open(models *m, tp_error *error);
void pose_matrices(pose where, float place[16], float normals[9]);

/* widgets.c */
ui_theme ui_default_theme(void);
void ui_commit(shell *sh);

#endif
