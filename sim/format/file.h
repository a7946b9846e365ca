/* Writing a checkpoint, for the run that has its lock. */
#pragma once

#include <riffle/file.h>

/* As riffle_file_new, but it is committed without asking for the lock. */
riffle_file *rf_new_locked_file(const char *path, riffle_error *error);
