/* Gongzhu as a problem to check: writing a deal, and simplifying one. */
#include "gongzhu/cases.h"
#include "gongzhu/score/piles_text.h"

#include <stdio.h>

static void write_pile(const struct deal_case *deal, riffle_pile pile, struct buffer *input)
{
    static const char SPACES[] = "    ";
    char word[16];
    snprintf(word, sizeof word, "%d", __builtin_popcount(pile));
    rf_add_string(input, word);
    size_t extra = deal->spacing & 3;
    for (int i = 0; i < PILE_BITS; i++)
        if (pile >> deal->order[i] & 1) {
            rf_add_bytes(input, SPACES, 1 + extra);
            snprintf(word, sizeof word, "%c%d", CARD_NAME(rf_card_of_bit(deal->order[i])));
            rf_add_string(input, word);
            extra = deal->spacing >> 2 & 3;
        }
    rf_add_bytes(input, SPACES, pile ? deal->spacing >> 4 : 0);
    rf_add_string(input, "\n");
}

static void write_case(const void *test_case, struct buffer *input)
{
    const struct deal_case *deal = test_case;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        write_pile(deal, deal->pile[seat], input);
}

static int largest_pile(const struct deal_case *deal)
{
    int largest = 0;
    for (int seat = 1; seat < GONGZHU_SEATS; seat++)
        if (__builtin_popcount(deal->pile[seat]) > __builtin_popcount(deal->pile[largest]))
            largest = seat;
    return largest;
}

static int complexity(const void *test_case)
{
    const struct deal_case *deal = test_case;
    int cards = 0;
    bool is_shuffled = false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        cards += __builtin_popcount(deal->pile[seat]);
    for (int i = 0; i < PILE_BITS; i++)
        is_shuffled |= deal->order[i] != i;
    const int scattered = cards - __builtin_popcount(deal->pile[largest_pile(deal)]);
    return cards * PILE_BITS + scattered + __builtin_popcount(deal->spacing) + is_shuffled;
}

/* One card at least must stay, or the deal would be the terminator. */
static void drop_cards(struct deal_case *deal, unsigned cards, bool keeps_whole)
{
    struct deal_case left = *deal;
    unsigned kept = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        kept |= left.pile[seat] &= (riffle_pile)~cards;
    if (keeps_whole)
        left.pile[largest_pile(deal)] |= (riffle_pile)cards;
    if (kept)
        *deal = left;
}

/* Each is the first step of its kind. */
enum {
    SINGLE_SPACES,
    ONLY_PILE,
    WITHOUT_PILE = ONLY_PILE + GONGZHU_SEATS,
    WITHOUT_HEARTS = WITHOUT_PILE + GONGZHU_SEATS,
    WITHOUT_PIG_AND_SHEEP, /* which cancel out */
    WITHOUT_CARD,
    SORTED = WITHOUT_CARD + PILE_BITS,
    STEPS
};

static unsigned cards_to_drop(const struct deal_case *deal, int step)
{
    if (step < WITHOUT_PILE)
        return ~(unsigned)deal->pile[step - ONLY_PILE];
    if (step < WITHOUT_HEARTS)
        return deal->pile[step - WITHOUT_PILE];
    if (step < WITHOUT_CARD)
        return step == WITHOUT_HEARTS ? RIFFLE_PILE_HEARTS : RIFFLE_PILE_PIG | RIFFLE_PILE_SHEEP;
    return 1U << (step - WITHOUT_CARD);
}

static void simplify(void *test_case, int step, const riffle_settings *settings)
{
    struct deal_case *deal = test_case;
    if (step == SINGLE_SPACES)
        deal->spacing = 0;
    else if (step == SORTED)
        for (int i = 0; i < PILE_BITS; i++)
            deal->order[i] = (uint8_t)i;
    else
        drop_cards(deal, cards_to_drop(deal, step), riffle_get_whole(settings, "whole-deals"));
}

const struct problem RF_GONGZHU_PROBLEM = {
    .game = "gongzhu",
    .terminator = "0\n0\n0\n0\n",
    .case_size = sizeof(struct deal_case),
    .new_scorer = riffle_gongzhu_scorer_new,
    .write = write_case,
    .corners = RF_GONGZHU_CORNERS,
    .add_shuffled = rf_add_shuffled_deal,
    .steps = STEPS,
    .simplify = simplify,
    .complexity = complexity,
};
