/* The list of regions, and which of them is at a spot. */
#include <math.h>

#include "base/memory.h"
#include "ui/ui.h"

void tpi_ui_init(tpi_ui *ui, tpi_devices *devices, const tp_viewport *viewports, int view_count) {
    *ui = (tpi_ui){.devices = devices, .viewports = viewports, .view_count = view_count, .backdrop = -1, .hovered = -1};
}

void tpi_ui_destroy(tpi_ui *ui) {
    tp_free(&ui->devices->settings.allocator, ui->regions);
}

static bool can_be_on_screen(tp_control control) {
    tpi_control_info info = tpi_describe(control.code);
    return (info.lane >= TPI_LANE_PAD && info.lane < TPI_LANE_HALF_AXIS) ||
           (tpi_is_pad_lane(info.lane) && (info.fits & (TPI_FITS_AXIS | TPI_FITS_VEC2)));
}

static const char *fault_of_region(const tpi_ui *ui, const tp_region *region) {
    tp_rect rect = region->rect;
    if (!isfinite(rect.x) || !isfinite(rect.y) || !isfinite(rect.width) || !isfinite(rect.height)) {
        return "its rectangle must be finite";
    }
    if (rect.width < 0 || rect.height < 0) return "its width and height can't be negative";
    if (region->view < 0 || region->view >= ui->view_count) return "its view is out of range";
    if (region->control.code && !can_be_on_screen(region->control)) {
        return "an on-screen control must be a pad's button, trigger or stick";
    }
    return NULL;
}

bool tpi_set_regions(tpi_ui *ui, const tp_region *regions, int count, tp_error *error) {
    assert(count >= 0);
    if (count > TP_MAX_REGIONS) {
        return tp_fail(error, TP_ERROR_LIMIT, "regions", "past the limit of %d regions", TP_MAX_REGIONS);
    }
    int backdrop = -1;
    for (int i = 0; i < count; i++) {
        const char *fault = fault_of_region(ui, &regions[i]);
        if (fault) return tp_fail(error, TP_ERROR_INVALID, NULL, "%s", fault) || tp_fail_at(error, "regions[%d]", i);
        if (regions[i].modal) backdrop = i;
    }
    if (count) {
        tp_region *kept = tpi_reserve(&ui->devices->settings.allocator, ui->regions, &ui->region_capacity, count,
                                      sizeof *kept, error);
        if (!kept) return false;
        ui->regions = memcpy(kept, regions, (size_t)count * sizeof *kept);
    }
    ui->in_use |= count > 0;
    ui->region_count = count;
    ui->backdrop = backdrop;
    if (ui->hovered >= count) ui->hovered = -1;
    return true;
}

static bool region_holds(const tp_region *region, tp_vec2 at) {
    tp_rect rect = region->rect;
    if (!(at.x >= rect.x && at.x <= rect.x + rect.width && at.y >= rect.y && at.y <= rect.y + rect.height))
        return false;
    if (rect.width == 0 || rect.height == 0) return false;
    float x = (at.x - rect.x) / rect.width * 2 - 1, y = (at.y - rect.y) / rect.height * 2 - 1;
    return !region->round || x * x + y * y <= 1;
}

int tpi_region_at(const tpi_ui *ui, tpi_spot spot) {
    if (ui->pointer_claimed) return -1;
    /* A locked cursor is nowhere that the player chose, and a crosshair must not swallow every shot. */
    bool placed = spot.known && spot.inside && !spot.locked;
    int view = -1;
    tp_vec2 at = {0};
    for (int i = ui->region_count - 1; placed && i > ui->backdrop; i--) {
        const tp_region *region = &ui->regions[i];
        if (!ui->viewports[region->view].valid) continue;
        if (region->view != view) at = tp_window_to_view(&ui->viewports[region->view], spot.at);
        view = region->view;
        if (region_holds(region, at)) return i;
    }
    return ui->backdrop;
}

bool tpi_ui_covers(const tpi_ui *ui, tpi_spot spot) {
    return ui->pointer_claimed || tpi_region_at(ui, spot) >= 0;
}

bool tpi_ui_uses(const tpi_ui *ui, tp_control control) {
    unsigned lane = tpi_describe(control.code).lane;
    if (lane == TPI_LANE_LEFT || tpi_is_wheel_lane(lane))
        return tpi_ui_covers(ui, tpi_spot_of(&ui->devices->live_mouse));
    bool used = false;
    for (int i = 0; i < ui->region_count; i++) {
        used |= lane == TPI_LANE_MOUSE + TP_MOUSE_RIGHT && ui->regions[i].right_press.id;
        /* A thumb that slides on a stick must not pan the page. */
        used |= lane == TPI_LANE_PAN && ui->regions[i].control.code;
    }
    return used;
}
