/* The side bets, and how each comes out. */
#include "casino/side/side_bet.h"

#include "core/error.h"

enum { JACK = 11, QUEEN, KING };

/* The first line that fits. */
#define FIRST_OF(...) first_of((const bool[MOST_SIDE_PAYS]){__VA_ARGS__})

static int first_of(const bool fits[MOST_SIDE_PAYS])
{
    int line = 0;
    while (line < SIDE_LOSES && !fits[line])
        line++;
    return line;
}

static bool share_suit(riffle_card a, riffle_card b)
{
    return RIFFLE_SUIT(a) == RIFFLE_SUIT(b);
}

static bool share_rank(riffle_card a, riffle_card b)
{
    return RIFFLE_RANK(a) == RIFFLE_RANK(b);
}

static struct hand two_cards(struct side_cards its)
{
    return hand_with(hand_with((struct hand){0}, value_of_card(its.first)),
                     value_of_card(its.second));
}

static bool is_flush(struct side_cards its)
{
    return share_suit(its.first, its.second) && share_suit(its.first, its.up);
}

/* A bit for each rank among the three. */
static unsigned ranks_in(struct side_cards its)
{
    return 1U << RIFFLE_RANK(its.first) | 1U << RIFFLE_RANK(its.second) | 1U << RIFFLE_RANK(its.up);
}

static int lucky_ladies(struct side_cards its)
{
    const bool are_ladies =
        its.first == RIFFLE_CARD(RIFFLE_HEARTS, QUEEN) && its.second == its.first;
    if (are_ladies && its.wanted == NOT_YET)
        return WANTS_HOLE_CARD;
    if (hand_value(two_cards(its)) != 20)
        return SIDE_LOSES;
    return FIRST_OF(are_ladies && is_natural(value_of_card(its.up), value_of_card(its.wanted)),
                    are_ladies, its.first == its.second, share_suit(its.first, its.second), true);
}

static int poker_hand(struct side_cards its)
{
    const unsigned ranks = ranks_in(its);
    const bool are_trips = __builtin_popcount(ranks) == 1,
               is_straight = ranks >> __builtin_ctz(ranks) == 7 ||
                             ranks == (1U << ACE | 1U << QUEEN | 1U << KING);
    return FIRST_OF(are_trips && is_flush(its), is_straight && is_flush(its), are_trips,
                    is_straight, is_flush(its));
}

static int perfect_pairs(struct side_cards its)
{
    return !share_rank(its.first, its.second)
               ? SIDE_LOSES
               : FIRST_OF(its.first == its.second, is_red(its.first) == is_red(its.second), true);
}

static int royal_match(struct side_cards its)
{
    return !share_suit(its.first, its.second)
               ? SIDE_LOSES
               : FIRST_OF(RIFFLE_RANK(its.first) + RIFFLE_RANK(its.second) == QUEEN + KING, true);
}

static int over_13(struct side_cards its)
{
    return FIRST_OF(two_cards(its).hard_total > 13);
}

static int under_13(struct side_cards its)
{
    return FIRST_OF(two_cards(its).hard_total < 13);
}

static int lucky_lucky(struct side_cards its)
{
    const int total = hand_value(hand_with(two_cards(its), value_of_card(its.up)));
    const bool is_777 = ranks_in(its) == 1U << 7, is_678 = ranks_in(its) == 7U << 6,
               is_suited = is_flush(its);
    return FIRST_OF(is_777 && is_suited, is_678 && is_suited, is_777, is_678,
                    total == 21 && is_suited, total == 21, total == 20, total == 19);
}

static int super_sevens(struct side_cards its)
{
    const bool has_one = RIFFLE_RANK(its.first) == 7,
               has_two = has_one && share_rank(its.first, its.second),
               has_three = has_two && share_rank(its.first, its.wanted),
               are_suited = has_two && its.first == its.second;
    return has_two && its.wanted == NOT_YET ? WANTS_THIRD_CARD
                                            : FIRST_OF(are_suited && its.first == its.wanted,
                                                       has_three, are_suited, has_two, has_one);
}

static int buster(struct side_cards its)
{
    (void)its;
    return WANTS_DEALERS_HAND;
}

int rf_outcome_of_dealer(struct hand hand, int cards)
{
    enum { MOST_CARDS = 8 };
    return !hand_is_bust(hand) ? SIDE_LOSES : cards < MOST_CARDS ? MOST_CARDS - cards : 0;
}

/* By outcome: how many cards match in suit as well as rank, and how many in rank alone. */
static const int MATCHES[][2] = {{1, 0}, {0, 1}, {2, 0}, {1, 1}, {0, 2}};

static int match_the_dealer(struct side_cards its)
{
    const int suited = (its.first == its.up) + (its.second == its.up),
              others = share_rank(its.first, its.up) + share_rank(its.second, its.up) - suited;
    for (int outcome = 0; outcome < COUNT_OF(MATCHES); outcome++)
        if (MATCHES[outcome][0] == suited && MATCHES[outcome][1] == others)
            return outcome;
    return SIDE_LOSES;
}

const struct side_kind SIDE_KIND[SIDE_KINDS] = {
    {"lucky-ladies",
     "1000/125/19/9/4",
     {"two queens of hearts and a dealer's natural", "two queens of hearts",
      "20 of one rank and suit", "suited 20", "other 20"},
     .outcome_of = lucky_ladies},
    {"21+3",
     "9/9/9/9/9",
     {"suited trips", "straight flush", "trips", "straight", "flush"},
     poker_hand,
     .heeds_up_card = true},
    {"perfect-pairs",
     "25/12/6",
     {"pair of one suit", "pair of one colour", "other pair"},
     .outcome_of = perfect_pairs},
    {"royal-match",
     "25/2.5",
     {"suited king and queen", "other suited cards"},
     .outcome_of = royal_match},
    {"over-13", "1", {"over 13"}, .outcome_of = over_13},
    {"under-13", "1", {"under 13"}, .outcome_of = under_13},
    {"lucky-lucky",
     "200/100/50/30/15/3/2/2",
     {"suited 777", "suited 678", "777", "678", "suited 21", "other 21", "20", "19"},
     lucky_lucky,
     .heeds_up_card = true},
    {"super-sevens",
     "5000/500/100/50/3",
     {"suited 777", "777", "suited 77", "77", "a first 7"},
     .outcome_of = super_sevens},
    {"buster",
     "250/50/12/4/2/2",
     {"8 cards or more", "7 cards", "6 cards", "5 cards", "4 cards", "3 cards"},
     .outcome_of = buster},
    {"match-the-dealer",
     "11/4",
     {"suited match", "other match", "two suited matches", "one of each", "two other matches"},
     match_the_dealer,
     true,
     true}};

int rf_side_lines(const struct side_kind *kind)
{
    int lines = 1;
    for (const char *at = kind->usual_pays; *at; at++)
        lines += *at == '/';
    return lines;
}

double rf_side_payout(const struct side_bet *bet, int outcome)
{
    if (outcome == SIDE_LOSES)
        return -1;
    return bet->kind->pays_each_card && outcome < COUNT_OF(MATCHES)
               ? MATCHES[outcome][0] * bet->pays[0] + MATCHES[outcome][1] * bet->pays[1]
               : bet->pays[outcome];
}
