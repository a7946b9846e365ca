/* Whether two studies have the same outside players.
 *
 * The setting "fingerprints" has null for a built-in player, and for any other an object:
 *   answers  a mark for each fixed deal that it played, which is a hash of its answers;
 *   files    for a program, a hash of each file that its command names, by the word's number;
 *   command  a hash of the command's other words, so it is the same in any folder. */
#pragma once

#include "settings/json.h"

/* The mark of a deal that it did not play in the same way each time. */
#define UNSTEADY_MARK "????"

enum { MARK_SIZE = sizeof UNSTEADY_MARK - 1 };

/* Takes out of two identities the fingerprints, and the names and versions that they stand for. */
void rf_leave_to_fingerprints(json_t *identity, json_t *other);

/* Leaves only what is the same each time that a player is fingerprinted. */
void rf_drop_answers(json_t *identity);

/* For stored settings that are otherwise the same. What only one of them knows is not compared. */
bool rf_have_same_fingerprints(const json_t *stored, const json_t *wanted, const char *theirs,
                               riffle_error *error);
