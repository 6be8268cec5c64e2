#include "device/queue.h"

#include <assert.h>
#include <limits.h>
#include <math.h>

#include "base/bits.h"
#include "base/memory.h"
#include "device/controls.h"

enum {
    PUSH_UNDER_WAY = 2,
    TRIES_TO_TAKE = 200, /* many times as long as a push, unless its thread has been put to sleep */
    ROOM_TO_MAKE = 64,   /* so that a flood doesn't go through the batch at every push */
    MOST_TRACKS = 64
};

/* Moves say where something is now, so a later one can stand in for an earlier one. */
static bool is_move(const tp_event *event) {
    switch (event->type) {
    case TP_EVENT_MOTION:
    case TP_EVENT_CURSOR:
    case TP_EVENT_GYRO:
    case TP_EVENT_ACCELEROMETER:
    case TP_EVENT_PAD_AXIS: return true;
    case TP_EVENT_JOYSTICK: return event->joystick.part == TP_JOYSTICK_AXIS;
    case TP_EVENT_TOUCH: return event->touch.phase == TP_TOUCH_MOVE;
    case TP_EVENT_KEY: return event->key.repeat;
    default: return false;
    }
}

/* A number that is equal for two events when they are about the same key, axis, finger or the like. */
static uint64_t subject_of(const tp_event *event) {
    uint32_t unit = 0, detail = tpi_code_of_event(event);
    switch (event->type) {
    case TP_EVENT_CONNECT:
    case TP_EVENT_DISCONNECT: unit = event->connect.device; break;
    case TP_EVENT_PAD_BUTTON: unit = event->pad_button.device; break;
    case TP_EVENT_PAD_AXIS: unit = event->pad_axis.device; break;
    case TP_EVENT_JOYSTICK: unit = event->joystick.device; break;
    case TP_EVENT_GYRO:
    case TP_EVENT_ACCELEROMETER: unit = event->sensor.device; break;
    case TP_EVENT_TOUCH: unit = event->touch.id; break;
    case TP_EVENT_LABEL: detail = event->label.usage; break;
    case TP_EVENT_FOCUS: detail = event->focused; break;
    default: break;
    }
    return (uint64_t)event->type << 56 | (uint64_t)is_move(event) << 48 | (uint64_t)detail << 32 | unit;
}

/* Where a move leaves an axis or a finger. Other moves have no extremes worth keeping. */
static tp_vec2 position_after(const tp_event *move) {
    if (move->type == TP_EVENT_PAD_AXIS) return (tp_vec2){move->pad_axis.value, 0};
    if (move->type == TP_EVENT_JOYSTICK) return (tp_vec2){move->joystick.value, 0};
    return move->type == TP_EVENT_TOUCH ? move->touch.at : (tp_vec2){0};
}

static void keep_marked_events(tpi_batch *batch, const uint64_t *marks) {
    int kept = 0;
    for (int i = 0; i < batch->count; i++) {
        if (tpi_bit(marks, (unsigned)i)) batch->events[kept++] = batch->events[i];
    }
    batch->count = kept;
}

/* The moves of one subject that a merge keeps: the last, and the furthest each way, so that a flick still presses. */
typedef struct move_track {
    uint64_t subject;
    int last, least_x, most_x, least_y, most_y;
} move_track;

/* The mean rate over both samples' time makes the same turn. */
static void merge_rates(tp_sensor_event *later, const tp_sensor_event *earlier) {
    double seconds = (double)later->seconds + earlier->seconds, share = earlier->seconds / seconds;
    if (!isfinite((float)seconds)) return;
    later->x = (float)(later->x * (1 - share) + earlier->x * share);
    later->y = (float)(later->y * (1 - share) + earlier->y * share);
    later->z = (float)(later->z * (1 - share) + earlier->z * share);
    later->seconds = (float)seconds;
}

static void extend_track(move_track *track, tp_event *events, int index) {
    tp_vec2 at = position_after(&events[index]);
    if (events[index].type == TP_EVENT_MOTION) {
        tp_vec2 *motion = &events[index].motion, earlier = events[track->last].motion;
        tp_vec2 sum = {motion->x + earlier.x, motion->y + earlier.y};
        if (isfinite(sum.x) && isfinite(sum.y)) *motion = sum;
    }
    if (events[index].type == TP_EVENT_GYRO) merge_rates(&events[index].sensor, &events[track->last].sensor);
    if (!(at.x > position_after(&events[track->least_x]).x)) track->least_x = index;
    if (!(at.x < position_after(&events[track->most_x]).x)) track->most_x = index;
    if (!(at.y > position_after(&events[track->least_y]).y)) track->least_y = index;
    if (!(at.y < position_after(&events[track->most_y]).y)) track->most_y = index;
    track->last = index;
}

static void mark_tracks(const move_track *tracks, int count, uint64_t *marks) {
    for (const move_track *track = tracks; track < tracks + count; track++) {
        const int kept[] = {track->last, track->least_x, track->most_x, track->least_y, track->most_y};
        for (int i = 0; i < TPI_COUNT(kept); i++) tpi_set_bit(marks, (unsigned)kept[i], true);
    }
}

/* A click keeps its place, and a chord its motion, only while moves don't merge across a press. */
static void merge_moves(tpi_batch *batch, bool across_presses) {
    uint64_t marks[TPI_BATCH_SIZE / 64] = {0};
    move_track tracks[MOST_TRACKS] = {{0}};
    int track_count = 0;
    for (int i = 0; i < batch->count; i++) {
        bool moves = is_move(&batch->events[i]);
        if (track_count == MOST_TRACKS || (!moves && !across_presses)) {
            mark_tracks(tracks, track_count, marks);
            track_count = 0;
        }
        if (!moves) {
            tpi_set_bit(marks, (unsigned)i, true);
            continue;
        }
        uint64_t subject = subject_of(&batch->events[i]);
        int track = 0;
        while (track < track_count && tracks[track].subject != subject) track++;
        if (track < track_count) {
            extend_track(&tracks[track], batch->events, i);
        } else {
            tracks[track_count++] = (move_track){subject, i, i, i, i, i};
        }
    }
    mark_tracks(tracks, track_count, marks);
    keep_marked_events(batch, marks);
}

static bool is_finger_phase(const tp_event *event, tp_touch_phase phase) {
    return event->type == TP_EVENT_TOUCH && event->touch.phase == phase;
}

/* Keeps the latest `most` events of each subject, so what is held at the end stays held, and nothing else is. */
static void drop_old_events(tpi_batch *batch, int most) {
    uint64_t marks[TPI_BATCH_SIZE / 64] = {0}, subjects[TPI_BATCH_SIZE];
    for (int i = batch->count - 1; i >= 0; i--) {
        subjects[i] = subject_of(&batch->events[i]);
        int later = 0, next = -1;
        for (int j = tpi_next_bit(marks, batch->count, i); j >= 0; j = tpi_next_bit(marks, batch->count, j + 1)) {
            if (subjects[j] == subjects[i] && later++ == 0) next = j;
        }
        bool kept = later < most || is_move(&batch->events[i]);
        tpi_set_bit(marks, (unsigned)i, kept);
        /* Each finger may have an id of its own, so one whose landing is dropped takes its lifting with it. */
        bool unlands = !kept && is_finger_phase(&batch->events[i], TP_TOUCH_BEGIN);
        if (unlands && !is_finger_phase(&batch->events[next], TP_TOUCH_BEGIN))
            tpi_set_bit(marks, (unsigned)next, false);
    }
    int before = batch->count;
    keep_marked_events(batch, marks);
    batch->dropped += (uint32_t)(before - batch->count);
}

/* Each step loses more than the one before, and is taken only if those weren't enough. */
static void make_room(tpi_batch *batch) {
    enum { FOUR_PRESSES = 8 };
    static const struct {
        int events_a_subject;
        bool across_presses;
    } steps[] = {{INT_MAX, false}, {FOUR_PRESSES, false}, {FOUR_PRESSES, true}, {1, true}};
    for (int i = 0; i < TPI_COUNT(steps) && batch->count > TPI_BATCH_SIZE - ROOM_TO_MAKE; i++) {
        if (steps[i].events_a_subject < INT_MAX) drop_old_events(batch, steps[i].events_a_subject);
        int before = batch->count;
        merge_moves(batch, steps[i].across_presses);
        if (steps[i].across_presses) batch->dropped += (uint32_t)(before - batch->count);
    }
    batch->jammed = batch->count == TPI_BATCH_SIZE;
}

static bool adds_exactly(float a, float b) {
    float sum = a + b;
    return sum == (double)a + b;
}

/* A mouse sends motion and cursor events in turn, thousands a second, so these merge as they come. */
static bool merge_mouse_move(tpi_batch *batch, const tp_event *event) {
    if (event->type != TP_EVENT_MOTION && event->type != TP_EVENT_CURSOR) return false;
    for (int i = batch->count - 1; i >= 0 && i >= batch->count - 2; i--) {
        tp_event *earlier = &batch->events[i];
        if (earlier->type != TP_EVENT_MOTION && earlier->type != TP_EVENT_CURSOR) return false;
        if (earlier->type != event->type) continue;
        if (event->type == TP_EVENT_CURSOR) {
            *earlier = *event;
            return true;
        }
        /* With no rounding here, a frame is the same whenever the queue is drained. */
        if (!adds_exactly(earlier->motion.x, event->motion.x) || !adds_exactly(earlier->motion.y, event->motion.y)) {
            return false;
        }
        earlier->motion = (tp_vec2){earlier->motion.x + event->motion.x, earlier->motion.y + event->motion.y};
        return true;
    }
    return false;
}

static void append_event(tpi_batch *batch, const tp_event *event) {
    if (merge_mouse_move(batch, event)) return;
    if (batch->count == TPI_BATCH_SIZE && !batch->jammed) make_room(batch);
    if (batch->jammed) {
        batch->dropped++;
    } else {
        batch->events[batch->count++] = *event;
    }
}

void tpi_queue_push(tpi_queue *queue, const tp_event *event) {
    uint32_t open = tpi_atomic_exchange(&queue->open, PUSH_UNDER_WAY);
    assert(open != PUSH_UNDER_WAY && "only one thread may push");
    if (open == PUSH_UNDER_WAY) return;
    append_event(&queue->batches[open], event);
    tpi_atomic_store(&queue->open, open);
}

const tpi_batch *tpi_queue_take(tpi_queue *queue) {
    uint32_t spare = queue->filling ^ 1;
    tpi_batch *empty = &queue->batches[spare];
    empty->count = 0;
    empty->dropped = 0;
    empty->jammed = false;
    for (int tries = 0; tries < TRIES_TO_TAKE; tries++) {
        if (!tpi_atomic_replace(&queue->open, queue->filling, spare)) continue;
        queue->filling = spare;
        return &queue->batches[spare ^ 1];
    }
    /* The tick doesn't wait for a thread that was put to sleep in a push. Its events come with the next. */
    return empty;
}
