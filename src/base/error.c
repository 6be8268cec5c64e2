#include <tickpoint/base.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool tp_fail(tp_error *error, tp_error_code code, const char *place, const char *format, ...) {
    if (!error) return false;
    /* Written aside first, as the arguments may point into the error that is replaced. */
    tp_error fresh = {.code = code};
    snprintf(fresh.place, sizeof fresh.place, "%s", place ? place : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

bool tp_fail_at(tp_error *error, const char *format, ...) {
    if (!error) return false;
    char place[sizeof error->place] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    memcpy(error->place, place, sizeof place);
    return false;
}

void tp_log_write(const tp_log *log, const char *format, ...) {
    if (!log || !log->write) return;
    char message[sizeof(tp_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log->write(log->user, message);
}
