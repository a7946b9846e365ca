/* Makes the deals that a check gives to a solution. Each has all 16 cards. */
#include "gongzhu/cases.h"

#include "core/dice.h"
#include "core/error.h"

/* Corner cases take the order of their cards from the packs of this seed. */
enum { CORNER_SEED = 0 };

/* A set of seats has a bit for each. */
enum { ALL_SEATS = (1 << GONGZHU_SEATS) - 1 };

/* With no piles yet. */
static struct deal_case in_order_of_pack(uint64_t seed, uint64_t number)
{
    struct deal_case deal = {0};
    riffle_card cards[PACK_SIZE];
    riffle_pack(seed, number, cards);
    for (int position = 0, count = 0; position < PACK_SIZE; position++) {
        const riffle_pile card = riffle_pile_of_card(cards[position]);
        if (card)
            deal.order[count++] = (uint8_t)__builtin_ctz(card);
    }
    return deal;
}

static struct deal_case next_deal(const struct buffer *cases)
{
    return in_order_of_pack(CORNER_SEED, cases->size / sizeof(struct deal_case));
}

static void add(struct buffer *cases, struct deal_case deal)
{
    rf_add_bytes(cases, &deal, sizeof deal);
}

/* Deals the cards to the seats in turn. */
static struct deal_case shared(struct deal_case deal, unsigned cards, unsigned seats)
{
    for (int i = 0, seat = 0; i < PILE_BITS; i++) {
        while (!(seats >> seat & 1))
            seat = (seat + 1) % GONGZHU_SEATS;
        if (cards >> deal.order[i] & 1) {
            deal.pile[seat] |= (riffle_pile)(1 << deal.order[i]);
            seat = (seat + 1) % GONGZHU_SEATS;
        }
    }
    return deal;
}

/* A spacing has two bits each for the extra spaces after the count, between cards and at the end
 * of a line. */
enum { SPACINGS = 64 };

static struct deal_case spaced(struct deal_case deal, unsigned spacing)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        for (int i = 0, written = 0; i < PILE_BITS; i++)
            if (deal.pile[seat] >> deal.order[i] & 1)
                deal.extra_spaces[deal.order[i]] = (written++ ? spacing >> 2 : spacing) & 3;
        deal.trailing_spaces[seat] = (uint8_t)(deal.pile[seat] ? spacing >> 4 : 0);
    }
    return deal;
}

/* Chance alone would never give one seat the hearts, and seldom a large pile. So in a third of the
 * deals a seat takes the hearts, or nearly, and in another third every pile is as likely for it. */
void rf_add_shuffled_deal(struct buffer *cases, uint64_t seed, uint64_t number)
{
    const struct philox_block dice = rf_philox(seed, number, 0, STREAM_CHECK, 0);
    struct deal_case deal = in_order_of_pack(seed, number);
    const uint32_t gatherer = dice.word[1] % GONGZHU_SEATS, kind = dice.word[1] / GONGZHU_SEATS % 3;
    const uint32_t hearts = RIFFLE_PILE_HEARTS & ~(1U << dice.word[2] % 32);
    const uint32_t gathered = kind == 0 ? 0 : kind == 1 ? hearts : dice.word[2];
    for (uint32_t bit = 0; bit < PILE_BITS; bit++) {
        const uint32_t anyone = dice.word[0] >> 2 * bit & 3,
                       other = (anyone + (anyone == gatherer)) % GONGZHU_SEATS;
        deal.pile[gathered >> bit & 1 ? gatherer
                  : kind == 2         ? other
                                      : anyone] |= (riffle_pile)(1 << bit);
    }
    add(cases, spaced(deal, dice.word[3] % 4 ? 0 : dice.word[3] / 4 % SPACINGS));
}

static void add_plain(struct buffer *cases)
{
    add(cases, shared(next_deal(cases), WHOLE_DEAL, ALL_SEATS));
}

/* Each set of hearts goes with each set of the other three cards. */
static void add_special_piles(struct buffer *cases)
{
    enum { H2 = 1, H10 = 1 << 8, H13 = 1 << 11, H1 = 1 << 12, ALL = RIFFLE_PILE_HEARTS };
    static const unsigned HEARTS[] = {0, ALL, H2, H1, H1 | H13 | H10, ALL ^ H2, ALL ^ H1};
    for (int hearts = 0; hearts < COUNT_OF(HEARTS); hearts++)
        for (unsigned pile = HEARTS[hearts]; pile <= WHOLE_DEAL; pile += RIFFLE_PILE_PIG)
            for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
                struct deal_case deal = shared(next_deal(cases), ~pile, ALL_SEATS ^ 1U << seat);
                deal.pile[seat] = (riffle_pile)pile;
                add(cases, deal);
            }
}

/* The second pass puts up to six lines of 0 in a row, across two deals. */
static void add_empty_piles(struct buffer *cases)
{
    for (unsigned seats = 1; seats <= ALL_SEATS; seats++)
        add(cases, shared(next_deal(cases), WHOLE_DEAL, seats));
    for (unsigned seats = 1; seats <= ALL_SEATS; seats++) {
        add(cases, shared(next_deal(cases), WHOLE_DEAL, 1));
        add(cases, shared(next_deal(cases), WHOLE_DEAL, seats));
    }
}

static void add_spaces(struct buffer *cases)
{
    for (unsigned spacing = 1; spacing < SPACINGS; spacing++)
        add(cases, spaced(shared(next_deal(cases), WHOLE_DEAL, 1 + spacing % ALL_SEATS), spacing));
}

/* A deal holds a pile and its complement, so half as many deals hold them all. */
static void add_every_pile(struct buffer *cases)
{
    for (unsigned pile = 0; pile <= WHOLE_DEAL / 2; pile++) {
        struct deal_case deal = next_deal(cases);
        const unsigned seat = pile % GONGZHU_SEATS;
        deal.pile[seat] = (riffle_pile)pile;
        deal.pile[(seat + 1 + pile % 3) % GONGZHU_SEATS] = (riffle_pile)~pile;
        add(cases, deal);
    }
}

const struct corner RF_GONGZHU_CORNERS[] = {
    {"one plain deal", add_plain},
    {"special piles in each seat", add_special_piles},
    {"lines that hold only 0", add_empty_piles},
    {"several spaces", add_spaces},
    {"all 65,536 piles", add_every_pile},
    {0},
};
