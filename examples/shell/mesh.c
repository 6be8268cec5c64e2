/* Building meshes. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <cglm/cglm.h>

#include "internal.h"

typedef struct placement {
    float place[16], normals[9];
} placement;

/* One ring of a shape that is turned about y, in a box of size 1, with the normal that it has at +x. */
typedef struct ring {
    float radius, y, out, up;
} ring;

static float or_one(float size) {
    return size != 0 ? size : 1;
}

void pose_matrices(pose where, float place[16], float normals[9]) {
    vec3 size = {or_one(where.size.x), or_one(where.size.y), or_one(where.size.z)};
    mat4 matrix;
    glm_euler_yxz((vec3){where.pitch, where.yaw, where.roll}, matrix);
    for (int column = 0; column < 3; column++)
        for (int row = 0; row < 3; row++) normals[column * 3 + row] = matrix[column][row] / size[column];
    glm_scale(matrix, size);
    glm_vec3_copy((vec3){where.at.x, where.at.y, where.at.z}, matrix[3]);
    memcpy(place, matrix, sizeof matrix);
}

static placement placed(pose where) {
    placement result;
    pose_matrices(where, result.place, result.normals);
    return result;
}

static mesh_vertex moved(const placement *by, mesh_vertex vertex) {
    const float *m = by->place;
    const float *n = by->normals;
    point3 p = vertex.at;
    point3 d = vertex.normal;
    vertex.at = (point3){m[0] * p.x + m[4] * p.y + m[8] * p.z + m[12], m[1] * p.x + m[5] * p.y + m[9] * p.z + m[13],
                         m[2] * p.x + m[6] * p.y + m[10] * p.z + m[14]};
    vertex.normal = (point3){n[0] * d.x + n[3] * d.y + n[6] * d.z, n[1] * d.x + n[4] * d.y + n[7] * d.z,
                             n[2] * d.x + n[5] * d.y + n[8] * d.z};
    return vertex;
}

static mesh_vertex make_vertex(point3 at, point3 normal, rgba colour) {
    mesh_vertex vertex = {at, normal};
    rgba_unpack(colour, vertex.colour);
    return vertex;
}

static bool make_room(mesh *into) {
    if (into->count + 3 <= into->capacity) return true;
    int capacity = into->capacity ? into->capacity * 2 : 384;
    mesh_vertex *vertices = realloc(into->vertices, (size_t)capacity * sizeof *vertices);
    if (!vertices) {
        into->failed = true;
        return false;
    }
    into->vertices = vertices;
    into->capacity = capacity;
    return true;
}

static void add_face(mesh *into, mesh_vertex a, mesh_vertex b, mesh_vertex c, bool flat) {
    vec3 normal;
    glm_vec3_cross((vec3){b.at.x - a.at.x, b.at.y - a.at.y, b.at.z - a.at.z},
                   (vec3){c.at.x - a.at.x, c.at.y - a.at.y, c.at.z - a.at.z}, normal);
    float area = glm_vec3_norm(normal);
    if (area < 1e-9f || !make_room(into)) return;
    if (flat) a.normal = b.normal = c.normal = (point3){normal[0] / area, normal[1] / area, normal[2] / area};
    into->vertices[into->count++] = a;
    into->vertices[into->count++] = b;
    into->vertices[into->count++] = c;
}

void mesh_triangle(mesh *into, point3 a, point3 b, point3 c, rgba colour) {
    point3 none = {0};
    add_face(into, make_vertex(a, none, colour), make_vertex(b, none, colour), make_vertex(c, none, colour), true);
}

/* A box whose top is `top_depth` deep: with none, it is a roof. */
static void add_prism(mesh *into, pose where, float top_depth, rgba colour) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    placement by = placed(where);
    mesh_vertex corners[8];
    for (int i = 0; i < 8; i++) {
        point3 at = {i & 1 ? 0.5f : -0.5f, i & 2 ? 1.0f : 0.0f, (i & 4 ? 0.5f : -0.5f) * (i & 2 ? top_depth : 1)};
        corners[i] = moved(&by, make_vertex(at, (point3){0}, colour));
    }
    for (int i = 0; i < 6; i++) {
        add_face(into, corners[faces[i][0]], corners[faces[i][1]], corners[faces[i][2]], true);
        add_face(into, corners[faces[i][0]], corners[faces[i][2]], corners[faces[i][3]], true);
    }
}

void mesh_box(mesh *into, pose where, rgba colour) {
    add_prism(into, where, 1, colour);
}

void mesh_roof(mesh *into, pose where, rgba colour) {
    add_prism(into, where, 0, colour);
}

static mesh_vertex on_ring(const placement *by, ring r, int side, int sides, rgba colour) {
    float angle = DRAW_TURN * (float)(side % sides) / (float)sides;
    float x = cosf(angle);
    float z = -sinf(angle);
    return moved(by,
                 make_vertex((point3){r.radius * x, r.y, r.radius * z}, (point3){r.out * x, r.up, r.out * z}, colour));
}

static void add_turned(mesh *into, pose where, const ring *rings, int count, int sides, rgba colour) {
    placement by = placed(where);
    for (int level = 0; level + 1 < count; level++) {
        for (int side = 0; side < sides; side++) {
            mesh_vertex low = on_ring(&by, rings[level], side, sides, colour);
            mesh_vertex high = on_ring(&by, rings[level + 1], side + 1, sides, colour);
            add_face(into, low, on_ring(&by, rings[level], side + 1, sides, colour), high, into->faceted);
            add_face(into, low, high, on_ring(&by, rings[level + 1], side, sides, colour), into->faceted);
        }
    }
}

void mesh_cone(mesh *into, pose where, int sides, rgba colour) {
    const ring rings[] = {{0, 0, 0, -1}, {0.5f, 0, 0, -1}, {0.5f, 0, 1, 0.5f}, {0, 1, 1, 0.5f}};
    add_turned(into, where, rings, 4, sides, colour);
}

void mesh_cylinder(mesh *into, pose where, int sides, rgba colour) {
    const ring rings[] = {{0, 0, 0, -1},   {0.5f, 0, 0, -1}, {0.5f, 0, 1, 0},
                          {0.5f, 1, 1, 0}, {0.5f, 1, 0, 1},  {0, 1, 0, 1}};
    add_turned(into, where, rings, 6, sides, colour);
}

/* Two domes, each `cap` of the whole height, with a tube between. */
static void add_rounded(mesh *into, pose where, float cap, int sides, rgba colour) {
    enum { MOST_STEPS = 16 };
    int steps = (int)glm_clamp((float)(sides + 2) / 4, 2, MOST_STEPS);
    ring rings[2 * MOST_STEPS + 2];
    for (int i = 0; i <= steps; i++) {
        float angle = DRAW_TURN / 4 * (float)i / (float)steps;
        ring low = {sinf(angle) / 2, cap * (1 - cosf(angle)), 2 * cap * sinf(angle), -cosf(angle)};
        rings[i] = low;
        rings[2 * steps + 1 - i] = (ring){low.radius, 1 - low.y, low.out, -low.up};
    }
    add_turned(into, where, rings, 2 * steps + 2, sides, colour);
}

void mesh_sphere(mesh *into, pose where, int sides, rgba colour) {
    add_rounded(into, where, 0.5f, sides, colour);
}

void mesh_capsule(mesh *into, pose where, int sides, rgba colour) {
    add_rounded(into, where, fminf(or_one(where.size.x) / or_one(where.size.y), 1) / 2, sides, colour);
}

void mesh_add(mesh *into, const mesh *part, pose where) {
    placement by = placed(where);
    into->failed |= part->failed;
    for (int i = 0; i < part->count; i += 3) {
        const mesh_vertex *face = &part->vertices[i];
        add_face(into, moved(&by, face[0]), moved(&by, face[1]), moved(&by, face[2]), false);
    }
}

void mesh_heightfield(mesh *into, point3 origin, float cell, int columns, int rows, const float *heights,
                      const rgba *colours) {
    for (int square = 0; square < (columns - 1) * (rows - 1); square++) {
        mesh_vertex corners[4];
        for (int i = 0; i < 4; i++) {
            int column = square % (columns - 1) + i % 2;
            int row = square / (columns - 1) + i / 2;
            int at = row * columns + column;
            point3 normal = {heights[column ? at - 1 : at] - heights[column + 1 < columns ? at + 1 : at], 2 * cell,
                             heights[row ? at - columns : at] - heights[row + 1 < rows ? at + columns : at]};
            point3 position = {origin.x + (float)column * cell, origin.y + heights[at], origin.z + (float)row * cell};
            corners[i] = make_vertex(position, normal, colours[at]);
        }
        add_face(into, corners[0], corners[2], corners[3], into->faceted);
        add_face(into, corners[0], corners[3], corners[1], into->faceted);
    }
}

void mesh_free(mesh *source) {
    free(source->vertices);
    *source = (mesh){0};
}
