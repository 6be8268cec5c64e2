/* On-screen sticks and buttons, which are the controls of one more pad. */
#include <math.h>

#include "ui/ui.h"

static float offset_from_middle(float at, float start, float size) {
    return (at - start) / size * 2 - 1;
}

static void set_screen_control(tpi_ui *ui, tp_control control, bool down, tp_vec2 stick) {
    tpi_devices *devices = ui->devices;
    tpi_control_info info = tpi_describe(control.code);
    devices->seats_in_use |= 1U << TPI_SCREEN_SEAT;
    if (info.reading == TPI_READ_SWITCH) {
        tpi_set_pad_button(devices, TPI_SCREEN_SEAT, info.lane - (unsigned)TPI_LANE_PAD, down);
    } else if (info.reading == TPI_READ_HALF_AXIS) {
        tpi_set_pad_axis(devices, TPI_SCREEN_SEAT, tpi_axis_of_half(info.index), down);
    } else {
        tpi_set_pad_axis(devices, TPI_SCREEN_SEAT, info.index, info.index % 2 ? stick.y : stick.x);
        if (info.fits == TPI_FITS_VEC2) tpi_set_pad_axis(devices, TPI_SCREEN_SEAT, info.index + 1U, stick.y);
    }
}

void tpi_move_thumb(tpi_ui *ui, unsigned slot, tp_vec2 at) {
    const tp_region *region = &ui->thumbs[slot];
    if (!region->control.code || !ui->viewports[region->view].valid) return;
    tp_vec2 in_view = tp_window_to_view(&ui->viewports[region->view], at);
    tp_vec2 stick = {offset_from_middle(in_view.x, region->rect.x, region->rect.width),
                     -offset_from_middle(in_view.y, region->rect.y, region->rect.height)};
    float length = sqrtf(stick.x * stick.x + stick.y * stick.y);
    if (!isfinite(length)) stick = (tp_vec2){0};
    if (isfinite(length) && length > 1) stick = (tp_vec2){stick.x / length, stick.y / length};
    set_screen_control(ui, region->control, true, stick);
}

void tpi_lift_thumb(tpi_ui *ui, unsigned slot) {
    tp_control control = ui->thumbs[slot].control;
    ui->thumbs[slot].control = (tp_control){0};
    for (unsigned other = 0; other <= TPI_MOUSE_THUMB; other++) {
        if (ui->thumbs[other].control.code == control.code) return;
    }
    set_screen_control(ui, control, false, (tp_vec2){0});
}

/* A click is given to its region after the latch, so the mouse works these a tick later than a finger would. */
void tpi_follow_mouse_thumb(tpi_ui *ui) {
    const tpi_devices *devices = ui->devices;
    if (!devices->let_go) tpi_move_thumb(ui, TPI_MOUSE_THUMB, devices->live_mouse.position);
    if (tpi_latch_next_release(&devices->latch, TPI_LANE_LEFT)) tpi_lift_thumb(ui, TPI_MOUSE_THUMB);
}
