/* Lit, fogged 3D meshes with a colour at each vertex. Y is up, and angles are in radians.
 *
 *     mesh tree = {0};
 *     mesh_cylinder(&tree, (pose){.size = {0.3f, 1, 0.3f}}, 8, 0x7a5230ff);
 *     mesh_cone(&tree, (pose){.at = {0, 1, 0}, .size = {2, 3, 2}}, 8, 0x3f8f4fff);
 *     model pine = model_create(sh, &tree);                         // once
 *     draw_model(sh, pine, (pose){.at = {x, y, z}}, 0);             // each frame, after draw_view with a 3D camera
 *
 * Put all that never moves in one mesh: a software renderer pays for each call and each pixel. Draw near things first.
 */
#ifndef SHELL_MESH_H
#define SHELL_MESH_H

#include "draw.h"

typedef struct point3 {
    float x, y, z;
} point3;

/* Scales, rolls about z, pitches about x, turns about y (from +x towards -z), and then moves. */
typedef struct pose {
    point3 at;
    point3 size; /* a zero stands for 1 */
    float yaw, pitch, roll;
} pose;

typedef struct mesh_vertex {
    point3 at, normal;
    uint8_t colour[4];
} mesh_vertex;

/* Triangles being gathered. All zero is empty. */
typedef struct mesh {
    mesh_vertex *vertices;
    int count, capacity;
    bool faceted; /* while set, round shapes and heightfields get flat faces */
    bool failed;  /* memory ran out */
} mesh;

/* Seen from its front, the corners run anticlockwise. */
void mesh_triangle(mesh *into, point3 a, point3 b, point3 c, rgba colour);

/* Each of these shapes fills a box of `where.size` that stands on `where.at`: that is the middle of its base. */
void mesh_box(mesh *into, pose where, rgba colour);
void mesh_roof(mesh *into, pose where, rgba colour); /* a prism whose ridge runs along x */
void mesh_sphere(mesh *into, pose where, int sides, rgba colour);
void mesh_cone(mesh *into, pose where, int sides, rgba colour);
void mesh_cylinder(mesh *into, pose where, int sides, rgba colour);
void mesh_capsule(mesh *into, pose where, int sides, rgba colour);

/* Adds a copy of another mesh. */
void mesh_add(mesh *into, const mesh *part, pose where);

/* Adds ground with the triangles that picking uses. `colours` has one for each height. */
void mesh_heightfield(mesh *into, point3 origin, float cell, int columns, int rows, const float *heights,
                      const rgba *colours);

/* Frees a mesh that doesn't become a model. */
void mesh_free(mesh *source);

/* A mesh on the graphics card. It lasts until the window closes. A null one draws nothing. */
typedef struct model {
    unsigned buffer;
    int count;
} model;

/* Makes a model, and frees and empties the mesh. Returns a null one if memory ran out. */
model model_create(shell *sh, mesh *source);

typedef struct lighting {
    point3 towards_sun;
    rgba sun, sky, bounce; /* direct light, and the light from above and from below */
    rgba fog;
    float fog_start, fog_end; /* distances from the eye; no fog while `fog_end` is 0 */
} lighting;

/* Replaces the default daylight. */
void draw_lighting(shell *sh, const lighting *light);

/* `tint` is mixed into the lit colour by its alpha, as a highlight; 0 is none. */
void draw_model(shell *sh, model shape, pose where, rgba tint);

/* The same with every colour multiplied by `paint`, which is see-through if its alpha is. Draw those last. */
void draw_painted_model(shell *sh, model shape, pose where, rgba paint, rgba tint);

/* Sets the ground on which blobs and rings lie. Without it, or with NULL, they lie flat at their own height. */
void draw_ground(shell *sh, float (*height)(const void *user, float x, float z), const void *user);

/* A soft round shadow, or patch of colour, on the ground. Draw these after the models. */
void draw_blob(shell *sh, point3 centre, float radius, rgba colour);

/* A ring on the ground, inside `radius`. */
void draw_ground_ring(shell *sh, point3 centre, float radius, float thickness, rgba colour);

#endif
