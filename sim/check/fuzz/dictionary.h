/* The words of a program's source, as a dictionary that both engines read. */
#pragma once

#include "check/buffer.h"

/* Adds an entry for each string, and for the characters that one line names, such as 'A' and 'l'.
 */
void rf_add_literals(struct text source, struct buffer *dictionary);

/* For the sources, which end with NULL. */
bool rf_save_dictionary(const char *const sources[], const char *path, riffle_error *error);
