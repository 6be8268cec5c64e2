#include "draw.h"

#include <stb/stb_easy_font.h>

enum { TILE = 20, WIDTH = COLUMNS * TILE, HEIGHT = ROWS * TILE };

static const uint32_t ink = 0x1d2438ff, paper = 0xf4f1e8ff, gold = 0xffc94dff, coral = 0xf2695cff, lit = 0x44598cff;

static const uint32_t screen_colours[TP_ITEM_TYPES] = {
    [TP_ITEM_PANEL] = 0x1d2438ff,  [TP_ITEM_SHADE] = 0x080a12d0,  [TP_ITEM_BINDING] = 0x283150ff,
    [TP_ITEM_SWITCH] = 0x283150ff, [TP_ITEM_SLIDER] = 0x283150ff, [TP_ITEM_BAR] = 0xffc94dff,
    [TP_ITEM_BUTTON] = 0x333e64ff, [TP_ITEM_KEY] = 0x333e64ff};

typedef struct canvas {
    SDL_Renderer *renderer;
    const tp_viewport *viewport;
} canvas;

/* Fills a rectangle of the view. Its corners are rounded to pixels, so that neighbours meet with no seam. */
static void fill(canvas to, tp_rect rect, uint32_t rgba) {
    tp_vec2 low = tp_view_to_window(to.viewport, (tp_vec2){rect.x, rect.y});
    tp_vec2 high = tp_view_to_window(to.viewport, (tp_vec2){rect.x + rect.width, rect.y + rect.height});
    SDL_SetRenderDrawColor(to.renderer, (Uint8)(rgba >> 24), (Uint8)(rgba >> 16), (Uint8)(rgba >> 8), (Uint8)rgba);
    SDL_RenderFillRect(to.renderer,
                       &(SDL_Rect){(int)low.x, (int)low.y, (int)high.x - (int)low.x, (int)high.y - (int)low.y});
}

/* `align` is 0 for left, 0.5 for centred and 1 for right. */
static void print(canvas to, float x, float y, float align, uint32_t rgba, const char *text) {
    char ascii[128] = {0}; /* the font has nothing else, and labels are UTF-8 */
    for (size_t i = 0, size = 0; text[i] && size < sizeof ascii - 1; i++) {
        if ((text[i] & 0xc0) != 0x80) ascii[size++] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    }
    static float quads[1024][4][4];
    int count =
        stb_easy_font_print(x - floorf(align * (float)stb_easy_font_width(ascii)), y, ascii, NULL, quads, sizeof quads);
    for (int i = 0; i < count; i++) {
        const float *low = quads[i][0], *high = quads[i][2];
        fill(to, (tp_rect){low[0], low[1], high[0] - low[0], high[1] - low[1]}, rgba);
    }
}

static void draw_cell(canvas to, const game_state *state, int column, int row) {
    float x = (float)column * TILE, y = (float)row * TILE;
    char cell = state->cells[row][column];
    if (cell == ROCK) {
        fill(to, (tp_rect){x, y, TILE, TILE}, (column + row) % 2 ? 0x4a4560ff : 0x4e4965ff);
        if (row > 0 && state->cells[row - 1][column] != ROCK) fill(to, (tp_rect){x, y, TILE, 5}, 0x7bc96fff);
    } else if (cell == BLOCK) {
        fill(to, (tp_rect){x, y, TILE, TILE}, 0xa86b3cff);
        fill(to, (tp_rect){x + 2, y + 2, TILE - 4, TILE - 4}, 0xdb9d5eff);
    } else if (cell == GEM) {
        for (int i = 0; i < 4; i++) {
            float wide = (float)(2 * i + 1), tall = 8 - wide;
            fill(to, (tp_rect){x + 10 - wide, y + 10 - tall, 2 * wide, 2 * tall}, gold);
        }
    }
}

static void draw_world(canvas to, const game_state *state, const tp_frame *frame) {
    for (int row = 0; row < ROWS; row++) {
        fill(to, (tp_rect){0, (float)row * TILE, WIDTH, TILE}, 0x35558aff + (uint32_t)row * 0x06060400);
        for (int column = 0; column < COLUMNS; column++) draw_cell(to, state, column, row);
    }
    if (frame->has_point && game_can_place(state, frame->point)) {
        int column = frame->point.x / CELL, row = frame->point.y / CELL;
        fill(to, (tp_rect){(float)column * TILE, (float)row * TILE, TILE, TILE}, 0xffffff50);
    }
    tp_vec2 at = tp_world_to_view(to.viewport, (tp_dvec2){(double)state->at.x / CELL, (double)state->at.y / CELL});
    fill(to, (tp_rect){at.x, at.y, (float)HERO_WIDTH * TILE / CELL, (float)HERO_HEIGHT * TILE / CELL}, coral);
    for (int eye = 0; eye < 2; eye++)
        fill(to, (tp_rect){at.x + (float)(3 + 5 * eye + 2 * state->facing), at.y + 4, 2, 4}, ink);
}

static void draw_bar(canvas to, const game *played, const controls *keys) {
    const game_state *state = &played->state;
    char text[256], run[TP_LABEL_SIZE], jump[TP_LABEL_SIZE], open[TP_LABEL_SIZE];
    fill(to, (tp_rect){0, 0, WIDTH, TILE}, ink);
    snprintf(text, sizeof text, "Gems %d of %d      Blocks %d", state->gems, GEMS, state->blocks);
    print(to, 10, 6, 0, gold, state->gems == GEMS ? "Every gem found. Well done!" : text);
    snprintf(text, sizeof text, "%s: run      %s: jump      Click: place or take a block      %s: controls",
             tp_action_label(keys->input, 0, played->run.action, run),
             tp_action_label(keys->input, 0, played->jump.action, jump),
             tp_action_label(keys->input, 0, tp_screen_opener(keys->screen), open));
    print(to, WIDTH - 10, 6, 1, paper, text);
    tp_set_regions(keys->input, &(tp_region){.rect = {0, 0, WIDTH, TILE}, .press = tp_screen_opener(keys->screen)}, 1,
                   NULL);
}

static void draw_screen(canvas to, const controls *keys) {
    tp_screen_picture shown = tp_screen_lay_out(keys->screen, &(tp_screen_area){{20, 40, 600, 290}, .row_height = 22});
    for (const tp_screen_item *item = shown.items; item && item < shown.items + shown.item_count; item++) {
        fill(to, item->rect, item->focused ? lit : screen_colours[item->type]);
        print(to, item->text_at.x, item->text_at.y - 3, item->centred ? 0.5f : 0, item->on ? gold : paper, item->text);
    }
    if (shown.item_count) tp_set_regions(keys->input, shown.regions, shown.region_count, NULL);
}

void draw(SDL_Renderer *renderer, const game *played, const tp_frame *frame, const controls *keys) {
    tp_camera camera = {.type = TP_CAMERA_2D, .centre = {COLUMNS / 2.0, ROWS / 2.0}, .zoom = TILE};
    tp_set_view(keys->input, 0, &(tp_view){.size = {WIDTH, HEIGHT}, .camera = camera}, NULL, NULL);
    canvas to = {renderer, tp_get_viewport(keys->input, 0)};
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    draw_world(to, &played->state, frame);
    draw_bar(to, played, keys);
    draw_screen(to, keys);
    SDL_RenderPresent(renderer);
}
