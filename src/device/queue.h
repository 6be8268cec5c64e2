/* The event queue: one thread pushes while another takes, and neither waits for the other.
 *
 * It is two batches. The pusher fills one while the taker reads the other, and taking swaps them. So the pusher has its
 * batch to itself, and can make room in it with plain code when the game stalls. */
#ifndef TICKPOINT_DEVICE_QUEUE_H
#define TICKPOINT_DEVICE_QUEUE_H

#include <tickpoint/device.h>

#include "base/atomic.h"

enum { TPI_BATCH_SIZE = 1024 };

typedef struct tpi_batch {
    int count;
    uint32_t dropped;
    bool jammed; /* no room could be made, so even a release may be among the dropped */
    tp_event events[TPI_BATCH_SIZE];
} tpi_batch;

typedef struct tpi_queue {
    tpi_atomic open;  /* the index of the pusher's batch, or a mark that a push is under way */
    uint32_t filling; /* the same index, as the taker knows it */
    tpi_batch batches[2];
} tpi_queue;

void tpi_queue_push(tpi_queue *queue, const tp_event *event);

/* Returns the events pushed since the last call. They last until the next. */
const tpi_batch *tpi_queue_take(tpi_queue *queue);

#endif
