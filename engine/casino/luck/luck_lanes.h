/* The luck that luck.h defines, for a block of rounds, with a card value in each lane. */
#pragma once

#include "casino/play/block.h"
#include "lanes/lanes.h"

enum { PARTS = sizeof(struct by_card) / LANES };

KERNEL_INLINE lanes16 part_of(const void *values, int part)
{
    return (lanes16)lanes_load((const lanes *)values + part);
}

/* Still spread over the lanes. `guesses` are by node, and the move draws or is 0. The cards that
 * could not have come are all ones in `ruled_out`. */
KERNEL_INLINE lanes32 luck_among(const struct by_card *guesses, size_t its, size_t card,
                                 const struct by_card *left, const struct by_card *ruled_out)
{
    const int16_t *guess = (const int16_t *)guesses + its;
    const lanes16 of_card = lanes16_of((uint16_t)guess[card]);
    lanes32 luck = {0};
    UNROLL
    for (int i = 0; i < PARTS; i++)
        luck += lanes16_dot_pairs((of_card - part_of(guess, i)) & ~part_of(ruled_out, i),
                                  part_of(left, i));
    return luck;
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

/* A shoe's cards, and what is left before each, from a cursor on. */
struct ahead {
    const uint16_t *card;
    const struct by_card *left;
};

KERNEL_INLINE struct ahead ahead_of(const struct shoes *shoes, size_t at)
{
    return (struct ahead){cards_of(shoes) + at,
                          &shoes->weighted_left[at % SHOE_LANES][at / NEXT_CARD]};
}

/* Of the card that comes after so many others. */
KERNEL_INLINE lanes32 luck_ahead(const struct by_card *guesses, size_t its, struct ahead ahead,
                                 size_t cards)
{
    return luck_among(guesses, its, ahead.card[cards * NEXT_CARD], &ahead.left[cards],
                      &(struct by_card){0});
}

/* By the count before that card. */
KERNEL_INLINE const struct guess_table *guesses_at(const struct block_in_play *block,
                                                   const struct spot *spot, size_t at)
{
    return spot->guesses->by_bucket[((const uint8_t *)block->shoes->bucket)[at]];
}

/* The hole card must not choose its own guesses. */
KERNEL_INLINE const struct guess_table *guesses_for_deal(const struct block_in_play *block,
                                                         const struct spot *spot, size_t row)
{
    return guesses_at(block, spot, block->rounds->start[row] + to_second_card(block) * NEXT_CARD);
}

/* What the dealer's cards bring to a stake. Once the shoe has run out, the hole card has no others
 * to be compared with. */
KERNEL_INLINE lanes32 dealers_luck(const struct block_in_play *block, const struct spot *spot,
                                   size_t row, move stake)
{
    static const struct by_card NATURAL[TEN + 1] = {[ACE].of[TEN] = -1, [TEN].of[ACE] = -1};
    const size_t number = node_of(stake) - FIRST_STAKE;
    const struct by_card *guesses = guesses_at(block, spot, block->next[row])->by_stake[number];
    const struct ahead draws = ahead_of(block->shoes, block->next[row]);
    lanes32 luck = {0};
    if (block->peeks && block->next[row] < cursor_at(block->shoes->size, 0))
        luck = luck_among(guesses_for_deal(block, spot, row)->by_stake[number],
                          block->before_hole[row], block->hole[row], draws.left,
                          &NATURAL[block->up[row]]);
    UNROLL
    for (size_t i = 0; i < DEALER_STEPS; i++)
        luck += luck_ahead(guesses, block->dealer[i][row], draws, i);
    move its = block->dealer[DEALER_STEPS][row];
    for (size_t i = DEALER_STEPS; __builtin_expect(kind_of(its) == DRAWS, false); i++) {
        luck += luck_ahead(guesses, its, draws, i);
        its = spot->moves->after[its + draws.card[i * NEXT_CARD]];
    }
    return luck;
}

/* All but that of the side stakes, and of the cards that a hand takes after its path. */
static __attribute__((noinline)) void add_luck(const struct block_in_play *block, size_t number)
{
    const struct spot *spot = &block->spot[number];
    const struct moves *moves = spot->moves;
    column before_up, before_second, before_peek;
    ALL_ROWS (row) {
        before_up[row] = up_card_move(moves, spot->first_card[row]);
        before_second[row] = second_card_move(moves, spot->first_card[row], block->up[row]);
        before_peek[row] =
            spot->dealt[row] & -(move)(block->peeks & may_be_natural((int)block->up[row]));
    }
    int32_t *restrict luck = block->rounds->luck[number];
    for (size_t row = 0; row < block->rows; row++) {
        const struct by_card *at_start =
                                 spot->guesses->by_bucket[block->rounds->bucket[row]]->by_node,
                             *at_second = guesses_for_deal(block, spot, row)->by_node,
                             *at_turn = guesses_at(block, spot, spot->first_drawn[row])->by_node;
        const struct ahead deal = ahead_of(block->shoes, block->rounds->start[row]),
                           draws = ahead_of(block->shoes, spot->first_drawn[row]);
        lanes32 sum =
            luck_ahead(at_start, moves->first_move, deal, number) +
            luck_ahead(at_start, before_up[row], deal, block->spots) +
            luck_ahead(at_second, before_second[row], deal, to_second_card(block) + number) +
            luck_ahead(at_second, before_peek[row], deal, to_hole_card(block));
        UNROLL
        for (size_t i = 0; i < HAND_STEPS; i++)
            sum += luck_ahead(at_turn, spot->path[i][row], draws, i);
        luck[row] += whole_luck(sum + dealers_luck(block, spot, row, spot->path[HAND_STEPS][row]));
    }
}

/* A peek settles insurance. */
KERNEL_INLINE int32_t side_luck(const struct block_in_play *block, struct side_stake side)
{
    const struct spot *spot = &block->spot[side.spot];
    return whole_luck(!block->peeks || side.stake != spot->moves->insurance
                          ? dealers_luck(block, spot, side.row, side.stake)
                          : luck_ahead(guesses_for_deal(block, spot, side.row)
                                           ->by_stake[node_of(side.stake) - FIRST_STAKE],
                                       hole_card_move(NEEDS_HOLE_CARD, ACE),
                                       ahead_of(block->shoes, block->rounds->start[side.row]),
                                       to_hole_card(block)));
}
