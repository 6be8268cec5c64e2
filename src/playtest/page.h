/* The report of the monkey or the explorer, as one page of HTML that needs no other file and has no script. */
#ifndef TICKPOINT_PLAYTEST_PAGE_H
#define TICKPOINT_PLAYTEST_PAGE_H

#include "playtest/coverage.h"

typedef struct tpi_page {
    const tp_game *game;
    const tpi_coverage *coverage;
    const char *player;  /* such as "the monkey" */
    const char *seeds;   /* such as "seed 7" */
    const char *failure; /* the first, or empty */
} tpi_page;

bool tpi_write_page(const tpi_page *page, const char *path, tp_error *error);

#endif
