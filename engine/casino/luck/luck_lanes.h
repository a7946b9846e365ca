/* The luck that luck.h defines, for a block of rounds, with a card value in each lane. */
#pragma once

#include "casino/play/block.h"

enum { PARTS = sizeof(struct by_card) / LANES };

KERNEL_INLINE lanes16 part_of(const void *values, int part)
{
    return (lanes16)lanes_load((const lanes *)values + part);
}

/* Still spread over the lanes. The cards that could not have come are all ones in `ruled_out`. */
KERNEL_INLINE lanes32 luck_among(const int16_t *guess, size_t card, const struct by_card *left,
                                 const struct by_card *ruled_out)
{
    const lanes16 of_card = lanes16_of((uint16_t)guess[card]);
    lanes32 luck = {0};
    UNROLL
    for (int i = 0; i < PARTS; i++)
        luck += lanes16_dot_pairs((of_card - part_of(guess, i)) & ~part_of(ruled_out, i),
                                  part_of(left, i));
    return luck;
}

KERNEL_INLINE lanes32 luck_of(const int16_t *guess, size_t card, const struct by_card *left)
{
    return luck_among(guess, card, left, &(struct by_card){0});
}

/* One round's luck fits 32 bits. */
KERNEL_INLINE int32_t whole_luck(lanes32 luck)
{
    uint32_t each[LANES / 4], sum = 0;
    memcpy(each, &luck, sizeof each);
    KEEP_LOOP
    for (int i = 0; i < LANES / 4; i++)
        sum += each[i];
    return (int32_t)sum;
}

/* NOLINTBEGIN(clang-analyzer-core.u*,clang-analyzer-core.U*): leftover rows are never used. */

/* The same for many, four at a time: adding their halves pairwise takes fewer shuffles. */
KERNEL_INLINE void add_whole_lucks(const lanes32 luck[], size_t count, int32_t *restrict whole)
{
    typedef uint32_t four __attribute__((vector_size(16)));
    for (size_t row = 0; row < count; row += 4) {
        four half[4] = {0}, sum;
        UNROLL
        for (size_t i = 0; i < 4 * sizeof *luck / sizeof(four); i++)
            half[i * sizeof(four) / LANES] += ((const four *)&luck[row])[i];
        const four low = __builtin_shufflevector(half[0], half[1], 0, 4, 1, 5) +
                         __builtin_shufflevector(half[0], half[1], 2, 6, 3, 7),
                   high = __builtin_shufflevector(half[2], half[3], 0, 4, 1, 5) +
                          __builtin_shufflevector(half[2], half[3], 2, 6, 3, 7);
        memcpy(&sum, &whole[row], sizeof sum);
        sum += __builtin_shufflevector(low, high, 0, 1, 4, 5) +
               __builtin_shufflevector(low, high, 2, 3, 6, 7);
        memcpy(&whole[row], &sum, sizeof sum);
    }
}

/* Among all of a batch's weighted cards left, in bytes. */
KERNEL_INLINE uint32_t offset_of_left(cursor at)
{
    return (at % SHOE_LANES * SHOE_ROWS + at / NEXT_CARD) * (uint32_t)sizeof(struct by_card);
}

KERNEL_INLINE const struct by_card *left_at(const struct shoes *shoes, size_t offset)
{
    return (const struct by_card *)((const char *)shoes->weighted_left + offset);
}

KERNEL_INLINE lanes32 luck_at(const struct shoes *shoes, const int16_t *guess, cursor at)
{
    return luck_of(guess, dealt_card(shoes, at), left_at(shoes, offset_of_left(at)));
}

/* Where the guesses are for the count before that card. */
KERNEL_INLINE uint32_t table_at(const struct shoes *shoes, const struct spot *spot, cursor at)
{
    return spot->guesses->table[bucket_at(shoes, at)];
}

/* Of the cards that each round draws from its move and its cursor on, but of at most so many. */
KERNEL_INLINE void add_draws(const struct block_in_play *block, const struct spot *spot,
                             const column tables, const column from_move, const column from,
                             size_t most, lanes32 *restrict luck)
{
    const int16_t *guesses = spot->guesses->guess;
    const move *after = spot->moves->after;
    const uint8_t *cards = dealt_cards(block->shoes);
    const char *left = (const char *)left_at(block->shoes, 0);
    column moves, offset;
    ALL_ROWS (row) {
        moves[row] = from_move[row];
        offset[row] = offset_of_left(from[row]);
    }
    for (uint64_t rows = rows_where(block, from_move, DRAWS, true), again; rows && most;
         rows = again, most--) {
        for (again = 0; rows; rows &= rows - 1) {
            const size_t row = (size_t)__builtin_ctzll(rows), card = cards[from[row]],
                         its = moves[row];
            luck[row] += luck_of(guesses + tables[row] + its, card,
                                 (const struct by_card *)(left + offset[row]));
            if (most > 1)
                again |= (uint64_t)(kind_of(moves[row] = after[its + card]) == DRAWS) << row;
        }
        cards += NEXT_CARD;
        left += sizeof(struct by_card);
    }
}

STAGE find_deals_luck(const struct block_in_play *block, size_t number, const column tables,
                      lanes32 *restrict luck)
{
    const struct spot *spot = &block->spot[number];
    const int16_t *guesses = spot->guesses->guess;
    const uint32_t *firsts = block->card[number],
                   *seconds = block->card[to_second_card(block) + number];
    const struct by_card *first = left_at(block->shoes, 0) + number;
    const size_t to_up = block->spots - number, to_second = to_second_card(block);
    column before_first, before_up, before_second, offset, before_peek, hole;
    ALL_ROWS (row) {
        before_first[row] = tables[row] + spot->moves->first_move;
        before_up[row] = tables[row] + up_card_move(spot->moves, firsts[row]);
        before_second[row] =
            tables[row] + second_card_move(spot->moves, firsts[row], block->up[row]);
        offset[row] = offset_of_left(block->rounds->start[row]);
        before_peek[row] = may_be_natural((int)block->up[row]) ? spot->dealt[row] : HAS_ENDED;
        hole[row] = block->rounds->start[row] + (cursor)to_hole_card(block) * NEXT_CARD;
    }
    for (size_t row = 0, rows = block->rows; row < rows; row++) {
        const struct by_card *left = (const struct by_card *)((const char *)first + offset[row]);
        luck[row] = luck_of(guesses + before_first[row], firsts[row], left) +
                    luck_of(guesses + before_up[row], block->up[row], left + to_up) +
                    luck_of(guesses + before_second[row], seconds[row], left + to_second);
    }
    if (block->peeks)
        add_draws(block, spot, tables, before_peek, hole, 1, luck);
}

/* As it is turned over, the hole card is compared with the cards left that make no natural. Once
 * the shoe has run out there are none. */
KERNEL_INLINE lanes32 hole_cards_luck(const struct block_in_play *block, const int16_t *guess,
                                      size_t row, size_t offset)
{
    static const struct by_card NATURAL[TEN + 1] = {[ACE].of[TEN] = -1, [TEN].of[ACE] = -1};
    return luck_among(guess, block->hole[row], left_at(block->shoes, offset),
                      &NATURAL[block->up[row]]);
}

KERNEL_INLINE move hole_cards_move(const struct block_in_play *block, size_t row)
{
    return block->before_hole[row] & -(move)(block->next[row] < cursor_at(block->shoes->size, 0));
}

/* Of the cards that the dealer draws from that move on. */
KERNEL_INLINE lanes32 dealers_luck(const struct block_in_play *block, const int16_t *guesses,
                                   move its, cursor at)
{
    lanes32 luck = {0};
    for (; kind_of(its) == DRAWS; at += NEXT_CARD) {
        luck += luck_at(block->shoes, guesses + its, at);
        its = block->spot->moves->after[its + dealt_card(block->shoes, at)];
    }
    return luck;
}

/* All but that of the side stakes, and of the cards that a hand takes after its leap. */
STAGE add_luck(const struct block_in_play *block, size_t number)
{
    const struct spot *spot = &block->spot[number];
    const struct guesses *guesses = spot->guesses;
    const move *stakes = spot->stake;
    lanes32 luck[BLOCK_ROUNDS];
    column at_start, at_turn, at_dealer, before_hole, offset;
    EACH_ROW (row, block) {
        at_start[row] = guesses->table[block->rounds->bucket[row]];
        at_turn[row] = table_at(block->shoes, spot, spot->first_drawn[row]);
        at_dealer[row] = table_at(block->shoes, spot, block->next[row]);
    }
    find_deals_luck(block, number, at_start, luck);
    add_draws(block, spot, at_turn, spot->opening, spot->first_drawn, LEAP_CARDS, luck);
    ALL_ROWS (row) {
        at_dealer[row] += guesses_of_stake(guesses, stakes[row]);
        before_hole[row] =
            at_start[row] + guesses_of_stake(guesses, stakes[row]) + hole_cards_move(block, row);
        offset[row] = offset_of_left(block->next[row]);
    }
    add_draws(block, spot, at_dealer, block->dealer, block->next, SIZE_MAX, luck);
    for (size_t row = 0, rows = block->peeks ? block->rows : 0; row < rows; row++)
        luck[row] += hole_cards_luck(block, guesses->guess + before_hole[row], row, offset[row]);
    add_whole_lucks(luck, block->rows, block->rounds->luck[number]);
}

/* A peek settles insurance. */
KERNEL_INLINE int32_t side_luck(const struct block_in_play *block, struct side_stake side)
{
    const struct spot *spot = &block->spot[side.spot];
    const int16_t *guesses = spot->guesses->guess + guesses_of_stake(spot->guesses, side.stake),
                  *at_start = guesses + spot->guesses->table[block->rounds->bucket[side.row]];
    const cursor next = block->next[side.row];
    if (block->peeks && side.stake == spot->moves->insurance)
        return whole_luck(
            luck_at(block->shoes, at_start + hole_card_move(NEEDS_HOLE_CARD, ACE),
                    block->rounds->start[side.row] + (cursor)to_hole_card(block) * NEXT_CARD));
    lanes32 luck = dealers_luck(block, guesses + table_at(block->shoes, spot, next),
                                block->dealer[side.row], next);
    if (block->peeks)
        luck += hole_cards_luck(block, at_start + hole_cards_move(block, side.row), side.row,
                                offset_of_left(next));
    return whole_luck(luck);
}

/* NOLINTEND(clang-analyzer-core.u*,clang-analyzer-core.U*) */
