#include "base/names.h"

tp_kind tp_kind_named(const char *name) {
    uint64_t wide = tpi_hash_name(UINT64_C(0xcbf29ce484222325), tpi_trim_string(name));
    uint32_t hash = (uint32_t)(wide ^ wide >> 32);
    return (tp_kind){hash ? hash : 1};
}
