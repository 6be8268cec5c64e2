/* The fast path. Most actions are plain: keys and buttons with no chord, timing or travel, where there is nothing to
 * work out but which parts are down. It gives the same frames as the four stages, whose shaping it asks beforehand. */
#include "action/map.h"
#include "base/exact.h"

static void prepare_steps(const tpi_shaping *shaping, tpi_bound *bound) {
    const uint64_t since[TPI_MOST_PARTS] = {0};
    float diagonal = tpi_shape_parts(shaping, (const float[]){1, 0, 1, 0}, since).x;
    for (int axis = 0; axis < 2; axis++) {
        bound->plain_steps[axis][0] = tpi_round(shaping->steps[axis], TPI_VALUE_LIMIT);
        bound->plain_steps[axis][1] = tpi_round(diagonal * shaping->steps[axis], TPI_VALUE_LIMIT);
    }
}

bool tpi_prepare_plain(const tpi_action *action, tpi_bound *bound) {
    if (action->type == TP_TYPE_BUTTON) return !action->count;
    const tpi_binding *only = bound->set.count == 1 ? bound->set.bindings : NULL;
    if (!only || only->form != TPI_FORM_PARTS || only->shaping.opposed != TP_OPPOSED_CANCEL) return false;
    prepare_steps(&only->shaping, bound);
    return true;
}

static bool merge_plain_parts(const tpi_action *action, tpi_bound *bound, int32_t *values) {
    const tpi_part *parts = bound->set.bindings->parts;
    int right = parts[TPI_RIGHT].holders != 0, left = parts[TPI_LEFT].holders != 0;
    int up = parts[TPI_UP].holders != 0, down = parts[TPI_DOWN].holders != 0;
    int x = right - left, y = up - down;
    values[0] = x * bound->plain_steps[0][y != 0];
    if (action->count == 2) values[1] = y * bound->plain_steps[1][x != 0];
    bound->fired = (uint8_t)(right | left | up | down);
    return bound->fired;
}

static bool merge_plain_button(tpi_bound *bound) {
    unsigned fired = 0;
    for (int slot = 0; slot < bound->set.count; slot++) {
        fired |= (unsigned)(bound->set.bindings[slot].parts[0].holders != 0) << slot;
    }
    bound->fired = (uint8_t)fired;
    return (fired | bound->held_by_ui) != 0;
}

void tpi_merge_plain(const tpi_reader *reader, unsigned word, uint64_t actions) {
    for (; actions; actions &= actions - 1) {
        tpi_action *action = reader->map->actions[word * 64 + tpi_lowest_bit(actions)];
        tpi_bound *bound = &action->players[reader->player_index];
        tp_frame *frame = &reader->player->frames[action->handle.local];
        bool held = action->count ? merge_plain_parts(action, bound, &frame->values[action->handle.slot])
                                  : merge_plain_button(bound);
        tpi_set_bit(frame->held, action->handle.id - 1U, held);
    }
}
