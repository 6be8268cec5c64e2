/* The border between the two halves of the browser's adapter. web.js listens to the page, and web.c keeps the rules.
 * Positions are CSS pixels from the canvas's corner. */
#ifndef TICKPOINT_PLATFORM_WEB_PAGE_H
#define TICKPOINT_PLATFORM_WEB_PAGE_H

#include <tickpoint/web.h>

/* In web.js. */
enum { TPI_PAGE_ATTACHED, TPI_PAGE_MISSING, TPI_PAGE_NO_CANVAS };
int tpi_page_attach(tp_web *web, const char *selector, bool fixed_buffer);
void tpi_page_update(tp_web *web, bool keep_fingers);
void tpi_page_lock(tp_web *web, bool lock);
void tpi_page_cursor(tp_web *web, const char *css);
void tpi_page_text_entry(tp_web *web, bool on);
void tpi_page_detach(tp_web *web);

/* Fills in the name and the standard layout's 17 buttons and 4 axes, or returns false if there is no such pad. */
bool tpi_page_read_pad(int index, char *name, int name_size, float *values);
void tpi_page_rumble(int index, float low, float high, float seconds);

/* In web.c. Those that return a bool say whether the page must be kept from acting on the event. */
bool tpi_web_key(tp_web *web, int usage, bool down, bool repeat, unsigned modifiers);
bool tpi_web_wheel(tp_web *web, float x, float y, float z, bool lines, float per_step, unsigned modifiers);
bool tpi_web_keeps_button(tp_web *web, int button);
bool tpi_web_keeps_menu(tp_web *web);
void tpi_web_buttons(tp_web *web, int changed, unsigned down);
void tpi_web_cursor(tp_web *web, float x, float y, float screen_x, float screen_y, float dx, float dy);
void tpi_web_leave(tp_web *web);
void tpi_web_touch(tp_web *web, tp_touch_phase phase, uint32_t finger, float x, float y);
void tpi_web_character(tp_web *web, uint32_t character);
void tpi_web_label(tp_web *web, int usage, uint32_t character);
void tpi_web_focus(tp_web *web, bool focused);
void tpi_web_locked(tp_web *web, bool locked, bool refused);
void tpi_web_resize(tp_web *web, float width, float height, float buffer_width, float buffer_height);

#endif
