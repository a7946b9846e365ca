/* The rules written plainly, with nothing taken from the engine. They judge every fast path. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Cards from 0 to 51, as docs/shuffle.md defines them. Returns how many words were drawn again. */
int reference_pack(uint64_t seed, uint64_t number, int cards[52]);

/* The same pack as 52 letters and a NUL. */
void reference_letters(uint64_t seed, uint64_t number, char letters[53]);

struct reference_strategy {
    bool draws[2][22][12]; /* [is soft][hand value][the dealer's up card, with the ace as 11] */
};

struct reference_table {
    int players, max_games; /* 0 for no limit */
    struct reference_strategy strategy[5];
};

struct reference_counts {
    int games, dealer_wins;
    struct {
        int wins, losses, ties, both_bust, busts;
    } seat[5];
    struct reference_game {
        int up, value[6]; /* the dealer's follows the players' */
        bool dealer_played;
        int end; /* the position after its last card */
    } game[13];
};

struct reference_strategy reference_stick(int hard, int soft);

/* Everyone sticks at 17. */
struct reference_table reference_contest(int players);

struct reference_counts reference_blackjack(const struct reference_table *table,
                                            const char letters[52]);

/* A game of Gymnasium's Blackjack-v1. It starts with its rules and seed, and is otherwise zero. */
struct reference_gymnasium {
    uint64_t seed, moves;
    bool natural, sab;
    bool is_playing, is_soft;
    int card[32], cards, total, up;
};

/* Returns the reward. If the game is not playing, it deals instead. */
double reference_gymnasium_step(struct reference_gymnasium *game, bool hits);

struct reference_card {
    char suit; /* S, H, D or C */
    int number;
};

/* Its number is 0 if the word is no card. */
struct reference_card reference_card_named(const char *word);

/* `scoring` is "p1148", "common" or "scrofazero". */
int reference_pile(const struct reference_card pile[], int size, const char *scoring);

/* By the common scoring, where those are the set of the cards that any seat exposed. */
int reference_exposed_pile(const struct reference_card pile[], int size, uint64_t exposed);

/* Lines and columns count from 1. A column of 0 is not known. */
struct reference_text_position {
    uint64_t line, column;
};

/* Where a text first has a line that is too long or a character that is refused, or line 0. If it
 * is not `decoded`, every byte from the space up is allowed. */
struct reference_text_position reference_unreadable(const char *text, size_t size, bool decoded);

struct reference_ending {
    uint64_t column; /* of a fault, if it is known */
    bool terminated;
};

struct reference_reading {
    const char *text;
    size_t size;
    bool strict;
    const char *scoring;
    FILE *results;
    FILE *clean; /* if not NULL, gets the same cases in the statement's own spelling */
    struct reference_ending *ending; /* may be NULL */
};

/* Returns the line of the first fault, or 0. A NUL ends the text. */
typedef uint64_t reference_text_fn(const struct reference_reading *reading);
reference_text_fn reference_blackjack_text, reference_gongzhu_text;

struct reference_deal {
    struct reference_card hand[4][13]; /* spades to clubs, each from the two up */
    const char *lead;                  /* "rotate", "S2" or "C2" */
    uint64_t seed, number;
    bool teams;
    unsigned heuristic_seats; /* a bit for each; the others play at random */
    uint64_t exposed;         /* a set */
    int leader;               /* from 1, in place of the number's; or 0 */
};

struct reference_deal reference_deal(uint64_t seed, uint64_t number, const char *lead);

/* A card in a set: a bit each, by suit and then from the two up. */
uint64_t reference_bit(struct reference_card card);

/* The set that its seats would expose. The weights go by teams, the card's suit and the hand's
 * suit, and are then 13 for the ranks from the two, and 8 for the lengths from 0. */
uint64_t reference_exposure(const struct reference_deal *deal, const int8_t weights[]);

/* Makes the plays given, and fills in the set that each seat wins. Without plays, or where one has
 * no suit, the seat chooses. Returns false at an illegal play. */
bool reference_tricks(struct reference_deal deal, const struct reference_card plays[52],
                      uint64_t won[4]);

/* By the common scoring, for a set of the cards won. */
int reference_set_score(uint64_t won, uint64_t exposed);

struct reference_match {
    uint64_t seed, number;
    bool teams;
    unsigned heuristic_seats;
    const int8_t *exposure; /* the weights, or NULL if no card is exposed */

    int deals, total[4];
    int leader; /* from 1, after the first deal */
    bool is_over;
    double share[4]; /* of the win, if it is over */
};

void reference_next_deal(struct reference_match *match);
