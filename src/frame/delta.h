/* Delta encoding: a frame as a short list of numbers, its difference from a base. One walk over the fields serves
 * writing and reading, so the two can't drift apart. Packets and replays differ only in how they store a number. */
#ifndef TICKPOINT_FRAME_DELTA_H
#define TICKPOINT_FRAME_DELTA_H

#include <tickpoint/pack.h>

/* Numbers of one channel tend to be alike, which a coder may use. The channels are part of the replay format. */
enum {
    TPI_CHANNEL_PARTS,
    TPI_CHANNEL_HELD,
    TPI_CHANNEL_SLOTS,
    TPI_CHANNEL_POINT,
    TPI_CHANNEL_KIND,
    TPI_CHANNEL_NUMBER,
    TPI_CHANNEL_SMALL,
    TPI_CHANNEL_BYTE,
    TPI_CHANNEL_STEP,
    TPI_CHANNEL_VALUE, /* and one more for each further slot */
    TPI_FRAME_CHANNELS = TPI_CHANNEL_VALUE + TP_MAX_VALUES
};

typedef struct tpi_coder tpi_coder;

struct tpi_coder {
    /* A writer stores `number` and returns it. A reader ignores it and returns the one that was stored. */
    uint64_t (*code)(tpi_coder *coder, int channel, uint64_t number);
    bool bad; /* a number was out of its range */
};

/* Codes a number of at most `limit`. One past it reads as 0, and marks the coder bad. */
uint64_t tpi_code(tpi_coder *coder, int channel, uint64_t number, uint64_t limit);

/* Codes a signed number as its distance from a guess. */
int32_t tpi_code_near(tpi_coder *coder, int channel, int32_t number, int32_t guess);

/* Returns the frame that was coded. To read, pass any frame as `frame`. Values and the point are guessed to go on as
 * they went from `older` to `base`; the two may be the same. */
tp_frame tpi_code_frame(tpi_coder *coder, const tp_schema *schema, const tp_frame *frame, const tp_frame *base,
                        const tp_frame *older);

#endif
