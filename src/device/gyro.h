/* A pad's gyro: from rates about its own axes to a turn of the view, without drift. */
#ifndef TICKPOINT_DEVICE_GYRO_H
#define TICKPOINT_DEVICE_GYRO_H

#include <tickpoint/device.h>

typedef struct tpi_gyro {
    tp_vec3 bias; /* what it reads while it lies still */
    bool has_bias;
    tp_vec3 up; /* in the pad's axes, of length 1; zero until an accelerometer is heard */

    /* The stretch for which the rates have stayed near their mean. */
    tp_vec3 steady_rate, up_at_start;
    float steady_seconds;
    int steady_samples;
} tpi_gyro;

/* Returns the degrees that a sample turns: right, and up. */
tp_dvec2 tpi_gyro_turn(tpi_gyro *gyro, const tp_sensor_event *sample);

void tpi_gyro_feel_gravity(tpi_gyro *gyro, const tp_sensor_event *sample);

#endif
