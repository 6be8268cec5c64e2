/* Only whole numbers are printed, as "%f" would follow the locale. */
#include "playtest/page.h"

#include <inttypes.h>
#include <string.h>

enum { CHART_WIDTH = 520, CHART_HEIGHT = 170, MAP_PIXELS = 520, SHADES = 6 };

static const char style[] =
    ":root{color-scheme:light dark;--ink:#1c2330;--faint:#5d6878;--line:#d9dee6;--card:#fff;--good:#17703c;"
    "--bad:#b3261e;--chart:#2563c9;background:#f3f5f8}"
    "@media(prefers-color-scheme:dark){:root{--ink:#e7ebf1;--faint:#9aa5b5;--line:#333c4a;--card:#1b212b;"
    "--good:#62d28c;--bad:#ff8f87;--chart:#7fb0ff;background:#11151c}}"
    "body{font:15px/1.45 system-ui,sans-serif;color:var(--ink);max-width:1120px;margin:24px auto;padding:0 16px}"
    "h1{font-size:24px;margin:0}h2{font-size:16px;margin:0 0 8px}p{margin:4px 0;overflow-wrap:anywhere}"
    "main{columns:420px;margin-top:16px}"
    "section{break-inside:avoid;background:var(--card);border:1px solid var(--line);border-radius:8px;padding:14px "
    "16px;"
    "margin-bottom:16px}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td,th{text-align:right;padding:2px 0;border-top:1px solid var(--line)}"
    "th{border:0;font-weight:400}th,small{color:var(--faint)}td:first-child,th:first-child{text-align:left}"
    ".good{color:var(--good)}.bad{color:var(--bad)}"
    "svg{width:100%;display:block}text{font-size:12px;fill:var(--faint)}"
    ".map text{fill:var(--ink);stroke:var(--card);stroke-width:3;paint-order:stroke}"
    ".key{display:inline-block;width:18px;height:10px}";

/* From few visits to many. */
static const char *const shades[SHADES] = {"#fde9b0", "#fbc765", "#f59a3c", "#e2602f", "#b4303a", "#6e1846"};

/* Writes such as "1,250,000". */
static void add_number(tpi_buffer *html, uint64_t number) {
    uint64_t place = 1;
    while (number / place >= 1000) place *= 1000;
    tpi_buffer_print(html, "%" PRIu64, number / place);
    while (place /= 1000) tpi_buffer_print(html, ",%03d", (int)(number / place % 1000));
}

static void add_table(tpi_buffer *html, const tpi_sightings *sightings, bool are_goals) {
    if (!sightings->count) return;
    int seen = 0;
    for (int i = 0; i < sightings->count; i++) seen += sightings->list[i].count > 0;
    tpi_buffer_print(html, "<section><h2>%s: %d of %d %s</h2><table><tr><th>Name%s<th>First at tick",
                     are_goals ? "Goals" : "Events", seen, sightings->count, are_goals ? "met" : "seen",
                     are_goals ? "" : "<th>Times");
    for (const tpi_sighting *each = sightings->list; each < sightings->list + sightings->count; each++) {
        tpi_buffer_print(html, "<tr%s><td>", each->count ? "" : " class=bad");
        tpi_add_escaped(html, each->name);
        if (!are_goals) {
            tpi_buffer_print(html, "<td>");
            add_number(html, each->count);
        }
        tpi_buffer_print(html, "<td>%s", each->count ? "" : "never");
        if (each->count) add_number(html, each->first_tick);
    }
    tpi_buffer_print(html, "</table></section>\n");
}

static int scaled(uint64_t part, uint64_t whole, int size) {
    return whole ? (int)((double)part / (double)whole * size) : 0;
}

static void add_curve(tpi_buffer *html, const tpi_coverage *coverage) {
    uint64_t states = tpi_count_states(coverage), most = states;
    for (int i = 0; i < coverage->curve_count; i++)
        most = coverage->curve[i].states > most ? coverage->curve[i].states : most;
    tpi_buffer_print(html,
                     "<section><h2>Different states over time</h2><svg role=img aria-label='States over time' "
                     "viewBox='0 -18 %d %d'><path d='M0 0H%dM0 %dH%d' stroke='var(--line)'/>"
                     "<polyline fill=none stroke='var(--chart)' stroke-width=2 points='0,%d",
                     CHART_WIDTH, CHART_HEIGHT + 36, CHART_WIDTH, CHART_HEIGHT, CHART_WIDTH, CHART_HEIGHT);
    for (int i = 0; i <= coverage->curve_count; i++) {
        tpi_curve_point point =
            i < coverage->curve_count ? coverage->curve[i] : (tpi_curve_point){coverage->ticks, states};
        tpi_buffer_print(html, " %d,%d", scaled(point.tick, coverage->ticks, CHART_WIDTH),
                         CHART_HEIGHT - scaled(point.states, most, CHART_HEIGHT));
    }
    tpi_buffer_print(html, "'/><text y=-5>");
    add_number(html, most);
    tpi_buffer_print(html, " states</text><text y=%d>0</text><text x=%d y=%d text-anchor=end>", CHART_HEIGHT + 15,
                     CHART_WIDTH, CHART_HEIGHT + 15);
    add_number(html, coverage->ticks);
    tpi_buffer_print(
        html,
        " ticks</text></svg><small>A line that still climbs means that more play finds more.</small></section>\n");
}

/* Each shade has as many tiles, since a few places take most of the visits. */
static int shade_of(const tpi_heat_map *map, uint32_t visits) {
    int visited = 0, fewer = 0;
    for (int i = 0; i < TPI_MAP_SIDE * TPI_MAP_SIDE; i++) {
        uint32_t other = map->visits[i / TPI_MAP_SIDE][i % TPI_MAP_SIDE];
        visited += other > 0;
        fewer += other > 0 && other < visits;
    }
    return visited ? fewer * SHADES / visited : 0;
}

static void add_tiles(tpi_buffer *html, const tpi_heat_map *map, int pixels) {
    for (int32_t y = map->low.y; y <= map->high.y; y++) {
        for (int32_t x = map->low.x; x <= map->high.x; x++) {
            uint32_t visits = tpi_visits_at(map, x, y);
            if (!visits) continue;
            tpi_buffer_print(html, "<rect x=%d y=%d width=%d height=%d fill='%s'/>", (int)(x - map->low.x) * pixels,
                             (int)(y - map->low.y) * pixels, pixels, pixels, shades[shade_of(map, visits)]);
        }
    }
}

static void add_map(tpi_buffer *html, const tpi_heat_map *map, const tp_game *game) {
    if (!map->tile) return;
    int columns = map->high.x - map->low.x + 1, rows = map->high.y - map->low.y + 1;
    int pixels = MAP_PIXELS / (columns > rows ? columns : rows);
    tpi_buffer_print(html,
                     "<section><h2>Where the body went</h2><svg class=map role=img aria-label='Heat map' "
                     "shape-rendering=crispEdges viewBox='%d 0 %d %d'>",
                     (columns * pixels - MAP_PIXELS) / 2, MAP_PIXELS, rows * pixels);
    add_tiles(html, map, pixels);
    int64_t left = (int64_t)map->low.x * map->tile, top = (int64_t)map->low.y * map->tile;
    for (const tp_place *place = game->places; place && place->name; place++) {
        int x = (int)((place->at.x - left) * pixels / map->tile), y = (int)((place->at.y - top) * pixels / map->tile);
        tpi_buffer_print(
            html, "<circle cx=%d cy=%d r=3 fill='var(--ink)' stroke='var(--card)'/><text x=%d y=%d text-anchor=middle>",
            x, y, x, y - 7);
        tpi_add_escaped(html, place->name);
        tpi_buffer_print(html, "</text>");
    }
    tpi_buffer_print(html, "</svg><small>Seldom ");
    for (int i = 0; i < SHADES; i++) tpi_buffer_print(html, "<span class=key style=background:%s></span>", shades[i]);
    tpi_buffer_print(html, " often. From (%d, %d) at the top left to (%d, %d).</small></section>\n",
                     (int)(left / TP_POINT_ONE), (int)(top / TP_POINT_ONE),
                     (int)((left + (int64_t)columns * map->tile) / TP_POINT_ONE),
                     (int)((top + (int64_t)rows * map->tile) / TP_POINT_ONE));
}

bool tpi_write_page(const tpi_page *page, const char *path, tp_error *error) {
    const tpi_coverage *coverage = page->coverage;
    tpi_buffer html = {&page->game->allocator};
    tpi_buffer_print(
        &html,
        "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'><title>");
    tpi_add_escaped(&html, page->game->name);
    tpi_buffer_print(&html, ": coverage</title><style>%s</style>\n<h1>", style);
    tpi_add_escaped(&html, page->game->name);
    tpi_buffer_print(&html, ": what %s covered</h1><p>", page->player);
    add_number(&html, coverage->ticks);
    tpi_buffer_print(&html, " ticks, %s. <span class=%s>", page->seeds, *page->failure ? "bad" : "good");
    tpi_add_escaped(&html, *page->failure ? page->failure : "Nothing failed.");
    tpi_buffer_print(&html, "</span></p><main>\n");
    add_table(&html, &coverage->goals, true);
    add_table(&html, &coverage->events, false);
    add_curve(&html, coverage);
    add_map(&html, &coverage->map, page->game);
    tpi_buffer_print(&html, "</main></html>\n");
    bool written = tpi_write_buffer(path, &html, error);
    tpi_buffer_free(&html);
    return written;
}
