/* The event queue: one thread pushes while another takes, with no lock.
 *
 * Motion and the cursor come too fast to queue. The pusher keeps a running total of the one and the latest of the
 * other where the taker can read them, and queues them only ahead of some other event. So they merge, but never across
 * a press. */
#ifndef TICKPOINT_DEVICE_QUEUE_H
#define TICKPOINT_DEVICE_QUEUE_H

#include <stdatomic.h>

#include <tickpoint/device.h>

enum { TPI_QUEUE_SIZE = 1024 };

#define TPI_MOTION_UNIT 4294967296.0F

typedef struct tpi_motion_mark {
    tp_event_type type;
    uint64_t total[2]; /* fixed point, so that a difference is exact however long the game has run */
} tpi_motion_mark;

typedef struct tpi_cursor_mark {
    tp_event_type type;
    uint32_t moves;
    tp_cursor_event cursor;
} tpi_cursor_mark;

typedef union tpi_queued {
    tp_event event;
    tpi_motion_mark motion;
    tpi_cursor_mark cursor;
} tpi_queued;

typedef struct tpi_queue {
    /* Written by the pusher. */
    _Atomic uint32_t tail;
    _Atomic uint32_t overflows;
    _Atomic uint64_t motion_total[2];
    _Atomic uint64_t cursor_bits[2];
    _Atomic uint32_t cursor_moves;
    bool motion_unqueued, cursor_unqueued;

    tpi_queued slots[TPI_QUEUE_SIZE];

    /* Written by the taker. */
    _Atomic uint32_t head;
    _Atomic bool keys_part_motion; /* only a handler or a chord can tell which side of a key the mouse moved on */
    uint32_t overflows_seen;
    uint32_t cursor_moves_seen;
    uint64_t motion_seen[2];
} tpi_queue;

/* What there is to take at one moment: the slots from `head` to `tail`, and then the two marks if they are sound. */
typedef struct tpi_batch {
    uint32_t head, tail;
    uint32_t overflows;
    bool has_marks;
    tpi_motion_mark motion;
    tpi_cursor_mark cursor;
} tpi_batch;

void tpi_queue_push(tpi_queue *queue, const tp_event *event);
void tpi_queue_push_text(tpi_queue *queue, const char *text);

void tpi_queue_open(tpi_queue *queue, tpi_batch *batch);
void tpi_queue_close(tpi_queue *queue, const tpi_batch *batch);

/* Each returns whether the mark has anything that hasn't been taken. */
static inline bool tpi_queue_take_motion(tpi_queue *queue, const tpi_motion_mark *mark, double motion[2]) {
    if (mark->total[0] == queue->motion_seen[0] && mark->total[1] == queue->motion_seen[1]) return false;
    for (int axis = 0; axis < 2; axis++) {
        motion[axis] = (double)(int64_t)(mark->total[axis] - queue->motion_seen[axis]) / TPI_MOTION_UNIT;
        queue->motion_seen[axis] = mark->total[axis];
    }
    return true;
}

static inline bool tpi_queue_take_cursor(tpi_queue *queue, const tpi_cursor_mark *mark) {
    bool moved = mark->moves != queue->cursor_moves_seen;
    queue->cursor_moves_seen = mark->moves;
    return moved;
}

#endif
