/* Tickpoint: keys, mouse, pads and touch as one small frame a tick.
 *
 * This includes every header of the core library. Adapters (such as sdl2.h), json.h and playtest.h belong to targets
 * of their own, and are included by name.
 */
#ifndef TICKPOINT_H
#define TICKPOINT_H

#include <tickpoint/action.h>
#include <tickpoint/aim.h>
#include <tickpoint/base.h>
#include <tickpoint/clock.h>
#include <tickpoint/device.h>
#include <tickpoint/fighter.h>
#include <tickpoint/file.h>
#include <tickpoint/frame.h>
#include <tickpoint/grid_walk.h>
#include <tickpoint/hash.h>
#include <tickpoint/heightfield.h>
#include <tickpoint/history.h>
#include <tickpoint/hit.h>
#include <tickpoint/input.h>
#include <tickpoint/menu.h>
#include <tickpoint/menu_regions.h>
#include <tickpoint/mouse_system.h>
#include <tickpoint/pack.h>
#include <tickpoint/pointer.h>
#include <tickpoint/rebind.h>
#include <tickpoint/replay.h>
#include <tickpoint/rollback.h>
#include <tickpoint/route.h>
#include <tickpoint/scene.h>
#include <tickpoint/schema.h>
#include <tickpoint/screen.h>
#include <tickpoint/settings.h>
#include <tickpoint/things.h>
#include <tickpoint/ui.h>
#include <tickpoint/view.h>
#include <tickpoint/walk.h>
#include <tickpoint/world.h>

#endif
