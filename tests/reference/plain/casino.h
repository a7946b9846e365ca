/* Casino rounds written plainly from docs/casino.md, with nothing taken from the engine. */
#pragma once

#include "reference/plain/side_bets.h"

#include <stdint.h>

struct reference_hand {
    int card[22], cards, bet;
    int face[22];
    bool is_free, is_double_free, is_rescued;
    int hands_then; /* that its player had when it got its second card */
};

struct reference_player {
    struct reference_hand hand[8];
    int seat, first, second, hands;
    int next_at_turn; /* among the round's cards */
    bool is_shown, is_insured, has_surrendered, has_natural;
    const struct reference_casino *plays;
    struct reference_actions *actions;
};

/* What is known as a card is drawn, for a guess at what it is worth to a player. */
struct reference_moment {
    enum {
        A_FIRST_CARD,
        THE_UP_CARD,
        A_SECOND_CARD,
        THE_PEEKED_CARD,
        THE_INSURED_CARD,
        A_PLAYERS_CARD,
        A_DEALERS_CARD
    } card_is;
    const struct reference_hand *hand; /* whose last card it is */
    bool is_any_live, could_lose_to_natural;
    const struct reference_player *player;
    int up, hole;
    int count; /* that picks the guesses */
};

typedef int reference_guess_fn(const void *context, const struct reference_moment *at, int card);

/* An ace is 11 throughout. */
struct reference_casino {
    int decks, players, max_hands, cut;
    double pays;
    bool h17, peek, das, resplit_aces, hit_split_aces, late_surrender, early_surrender;
    bool obo, never_surrenders_to_ace, side_counts_aces;
    int doubles_from; /* 9 or 10, and then up to 11; or 0 for any two cards */

    int charlie, burn, tens_removed;
    bool push_22, doubles_any_cards;
    bool natural_wins, any_21_wins, rescue, long_bonus, three_card_bonus, suited_bonus;
    bool free_doubles, free_splits, dealer_plays_out, face_down, has_suits;
    bool red_seven; /* then that has twice the seven's tag, and a black seven has none */
    int rounds;

    /* By hard, soft or pair, then by the total or the pair's card, then by the up card. */
    const char *code[3][22][12];
    const char *code_from_cards[10][2][22][12]; /* for so many or more; or NULL */
    const char *code_if_free[2][22][12], *code_if_doubled[2][22][12];

    /* Whose codes and indices each seat plays, if not these. */
    const struct reference_casino *plays_of[7];

    double tag[12];
    double (*make_whole)(double count);
    double irc; /* less the usual one */
    int card_step;

    /* From 1, or 0 for all alike. It has more hands by the count, from the least that is tallied.
     */
    int studied, more_hands[63];
    bool wongs_in, wongs_out;
    int wong_in, wong_out;

    /* The same, and then by insure, surrender, split, double or stand. Insurance is a hard 0. */
    struct reference_index {
        bool is_set, answer;
        int16_t count;
    } index[3][22][12][5];

    reference_guess_fn *guess; /* or NULL; docs/statistics.md says how luck is measured */
    const void *context;
};

struct reference_rounds {
    int rounds;
    struct reference_round {
        int count; /* before the deal, for betting */
        bool is_watched;
        int spots, seat[7];    /* whose hand each is, from 0 */
        int start, up, dealer; /* its first position; and the dealer's card, and last total */
        int first[7], second[7], hands[7];
        struct reference_side_cards side; /* of the studied seat, or the first */
        double net[7];
        int64_t luck[7];
    } round[209];
    struct reference_actions {
        int stands, hits, doubles, splits, surrenders, insurances;
    } actions; /* of the hands that the studied seat staked, or of all */
    int reshuffles;
    bool has_left;
};

/* The counts that are tallied apart, as docs/counts.md gives them. */
struct reference_range {
    int least, most;
};

struct reference_range reference_tallied_counts(const struct reference_casino *casino);

/* Shuffles `size` cards, which are in order with the aces first, as docs/shuffle.md says. */
void reference_shuffle_shoe(uint64_t seed, uint64_t number, int reshuffle, int cards[], int size);

/* Returns the size. */
int reference_shoe(uint64_t seed, uint64_t number, int decks, int tens_removed, int cards[416]);

/* Gives each card the face that the seed's shoe has for that one of its value. */
void reference_faces(const struct reference_casino *casino, const int cards[], uint64_t seed,
                     uint64_t number, int faces[416]);

/* For betting, before that card of a shoe. */
int reference_count_before(const struct reference_casino *casino, const int faces[], int position);

/* The seed and the number are only for the suits, and for a reshuffle. */
void reference_play_shoe(const struct reference_casino *casino, const int cards[], uint64_t seed,
                         uint64_t number, struct reference_rounds *played);
