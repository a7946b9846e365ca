/* Gongzhu as a problem to check: writing a deal, and simplifying one. */
#include "gongzhu/cases.h"
#include "gongzhu/score/piles_text.h"

#include <stdio.h>

static char *write_spaces(char *to, size_t count)
{
    return (char *)memset(to, ' ', count) + count;
}

static void write_case(const void *test_case, struct buffer *input)
{
    const struct deal_case *deal = test_case;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        char line[(PILE_BITS + 1) * (WIDEST_GAP + sizeof "H13")];
        char *to = line + snprintf(line, sizeof line, "%d", __builtin_popcount(deal->pile[seat]));
        for (const uint8_t *bit = deal->order; bit < deal->order + PILE_BITS; bit++)
            if (deal->pile[seat] >> *bit & 1)
                to = rf_spell_card(rf_card_of_bit(*bit),
                                   write_spaces(to, 1U + deal->extra_spaces[*bit]));
        to = write_spaces(to, deal->trailing_spaces[seat]);
        *to++ = '\n';
        rf_add_bytes(input, line, (size_t)(to - line));
    }
}

static int extra_spaces_in(const struct deal_case *deal, int seat)
{
    int spaces = deal->trailing_spaces[seat];
    for (int bit = 0; bit < PILE_BITS; bit++)
        spaces += deal->pile[seat] >> bit & 1 ? deal->extra_spaces[bit] : 0;
    return spaces;
}

/* A large pile, all the hearts with each set of the other cards, and a long line. */
static void mark_features(const void *test_case, uint8_t features[FEATURES])
{
    enum { CARDS, WITH_ALL_HEARTS, SPACES, KINDS, VALUES = PILE_BITS + 1 };
    _Static_assert(KINDS * VALUES <= FEATURES, "every feature has a place");
    const struct deal_case *deal = test_case;
    uint8_t(*marks)[VALUES] = (void *)features;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const riffle_pile pile = deal->pile[seat];
        marks[CARDS][__builtin_popcount(pile) / 2] = 1;
        marks[WITH_ALL_HEARTS][pile >> HEART_COUNT] |=
            (pile & RIFFLE_PILE_HEARTS) == RIFFLE_PILE_HEARTS;
        marks[SPACES][extra_spaces_in(deal, seat) / (2 * WIDEST_GAP)] = 1;
    }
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
    int cards = 0, spaces = 0;
    bool is_shuffled = false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        cards += __builtin_popcount(deal->pile[seat]);
        spaces += extra_spaces_in(deal, seat);
    }
    for (int i = 0; i < PILE_BITS; i++)
        is_shuffled |= deal->order[i] != i;
    const int scattered = cards - __builtin_popcount(deal->pile[largest_pile(deal)]);
    return cards * PILE_BITS + scattered + spaces + is_shuffled;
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
    NO_TRAILING_SPACES = WITHOUT_CARD + PILE_BITS,
    ONE_SPACE_BEFORE_CARD = NO_TRAILING_SPACES + GONGZHU_SEATS,
    SORTED = ONE_SPACE_BEFORE_CARD + PILE_BITS,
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
    if (step == SINGLE_SPACES) {
        memset(deal->extra_spaces, 0, sizeof deal->extra_spaces);
        memset(deal->trailing_spaces, 0, sizeof deal->trailing_spaces);
    } else if (step < NO_TRAILING_SPACES) {
        drop_cards(deal, cards_to_drop(deal, step), riffle_get_whole(settings, "whole-deals"));
    } else if (step < ONE_SPACE_BEFORE_CARD) {
        deal->trailing_spaces[step - NO_TRAILING_SPACES] = 0;
    } else if (step < SORTED) {
        deal->extra_spaces[step - ONE_SPACE_BEFORE_CARD] = 0;
    } else {
        for (int i = 0; i < PILE_BITS; i++)
            deal->order[i] = (uint8_t)i;
    }
}

const struct problem RF_GONGZHU_PROBLEM = {
    .game = "gongzhu",
    .terminator = "0\n0\n0\n0\n",
    .case_size = sizeof(struct deal_case),
    .new_scorer = riffle_gongzhu_scorer_new,
    .write = write_case,
    .mend = rf_mend_deal,
    .mark_features = mark_features,
    .corners = RF_GONGZHU_CORNERS,
    .add_shuffled = rf_add_shuffled_deal,
    .steps = STEPS,
    .simplify = simplify,
    .complexity = complexity,
};
