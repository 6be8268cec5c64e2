/* Hears raylib's clicks on Linux and FreeBSD, where the window is X11's or Wayland's. */
#ifndef TICKPOINT_PLATFORM_RAYLIB_UNIX_H
#define TICKPOINT_PLATFORM_RAYLIB_UNIX_H

#include <link.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <raylib.h>

#include "glfw_shared.h"
#include "raylib_clicks.h"

/* ---- Finding raylib's connection ----
 *
 * raylib has no function that leads to its connection to the window system. OpenGL has one on X11, but not where it is
 * set up through EGL, as it is on Wayland and for OpenGL ES. There the adapter looks through raylib's variables for the
 * one that points to a connection. It only reads, and through the kernel, which refuses a bad address. */

#ifndef ElfW
#define ElfW(type) Elf_##type
#endif

/* The start of dl_phdr_info, which strict C hides. */
typedef struct tpi_module {
    uintptr_t base;
    const char *name;
    const ElfW(Phdr) * segments;
    ElfW(Half) segment_count;
} tpi_module;

/* A connection is known by its mark: an address in its library, which it keeps at a fixed offset. */
typedef struct tpi_connection_search {
    long (*system_call)(long number, ...);
    int pipe[2];
    uintptr_t inside_raylib;
    void *mark;
    size_t mark_offset;
    void *found;
} tpi_connection_search;

/* Copies through a pipe, which sandboxes allow. `write` itself wouldn't do, as sanitizers check what it is given. */
static inline bool tpi_read_pointers(const tpi_connection_search *search, uintptr_t address, void **to, size_t count) {
    long size = search->system_call(SYS_write, (long)search->pipe[1], address, count * sizeof *to);
    return size > 0 && read(search->pipe[0], (void *)to, (size_t)size) == (ssize_t)(count * sizeof *to);
}

static inline bool tpi_is_connection(const tpi_connection_search *search, uintptr_t address) {
    void *mark;
    return address && address % sizeof mark == 0 &&
           tpi_read_pointers(search, address + search->mark_offset, &mark, 1) && mark == search->mark;
}

static inline void tpi_search_variables(tpi_connection_search *search, uintptr_t start, uintptr_t end) {
    enum { AT_ONCE = 64 }; /* which any pipe has room for */
    void *values[AT_ONCE];
    for (uintptr_t at = start / sizeof *values * sizeof *values; at < end && !search->found; at += sizeof values) {
        size_t left = (end - at) / sizeof *values, count = left < AT_ONCE ? left : AT_ONCE;
        if (!tpi_read_pointers(search, at, values, count)) return;
        for (size_t i = 0; i < count && !search->found; i++) {
            if (tpi_is_connection(search, (uintptr_t)values[i])) search->found = values[i];
        }
    }
}

/* A static raylib's variables lie among the game's, which may be huge, so only those nearby are read. */
static int tpi_search_module(const tpi_module *module, size_t size, tpi_connection_search *search) {
    const uintptr_t reach = 1 << 20, inside = search->inside_raylib;
    (void)size;
    for (int i = 0; i < module->segment_count; i++) {
        const ElfW(Phdr) *segment = &module->segments[i];
        uintptr_t start = module->base + segment->p_vaddr, end = start + segment->p_memsz;
        if (segment->p_type != PT_LOAD || inside < start || inside >= end) continue;
        tpi_search_variables(search, inside - start > reach ? inside - reach : start,
                             end - inside > reach ? inside + reach : end);
        return true;
    }
    return false;
}

/* Returns NULL if raylib has no such connection. */
static inline void *tpi_find_connection(const char *library, const char *mark, size_t mark_offset) {
    int (*for_each_module)(int (*visit)(const tpi_module *, size_t, tpi_connection_search *), tpi_connection_search *);
    /* Only the address of this text is wanted: raylib keeps it among its variables. */
    tpi_connection_search search = {.inside_raylib = (uintptr_t)GetApplicationDirectory(), .mark_offset = mark_offset};
    bool can_search = tpi_find_loaded(library, mark, (void *)&search.mark) &&
                      tpi_find_loaded(NULL, "syscall", (void *)&search.system_call) &&
                      tpi_find_loaded(NULL, "dl_iterate_phdr", (void *)&for_each_module);
    if (!can_search || pipe(search.pipe) != 0) return NULL;
    for_each_module(tpi_search_module, &search);
    close(search.pipe[0]);
    close(search.pipe[1]);
    return search.found;
}

/* ---- X11 ----
 *
 * Xlib lets a program replace the function that decodes each type of event. A second connection wouldn't do, since X
 * sends a window's clicks to only one. */

enum { TPI_X11_PRESS = 4, TPI_X11_RELEASE };

/* XButtonEvent */
typedef struct tpi_x11_button_event {
    int type;
    unsigned long serial;
    int sent;
    void *display;
    unsigned long window, root, child, time;
    int x, y, root_x, root_y;
    unsigned state, button;
} tpi_x11_button_event;

/* The start of Display, as Xlib.h has it. */
typedef struct tpi_x11_display {
    void *extensions, *functions;
    int socket, checker, major_version, minor_version;
    char *vendor;
    unsigned long id_base, id_mask, id;
    int id_shift;
    void (*allocate_id)(void);
} tpi_x11_display;

typedef int (*tpi_x11_decoder)(void *display, void *event, void *bytes);

static struct {
    void *display;
    tpi_x11_decoder (*set_decoder)(void *display, int type, tpi_x11_decoder decoder);
    void (*lock)(void *display), (*unlock)(void *display);
    tpi_x11_decoder chained_press, chained_release;
} tpi_x11;

/* Xlib calls this with the display locked, on whichever thread reads from the connection. */
static inline int tpi_on_x11_button(tpi_x11_decoder chained, void *display, void *event, void *bytes) {
    enum { LEFT = 1, MIDDLE, RIGHT, WHEEL_AWAY, WHEEL_TOWARDS, WHEEL_LEFT, WHEEL_RIGHT, BACK };
    if (!chained(display, event, bytes)) return false;
    tpi_x11_button_event decoded;
    memcpy(&decoded, event, sizeof decoded);
    int button = (int)decoded.button;
    bool down = decoded.type == TPI_X11_PRESS;
    if (button <= RIGHT) {
        int number = button == LEFT ? TP_MOUSE_LEFT : button == MIDDLE ? TP_MOUSE_MIDDLE : TP_MOUSE_RIGHT;
        tpi_clicks_add(number, down, decoded.x, decoded.y);
    } else if (button >= BACK) {
        tpi_clicks_add(TP_MOUSE_BACK + button - BACK, down, decoded.x, decoded.y);
    } else if (down) {
        tpi_waiting_clicks.wheel_away += (float)((button == WHEEL_AWAY) - (button == WHEEL_TOWARDS));
        tpi_waiting_clicks.wheel_right += (float)((button == WHEEL_RIGHT) - (button == WHEEL_LEFT));
    }
    return true;
}

static int tpi_on_x11_press(void *display, void *event, void *bytes) {
    return tpi_on_x11_button(tpi_x11.chained_press, display, event, bytes);
}

static int tpi_on_x11_release(void *display, void *event, void *bytes) {
    return tpi_on_x11_button(tpi_x11.chained_release, display, event, bytes);
}

static inline void *tpi_find_x11_display(const char *library) {
    void *(*current_display)(void);
    bool has_glx = tpi_find_loaded("libGLX.so.0", "glXGetCurrentDisplay", (void *)&current_display) ||
                   tpi_find_loaded("libGL.so.1", "glXGetCurrentDisplay", (void *)&current_display);
    void *display = has_glx ? current_display() : NULL;
    return display ? display : tpi_find_connection(library, "_XAllocID", offsetof(tpi_x11_display, allocate_id));
}

static inline bool tpi_x11_start(void) {
    const char *const library = "libX11.so.6";
    bool found = tpi_find_loaded(library, "XESetWireToEvent", (void *)&tpi_x11.set_decoder) &&
                 tpi_find_loaded(library, "XLockDisplay", (void *)&tpi_x11.lock) &&
                 tpi_find_loaded(library, "XUnlockDisplay", (void *)&tpi_x11.unlock);
    tpi_x11.display = found ? tpi_find_x11_display(library) : NULL;
    if (!tpi_x11.display) return false;
    tpi_x11.lock(tpi_x11.display);
    tpi_x11.chained_press = tpi_x11.set_decoder(tpi_x11.display, TPI_X11_PRESS, tpi_on_x11_press);
    tpi_x11.chained_release = tpi_x11.set_decoder(tpi_x11.display, TPI_X11_RELEASE, tpi_on_x11_release);
    tpi_x11.unlock(tpi_x11.display);
    return true;
}

static inline void tpi_x11_stop(void) {
    tpi_x11.set_decoder(tpi_x11.display, TPI_X11_PRESS, tpi_x11.chained_press);
    tpi_x11.set_decoder(tpi_x11.display, TPI_X11_RELEASE, tpi_x11.chained_release);
    tpi_x11.display = NULL;
}

/* ---- Wayland ----
 *
 * A program may ask for the pointer as often as it likes, and each copy gets every event. So this asks for its own, on
 * raylib's connection, where raylib's polling delivers to both. */

/* wl_argument */
typedef union tpi_wayland_value {
    uint32_t number;
    int32_t fixed; /* in 256ths */
    const char *text;
} tpi_wayland_value;

typedef int (*tpi_wayland_handler)(const void *user, void *object, uint32_t event, const void *message,
                                   const tpi_wayland_value *values);

static struct {
    void *(*create)(void *parent, uint32_t request, const void *type, uint32_t version, ...);
    int (*listen)(void *object, tpi_wayland_handler handler, const void *user, void *data);
    void (*destroy)(void *object);
    const void *registry_type, *seat_type, *pointer_type;

    void *registry, *seat, *pointer;
    bool has_borders; /* GLFW draws its own title bar and borders, whose clicks come here too */
    double x, y;
} tpi_wayland;

static int tpi_on_wayland_pointer(const void *user, void *pointer, uint32_t event, const void *message,
                                  const tpi_wayland_value *values) {
    enum { ENTER, LEAVE, MOTION, BUTTON, AXIS };
    enum { FIRST_BUTTON = 0x110, VERTICAL = 0 };
    (void)user, (void)pointer, (void)message;
    if (event == ENTER || event == MOTION) {
        const tpi_wayland_value *position = values + (event == ENTER ? 2 : 1);
        tpi_wayland.x = position[0].fixed / 256.0;
        tpi_wayland.y = position[1].fixed / 256.0;
    }
    if (tpi_wayland.has_borders && !IsCursorOnScreen()) return 0;
    if (event == BUTTON && values[2].number >= FIRST_BUTTON) {
        int button = TP_MOUSE_LEFT + (int)(values[2].number - FIRST_BUTTON);
        tpi_clicks_add(button, values[3].number != 0, tpi_wayland.x, tpi_wayland.y);
    } else if (event == AXIS) {
        /* GLFW 3.4 takes a tenth of this distance for the turn. */
        float steps = tpi_glfw_wheel_steps(values[2].fixed / 256.0 / 10, tpi_glfw_find_wheel(true, 3, 4));
        if (values[1].number == VERTICAL) {
            tpi_waiting_clicks.wheel_away -= steps;
        } else {
            tpi_waiting_clicks.wheel_right += steps;
        }
    }
    return 0;
}

static inline void *tpi_wayland_listen(void *object, tpi_wayland_handler handler) {
    if (object) tpi_wayland.listen(object, handler, NULL, NULL);
    return object;
}

/* Version 1 can't tell the compositor, so libwayland discards what still comes, until the window closes. */
static inline void tpi_wayland_drop(void **object) {
    if (*object) tpi_wayland.destroy(*object);
    *object = NULL;
}

/* The seat says this at first, and again when its mouse is unplugged or comes back. */
static int tpi_on_wayland_seat(const void *user, void *seat, uint32_t event, const void *message,
                               const tpi_wayland_value *values) {
    enum { CAPABILITIES = 0, HAS_POINTER = 1, GET_POINTER = 0 };
    (void)user, (void)message;
    if (event != CAPABILITIES) return 0;
    if (!(values[0].number & HAS_POINTER)) {
        tpi_wayland_drop(&tpi_wayland.pointer);
    } else if (!tpi_wayland.pointer) {
        void *pointer = tpi_wayland.create(seat, GET_POINTER, tpi_wayland.pointer_type, 1, NULL);
        tpi_wayland.pointer = tpi_wayland_listen(pointer, tpi_on_wayland_pointer);
    }
    return 0;
}

/* As GLFW does, it takes the first seat. */
static int tpi_on_wayland_registry(const void *user, void *registry, uint32_t event, const void *message,
                                   const tpi_wayland_value *values) {
    enum { GLOBAL = 0, BIND = 0 };
    (void)user, (void)message;
    if (event != GLOBAL || tpi_wayland.seat || strcmp(values[1].text, "wl_seat") != 0) return 0;
    void *seat = tpi_wayland.create(registry, BIND, tpi_wayland.seat_type, 1, values[0].number, "wl_seat", 1U, NULL);
    tpi_wayland.seat = tpi_wayland_listen(seat, tpi_on_wayland_seat);
    return 0;
}

/* Waits on a queue of its own, as raylib may drop events that reach it outside its polling. */
static inline void tpi_wayland_wait_for_pointer(const char *library, void *display) {
    void *(*create_queue)(void *display);
    void (*set_queue)(void *object, void *queue), (*destroy_queue)(void *queue);
    int (*wait_for_answer)(void *display, void *queue);
    bool found = tpi_find_loaded(library, "wl_display_create_queue", (void *)&create_queue) &&
                 tpi_find_loaded(library, "wl_proxy_set_queue", (void *)&set_queue) &&
                 tpi_find_loaded(library, "wl_event_queue_destroy", (void *)&destroy_queue) &&
                 tpi_find_loaded(library, "wl_display_roundtrip_queue", (void *)&wait_for_answer);
    void *queue = found ? create_queue(display) : NULL;
    if (!queue) return;
    set_queue(tpi_wayland.registry, queue);
    /* The first answer is the seat, the second that it has a mouse, and the third where that is. */
    for (int i = 0; i < 3; i++) wait_for_answer(display, queue);
    void *const objects[] = {tpi_wayland.registry, tpi_wayland.seat, tpi_wayland.pointer};
    for (int i = 0; i < 3 && objects[i]; i++) set_queue(objects[i], NULL);
    destroy_queue(queue);
}

static inline bool tpi_wayland_start(void) {
    enum { GET_REGISTRY = 1 };
    const char *const library = "libwayland-client.so.0";
    bool found = tpi_find_loaded(library, "wl_proxy_marshal_constructor_versioned", (void *)&tpi_wayland.create) &&
                 tpi_find_loaded(library, "wl_proxy_add_dispatcher", (void *)&tpi_wayland.listen) &&
                 tpi_find_loaded(library, "wl_proxy_destroy", (void *)&tpi_wayland.destroy) &&
                 tpi_find_loaded(library, "wl_registry_interface", (void *)&tpi_wayland.registry_type) &&
                 tpi_find_loaded(library, "wl_seat_interface", (void *)&tpi_wayland.seat_type) &&
                 tpi_find_loaded(library, "wl_pointer_interface", (void *)&tpi_wayland.pointer_type);
    void *display = found ? tpi_find_connection(library, "wl_display_interface", 0) : NULL;
    if (!display) return false;
    void *registry = tpi_wayland.create(display, GET_REGISTRY, tpi_wayland.registry_type, 1, NULL);
    tpi_wayland.registry = tpi_wayland_listen(registry, tpi_on_wayland_registry);
    if (registry) tpi_wayland_wait_for_pointer(library, display);
    return registry != NULL;
}

/* ---- Either ---- */

static inline tpi_hearing tpi_clicks_start(void *handle, tpi_backend_kind kind) {
    (void)handle;
    if (kind == TPI_BACKEND_SDL) return TPI_UNHEARD; /* SDL3 doesn't get X11's plain clicks */
    if (tpi_x11_start()) return TPI_HEARD;
    tpi_wayland.has_borders = kind == TPI_BACKEND_GLFW;
    return tpi_wayland_start() ? TPI_HEARD_ON_WAYLAND : TPI_UNHEARD;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    if (tpi_x11.display) tpi_x11.lock(tpi_x11.display);
    tpi_clicks_move(clicks);
    if (tpi_x11.display) tpi_x11.unlock(tpi_x11.display);
}

static inline void tpi_clicks_stop(void) {
    if (tpi_x11.display) tpi_x11_stop();
    tpi_wayland_drop(&tpi_wayland.pointer);
    tpi_wayland_drop(&tpi_wayland.seat);
    tpi_wayland_drop(&tpi_wayland.registry);
}

#endif
