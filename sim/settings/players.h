/* Gongzhu players as results store and show them. The values of a command's variables may be
 * secrets, so nothing here holds one, or a hash of one. */
#pragma once

#include "settings/json.h"

/* What stands for a command that a result does not have. */
#define UNKNOWN_PROGRAM "exec:COMMAND"

/* The command in "exec:COMMAND" or "NAME=exec:COMMAND"; or NULL. */
const char *rf_command_of(const char *player);

/* The length of NAME in "NAME=search:10" and the like; otherwise 0. */
int rf_length_of_given_name(const char *player);

/* Whether a stored player is a program or a function of which it gives nothing but the name. */
bool rf_is_name_alone(const char *player);

/* Whether a stored player is a program without a name. */
bool rf_is_shown_by_command(const char *player);

/* A program's version is this hash of its command, once the values have been hidden. */
int rf_hash_command(const char *command);

/* A copy of a list, in which a named program is its name alone and any other has no values. If two
 * then look alike, the second gets " #2". NULL if memory runs out. */
json_t *rf_shown_players(json_t *typed);

/* Stored settings as they are written today: version 0.1 wrote whole commands. The caller frees
 * them. NULL if memory runs out. */
json_t *rf_without_commands(json_t *stored);

/* A hash of the versions that this would replace, which alone tell whether two such results had the
 * same values; 0 if there are none. It must never be stored. */
uint64_t rf_hash_left_out(json_t *stored);
