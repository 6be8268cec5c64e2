/* Views and cameras: convert between the window's pixels and the world (screen to world, and world to screen), in 2D
 * and 3D.
 *
 *     tp_view view = {.size = {320, 180}, .camera = {.type = TP_CAMERA_2D, .centre = {hero_x, hero_y}, .zoom = 2}};
 *     tp_viewport viewport = tp_view_fit(&view, window_size);
 *     tp_dvec2 world = tp_view_to_world(&viewport, tp_window_to_view(&viewport, cursor));
 *     tp_viewport_matrix(&viewport, matrix);   // draw with this, into viewport.pixels
 *
 * There are three coordinate spaces:
 * - The window is in physical pixels, from its top left with y down.
 * - A view is in "design pixels", also from its top left with y down. They are your game's virtual resolution, such as
 *   320 by 180, which is scaled or letterboxed to fit the window.
 * - The world is in your own units. Its positions are doubles, because a float near TP_WORLD_MAX is no finer than a
 *   `tp_point`.
 *
 * Angles are in degrees. None of this needs a `tp_input`; to get the results in frames, see pointer.h.
 *
 * Threads: these functions touch only their arguments, so any thread may call them.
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

/* A ray for raycasts. Distances along it are in multiples of the length of `direction`. */
typedef struct tp_ray {
    tp_dvec3 origin, direction;
} tp_ray;

/* How a view's design size is scaled to its area of the window. */
typedef enum tp_fit {
    TP_FIT_LETTERBOX, /* As large as fits, keeping the aspect ratio, with bars. */
    TP_FIT_WHOLE,     /* Letterboxed with integer scaling, for pixel art. It shrinks if even 1x is too large. */
    TP_FIT_STRETCH,   /* Fills the area, and distorts the aspect ratio. */
    TP_FIT_EXPAND     /* Fills the area, by growing the design size along one side. */
} tp_fit;

typedef enum tp_camera_type {
    TP_CAMERA_NONE, /* 2D with no camera: world positions are the view's design pixels. */
    TP_CAMERA_2D,
    TP_CAMERA_PERSPECTIVE,
    TP_CAMERA_ORTHOGRAPHIC,
    TP_CAMERA_MATRICES /* 3D, with your own view and projection matrices. */
} tp_camera_type;

/* The clip-space convention of a projection matrix. */
typedef enum tp_clip {
    TP_CLIP_OPENGL,   /* y is up, and depth is from -1 to 1. */
    TP_CLIP_DIRECT3D, /* y is up, and depth is from 0 to 1. Also for Metal and WebGPU. */
    TP_CLIP_VULKAN    /* y is down, and depth is from 0 to 1. */
} tp_clip;

/* A 2D or 3D camera. Fields for other types of camera are ignored. In 3D the world's y is up. */
typedef struct tp_camera {
    tp_camera_type type TP_INIT; /* Default: TP_CAMERA_NONE. */

    tp_dvec2 centre TP_INIT; /* 2D: the world position at the centre of the view. */
    double zoom TP_INIT;     /* 2D: design pixels for each world unit. Default: 1. */
    double rotation TP_INIT; /* 2D: turns the camera from the world's +x towards its +y. Default: 0. */
    bool y_up TP_INIT;       /* 2D: the world's +y points up the screen. Default: down. */

    tp_dvec3 eye TP_INIT, look_at TP_INIT;        /* Perspective and orthographic. The world is right-handed. */
    tp_dvec3 up TP_INIT;                          /* Default: +y, or -z when looking straight down. */
    double fov TP_INIT;                           /* Perspective: the vertical field of view. Default: 60. */
    double height TP_INIT;                        /* Orthographic: the view's height in world units. Required. */
    double near_plane TP_INIT, far_plane TP_INIT; /* For drawing only, not picking. Default: 0.1 and 10,000. */

    /* TP_CAMERA_MATRICES: column-major, and left- or right-handed. A `view` of all zero means the identity. */
    float view[16] TP_INIT, projection[16] TP_INIT;

    tp_clip clip TP_INIT;        /* For `projection` and `tp_viewport_matrix`. Default: TP_CLIP_OPENGL. */
    bool reversed_depth TP_INIT; /* Reversed Z, for the same two: the near plane has a depth of 1. */
} tp_camera;

/* A camera, and the part of the window that it draws into. A zeroed view fills the window, and world positions are its
 * pixels. */
typedef struct tp_view {
    tp_rect area TP_INIT; /* In physical pixels. Default: the whole window. */
    tp_vec2 size TP_INIT; /* The design size, or virtual resolution. Default: the size of `area`. */
    tp_fit fit TP_INIT;   /* Default: TP_FIT_LETTERBOX. */
    tp_camera camera TP_INIT;
} tp_view;

/* A view fitted to a window of a particular size. Treat it as read-only. */
typedef struct tp_viewport {
    bool valid;       /* False for an empty window or an invalid view. Every conversion then returns zero. */
    tp_rect area;     /* The view's whole rectangle in the window, including the bars. */
    tp_rect pixels;   /* The rectangle to draw into, without the bars. */
    tp_vec2 size;     /* The design size, after any TP_FIT_EXPAND. */
    tp_vec2 scale;    /* Physical pixels for each design pixel. */
    tp_camera camera; /* With its defaults filled in. */
    struct {
        tp_dvec2 corner, extent, size; /* `pixels` and the design size, unrounded. */
        tp_dvec2 turn;                 /* The cosine and sine of a 2D camera's rotation. */
        tp_dvec3 eye, axes[3], rows[3];
        bool perspective;
    } internal;
} tp_viewport;

/* Returns whether a view is valid. If not, the error names the bad field. */
TP_API bool tp_view_check(const tp_view *view, tp_error *error);

/* TP_INIT makes C++ compilers warn about returning a viewport from a C function, though the ABI is the same. */
#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#elif defined(__cplusplus) && defined(_MSC_VER)
#pragma warning(push)
#pragma warning(disable : 4190)
#endif

/* Fits a view to a window, whose size is in physical pixels. Call it again when either changes. */
TP_API tp_viewport tp_view_fit(const tp_view *view, tp_vec2 window);

#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic pop
#elif defined(__cplusplus) && defined(_MSC_VER)
#pragma warning(pop)
#endif

/* Returns whether a window position is inside `viewport->pixels`. The right and bottom edges are outside. */
TP_API bool tp_viewport_contains(const tp_viewport *viewport, tp_vec2 window_position);

/* Returns whether the camera is one of the 3D types. */
static inline bool tp_viewport_is_3d(const tp_viewport *viewport) {
    return viewport->camera.type >= TP_CAMERA_PERSPECTIVE;
}

/* Converts physical pixels to design pixels. The result may be outside the view. */
TP_API tp_vec2 tp_window_to_view(const tp_viewport *viewport, tp_vec2 window_position);

/* Converts design pixels to physical pixels. */
TP_API tp_vec2 tp_view_to_window(const tp_viewport *viewport, tp_vec2 view_position);

/* Screen to world in 2D: converts design pixels to a world position. A 3D camera gives zero; use `tp_view_ray`. */
TP_API tp_dvec2 tp_view_to_world(const tp_viewport *viewport, tp_vec2 view_position);

/* World to screen in 2D: converts a world position to design pixels. A 3D camera gives zero; use `tp_project`. */
TP_API tp_vec2 tp_world_to_view(const tp_viewport *viewport, tp_dvec2 world);

/* Returns the picking ray through a position in design pixels, with a normalized direction. A 2D camera gives all
 * zero. */
TP_API tp_ray tp_view_ray(const tp_viewport *viewport, tp_vec2 view_position);

typedef struct tp_projection {
    tp_vec2 at;  /* In design pixels. It may be outside the view. */
    bool behind; /* The point is behind the camera or isn't finite, and `at` is zero. */
} tp_projection;

/* World to screen for any camera: projects a world position to design pixels. A 2D camera ignores z. */
TP_API tp_projection tp_project(const tp_viewport *viewport, tp_dvec3 world);

/* Writes the view-projection matrix, column-major, from the world to clip space. Draw with it into
 * `viewport->pixels`. */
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
