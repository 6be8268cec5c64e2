/* Text. A glyph is drawn into the atlas at the very size it has on the screen, so it is sharp in any window. */
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <GLES2/gl2.h>
#include <stb/stb_truetype.h>

#include "internal.h"

/* The build makes these from an installed font. */
extern const unsigned char shell_regular_font[], shell_bold_font[];

enum { GLYPH_SLOTS = 8192, LARGEST_GLYPH = 384, PHASES = 3 /* of a pixel, at which a glyph may begin */ };

static const float line_spacing = 1.3f;

typedef struct glyph {
    uint64_t key; /* 0 in a free slot */
    int x, y, width, height;
    int left, top;
} glyph;

struct typeset {
    stbtt_fontinfo fonts[2];
    int count;
    int shelf_x, shelf_y, shelf_height;
    glyph glyphs[GLYPH_SLOTS];
    unsigned char bitmap[LARGEST_GLYPH * LARGEST_GLYPH];
};

static void empty_atlas(typeset *set) {
    memset(set->glyphs, 0, sizeof set->glyphs);
    set->count = set->shelf_y = 0;
    set->shelf_x = set->shelf_height = 2;
}

typeset *typeset_create(tp_error *error) {
    typeset *set = tp_allocate(NULL, 1, sizeof *set, error);
    if (!set) return NULL;
    empty_atlas(set);
    if (stbtt_InitFont(&set->fonts[0], shell_regular_font, 0) && stbtt_InitFont(&set->fonts[1], shell_bold_font, 0))
        return set;
    tp_fail(error, TP_ERROR_INVALID, NULL, "the font that was built in isn't TrueType");
    tp_free(NULL, set);
    return NULL;
}

static glyph *find_slot(typeset *set, uint64_t key) {
    size_t slot = (size_t)(key * 0x9e3779b97f4a7c15U >> 40) % GLYPH_SLOTS;
    while (set->glyphs[slot].key && set->glyphs[slot].key != key) slot = (slot + 1) % GLYPH_SLOTS;
    return &set->glyphs[slot];
}

static void find_room(shell *sh, glyph *made) {
    typeset *set = sh->typeset;
    if (set->shelf_x + made->width > ATLAS_SIZE) {
        set->shelf_y += set->shelf_height;
        set->shelf_x = set->shelf_height = 0;
    }
    if (set->shelf_y + made->height > ATLAS_SIZE || set->count == GLYPH_SLOTS / 2) {
        batch_flush(sh);
        empty_atlas(set);
    }
    made->x = set->shelf_x;
    made->y = set->shelf_y;
    set->shelf_x += made->width + 1;
    if (made->height >= set->shelf_height) set->shelf_height = made->height + 1;
    set->count++;
}

static glyph get_glyph(shell *sh, bool bold, int index, int half_pixels, int phase) {
    typeset *set = sh->typeset;
    uint64_t key = (uint64_t)half_pixels << 32 | (uint64_t)index << 8 | (uint64_t)phase << 1 | bold;
    if (find_slot(set, key)->key) return *find_slot(set, key);

    const stbtt_fontinfo *font = &set->fonts[bold];
    float scale = stbtt_ScaleForMappingEmToPixels(font, (float)half_pixels / 2);
    float shift = (float)phase / PHASES;
    glyph made = {.key = key};
    stbtt_GetGlyphBitmapBoxSubpixel(font, index, scale, scale, shift, 0, &made.left, &made.top, &made.width,
                                    &made.height);
    made.width -= made.left;
    made.height -= made.top;
    if (made.width > LARGEST_GLYPH || made.height > LARGEST_GLYPH) return (glyph){0};
    find_room(sh, &made);
    stbtt_MakeGlyphBitmapSubpixel(font, set->bitmap, made.width, made.height, made.width, scale, scale, shift, 0,
                                  index);
    glTexSubImage2D(GL_TEXTURE_2D, 0, made.x, made.y, made.width, made.height, GL_ALPHA, GL_UNSIGNED_BYTE, set->bitmap);
    return *find_slot(set, key) = made;
}

static void draw_glyph(shell *sh, const text_style *style, int index, tp_vec2 pen) {
    int half_pixels = (int)lrintf(style->size * sh->space.scale * 2);
    if (half_pixels < 2) return;
    float x = floorf(pen.x);
    glyph shape = get_glyph(sh, style->bold, index, half_pixels, (int)((pen.x - x) * PHASES) % PHASES);
    if (!shape.width) return;
    int first = batch_reserve(sh, 4, 6, false);
    for (int corner = 0; corner < 4; corner++) {
        int across = corner % 2 * shape.width;
        int down = corner / 2 * shape.height;
        batch_pixel(sh, (tp_vec2){x + (float)(shape.left + across), roundf(pen.y) + (float)(shape.top + down)},
                    (tp_vec2){(float)(shape.x + across), (float)(shape.y + down)}, rgba_premultiply(style->colour));
    }
    batch_band(&sh->batch, first, 2, 2, false);
}

/* Reads one character. Bytes that aren't UTF-8 give the replacement character. */
static int next_character(const char **text) {
    int lead = (unsigned char)*(*text)++;
    if (lead < 0x80) return lead;
    int more = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    int character = lead & 0x3f >> more;
    for (int i = 0; i < more; i++) {
        if (((unsigned char)**text & 0xc0) != 0x80) return 0xfffd;
        character = character << 6 | (*(*text)++ & 0x3f);
    }
    return more ? character : 0xfffd;
}

/* Returns the width of some text, and draws it if there is a `pen`, which is on the baseline, in pixels. */
static float set_run(shell *sh, const text_style *style, const char *text, const char *end, const tp_vec2 *pen) {
    const stbtt_fontinfo *font = &sh->typeset->fonts[style->bold];
    float scale = stbtt_ScaleForMappingEmToPixels(font, style->size);
    float width = 0;
    for (int before = 0; text < end;) {
        int index = stbtt_FindGlyphIndex(font, next_character(&text));
        if (before) width += scale * (float)stbtt_GetGlyphKernAdvance(font, before, index);
        if (pen) draw_glyph(sh, style, index, (tp_vec2){pen->x + width * sh->space.scale, pen->y});
        int advance = 0;
        stbtt_GetGlyphHMetrics(font, index, &advance, NULL);
        width += scale * (float)advance;
        before = index;
    }
    return width;
}

static const char *line_end(shell *sh, const text_style *style, const char *text) {
    if (style->wrap <= 0) return text + strcspn(text, "\n");
    const char *end = text + strcspn(text, " \n");
    float width = set_run(sh, style, text, end, NULL);
    while (*end == ' ') {
        const char *word_end = end + 1 + strcspn(end + 1, " \n");
        width += set_run(sh, style, end, word_end, NULL);
        if (width > style->wrap) break;
        end = word_end;
    }
    return end;
}

/* Returns the size of some text, and draws it if there is an `anchor`, in pixels. */
static tp_vec2 set_lines(shell *sh, text_style style, const char *text, const tp_vec2 *anchor) {
    const float middle_to_baseline = 0.35f;
    tp_vec2 size = {0};
    for (;; text++) {
        const char *end = line_end(sh, &style, text);
        float width = set_run(sh, &style, text, end, NULL);
        if (anchor) {
            tp_vec2 pen = {anchor->x - width * (float)style.align / 2 * sh->space.scale,
                           anchor->y + (size.y + style.size * middle_to_baseline) * sh->space.scale};
            set_run(sh, &style, text, end, &pen);
        }
        size = (tp_vec2){fmaxf(size.x, width), size.y + style.size * line_spacing};
        text = end;
        if (!*text) return size;
    }
}

static text_style with_defaults(text_style style) {
    if (style.size <= 0) style.size = 16;
    if (!style.colour) style.colour = 0xffffffff;
    return style;
}

tp_vec2 measure_text(shell *sh, text_style style, const char *text) {
    return set_lines(sh, with_defaults(style), text, NULL);
}

tp_vec2 draw_text(shell *sh, tp_vec2 at, text_style style, const char *format, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    style = with_defaults(style);
    tp_vec2 anchor = space_to_pixel(&sh->space, at);
    if (style.shadow) {
        text_style shade = style;
        shade.colour = rgba_fade(style.colour & 0xff, 0.6f) | 0x01010100;
        float drop = fmaxf(1, roundf(style.size * sh->space.scale / 16));
        set_lines(sh, shade, text, &(tp_vec2){anchor.x + drop / 2, anchor.y + drop});
    }
    return set_lines(sh, style, text, &anchor);
}
