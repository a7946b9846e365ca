/* Jansson, made to write and read the same text in every version and locale. */
#pragma once

#include "core/error.h"

#include <jansson.h>

/* Returns the value. If that is NULL, memory ran out, and the error says so. */
json_t *rf_made(json_t *value, riffle_error *error);

/* These take over the value. Out of memory, they drop the whole and leave NULL in its place. */
void rf_append(json_t **array, json_t *value);
void rf_set(json_t **object, const char *name, json_t *value);

/* json_unpack, failing with bad input. */
bool rf_unpack(json_t *json, riffle_error *error, const char *format, ...);

/* Jansson's default text for a real changed in 2.14.1, so the digits are always asked for. */
enum { SHOWN_DIGITS = 15, ALL_DIGITS = 17 };

bool rf_dump_json(const json_t *json, size_t flags, int digits, json_dump_callback_t put,
                  void *context);

/* Compact, and without a line end. The caller frees it; it is NULL if the value is, or memory ran
 * out. */
char *rf_json_line(const json_t *json);

json_t *rf_parse_json(const char *text, size_t size, json_error_t *why);

/* Only the first value of several. The error's position is then where it ended. */
json_t *rf_parse_first_json(const char *text, size_t size, json_error_t *why);

/* Whether the parse that has just failed did so for want of memory, whatever its text says. */
bool rf_lacked_memory(const json_error_t *why);

/* Jansson tells of a failed allocation just as it does of a value that is missing or wrong, and
 * only errno shows which it was. So a reader of JSON calls the first of these as it starts, and the
 * second if it fails, which puts the error right and returns false. */
void rf_watch_memory(void);
bool rf_blame_memory(riffle_error *error);

/* FNV-1a of its compact text, with keys sorted; 0 if memory runs out. */
uint64_t rf_hash_json(const json_t *json, int digits);

struct excerpt {
    char text[100];
};

/* The start of its text, for a message. */
struct excerpt rf_excerpt_of(const json_t *value);
