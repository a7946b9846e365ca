/* From the dice of packs straight to the seat that holds each card, in slices.
 *
 * The deal is run backwards. Each card goes back among those that were left, at the position that
 * its die gives, and takes only its seat with it. At the end the pack is sorted again. */
#pragma once

#include "core/dice.h"
#include "gongzhu/slices/table_slices.h"

enum { OCTAL = 8, SLOTS = (PACK_SIZE + OCTAL - 1) / OCTAL * OCTAL };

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
    return put ? (own | ~stays) & (before | before_stays) : (own & stays) | (before & ~before_stays);
}

/* Inserts a seat at the die's position, moving the later ones up. There are then `count`. */
KERNEL_INLINE void put_back(const slice die[8], int seat, int count, struct seat owners[SLOTS])
{
    slice low_is_above[OCTAL], high_is_above[OCTAL];
    EACH (digit, OCTAL) {
        low_is_above[digit] = digit_is_above(die, digit);
        high_is_above[digit] = digit_is_above(die + 3, digit);
    }
    struct seat last = seat_of(0);
    slice last_stayed = ALWAYS;
    for (int high = 0; high * OCTAL < count; high++) {
        const slice reaches = last_stayed;
        EACH (low, OCTAL) {
            struct seat *owner = &owners[high * OCTAL + low], was = *owner;
            slice stays = high_is_above[high] | (reaches & low_is_above[low]);
            owner->odd = shifted_bit(seat & 1, was.odd, stays, last.odd, last_stayed);
            owner->high = shifted_bit(seat & 2, was.high, stays, last.high, last_stayed);
            last = was;
            last_stayed = stays;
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
        EACH (i, GONGZHU_SEATS) {
            const int seat = GONGZHU_SEATS - 1 - i, t = round * GONGZHU_SEATS + seat;
            slice die[8];
            EACH (row, 8)
                die[row] = (slice)lanes_load(
                    &dice[row * LANES / BLOCK_PACKS].at[t][row * LANES % BLOCK_PACKS]);
            transpose_bytes(die);
            put_back(die, seat, PACK_SIZE - t, owners);
        }
    }
    for (int card = 0; card < PACK_SIZE; card++)
        *owner_at(table, bit_of(cards_of((riffle_card)card))) = owners[card];
}
