/* Tickpoint turns keyboard, mouse, gamepad, joystick and touch input into one small frame for each tick of a game.
 *
 * This header includes the whole core library. Read these first:
 * - base.h: the conventions of the API, for descriptors, handles, errors, memory and threads.
 * - input.h: create an input, and tick it.
 * - action.h: declare actions, and bind controls to them.
 * - frame.h: read what the player did in a tick.
 *
 * The adapters (such as sdl2.h), json.h and playtest.h are separate libraries, so include and link those by name.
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
