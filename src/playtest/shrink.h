/* Shrinking: cutting a failure's replay down to the fewest inputs and ticks that still fail in the same way. */
#ifndef TICKPOINT_PLAYTEST_SHRINK_H
#define TICKPOINT_PLAYTEST_SHRINK_H

#include "playtest/play.h"

/* Writes the shortest replay that it can find beside the failure's own, and says so, or says why it can't. */
void tpi_shrink(const tpi_plan *plan, const tpi_outcome *failed);

#endif
