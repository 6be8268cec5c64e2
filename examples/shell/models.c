/* Drawing in 3D: models, and marks on the ground. */
#include <math.h>

#include <GLES2/gl2.h>

#include "internal.h"

/* Light is worked out at the vertices, which leaves a software renderer little to do at each pixel. */
static const char vertex_shader[] =
    "attribute vec3 at; attribute vec3 normal; attribute vec4 colour;\n"
    "uniform mat4 camera, place; uniform mat3 normals;\n"
    "uniform vec4 paint, tint, sun, sky, bounce, fog_plane; uniform vec3 towards_sun;\n"
    "varying vec4 lit; varying float haze;\n"
    "void main() {\n"
    "    vec4 world = place * vec4(at, 1.0);\n"
    "    vec3 facing = normalize(normals * normal);\n"
    "    vec4 light = mix(bounce, sky, facing.y * 0.5 + 0.5) + sun * max(dot(facing, normalize(towards_sun)), 0.0);\n"
    "    vec4 base = colour * paint;\n"
    "    lit = vec4(mix(base.rgb * light.rgb, tint.rgb, tint.a), base.a);\n"
    "    haze = dot(fog_plane, world);\n"
    "    gl_Position = camera * world;\n"
    "}";

static const char fragment_shader[] =
    "precision mediump float;\n"
    "uniform vec4 fog; varying vec4 lit; varying float haze;\n"
    "void main() { gl_FragColor = vec4(mix(lit.rgb, fog.rgb, clamp(haze, 0.0, 1.0)), 1.0) * lit.a; }";

bool models_open(models *m, tp_error *error) {
    m->program = program_create(vertex_shader, fragment_shader, (const char *[]){"at", "normal", "colour"}, error);
    if (!m->program) return false;
    m->place = glGetUniformLocation(m->program, "place");
    m->normals = glGetUniformLocation(m->program, "normals");
    m->paint = glGetUniformLocation(m->program, "paint");
    m->tint = glGetUniformLocation(m->program, "tint");
    m->light =
        (lighting){.towards_sun = {-0.5f, 0.8f, 0.4f}, .sun = 0x968a70ff, .sky = 0x949fb4ff, .bounce = 0x69645fff};
    return true;
}

model model_create(shell *sh, mesh *source) {
    (void)sh;
    model made = {0};
    if (source->count && !source->failed) {
        made.count = source->count;
        glGenBuffers(1, &made.buffer);
        glBindBuffer(GL_ARRAY_BUFFER, made.buffer);
        glBufferData(GL_ARRAY_BUFFER, made.count * (GLsizeiptr)sizeof(mesh_vertex), source->vertices, GL_STATIC_DRAW);
    }
    mesh_free(source);
    return made;
}

void draw_lighting(shell *sh, const lighting *light) {
    sh->models.light = *light;
    sh->models.ready = false;
}

static void set_colour(GLint uniform, rgba colour) {
    uint8_t bytes[4];
    rgba_unpack(colour, bytes);
    glUniform4f(uniform, (float)bytes[0] / 255, (float)bytes[1] / 255, (float)bytes[2] / 255, (float)bytes[3] / 255);
}

/* Fog grows along the line of sight, so it is the distance from one plane. */
static void set_fog(const shell *sh) {
    const lighting *light = &sh->models.light;
    tp_ray sight = tp_view_ray(sh->viewport, (tp_vec2){sh->viewport->size.x / 2, sh->viewport->size.y / 2});
    tp_dvec3 ahead = sight.direction;
    double start = sight.origin.x * ahead.x + sight.origin.y * ahead.y + sight.origin.z * ahead.z + light->fog_start;
    double rate = light->fog_end > light->fog_start ? 1 / (light->fog_end - light->fog_start) : 0;
    glUniform4f(glGetUniformLocation(sh->models.program, "fog_plane"), (float)(ahead.x * rate), (float)(ahead.y * rate),
                (float)(ahead.z * rate), (float)(-start * rate));
    set_colour(glGetUniformLocation(sh->models.program, "fog"), light->fog);
}

static void use_state(shell *sh) {
    models *m = &sh->models;
    canvas_use_picture(sh);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(GL_TRUE);
    glUseProgram(m->program);
    glUniformMatrix4fv(glGetUniformLocation(m->program, "camera"), 1, GL_FALSE, m->camera);
    point3 sun = m->light.towards_sun;
    glUniform3f(glGetUniformLocation(m->program, "towards_sun"), sun.x, sun.y, sun.z);
    set_colour(glGetUniformLocation(m->program, "sun"), m->light.sun);
    set_colour(glGetUniformLocation(m->program, "sky"), m->light.sky);
    set_colour(glGetUniformLocation(m->program, "bounce"), m->light.bounce);
    set_fog(sh);
    m->ready = true;
}

void draw_painted_model(shell *sh, model shape, pose where, rgba paint, rgba tint) {
    if (!shape.count) return;
    batch_flush(sh);
    if (!sh->models.ready) use_state(sh);
    if ((paint & 0xff) == 0xff) {
        glDisable(GL_BLEND);
    } else {
        glEnable(GL_BLEND);
    }

    float place[16];
    float normals[9];
    pose_matrices(where, place, normals);
    glUniformMatrix4fv(sh->models.place, 1, GL_FALSE, place);
    glUniformMatrix3fv(sh->models.normals, 1, GL_FALSE, normals);
    set_colour(sh->models.paint, paint);
    set_colour(sh->models.tint, tint);
    glBindBuffer(GL_ARRAY_BUFFER, shape.buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(mesh_vertex), BUFFER_OFFSET(mesh_vertex, at));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(mesh_vertex), BUFFER_OFFSET(mesh_vertex, normal));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(mesh_vertex), BUFFER_OFFSET(mesh_vertex, colour));
    glDrawArrays(GL_TRIANGLES, 0, shape.count);
}

void draw_model(shell *sh, model shape, pose where, rgba tint) {
    draw_painted_model(sh, shape, where, 0xffffffff, tint);
}

void draw_ground(shell *sh, float (*height)(const void *user, float x, float z), const void *user) {
    sh->models.ground = (ground){height, user};
}

enum { MARK_LANES = 4 };

static void draw_mark(shell *sh, point3 centre, int spokes, const float radii[MARK_LANES],
                      const rgba colours[MARK_LANES]) {
    /* Enough to clear a crease of the ground between two vertices. */
    const float lift = 0.03f;
    const ground *land = &sh->models.ground;
    const float *m = sh->models.camera;
    int first = batch_reserve(sh, spokes * MARK_LANES, spokes * MARK_LANES * 6, true);
    for (int spoke = 0; spoke < spokes; spoke++) {
        float angle = DRAW_TURN * (float)spoke / (float)spokes;
        for (int lane = 0; lane < MARK_LANES; lane++) {
            float x = centre.x + cosf(angle) * radii[lane];
            float z = centre.z + sinf(angle) * radii[lane];
            float y = (land->height ? land->height(land->user, x, z) : centre.y) + lift;
            float clip[4];
            for (int i = 0; i < 4; i++) clip[i] = m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i];
            batch_clip(&sh->batch, clip, rgba_premultiply(colours[lane]));
        }
    }
    batch_band(&sh->batch, first, spokes, MARK_LANES, true);
}

void draw_blob(shell *sh, point3 centre, float radius, rgba colour) {
    draw_mark(sh, centre, 14, (const float[]){0, radius * 0.5f, radius * 0.8f, radius},
              (const rgba[]){colour, rgba_fade(colour, 0.85f), rgba_fade(colour, 0.3f), 0});
}

void draw_ground_ring(shell *sh, point3 centre, float radius, float thickness, rgba colour) {
    float inner = radius - thickness;
    float fringe = thickness / 4;
    draw_mark(sh, centre, (int)fminf(28 + 10 * fabsf(radius), 128),
              (const float[]){inner - fringe, inner + fringe, radius - fringe, radius + fringe},
              (const rgba[]){0, colour, colour, 0});
}
