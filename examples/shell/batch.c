/* Gathers triangles, and draws them in as few calls as it can. */
#include <GLES2/gl2.h>

#include "internal.h"

static const char vertex_shader[] = "attribute vec4 clip; attribute vec2 uv; attribute vec4 colour;\n"
                                    "varying vec2 texel; varying vec4 paint;\n"
                                    "void main() { gl_Position = clip; texel = uv; paint = colour; }";

/* Smooth edges come from a fringe of triangles, which leaves a software renderer little to do at each pixel. */
static const char fragment_shader[] = "precision mediump float;\n"
                                      "uniform sampler2D atlas; varying vec2 texel; varying vec4 paint;\n"
                                      "void main() { gl_FragColor = paint * texture2D(atlas, texel).a; }";

static void attach_shader(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

unsigned program_create(const char *vertex, const char *fragment, const char *const attributes[3], tp_error *error) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment);
    for (GLuint i = 0; i < 3; i++) {
        glBindAttribLocation(program, i, attributes[i]);
        glEnableVertexAttribArray(i);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    char log[200] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    tp_fail(error, TP_ERROR_PLATFORM, NULL, "a shader doesn't build: %s", log);
    return 0;
}

bool batch_open(batch *b, tp_error *error) {
    b->program = program_create(vertex_shader, fragment_shader, (const char *[]){"clip", "uv", "colour"}, error);
    glGenBuffers(1, &b->vertex_buffer);
    glGenBuffers(1, &b->index_buffer);
    glGenTextures(1, &b->atlas);
    glBindTexture(GL_TEXTURE_2D, b->atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, ATLAS_SIZE, ATLAS_SIZE, 0, GL_ALPHA, GL_UNSIGNED_BYTE, NULL);
    /* Shapes read the first texel, so that they share a call with text. */
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_ALPHA, GL_UNSIGNED_BYTE, &(uint8_t){255});
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPolygonOffset(-2, -4);
    return b->program != 0;
}

static void use_state(const shell *sh) {
    if (sh->batch.on_ground) {
        canvas_use_picture(sh);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_POLYGON_OFFSET_FILL);
    } else {
        glViewport(0, 0, (GLsizei)sh->window_size.x, (GLsizei)sh->window_size.y);
        glDisable(GL_DEPTH_TEST);
    }
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glUseProgram(sh->batch.program);
}

void batch_flush(shell *sh) {
    batch *b = &sh->batch;
    if (!b->index_count) return;
    use_state(sh);
    sh->models.ready = false;
    glBindBuffer(GL_ARRAY_BUFFER, b->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, b->vertex_count * (GLsizeiptr)sizeof *b->vertices, b->vertices, GL_STREAM_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, b->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, b->index_count * (GLsizeiptr)sizeof *b->indices, b->indices, GL_STREAM_DRAW);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(batch_vertex), BUFFER_OFFSET(batch_vertex, clip));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(batch_vertex), BUFFER_OFFSET(batch_vertex, u));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(batch_vertex), BUFFER_OFFSET(batch_vertex, colour));
    glDrawElements(GL_TRIANGLES, b->index_count, GL_UNSIGNED_SHORT, NULL);
    b->vertex_count = b->index_count = 0;
}

int batch_reserve(shell *sh, int vertices, int indices, bool on_ground) {
    batch *b = &sh->batch;
    if (on_ground != b->on_ground || b->vertex_count + vertices > BATCH_VERTICES ||
        b->index_count + indices > BATCH_INDICES)
        batch_flush(sh);
    b->on_ground = on_ground;
    return b->vertex_count;
}

void batch_clip(batch *b, const float clip[4], rgba premultiplied) {
    batch_vertex *vertex = &b->vertices[b->vertex_count++];
    *vertex = (batch_vertex){{clip[0], clip[1], clip[2], clip[3]}, 0.5f / ATLAS_SIZE, 0.5f / ATLAS_SIZE};
    rgba_unpack(premultiplied, vertex->colour);
}

void batch_pixel(shell *sh, tp_vec2 pixel, tp_vec2 texel, rgba premultiplied) {
    batch_vertex *vertex = &sh->batch.vertices[sh->batch.vertex_count++];
    *vertex = (batch_vertex){
        .clip = {pixel.x / sh->window_size.x * 2 - 1, 1 - pixel.y / sh->window_size.y * 2, 0, 1},
        .u = texel.x / ATLAS_SIZE,
        .v = texel.y / ATLAS_SIZE,
    };
    rgba_unpack(premultiplied, vertex->colour);
}

void batch_triangle(batch *b, int first, int second, int third) {
    b->indices[b->index_count++] = (uint16_t)first;
    b->indices[b->index_count++] = (uint16_t)second;
    b->indices[b->index_count++] = (uint16_t)third;
}

void batch_band(batch *b, int first, int rows, int lanes, bool closed) {
    for (int row = 0; row < (closed ? rows : rows - 1); row++) {
        int here = first + row * lanes;
        int next = first + (row + 1) % rows * lanes;
        for (int lane = 0; lane + 1 < lanes; lane++) {
            batch_triangle(b, here + lane, here + lane + 1, next + lane + 1);
            batch_triangle(b, here + lane, next + lane + 1, next + lane);
        }
    }
}
