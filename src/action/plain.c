/* The fast path. Most actions are plain: keys, buttons or the mouse's motion, with no chord, timing or travel, where
 * there is little to work out. It gives the same frames as the four stages, whose shaping it asks beforehand. */
#include "action/carry.h"
#include "action/map.h"

static void prepare_steps(const tpi_shaping *shaping, tpi_bound *bound) {
    const uint64_t since[TPI_MOST_PARTS] = {0};
    float diagonal = tpi_shape_parts(shaping, (const float[]){1, 0, 1, 0}, since).x;
    for (int axis = 0; axis < 2; axis++) {
        bound->plain_steps[axis][0] = tpi_round(shaping->steps[axis], TPI_VALUE_LIMIT);
        bound->plain_steps[axis][1] = tpi_round(diagonal * shaping->steps[axis], TPI_VALUE_LIMIT);
    }
}

static bool has_all_the_motion(const tpi_reader *reader, const tpi_part *part) {
    bool has_all = !reader->player->has_sum_chords;
    for (unsigned lane = part->last.lane; lane < part->last.lane + part->last.lane_count; lane++) {
        has_all &= !tpi_is_wheel_lane(lane) && tpi_can_see(reader, part, tpi_home(lane, 0));
    }
    return has_all;
}

bool tpi_prepare_plain(const tpi_reader *reader, const tpi_action *action, tpi_bound *bound) {
    for (int slot = 0; slot < bound->set.count; slot++) {
        const tpi_binding *binding = &bound->set.bindings[slot];
        bool simple = binding->form <= TPI_FORM_PARTS || binding->form == TPI_FORM_SUM;
        if (!simple || binding->timing.rule != TPI_AT_ONCE || binding->shaping.analog || binding->has_chord)
            return false;
    }
    if (action->type == TP_TYPE_BUTTON) return !action->count;
    if (bound->set.count != 1) return false;
    const tpi_binding *only = bound->set.bindings;
    if (only->form == TPI_FORM_SUM) return has_all_the_motion(reader, only->parts);
    prepare_steps(&only->shaping, bound);
    return only->shaping.opposed == TP_OPPOSED_CANCEL;
}

static bool merge_plain_motion(const tpi_devices *devices, const tpi_action *action, tpi_bound *bound,
                               tp_frame *frame) {
    const tpi_binding *binding = bound->set.bindings;
    const double *sums = &devices->sums[binding->parts[0].last.index];
    int32_t *values = &frame->values[action->handle.slot];
    int32_t any = values[0] = tpi_add_carrying(0, sums[0] * binding->shaping.steps[0], &bound->carry[0]);
    if (action->count == 2)
        any |= values[1] = tpi_add_carrying(0, sums[1] * binding->shaping.steps[1], &bound->carry[1]);
    tpi_set_bit(&frame->fleeting, action->handle.slot, any != 0);
    bound->fired = any != 0;
    return any != 0;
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
        bool held = bound->sum_slots ? merge_plain_motion(reader->map->devices, action, bound, frame)
                    : action->count  ? merge_plain_parts(action, bound, &frame->values[action->handle.slot])
                                     : merge_plain_button(bound);
        tpi_set_bit(frame->held, action->handle.id - 1U, held);
    }
}
