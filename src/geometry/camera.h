#ifndef TICKPOINT_GEOMETRY_CAMERA_H
#define TICKPOINT_GEOMETRY_CAMERA_H

#include <tickpoint/view.h>

/* Fills in the camera's defaults and what follows from it, given the viewport's design size. */
bool tpi_prepare_camera(tp_viewport *viewport, tp_error *error);

/* These take a position in the view without rounding it to a float. */
tp_dvec2 tpi_window_to_view(const tp_viewport *viewport, tp_vec2 window_position);
tp_dvec2 tpi_view_to_world(const tp_viewport *viewport, tp_dvec2 at);
tp_ray tpi_view_ray(const tp_viewport *viewport, tp_dvec2 at);

#endif
