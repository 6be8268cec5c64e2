/* Views and cameras: the way from a pixel of the window to the world, and back.
 *
 *     tp_view view = {.size = {320, 180}, .camera = {.type = TP_CAMERA_2D, .centre = {hero_x, hero_y}, .zoom = 2}};
 *     tp_viewport viewport = tp_view_fit(&view, window_size);
 *     tp_dvec2 world = tp_view_to_world(&viewport, tp_window_to_view(&viewport, cursor));
 *     tp_viewport_matrix(&viewport, matrix);   // draw with this, into viewport.pixels
 *
 * The window is in physical pixels and a view in design pixels, both from the top left with y down. World positions
 * are doubles, since a float at the edge of the world is as coarse as the point grid. Angles are in degrees.
 * Everything here is plain data and pure functions, for any thread.
 */
#ifndef TICKPOINT_VIEW_H
#define TICKPOINT_VIEW_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_dvec3 {
    double x, y, z;
} tp_dvec3;

/* Distances along a ray are in lengths of its direction. */
typedef struct tp_ray {
    tp_dvec3 origin, direction;
} tp_ray;

typedef enum tp_fit {
    TP_FIT_LETTERBOX, /* as large as fits, with bars */
    TP_FIT_WHOLE,     /* likewise, but scaled by a whole number, for pixel art; it shrinks if even 1 is too large */
    TP_FIT_STRETCH,   /* fills the area, and changes shape */
    TP_FIT_EXPAND     /* fills the area, and the design size grows along one side */
} tp_fit;

typedef enum tp_camera_type {
    TP_CAMERA_NONE, /* 2D, and world positions are the view's */
    TP_CAMERA_2D,
    TP_CAMERA_PERSPECTIVE,
    TP_CAMERA_ORTHOGRAPHIC,
    TP_CAMERA_MATRICES /* 3D, with the game's own matrices */
} tp_camera_type;

/* The clip space of a matrix. */
typedef enum tp_clip {
    TP_CLIP_OPENGL,   /* y up, depth from -1 to 1 */
    TP_CLIP_DIRECT3D, /* y up, depth from 0 to 1; also Metal and WebGPU */
    TP_CLIP_VULKAN    /* y down, depth from 0 to 1 */
} tp_clip;

/* Each type reads only its own fields. In 3D the world's y is up. */
typedef struct tp_camera {
    tp_camera_type type TP_INIT;

    tp_dvec2 centre TP_INIT; /* 2D: the world position in the middle of the view */
    double zoom TP_INIT;     /* 2D: design pixels in a world unit. Default: 1. */
    double rotation TP_INIT; /* 2D: turns the camera from the world's +x towards its +y */
    bool y_up TP_INIT;       /* 2D: the world's y grows up the screen */

    tp_dvec3 eye TP_INIT, look_at TP_INIT;        /* perspective and orthographic; right-handed */
    tp_dvec3 up TP_INIT;                          /* Default: +y; and looking straight down, -z. */
    double fov TP_INIT;                           /* perspective: from the view's top to its bottom. Default: 60. */
    double height TP_INIT;                        /* orthographic: world units from the view's top to its bottom */
    double near_plane TP_INIT, far_plane TP_INIT; /* For drawing only. Default: 0.1 and 10,000. */

    /* Matrices: column-major, of either hand. A `view` of all zero is the identity. */
    float view[16] TP_INIT, projection[16] TP_INIT;

    tp_clip clip TP_INIT;        /* of `projection`, and of `tp_viewport_matrix` */
    bool reversed_depth TP_INIT; /* likewise: near is 1 */
} tp_camera;

/* All zero fills the window, and world positions are its pixels. */
typedef struct tp_view {
    tp_rect area TP_INIT; /* In physical pixels. Default: the whole window. */
    tp_vec2 size TP_INIT; /* The design size. Default: that of the area. */
    tp_fit fit TP_INIT;
    tp_camera camera TP_INIT;
} tp_view;

/* A view as fitted to a window. */
typedef struct tp_viewport {
    bool valid;       /* false for a window of no size or a degenerate view; it then converts everything to zero */
    tp_rect area;     /* the view's whole rectangle in the window, bars included */
    tp_rect pixels;   /* the picture, without the bars */
    tp_vec2 size;     /* the design size, after expansion */
    tp_vec2 scale;    /* physical pixels in a design pixel */
    tp_camera camera; /* with its defaults filled in */
    struct {
        tp_dvec2 corner, extent, size; /* the picture and the design size, unrounded */
        tp_dvec2 turn;                 /* the cosine and sine of a 2D camera's rotation */
        tp_dvec3 eye, axes[3], rows[3];
        bool perspective;
    } internal;
} tp_viewport;

/* Returns whether a view can be used, and if not says which field is wrong. */
TP_API bool tp_view_check(const tp_view *view, tp_error *error);

/* The camera's C++ defaults make compilers doubt that C can return a viewport, though it is passed alike. */
#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#elif defined(__cplusplus) && defined(_MSC_VER)
#pragma warning(push)
#pragma warning(disable : 4190)
#endif

/* Returns `view` as fitted to a window of this size in physical pixels. */
TP_API tp_viewport tp_view_fit(const tp_view *view, tp_vec2 window);

#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic pop
#elif defined(__cplusplus) && defined(_MSC_VER)
#pragma warning(pop)
#endif

/* Returns whether a position in the window is in the picture, whose right and bottom edges are outside it. */
TP_API bool tp_viewport_contains(const tp_viewport *viewport, tp_vec2 window_position);

/* Returns whether the camera is one of the 3D types. */
static inline bool tp_viewport_is_3d(const tp_viewport *viewport) {
    return viewport->camera.type >= TP_CAMERA_PERSPECTIVE;
}

/* Returns a position in the window in design pixels. It may be outside the picture. */
TP_API tp_vec2 tp_window_to_view(const tp_viewport *viewport, tp_vec2 window_position);

/* Returns a position in the view in physical pixels. */
TP_API tp_vec2 tp_view_to_window(const tp_viewport *viewport, tp_vec2 view_position);

/* Returns the 2D world position at a position in the view. A 3D camera gives zero: use `tp_view_ray`. */
TP_API tp_dvec2 tp_view_to_world(const tp_viewport *viewport, tp_vec2 view_position);

/* Returns where a 2D world position is in the view. A 3D camera gives zero: use `tp_project`. */
TP_API tp_vec2 tp_world_to_view(const tp_viewport *viewport, tp_dvec2 world);

/* Returns the ray through a position in the view, with a direction of length 1. A 2D camera gives all zero. */
TP_API tp_ray tp_view_ray(const tp_viewport *viewport, tp_vec2 view_position);

typedef struct tp_projection {
    tp_vec2 at;  /* in design pixels; it may be outside the picture */
    bool behind; /* the point is behind the camera, or isn't finite, and `at` is zero */
} tp_projection;

/* Returns where a world position is in the view. A 2D camera reads only x and y. */
TP_API tp_projection tp_project(const tp_viewport *viewport, tp_dvec3 world);

/* Writes the column-major matrix from the world to clip space, to draw into `viewport->pixels` with. */
TP_API void tp_viewport_matrix(const tp_viewport *viewport, float matrix[16]);

#ifdef __cplusplus
}

inline bool tp_view_check(const tp_view &view, tp_error *error) {
    return tp_view_check(&view, error);
}

inline tp_viewport tp_view_fit(const tp_view &view, tp_vec2 window) {
    return tp_view_fit(&view, window);
}
#endif

#endif
