/* What the fuzz targets share. Besides not crashing, each checks a rule that must hold for any input. */
#ifndef TICKPOINT_FUZZ_H
#define TICKPOINT_FUZZ_H

#include <stdlib.h>
#include <string.h>

#include <tickpoint/json.h>
#include <tickpoint/tickpoint.h>

#define REQUIRE(rule) ((rule) ? (void)0 : broken(#rule, __FILE__, __LINE__))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void broken(const char *rule, const char *file, int line);

/* Returns an input that has loaded the sample map, which has every kind of action and binding. */
tp_input *sample_input(int players);

/* The schema of that map. It is made once. */
const tp_schema *sample_schema(void);

tp_json_text text_of(const uint8_t *data, size_t size);
FILE *file_of(const void *data, size_t size);

/* Requires that an error says where and what. */
void require_explained(const tp_error *error);

/* Requires that a tick's frame fits its schema and that its edges follow from `before`, which it then replaces. */
void require_follows(const tp_schema *schema, const tp_frame *frame, tp_frame *before);

/* Requires that a tick comes back the same from text. */
void require_survives_text(const tp_replay_header *header, const tp_replay_tick *tick);

#endif
