/* Outside players as results store and show them. The values of a command's variables may be
 * secrets, so nothing here holds one, or a hash of one. */
#pragma once

#include "settings/json.h"

/* What stands for a command that a result does not have. */
#define UNKNOWN_PROGRAM "exec:COMMAND"

/* The command in "exec:COMMAND" or "NAME=exec:COMMAND"; or NULL. */
const char *rf_command_of(const char *player);

/* The length of NAME in "NAME=search:10" and the like; otherwise 0. */
int rf_length_of_given_name(const char *player);

/* Whether a result of this command has a program or a function by nothing but its name. */
bool rf_is_name_alone(const char *command, const char *player);

/* Whether a stored player is a program without a name. */
bool rf_is_shown_by_command(const char *player);

/* A program's version is this hash of its command, once the values have been hidden. */
int rf_hash_command(const char *command);

/* A copy of a list, in which a named program is its name alone and any other has no values. If two
 * then look alike, the second gets " #2". NULL if memory runs out. */
json_t *rf_shown_players(json_t *typed);

/* A new reference to a stored player. A command that was cut short may start within a value, so it
 * becomes UNKNOWN_PROGRAM. */
json_t *rf_whole_or_unknown(json_t *item);
