/* Reading a command for /bin/sh, as far as is needed to find its words and its variables. */
#pragma once

#include "text/lines.h"

/* Takes the next word, with its quotes, off the front. A comment is one word, and so is each
 * character of an operator. Returns false when there is none. */
bool rf_next_shell_word(const char **rest, struct text *word);

/* Where the value starts, if the word sets a variable; or NULL. What it sets may be within quotes,
 * as for env or sh -c. */
const char *rf_value_in_word(struct text word);

/* A copy, to be freed, in which KEY=value has become KEY=${KEY?}: the shell then takes the value
 * from the environment, or fails. The rest of that word is left out. NULL if memory runs out. */
char *rf_hide_values(const char *command);
