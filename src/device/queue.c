#include "device/queue.h"

#include <math.h>
#include <string.h>

/* Room that only the rare events may use, so that a flood loses no window size, focus or pad. */
enum { QUEUE_RESERVE = 64 };

static const float furthest_motion = 1e8F;

static bool is_finite_pair(tp_vec2 pair) {
    return isfinite(pair.x) && isfinite(pair.y);
}

static void add_to_total(_Atomic uint64_t *total, float motion) {
    uint64_t sum = atomic_load_explicit(total, memory_order_relaxed) + (uint64_t)(int64_t)(motion * TPI_MOTION_UNIT);
    atomic_store_explicit(total, sum, memory_order_release);
}

static void merge_motion(tpi_queue *queue, tp_vec2 motion) {
    if (!(fabsf(motion.x) + fabsf(motion.y) <= furthest_motion)) {
        if (!is_finite_pair(motion)) return;
        motion.x = fabsf(motion.x) > furthest_motion ? copysignf(furthest_motion, motion.x) : motion.x;
        motion.y = fabsf(motion.y) > furthest_motion ? copysignf(furthest_motion, motion.y) : motion.y;
    }
    add_to_total(&queue->motion_total[0], motion.x);
    add_to_total(&queue->motion_total[1], motion.y);
    queue->motion_unqueued = true;
}

static void merge_cursor(tpi_queue *queue, const tp_cursor_event *cursor) {
    if (!is_finite_pair(cursor->window) || !is_finite_pair(cursor->desktop)) return;
    uint64_t bits[2];
    memcpy(bits, cursor, sizeof bits);
    atomic_store_explicit(&queue->cursor_bits[0], bits[0], memory_order_release);
    atomic_store_explicit(&queue->cursor_bits[1], bits[1], memory_order_release);
    uint32_t moves = atomic_load_explicit(&queue->cursor_moves, memory_order_relaxed);
    atomic_store_explicit(&queue->cursor_moves, moves + 1, memory_order_release);
    queue->cursor_unqueued = true;
}

static void mark_motion(tpi_queue *queue, tpi_motion_mark *mark) {
    mark->type = TP_EVENT_MOTION;
    mark->total[0] = atomic_load_explicit(&queue->motion_total[0], memory_order_acquire);
    mark->total[1] = atomic_load_explicit(&queue->motion_total[1], memory_order_acquire);
}

static void mark_cursor(tpi_queue *queue, tpi_cursor_mark *mark) {
    mark->type = TP_EVENT_CURSOR;
    mark->moves = atomic_load_explicit(&queue->cursor_moves, memory_order_acquire);
    uint64_t window = atomic_load_explicit(&queue->cursor_bits[0], memory_order_acquire);
    uint64_t desktop = atomic_load_explicit(&queue->cursor_bits[1], memory_order_acquire);
    memcpy(&mark->cursor.window, &window, sizeof window);
    memcpy(&mark->cursor.desktop, &desktop, sizeof desktop);
}

static bool is_rare_event(tp_event_type type) {
    return type == TP_EVENT_CONNECT || type == TP_EVENT_DISCONNECT || type == TP_EVENT_FOCUS ||
           type == TP_EVENT_WINDOW || type == TP_EVENT_LOCK || type == TP_EVENT_LEAVE;
}

static void enqueue(tpi_queue *queue, const tp_event *event) {
    uint32_t tail = atomic_load_explicit(&queue->tail, memory_order_relaxed);
    uint32_t room = TPI_QUEUE_SIZE - (tail - atomic_load_explicit(&queue->head, memory_order_acquire));
    if (room < QUEUE_RESERVE && (room < 3 || !is_rare_event(event->type))) {
        atomic_fetch_add_explicit(&queue->overflows, 1, memory_order_release);
        return;
    }
    if (event->type != TP_EVENT_KEY || atomic_load_explicit(&queue->keys_part_motion, memory_order_relaxed)) {
        if (queue->motion_unqueued) mark_motion(queue, &queue->slots[tail++ % TPI_QUEUE_SIZE].motion);
        if (queue->cursor_unqueued) mark_cursor(queue, &queue->slots[tail++ % TPI_QUEUE_SIZE].cursor);
        queue->motion_unqueued = queue->cursor_unqueued = false;
    }
    queue->slots[tail++ % TPI_QUEUE_SIZE].event = *event;
    atomic_store_explicit(&queue->tail, tail, memory_order_release);
}

void tpi_queue_push(tpi_queue *queue, const tp_event *event) {
    if (event->type == TP_EVENT_MOTION) {
        merge_motion(queue, event->motion);
    } else if (event->type == TP_EVENT_CURSOR) {
        merge_cursor(queue, &event->cursor);
    } else {
        enqueue(queue, event);
    }
}

void tpi_queue_push_text(tpi_queue *queue, const char *text) {
    for (size_t left = strlen(text); left;) {
        size_t length = left < TP_EVENT_TEXT_SIZE ? left : TP_EVENT_TEXT_SIZE - 1;
        for (int back = 0; back < 3 && length < left && (text[length] & 0xc0) == 0x80; back++) length--;
        tp_event event = {.type = TP_EVENT_TEXT, .text = {0}};
        memcpy(event.text, text, length);
        enqueue(queue, &event);
        text += length;
        left -= length;
    }
}

void tpi_queue_open(tpi_queue *queue, tpi_batch *batch) {
    batch->head = atomic_load_explicit(&queue->head, memory_order_relaxed);
    batch->overflows = atomic_load_explicit(&queue->overflows, memory_order_acquire);
    uint32_t tail_before = atomic_load_explicit(&queue->tail, memory_order_acquire);
    mark_motion(queue, &batch->motion);
    mark_cursor(queue, &batch->cursor);
    batch->tail = atomic_load_explicit(&queue->tail, memory_order_acquire);
    /* If an event was queued meanwhile, the marks may be older than those ahead of it. The next batch catches up. */
    batch->has_marks = batch->tail == tail_before;
}

void tpi_queue_close(tpi_queue *queue, const tpi_batch *batch) {
    queue->overflows_seen = batch->overflows;
    atomic_store_explicit(&queue->head, batch->tail, memory_order_release);
}
