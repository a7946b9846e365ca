/* Deals in play, one a bit, all at the same move. trick.h has the same rules for one deal. */
#pragma once

#include "gongzhu/players/heuristic.h"
#include "gongzhu/players/players.h"

enum { PILE_CARDS = 16 };

/* For steps so long that a call costs nothing, and one copy is kinder to the cache. */
#define KERNEL_STEP static __attribute__((noinline, unused))

struct table_slices {
    /* Who holds each card, or who has won it if it scores. */
    struct seat owner[SUITS][RANKS];
    struct cards unplayed;
    slice is_won[PILE_CARDS]; /* by bit of a pile */
    slice has_hearts[GONGZHU_SEATS], many_hearts_are_won;
    slice lacks[2][SUITS]; /* where an even seat, or an odd one, has failed to follow */

    struct seat seat, winner; /* to play; of the trick so far, or to lead */
    slice led[SUITS], trick_has_hearts;
    struct set under;       /* the ranks below the winner's card */
    slice is_barred[SUITS]; /* its exposable card was exposed, and it has not been led before */
    int plays;
    bool teams, exposes;
};

/* Where the card at a pile's bit is in a set of cards. */
KERNEL_INLINE int set_bit_of(int pile_bit)
{
    return 1 << pile_bit == RIFFLE_PILE_PIG       ? bit_of(THE_PIG)
           : 1 << pile_bit == RIFFLE_PILE_SHEEP   ? bit_of(THE_SHEEP)
           : 1 << pile_bit == RIFFLE_PILE_DOUBLER ? bit_of(THE_DOUBLER)
                                                  : bit_of(HEARTS) + pile_bit;
}

KERNEL_INLINE struct seat *owner_at(struct table_slices *table, int bit)
{
    return &table->owner[bit / SUIT_BITS][bit % SUIT_BITS];
}

KERNEL_INLINE slice is_in_trick(const struct table_slices *table, int pile_bit)
{
    const int bit = set_bit_of(pile_bit);
    return ~table->unplayed.in[bit / SUIT_BITS].has[bit % SUIT_BITS] & ~table->is_won[pile_bit];
}

KERNEL_INLINE void count_hearts(struct table_slices *table)
{
    struct set hearts;
    EACH (rank, RANKS)
        hearts.has[rank] = table->is_won[rank];
    table->many_hearts_are_won = count_of(hearts).bit[bit_of(HEARTS_TO_COLLECT)];
}

/* Puts every deal in one position, with `seat` to play. It leaves the unplayed cards' owners. */
KERNEL_STEP void spread_table(const riffle_gongzhu_table *from, int seat,
                              struct table_slices *table)
{
    for (int suit = 0; suit < SUITS; suit++) {
        for (int rank = 0; rank < RANKS; rank++)
            table->unplayed.in[suit].has[rank] =
                slice_of(~from->played >> (suit * SUIT_BITS + rank) & 1);
        for (int odd = 0; odd < 2; odd++)
            table->lacks[odd][suit] =
                slice_of((from->lacks[odd] | from->lacks[odd + 2]) & RIFFLE_CARDS_IN(suit));
        table->led[suit] = slice_of(from->led & RIFFLE_CARDS_IN(suit));
        table->is_barred[suit] =
            slice_of(all_exposed(from) & ~from->suits_led & RIFFLE_CARDS_IN(suit));
    }
    for (int bit = 0; bit < PILE_CARDS; bit++)
        table->is_won[bit] = slice_of((from->played & ~from->trick) >> set_bit_of(bit) & 1);
    for (int taker = 0; taker < GONGZHU_SEATS; taker++) {
        table->has_hearts[taker] = slice_of(from->won[taker] & HEARTS);
        for (riffle_cards won = from->won[taker] & SCORING_CARDS; won; won &= won - 1)
            *owner_at(table, bit_of(won)) = seat_of(taker);
    }
    count_hearts(table);
    table->seat = seat_of(seat);
    table->winner = seat_of(from->trick ? from->winner : seat);
    table->trick_has_hearts = slice_of(from->trick & HEARTS);
    for (int rank = 0; rank < RANKS; rank++)
        table->under.has[rank] = slice_of(from->top && rank < bit_of(from->top) % SUIT_BITS);
    table->plays = from->plays;
    table->teams = from->rules.teams;
    table->exposes = from->rules.expose;
}

/* The hand of the seat that is to play. */
KERNEL_STEP void find_hand(const struct table_slices *table, struct cards *restrict hand)
{
    for (int suit = 0; suit < SUITS; suit++)
        EACH (rank, RANKS)
            hand->in[suit].has[rank] =
                table->unplayed.in[suit].has[rank] & is_seat(table->owner[suit][rank], table->seat);
}

KERNEL_INLINE int exposable_rank(int suit)
{
    return bit_of(EXPOSABLE_CARDS & RIFFLE_CARDS_IN(suit)) % SUIT_BITS;
}

/* Takes the cards that may not be played now out of the hand. Returns the unplayed cards without
 * them, which it may put in `room`: a player takes them to be gone. */
KERNEL_INLINE const struct cards *bar_exposed(const struct table_slices *table, struct cards *hand,
                                              struct cards *room)
{
    if (!table->exposes)
        return &table->unplayed;
    *room = table->unplayed;
    EACH (suit, SUITS) {
        const int rank = exposable_rank(suit);
        const slice is_barred = table->is_barred[suit] & hand->in[suit].has[rank] &
                                any_of(hand->in[suit], EVERY_RANK ^ 1U << rank) &
                                (table->led[suit] | slice_of(table->plays % GONGZHU_SEATS == 0));
        hand->in[suit].has[rank] ^= is_barred;
        room->in[suit].has[rank] ^= is_barred;
    }
    return room;
}

KERNEL_STEP void choose_heuristically(const struct table_slices *table, const struct cards *hand,
                                      const struct cards *unplayed, struct card *card)
{
    const int turn = table->plays % GONGZHU_SEATS;
    struct sight sight;
    sight.hand = hand;
    sight.unplayed = unplayed;
    sight.led = table->led;
    sight.under = &table->under;
    EACH (suit, SUITS)
        sight.others_lack[suit] =
            either(table->seat.odd, table->lacks[0][suit], table->lacks[1][suit]);
    sight.is_last = slice_of(turn == GONGZHU_SEATS - 1);
    sight.is_ours = slice_of(table->teams) & ~(table->winner.odd ^ table->seat.odd);
    sight.trick_has_hearts = table->trick_has_hearts;
    sight.trick_has_pig = is_in_trick(table, bit_of(RIFFLE_PILE_PIG));
    sight.trick_has_sheep = is_in_trick(table, bit_of(RIFFLE_PILE_SHEEP));
    sight.trick_has_doubler = is_in_trick(table, bit_of(RIFFLE_PILE_DOUBLER));
    sight.winner_has_sheep = table->is_won[bit_of(RIFFLE_PILE_SHEEP)] &
                             is_seat(table->owner[RIFFLE_DIAMONDS][JACK], table->winner);
    sight.is_collecting = table->many_hearts_are_won;
    EACH (seat, GONGZHU_SEATS)
        sight.is_collecting &= ~table->has_hearts[seat] | is_seat(table->winner, seat_of(seat));
    if (turn == 0)
        choose_lead(&sight, card);
    else
        choose_reply(&sight, card);
}

KERNEL_INLINE void end_trick(struct table_slices *table)
{
    const struct seat winner = table->winner;
    EACH (bit, PILE_CARDS) {
        slice is_taken = is_in_trick(table, bit);
        struct seat *owner = owner_at(table, set_bit_of(bit));
        *owner = either_seat(is_taken, winner, *owner);
        table->is_won[bit] |= is_taken;
    }
    EACH (seat, GONGZHU_SEATS)
        table->has_hearts[seat] |= table->trick_has_hearts & is_seat(winner, seat_of(seat));
    EACH (suit, SUITS)
        table->is_barred[suit] &= ~table->led[suit];
    count_hearts(table);
    table->seat = winner;
    table->trick_has_hearts = NEVER;
    EACH (rank, RANKS)
        table->under.has[rank] = NEVER;
}

KERNEL_INLINE void mark_played(struct table_slices *table, const struct card cards[], int count)
{
    KEEP_LOOP
    for (int rank = 0; rank < RANKS; rank++) {
        EACH (suit, SUITS) {
            slice unplayed = table->unplayed.in[suit].has[rank];
            EACH (i, count)
                unplayed &= ~(cards[i].suit[suit] & cards[i].rank.has[rank]);
            table->unplayed.in[suit].has[rank] = unplayed;
        }
    }
}

/* A trick's cards must be marked as played before its last is added. */
KERNEL_STEP void add_to_trick(struct table_slices *restrict table, const struct card *card)
{
    const struct seat seat = table->seat;
    const int turn = table->plays++ % GONGZHU_SEATS;
    slice follows = NEVER;
    EACH (suit, SUITS) {
        if (turn == 0)
            table->led[suit] = card->suit[suit];
        follows |= table->led[suit] & card->suit[suit];
    }
    EACH (suit, SUITS) {
        table->lacks[0][suit] |= ~follows & ~seat.odd & table->led[suit];
        table->lacks[1][suit] |= ~follows & seat.odd & table->led[suit];
    }
    /* Rank by rank, because gcc copies whole sets through memory here. */
    slice is_best = follows, is_under = NEVER;
    EACH (i, RANKS) {
        is_best &= ~(card->rank.has[ACE - i] & table->under.has[ACE - i]);
        table->under.has[ACE - i] |= is_under;
        is_under |= follows & card->rank.has[ACE - i];
    }
    table->winner = either_seat(is_best, seat, table->winner);
    table->trick_has_hearts |= card->suit[RIFFLE_HEARTS];
    table->seat = (struct seat){~seat.odd, seat.high ^ seat.odd};
    if (turn == GONGZHU_SEATS - 1)
        end_trick(table);
}

KERNEL_STEP void lay_cards(struct table_slices *restrict table, const struct card *card)
{
    mark_played(table, card, 1);
    add_to_trick(table, card);
}

/* Writes the piles of finished deals, from the column `first` on. */
KERNEL_STEP void write_piles(struct table_slices *table, struct span_piles *piles, int first)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        slice bits[PILE_CARDS];
        EACH (bit, PILE_CARDS)
            bits[bit] = is_seat(*owner_at(table, set_bit_of(bit)), seat_of(seat));
        transpose_bytes(bits);
        transpose_bytes(bits + 8);
        const uint8_t *low = (const uint8_t *)bits, *high = low + SLICE_DEALS;
        for (int deal = 0; deal < SLICE_DEALS; deal++)
            piles->of[seat][first + deal] = (riffle_pile)(low[deal] | high[deal] << 8);
    }
}
