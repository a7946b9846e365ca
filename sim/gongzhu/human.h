/* A person in a seat, who is spoken to through the settings' console. */
#pragma once

#include "gongzhu/lineup.h"
#include "gongzhu/saved_game.h"

struct human;

/* It puts itself in its seat of the seating. */
struct human *rf_seat_human(const struct lineup *lineup, const struct saved_game *saved,
                            struct packs packs, struct seating *seating, riffle_error *error);

/* As rf_play_deal, but it goes on from the saved game while that has deals. */
bool rf_play_with_human(struct human *human, riffle_gongzhu_rules rules, const struct deal *deal,
                        riffle_gongzhu_table *table, riffle_error *error);

/* Reviews a game that was finished, saves one that was not, and frees the human. `error` is what
 * ended it early, and becomes RIFFLE_STOPPED if the person left a game that is now saved. */
bool rf_end_human(struct human *human, bool is_finished, riffle_error *error);
