/* Timing: from a control that is down or up to a button that fires. */
#include "action/binding.h"

static int count_up(int ticks) {
    return ticks < INT32_MAX ? ticks + 1 : ticks;
}

static bool step_taps(tpi_timing *timing, bool pressed, bool down) {
    tpi_timer *timer = &timing->timer;
    timer->ticks_since_press = count_up(timer->ticks_since_press);
    if (pressed) {
        timer->presses = timer->ticks_since_press <= timing->second ? timer->presses + 1 : 1;
        timer->ticks_since_press = 0;
        timer->on = timer->presses == timing->first;
        if (timer->on) timer->presses = 0;
    }
    return timer->on && down;
}

static bool step_repeat(tpi_timing *timing) {
    tpi_timer *timer = &timing->timer;
    int first_repeat = timing->first + 1;
    if (timer->ticks_down == first_repeat + timing->second) timer->ticks_down = first_repeat;
    return timer->ticks_down == 1 || timer->ticks_down == first_repeat;
}

bool tpi_step_timing(tpi_timing *timing, bool down, bool aborted) {
    tpi_timer *timer = &timing->timer;
    int ticks_before = timer->ticks_down;
    bool pressed = down && !ticks_before, let_go = !down && ticks_before && !aborted;
    timer->ticks_down = down ? count_up(ticks_before) : 0;
    if (aborted) timer->presses = 0;

    switch (timing->rule) {
    case TPI_HOLD: return timer->ticks_down >= timing->first;
    case TPI_TAP: return let_go && ticks_before <= timing->first;
    case TPI_TAPS: return step_taps(timing, pressed, down);
    case TPI_REPEAT: return step_repeat(timing);
    case TPI_TOGGLE: timer->on = timer->on != pressed; return timer->on;
    default: return down;
    }
}
