#ifndef TICKPOINT_ACTION_CARRY_H
#define TICKPOINT_ACTION_CARRY_H

#include <math.h>

#include "base/exact.h"

/* Returns `value` with `steps` of motion or wheel added. What rounding or clamping takes is carried to the next tick.
 */
static inline int32_t tpi_add_carrying(int32_t value, double steps, double *carry) {
    double owed = steps + *carry;
    /* Half a step left over would otherwise round away from zero, back and forth, for ever. */
    if (fabs(owed) == 0.5 && steps == 0) return value;
    int32_t sum = value + tpi_round(owed, 2 * TPI_VALUE_LIMIT);
    sum = sum > TPI_VALUE_LIMIT ? TPI_VALUE_LIMIT : sum < -TPI_VALUE_LIMIT ? -TPI_VALUE_LIMIT : sum;
    *carry = owed - (sum - value);
    return sum;
}

#endif
