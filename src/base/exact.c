#include "base/exact.h"

#include <math.h>

int32_t tp_to_value(double value) {
    return tpi_round(value * TP_VALUE_ONE, TPI_VALUE_LIMIT);
}

tp_point tp_to_point(double x, double y) {
    return (tp_point){tpi_round(x * TP_POINT_ONE, TPI_POINT_LIMIT), tpi_round(y * TP_POINT_ONE, TPI_POINT_LIMIT)};
}

uint32_t tp_isqrt(uint64_t square) {
    /* The float root is only a first guess: the integer steps decide. */
    uint64_t root = (uint64_t)sqrt((double)square);
    if (root > UINT32_MAX) root = UINT32_MAX;
    while (root * root > square) root--;
    while (root < UINT32_MAX && (root + 1) * (root + 1) <= square) root++;
    return (uint32_t)root;
}
