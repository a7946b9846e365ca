/* Sets perfect play beside the reference. Each returns what is wrong, or NULL. */
#pragma once

#include "casino/perfect/analyser.h"
#include "reference/judges/picked_settings.h"

/* So many cards of eight decks. A lopsided shoe may have up to twenty times its share of a value.
 */
struct cards pick_shoe(struct chooser chooser, int cards, bool is_lopsided);

/* The solver's values of a hand, or of a round, from a small shoe. */
const char *hand_values_fault(struct valuer *valuer, struct chooser chooser);
const char *round_value_fault(struct valuer *valuer, struct chooser chooser);

/* The expectations of at most 64 shoes, on every kernel, beside the solver's. */
const char *expectations_fault(struct analyser *analyser, const struct cards shoes[], int count);

const struct perfect_tables *kept_perfect_tables(void);

/* The choice of the contest's last seat, near the end of a pack. */
const char *contest_choice_fault(struct chooser chooser);

/* A game of perfect seats from card `start` of a pack, which must not change when the dealer's
 * second card changes places with one that is never dealt. */
const char *contest_game_fault(struct chooser chooser, int start);

/* The perfect count before the last few cards of a shoe. */
const char *perfect_count_fault(struct analyser *analyser, struct chooser chooser);

struct perfect_record {
    bool finds_loss;
    int hands;
    double loss; /* in bets, against the solver's best at every choice */
};

/* The kernel's rounds of the seed's first shoes, played again a decision at a time. Every seat of
 * the plan is perfect. It adds to the record. */
const char *perfect_rounds_fault(const struct table_plan *plan, struct analyser *analyser,
                                 uint64_t seed, int count, struct perfect_record *record);
