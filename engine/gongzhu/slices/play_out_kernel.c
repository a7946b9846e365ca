/* Heuristic players finish many deals at once, from one position. */
#include "gongzhu/slices/table_slices.h"

/* Narrows the choice to the cards whose bit is set in the luck, rotated right by `by`. */
KERNEL_INLINE void halve(struct cards *choice, const slice luck[WORD_BITS], int by)
{
    slice is_left = NEVER;
    EACH (suit, SUITS)
        EACH (rank, RANKS)
            is_left |=
                choice->in[suit].has[rank] & luck[(suit * SUIT_BITS + rank + by) % WORD_BITS];
    EACH (suit, SUITS)
        EACH (rank, RANKS)
            choice->in[suit].has[rank] &=
                luck[(suit * SUIT_BITS + rank + by) % WORD_BITS] | ~is_left;
}

/* Three random halvings, by xorshift, leave about one card. They use up the hand. */
KERNEL_STEP void choose_by_luck(const struct table_slices *table, slice *luck, struct cards *hand,
                                struct card *card)
{
    slice follows = slice_of(table->plays % GONGZHU_SEATS) & any(in_suit(hand, table->led));
    EACH (suit, SUITS)
        hand->in[suit] = provided(table->led[suit] | ~follows, hand->in[suit]);
    EACH (i, WORD_BITS - 13) /* luck ^= luck << 13 */
        luck[WORD_BITS - 1 - i] ^= luck[WORD_BITS - 1 - i - 13];
    halve(hand, luck, 0);
    EACH (i, WORD_BITS - 7) /* luck ^= luck >> 7 */
        luck[i] ^= luck[i + 7];
    halve(hand, luck, 3);
    EACH (i, WORD_BITS - 17) /* luck ^= luck << 17 */
        luck[WORD_BITS - 1 - i] ^= luck[WORD_BITS - 1 - i - 17];
    halve(hand, luck, 29);
    EACH (suit, SUITS)
        card->suit[suit] = any(hand->in[suit]);
    keep_first_suit(card);
    card->rank = lowest_of(in_suit(hand, card->suit));
}

/* The fields of open deals, with a slice for each bit. */
struct open_slices {
    slice odd[WORD_BITS], high[WORD_BITS]; /* of each card's owner */
    slice card[WORD_BITS], random_seats[8], luck[WORD_BITS];
};

static void slice_deals(const struct open_deal deals[], int count, struct open_slices *open)
{
    memset(open, 0, sizeof *open);
    for (int i = 0; i < count; i++) {
        const struct open_deal *deal = &deals[i];
        const int word = i % LANES / 8, row = i % 8 * 8 + i / LANES; /* deal_at, inverted */
        open->odd[row][word] = deal->hands[1] | deal->hands[3];
        open->high[row][word] = deal->hands[2] | deal->hands[3];
        open->card[row][word] = deal->card;
        open->luck[row][word] = deal->luck;
        ((uint8_t *)open->random_seats)[i] = (uint8_t)deal->random_seats;
    }
    transpose_words(open->odd);
    transpose_words(open->high);
    transpose_words(open->card);
    transpose_words(open->luck);
    transpose_bytes(open->random_seats);
}

void KERNEL_BUILD(rf_play_out)(const riffle_gongzhu_table *start, int seat,
                               const struct open_deal deals[], int count, struct span_piles *piles)
{
    for (int done = 0; done < count; done += SLICE_DEALS) {
        struct open_slices open;
        struct table_slices table;
        struct cards hand, room;
        struct card card, lucky;
        slice_deals(deals + done, count - done < SLICE_DEALS ? count - done : SLICE_DEALS, &open);
        for (int suit = 0; suit < SUITS; suit++) {
            for (int rank = 0, bit = suit * SUIT_BITS; rank < RANKS; rank++, bit++) {
                table.owner[suit][rank] = (struct seat){open.odd[bit], open.high[bit]};
                hand.in[suit].has[rank] = open.card[bit];
            }
        }
        spread_table(start, seat, &table);
        name_card(&hand, &card);
        lay_cards(&table, &card);
        while (table.plays < PACK_SIZE) {
            find_hand(&table, &hand);
            if (table.plays >= PACK_SIZE - GONGZHU_SEATS) {
                name_card(&hand, &card);
            } else {
                choose_heuristically(&table, &hand, bar_exposed(&table, &hand, &room), &card);
                choose_by_luck(&table, open.luck, &hand, &lucky);
                replace_card(&card, for_seat(table.seat, open.random_seats, 1), &lucky);
            }
            lay_cards(&table, &card);
        }
        write_piles(&table, piles, done);
    }
}
