/* What the kernel does for one round at a time: forks, splits and long hands. */
#pragma once

#include "casino/luck/luck_lanes.h"
#include "casino/perfect/player.h"

/* One spot in one round. */
struct walk {
    size_t row, spot;
    move move;
    cursor next;
    lanes32 luck;
};

KERNEL_INLINE void add_side_stake(struct block_in_play *block, const struct walk *walk, move stake)
{
    move *neediest = &block->neediest[walk->row];
    block->side_stake[block->side_stakes++] =
        (struct side_stake){(uint16_t)walk->row, (uint16_t)walk->spot, stake, walk->next};
    *neediest = stake > *neediest ? stake : *neediest;
}

/* A bit for each spot. An early question comes before any has had its turn. */
static inline unsigned face_down_spots(const struct block_in_play *block, size_t row, size_t spot,
                                       bool is_early)
{
    unsigned spots = 0;
    for (size_t other = 0; other < block->spots; other++) {
        const struct spot *its = &block->spot[other];
        if (!is_natural((int)block->card[other][row],
                        (int)block->card[to_second_card(block) + other][row]) &&
            (is_early || other >= spot || !its->moves->is_shown[node_of(its->stake[row])]))
            spots |= 1U << other;
    }
    return spots;
}

KERNEL_INLINE int answer_at_count(struct block_in_play *block, size_t row, size_t spot,
                                  const struct node *fork, struct exact_count count)
{
    const bool usual = answer_by_count(fork, count);
    struct trial *trial = block->trial;
    if (!trial || !fork->is_tried)
        return usual;
    const int number = (int)block->asked[row]++;
    if (trial->reverses)
        return usual != (number == trial->reversed[row]);
    trial->asked[trial->count++] =
        (struct asking){(int16_t)row, (int16_t)number, (int16_t)spot, fork->decision, count, usual};
    return usual;
}

static __attribute__((noinline)) int answer_slowly(struct block_in_play *block, size_t row,
                                                   size_t spot, cursor next,
                                                   const struct node *fork)
{
    struct hidden_cards hidden;
    hide_cards(block->seating, block->rounds->more_hands, block->rounds->start[row], (int)spot,
               rules_at(block->seating)->is_face_down
                   ? face_down_spots(block, row, spot, fork->kind == ASKS_EARLY)
                   : 0,
               &hidden);
    return fork->is_perfect
               ? rf_perfect_answer(block->shoes, block->spot[spot].moves, fork, next, &hidden)
               : answer_at_count(block, row, spot, fork, count_before(block->shoes, next, &hidden));
}

/* By all the cards that the spot has seen before the walk's next. */
KERNEL_INLINE int answer(struct block_in_play *block, const struct walk *walk,
                         const struct node *fork)
{
    const size_t row = walk->row;
    if (__builtin_expect(!block->hides_only_hole || fork->is_perfect, false))
        return answer_slowly(block, row, walk->spot, walk->next, fork);
    const int tag = block->shoes->system->tag[block->peeks ? block->hole[row] : 0];
    return answer_at_count(block, row, walk->spot, fork,
                           count_without(block->shoes, walk->next, block->peeks, tag));
}

KERNEL_INLINE void ask_before_peek(struct block_in_play *block, size_t row, size_t number)
{
    struct spot *spot = &block->spot[number];
    struct walk walk = {row, number, spot->dealt[row], .next = block->spot->first_drawn[row]};
    do {
        const struct node *fork = &spot->moves->node[node_of(walk.move)];
        const bool yes = answer(block, &walk, fork);
        if (fork->decision == decision_number(INSURANCE) && yes)
            add_side_stake(block, &walk, spot->moves->insurance);
        walk.move = fork->next[yes];
    } while (kind_of(walk.move) == ASKS_EARLY);
    spot->dealt[row] = walk.move;
    spot->opening[row] = spot->moves->after[walk.move + block->hole[row]];
}

/* Most forks come before a hand's first draw, so those are taken while the others wait. */
STAGE ask_first(struct block_in_play *block, size_t number, uint64_t rows)
{
    const struct node *nodes = block->spot[number].moves->node;
    move *moves = block->spot[number].opening;
    for (uint64_t again = 0; rows; rows = again, again = 0) {
        for (; rows; rows &= rows - 1) {
            const size_t row = (size_t)__builtin_ctzll(rows);
            const struct node *fork = &nodes[node_of(moves[row])];
            moves[row] = fork->next[answer(
                block, &(struct walk){row, number, .next = block->next[row]}, fork)];
            again |= (uint64_t)(kind_of(moves[row]) == ASKS) << row;
        }
    }
}

/* Takes a fork if the hand is at one, and then some steps. */
KERNEL_INLINE void walk_on(struct block_in_play *block, struct walk *walk, size_t steps,
                           bool has_luck)
{
    const struct spot *spot = &block->spot[walk->spot];
    const struct node *fork = &spot->moves->node[node_of(walk->move)];
    if (kind_of(walk->move) == ASKS)
        walk->move = fork->next[answer(block, walk, fork)];
    const cursor from = walk->next;
    const int16_t *guesses =
        has_luck ? spot->guesses->guess + table_at(block->shoes, spot, spot->first_drawn[walk->row])
                 : NULL;
    const struct by_card *left = left_at(block->shoes, offset_of_left(from));
    UNROLL
    for (size_t i = 0; i < steps; i++) {
        const move draws = -(move)(kind_of(walk->move) == DRAWS);
        const size_t card = (dealt_cards(block->shoes) + from)[i * NEXT_CARD];
        if (has_luck)
            walk->luck += luck_of(guesses + (walk->move & draws), card, left + i);
        walk->next += draws & NEXT_CARD;
        walk->move = spot->moves->after[walk->move + card];
    }
}

/* Each hand is finished before the next gets its second card. */
KERNEL_INLINE void play_split(struct block_in_play *block, struct walk *walk, bool has_luck)
{
    const struct node *nodes = block->spot[walk->spot].moves->node,
                      *split = &nodes[node_of(walk->move)];
    const move stake = split->next[SPLIT_STAKE];
    int part = SPLIT_HAND;
    for (int hands = 2; hands; hands--, part = WAITING_HAND) {
        walk->move = split->next[part];
        do {
            walk_on(block, walk, 1 + LEAP_CARDS, has_luck);
            if (kind_of(walk->move) == IS_SPLIT) {
                split = &nodes[node_of(walk->move)];
                hands++;
                add_side_stake(block, walk, split->next[SPLIT_STAKE]);
                walk->move = split->next[SPLIT_HAND];
            }
        } while (kind_of(walk->move) != HAS_ENDED);
        add_side_stake(block, walk, walk->move);
    }
    walk->move = stake;
}

/* Takes a bit for each round in which the spot's hand is unfinished, and returns those in which it
 * still is. */
KERNEL_INLINE uint64_t go_on(struct block_in_play *block, size_t spot, uint64_t rows, bool has_luck)
{
    move *moves = block->spot[spot].stake;
    uint64_t unfinished = 0;
    for (; rows; rows &= rows - 1) {
        const size_t row = (size_t)__builtin_ctzll(rows);
        const size_t node = node_of(moves[row]);
        struct walk walk = {row, spot,
                            (move)node * NODE_SLOTS + block->spot[spot].moves->node[node].kind,
                            .next = block->next[row]};
        if (kind_of(walk.move) == IS_SPLIT)
            play_split(block, &walk, has_luck);
        else
            walk_on(block, &walk, LEAP_CARDS, has_luck);
        moves[row] = walk.move;
        block->next[row] = walk.next;
        if (has_luck)
            block->rounds->luck[spot][row] += whole_luck(walk.luck);
        unfinished |= (uint64_t)(kind_of(walk.move) != HAS_ENDED) << row;
    }
    return unfinished;
}

static __attribute__((noinline)) uint64_t go_on_with_luck(struct block_in_play *block, size_t spot,
                                                          uint64_t rows)
{
    return go_on(block, spot, rows, true);
}

static __attribute__((noinline)) uint64_t go_on_without(struct block_in_play *block, size_t spot,
                                                        uint64_t rows)
{
    return go_on(block, spot, rows, false);
}
