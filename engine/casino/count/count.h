/* Systems of counting cards. */
#pragma once

#include "casino/rules/rules.h"

enum rounding { FLOORED, TRUNCATED, ROUNDED };

/* One more bucket than there are counts takes the time in which a back-counter stakes nothing. */
enum { MOST_TAG = 10, MAX_COUNTS = 63, MAX_BUCKETS = MAX_COUNTS + 1 };

/* How a kernel finds a count's bucket in 16 bits: it scales the running count, adds the start,
 * keeps that from 0 to `last`, and divides by a multiply and a shift. */
struct bucketing {
    int16_t scale, start, more_if_negative, last;
    uint16_t reciprocal, shift;
    int16_t usual_aces, has_part; /* of a side count: what it takes off, and if there was more */
};

/* Tags and running counts are in halves. */
struct count_system {
    int tag[TEN + 1];
    enum rounding rounding;
    int card_step; /* the cards left are estimated to the nearest multiple of this */

    int offset;          /* of an unbalanced count, from where it usually starts */
    bool has_side_count; /* of aces, which then have no tag; it adjusts the count for betting */

    bool has_red_sevens; /* a red seven has twice the seven's tag, and a black one has none */
    bool is_perfect;     /* the count before a round is its expectation, which tags only guess at */

    /* rf_prepare_count works the rest out. */
    struct cards deck; /* a true count is for each of these */
    int pivot, start;  /* the tags' sum over a deck, and the running count before any card */
    int least, counts; /* the counts that are tallied apart; those beyond join the ends */
    int fresh;         /* a fresh shoe's, among those; of a perfect count, only once it is solved */
    uint16_t divisor[MAX_SHOE + 2 * MAX_CASINO_PLAYERS]; /* by the cards not yet seen, but for the
                                                            burnt ones */
    struct bucketing bucketing[MAX_SHOE + 2 * MAX_CASINO_PLAYERS];
    int least_running, most_running; /* beyond these, every count has an end's bucket */
};

/* Reads a system's name, ten tags from the ace to the ten, or named tags such as "A=-1,5=1". */
bool rf_parse_tags(const char *text, int tag[TEN + 1], riffle_error *error);

/* The same, or "perfect" or "red-seven". It sets only the tags, and the flags for those two. */
bool rf_parse_system(const char *text, struct count_system *system, riffle_error *error);

/* Refuses the tags that were read from a text if they were surely typed with the ace last. */
bool rf_check_tag_order(const char *text, const int tag[TEN + 1], riffle_error *error);

struct count_name {
    char text[80];
};

/* The name of the system that has these tags, or else the tags. Either reads back. */
struct count_name rf_count_name(const int tag[TEN + 1]);

struct count_name rf_system_name(const struct count_system *system);

/* "A=-1,2=1,...", whose order is never in doubt. */
struct count_name rf_named_tags(const int tag[TEN + 1]);

int rf_sum_of_tags(const int tag[TEN + 1], struct cards cards);

void rf_prepare_count(struct count_system *system, const struct casino_rules *rules);

static inline int tag_of_card(const struct count_system *system, riffle_card card)
{
    const int value = rank_value(RIFFLE_RANK(card));
    return system->tag[value] * (system->has_red_sevens && value == 7 ? 2 * is_red(card) : 1);
}

/* Red Seven starts where it would come to 0 at the shoe's end. */
static inline int usual_offset(const struct count_system *system, const struct casino_rules *rules)
{
    return system->has_red_sevens ? -rf_sum_of_tags(system->tag, deck_of(rules)) : 0;
}

/* What each spare ace adds to the running count for betting. */
static inline int side_count_weight(const struct count_system *system)
{
    return !system->has_side_count ? 0
           : system->tag[TEN] < 0  ? -system->tag[TEN]
                                   : system->tag[TEN];
}

static inline int most_count(const struct count_system *system)
{
    return system->least + system->counts - 1;
}

/* A count before it is made whole. */
struct exact_count {
    int over, under;
};

static inline struct exact_count exact_count(const struct count_system *system, int running,
                                             int unseen)
{
    return (struct exact_count){running * (system->deck.count / 2), system->divisor[unseen]};
}

/* Rounding takes a half away from zero. */
static inline int whole_count(const struct count_system *system, struct exact_count count)
{
    if (system->rounding == ROUNDED)
        return (2 * count.over + (count.over < 0 ? -count.under : count.under)) / (2 * count.under);
    return count.over / count.under - (system->rounding == FLOORED && count.over % count.under < 0);
}

/* A whole count reaches `index` just when twice the exact one, less `shortfall` / under, reaches
 * `edge`. This needs no division. */
struct count_edge {
    int edge, shortfall;
};

static inline struct count_edge count_edge(const struct count_system *system, int index)
{
    if (system->rounding == ROUNDED)
        return (struct count_edge){2 * index - 1, index <= 0};
    bool is_past_next = system->rounding == TRUNCATED && index <= 0;
    return (struct count_edge){2 * (index - is_past_next), is_past_next};
}

/* No count is so low. */
static const struct count_edge ALWAYS_REACHED = {-1000000, 0};

static inline bool count_reaches(struct exact_count count, struct count_edge edge)
{
    return 2 * count.over - edge.shortfall >= edge.edge * count.under;
}

/* Its bucket among the counts that are tallied. */
static inline int count_bucket(const struct count_system *system, int count)
{
    int bucket = count - system->least;
    return bucket < 0 ? 0 : bucket < system->counts ? bucket : system->counts - 1;
}

/* Over a deck's cards, between the tags and the effects of removal. NaN if the tags are all alike.
 */
double rf_betting_correlation(const int tag[TEN + 1], const double effect[TEN + 1],
                              struct cards deck);

/* The same for a system's own tags, which for Red Seven vary with the colour as well. */
double rf_correlation_with(const struct count_system *system, const double effect[TEN + 1],
                           struct cards deck);
