/* From the dice of packs straight to the seat that holds each card, in slices.
 *
 * The deal is run backwards. Each card goes back among those that were left, at the position that
 * its die gives, and takes only its seat with it. At the end the pack is sorted again. */
#pragma once

#include "core/dice.h"
#include "gongzhu/slices/table_slices.h"

enum { OCTAL = 8, SLOTS = (PACK_SIZE + OCTAL - 1) / OCTAL * OCTAL };
enum { RETURNED_TOGETHER = 2 }; /* in one pass, whose stores are what it waits for */

/* Whether an octal digit is above a constant. */
KERNEL_INLINE slice digit_is_above(const slice bits[3], int limit)
{
    slice is_above = NEVER;
    EACH (i, 3)
        is_above = limit >> i & 1 ? is_above & bits[i] : is_above | bits[i];
    return is_above;
}

/* A bit of the seat in one slot: its own if that stays, that of the slot before if that moves, and
 * otherwise the one that is put back. */
KERNEL_INLINE slice shifted_bit(bool put, slice own, slice stays, slice before, slice before_stays)
{
    return put ? (own | ~stays) & (before | before_stays)
               : (own & stays) | (before & ~before_stays);
}

/* A card on its way back, and the last slot that it passed. */
struct returning {
    slice low_is_above[OCTAL], high_is_above[OCTAL];
    slice reaches, last_stayed;
    struct seat last;
};

KERNEL_INLINE void begin_return(const struct block dice[], int t, struct returning *card)
{
    slice die[8];
    EACH (row, 8)
        die[row] =
            (slice)lanes_load(&dice[row * LANES / BLOCK_PACKS].at[t][row * LANES % BLOCK_PACKS]);
    transpose_bytes(die);
    EACH (digit, OCTAL) {
        card->low_is_above[digit] = digit_is_above(die, digit);
        card->high_is_above[digit] = digit_is_above(die + 3, digit);
    }
    card->last = seat_of(0);
    card->last_stayed = ALWAYS;
}

/* Inserts the seat at the die's position, moving the later ones up. Returns the slot's owner. */
KERNEL_INLINE struct seat pass_slot(struct returning *card, int seat, int high, int low,
                                    struct seat was)
{
    if (low == 0)
        card->reaches = card->last_stayed;
    const slice stays = card->high_is_above[high] | (card->reaches & card->low_is_above[low]);
    const struct seat owner = {
        shifted_bit(seat & 1, was.odd, stays, card->last.odd, card->last_stayed),
        shifted_bit(seat & 2, was.high, stays, card->last.high, card->last_stayed)};
    card->last = was;
    card->last_stayed = stays;
    return owner;
}

/* Puts back the cards from `first` on, latest first. */
KERNEL_INLINE void put_back(const struct block dice[], int first, int first_seat,
                            struct seat owners[SLOTS])
{
    struct returning cards[RETURNED_TOGETHER];
    EACH (i, RETURNED_TOGETHER)
        begin_return(dice, first + i, &cards[i]);
    for (int high = 0; high * OCTAL < PACK_SIZE - first; high++) {
        EACH (low, OCTAL) {
            struct seat owner = owners[high * OCTAL + low];
            UNROLL
            for (int i = RETURNED_TOGETHER - 1; i >= 0; i--)
                owner = pass_slot(&cards[i], first_seat + i, high, low, owner);
            owners[high * OCTAL + low] = owner;
        }
    }
}

/* Deals `count` packs from number `first`. The slices' other deals are legal, but arbitrary. */
KERNEL_STEP void deal_slices(uint64_t seed, uint64_t first, int count, struct table_slices *table)
{
    struct block dice[SLICE_DEALS / BLOCK_PACKS];
    for (int block = 0; block < SLICE_DEALS / BLOCK_PACKS; block++) {
        if (block * BLOCK_PACKS < count)
            KERNEL_BUILD(rf_roll_dice)(seed, first + (uint64_t)block * BLOCK_PACKS, &dice[block]);
        else
            dice[block] = dice[0];
    }

    struct seat owners[SLOTS] = {0};
    for (int round = HAND_SIZE - 1; round >= 0; round--) {
        EACH (i, GONGZHU_SEATS / RETURNED_TOGETHER) {
            const int seat = GONGZHU_SEATS - RETURNED_TOGETHER * (i + 1);
            put_back(dice, round * GONGZHU_SEATS + seat, seat, owners);
        }
    }
    for (int card = 0; card < PACK_SIZE; card++)
        *owner_at(table, bit_of(cards_of((riffle_card)card))) = owners[card];
}
