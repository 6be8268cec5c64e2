#include "input/focus.h"

#include <math.h>

#include "input/input.h"

/* Seconds until a held direction repeats, and between repeats. */
static const double focus_delay = 0.4, focus_interval = 0.1;

/* A stick keeps its direction until it leans this much further in another, so a diagonal doesn't flicker. */
static const float stick_loyalty = 1.5F;

/* A step sideways costs this many forwards, so the focus keeps to its row or column. */
static const float sideways_cost = 3;

/* A region's extent in the window, turned so that `way` is along the positive `ahead`. */
typedef struct extent {
    float ahead[2], aside[2];
} extent;

static extent extent_of(const tp_input *input, const tp_region *region, int way) {
    const tp_viewport *viewport = &input->views.viewports[region->view];
    tp_rect rect = region->rect;
    tp_vec2 low = tp_view_to_window(viewport, (tp_vec2){rect.x, rect.y});
    tp_vec2 high = tp_view_to_window(viewport, (tp_vec2){rect.x + rect.width, rect.y + rect.height});
    switch (way) {
    case TPI_RIGHT: return (extent){{low.x, high.x}, {low.y, high.y}};
    case TPI_LEFT: return (extent){{-high.x, -low.x}, {low.y, high.y}};
    case TPI_DOWN: return (extent){{low.y, high.y}, {low.x, high.x}};
    default: return (extent){{-high.y, -low.y}, {low.x, high.x}};
    }
}

/* Infinite for a region that isn't in that direction. Of two that are as near, the one that is more in line wins. */
static float cost_of_step(extent from, extent to) {
    if (to.ahead[0] <= (from.ahead[0] + from.ahead[1]) / 2 || to.ahead[1] <= from.ahead[1]) return INFINITY;
    float gap_aside = fmaxf(fmaxf(to.aside[0] - from.aside[1], from.aside[0] - to.aside[1]), 0);
    float out_of_line = fabsf(to.aside[0] + to.aside[1] - from.aside[0] - from.aside[1]);
    return to.ahead[0] - from.ahead[1] + sideways_cost * gap_aside + out_of_line / 1000;
}

static void move_focus(tp_input *input, int way, double seconds_to_repeat) {
    tpi_ui *ui = &input->ui;
    tpi_steering *steering = &input->steering;
    double ticks = seconds_to_repeat * input->map.settings.tick_rate * input->map.players[steering->player].timing;
    steering->way = way;
    steering->repeats_at = input->time + (int64_t)(ticks * TPI_TICK);
    extent from = extent_of(input, &ui->regions[ui->focused], way);
    float least = INFINITY;
    for (int i = ui->backdrop + 1; i < ui->region_count; i++) {
        const tp_region *region = &ui->regions[i];
        if (!region->focusable || !input->views.viewports[region->view].valid) continue;
        float cost = cost_of_step(from, extent_of(input, region, way));
        if (!(cost < least)) continue;
        least = cost;
        ui->focused = i;
        ui->focus_mover = steering->player;
    }
}

void tpi_steer_focus(tp_input *input, const tpi_change *press, int way, int player) {
    tpi_steering *steering = &input->steering;
    unsigned stick = tpi_info_of(press->element.code)->stick;
    if (stick && stick == tpi_info_of(steering->held.code)->stick && press->element.unit == steering->held.unit) return;
    *steering = (tpi_steering){press->element, -1, player, 0};
    if (!stick) move_focus(input, way, focus_delay);
}

/* The direction that is held now, or -1. */
static int way_held(const tpi_devices *devices, const tpi_steering *steering) {
    uint16_t stick = tpi_info_of(steering->held.code)->stick;
    if (!stick) return tpi_state_of(devices, steering->held)->value != 0 ? steering->way : -1;
    tp_vec2 tilt = tpi_stick_value(devices, tpi_element_beside(steering->held, stick));
    const float leans[TPI_DIRECTIONS] = {tilt.x, -tilt.x, tilt.y, -tilt.y};
    int way = steering->way >= 0 && leans[steering->way] >= TPI_THRESHOLD_UP ? steering->way : -1;
    float most = way < 0 ? 0 : leans[way] * stick_loyalty;
    for (int i = 0; i < TPI_DIRECTIONS; i++) {
        if (leans[i] < TPI_THRESHOLD_DOWN || leans[i] <= most) continue;
        most = leans[i];
        way = i;
    }
    return way;
}

void tpi_step_focus(tp_input *input) {
    tpi_steering *steering = &input->steering;
    if (input->ui.focused < 0) steering->held = (tpi_element){0};
    if (!steering->held.code) return;
    int way = way_held(&input->map.devices, steering);
    /* A flick that was over before the tick still moves it. */
    if (way < 0 && steering->way < 0) move_focus(input, tpi_info_of(steering->held.code)->direction, focus_delay);
    if (way < 0) {
        steering->held = (tpi_element){0};
    } else if (way != steering->way) {
        move_focus(input, way, focus_delay);
    } else if (input->time + TPI_TIME_SLACK >= steering->repeats_at) {
        move_focus(input, way, focus_interval);
    }
}
