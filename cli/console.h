/* A person's side of a game: standard input, and standard error. */
#pragma once

#include <riffle/settings.h>

extern const riffle_console CONSOLE;

/* Whether anything has been said through it. */
bool is_console_in_use(void);
