/* A player's settings, as a table. slots.c makes them take effect. */
#ifndef TICKPOINT_BINDING_SETTINGS_H
#define TICKPOINT_BINDING_SETTINGS_H

#include "binding/map.h"

typedef struct tpi_setting_field {
    const char *name;
    unsigned types; /* TPI_FITS_BUTTON and its kin, for the actions that have it */
    float least, most;
    float usual;       /* where no binding says otherwise */
    const char *range; /* in words; NULL for a setting that is on or off */
} tpi_setting_field;

/* By `tp_setting`. */
extern const tpi_setting_field tpi_setting_fields[TP_SETTING_TIMING + 1];

bool tpi_check_setting(const tpi_map *map, const tp_setting_desc *which, float value, tp_error *error);

/* Allocates what a setting needs, which changes nothing that the player has. */
bool tpi_reserve_setting(tpi_map *map, const tp_setting_desc *which, tp_error *error);

/* Whether the player has set this for the first of these kinds of device. */
bool tpi_setting_is_set(const tpi_map *map, const tp_setting_desc *which);

#endif
