/* Reading a small file that a user named. */
#pragma once

#include "settings/settings.h"

/* Reads at most `limit` + 1 bytes, so that a reader can tell a file that is too long. The caller
 * frees the text. */
char *rf_read_file(const char *path, size_t limit, size_t *size, riffle_error *error);

/* The same, where "-" is standard input. */
char *rf_read_input(const char *path, size_t limit, size_t *size, riffle_error *error);

/* As rf_read_file, for one that a setting names, which may be a caller's text. All the points of a
 * sweep get what the first one read, since a pipe can be read only once. */
char *rf_read_named(const riffle_settings *settings, const char *path, size_t limit, size_t *size,
                    riffle_error *error);

/* A bare word that names nothing is more likely a mistyped name than a path. */
bool rf_may_name_file(const riffle_settings *settings, const char *name);

/* Puts the path, and the position if there is one, before an error's message. Returns false. */
bool rf_blame_file(const char *path, riffle_error *error);

enum { NAME_SIZE = 256 };

/* A path or command as results show it: UTF-8 that cannot act on a terminal. */
void rf_safe_name(const char *text, char name[NAME_SIZE]);
