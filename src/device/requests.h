/* What the game asks of the platform: written on the ticking thread, and read on the window's. */
#ifndef TICKPOINT_DEVICE_REQUESTS_H
#define TICKPOINT_DEVICE_REQUESTS_H

#include <stdatomic.h>

#include <tickpoint/device.h>

/* What must be read as one is packed into one word. */
typedef struct tpi_requests {
    _Atomic uint32_t lock; /* the serial, over two bits of `tp_lock` */
    _Atomic uint32_t cursor;
    _Atomic uint32_t hand; /* whether TP_CURSOR_AUTO is a hand */
    _Atomic uint32_t text_entry;
    _Atomic uint64_t rumble_for[TP_MAX_PADS]; /* the serial and the device */
    _Atomic uint64_t rumble_how[TP_MAX_PADS]; /* the milliseconds and the two motors */
} tpi_requests;

tp_requests tpi_read_requests(const tpi_requests *requests);
void tpi_request_lock(tpi_requests *requests, tp_lock lock);
void tpi_request_rumble(tpi_requests *requests, int seat, tp_rumble_request rumble);

#endif
