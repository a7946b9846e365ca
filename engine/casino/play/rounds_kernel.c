/* Plays a block of rounds, a spot at a time and then the dealer. Every walk takes a fixed number of
 * cards, whether it needs them or not, so there is no branch on a card and the rounds' look-ups
 * overlap. The few that are left unfinished then go on one by one. */
#define AT_MOST_32_LANES
#include "casino/play/walk_lanes.h"

/* Left to see a run of look-ups, compilers put them into a vector one by one, which is slower. */
KERNEL_INLINE uint32_t scalar(uint32_t value)
{
    __asm__("" : "+r"(value));
    return value;
}

/* Moves the cursors on by the cards that a path drew. */
KERNEL_INLINE void count_draws(column *restrict path, int steps, const cursor *from,
                               cursor *restrict to)
{
    ALL_ROWS (row) {
        cursor next = from[row];
        UNROLL
        for (int i = 0; i < steps; i++) {
            const move draws = -(move)(kind_of(path[i][row]) == DRAWS);
            next += draws & NEXT_CARD;
            path[i][row] &= draws;
        }
        to[row] = next;
    }
}

/* Neighbouring stores are twice as quick as scattered ones, so rounds go in groups. The last may
 * take in leftovers. */
enum { GROUP = 4 };

#define EACH_GROUP(first, block)                                                                   \
    for (size_t(first) = 0, rows = (block)->rows; (first) < rows; (first) += GROUP)
#define EACH_IN_GROUP(i) UNROLL for (size_t(i) = 0; (i) < GROUP; (i)++)

/* Stores the two cards that are so far past each round's start. */
KERNEL_INLINE void fetch_cards(const struct block_in_play *block, size_t one, size_t other,
                               uint32_t *restrict ones, uint32_t *restrict others)
{
    const uint8_t *cards = dealt_cards(block->shoes);
    EACH_GROUP (first, block) {
        size_t start[GROUP];
        EACH_IN_GROUP (i)
            ones[first + i] =
                scalar((cards + one * NEXT_CARD)[start[i] = block->rounds->start[first + i]]);
        EACH_IN_GROUP (i)
            others[first + i] = scalar((cards + other * NEXT_CARD)[start[i]]);
    }
}

/* Looks each slot up, in place. */
KERNEL_INLINE void look_up(const struct block_in_play *block, const move *after,
                           move *restrict slots)
{
    EACH_GROUP (first, block)
        EACH_IN_GROUP (i)
            slots[first + i] = scalar(after[slots[first + i]]);
}

/* Fills a path in from its first move. */
KERNEL_INLINE void follow(const struct block_in_play *block, const move *after, const cursor *from,
                          int steps, column *restrict path)
{
    const uint8_t *cards = dealt_cards(block->shoes);
    EACH_GROUP (first, block) {
        size_t its[GROUP], at[GROUP];
        EACH_IN_GROUP (i)
            its[i] = path[0][first + i], at[i] = from[first + i];
        UNROLL
        for (size_t step = 0; step < (size_t)steps; step++)
            EACH_IN_GROUP (i)
                its[i] = path[step + 1][first + i] =
                    scalar(after[its[i] + (cards + step * NEXT_CARD)[at[i]]]);
    }
}

STAGE deal_to_dealer(struct block_in_play *restrict block)
{
    const uint8_t *buckets = (const uint8_t *)block->shoes->bucket;
    struct rounds *restrict rounds = block->rounds;
    fetch_cards(block, block->spots, to_hole_card(block), block->up, block->hole);
    if (block->shoes->system)
        EACH_ROW (row, block)
            rounds->bucket[row] = buckets[rounds->start[row]];
    const cursor dealt = (cursor)(to_hole_card(block) + block->peeks) * NEXT_CARD;
    ALL_ROWS (row) {
        block->hole[row] = block->peeks ? block->hole[row] : NO_HOLE_CARD;
        block->next[row] = rounds->start[row] + dealt;
        block->neediest[row] = block->asked[row] = 0;
    }
}

STAGE deal_to_spot(const struct block_in_play *restrict block, struct spot *restrict spot,
                   size_t number)
{
    const move *after = spot->moves->after;
    fetch_cards(block, number, to_second_card(block) + number, spot->first_card, spot->dealt);
    ALL_ROWS (row) {
        spot->dealt[row] += second_card_move(spot->moves, spot->first_card[row], block->up[row]);
        spot->first_drawn[row] = block->next[row];
    }
    EACH_GROUP (first, block) {
        size_t dealt[GROUP];
        EACH_IN_GROUP (i)
            dealt[i] = spot->dealt[first + i] = scalar(after[spot->dealt[first + i]]);
        EACH_IN_GROUP (i)
            spot->path[0][first + i] = scalar(after[dealt[i] + block->hole[first + i]]);
    }
}

STAGE draw_to_spot(struct block_in_play *restrict block, struct spot *restrict spot)
{
    follow(block, spot->moves->after, spot->first_drawn, HAND_STEPS, spot->path);
    count_draws(spot->path, HAND_STEPS, spot->first_drawn, block->next);
}

KERNEL_INLINE void play_spot(struct block_in_play *block, size_t number, bool has_luck)
{
    struct spot *spot = &block->spot[number];
    const move *stakes = spot->path[HAND_STEPS];
    deal_to_spot(block, spot, number);
    if (spot->moves->asks_early)
        for (uint64_t rows = rows_where(block, spot->dealt, ASKS_EARLY, true); rows;
             rows &= rows - 1)
            ask_before_peek(block, (size_t)__builtin_ctzll(rows), number);
    if (spot->moves->asks)
        ask_first(block, number, rows_where(block, spot->path[0], ASKS, true));
    draw_to_spot(block, spot);
    for (uint64_t rows = rows_where(block, stakes, HAS_ENDED, false); rows;)
        rows = has_luck ? go_on_with_luck(block, number, rows) : go_on_without(block, number, rows);
    ALL_ROWS (row) {
        block->neediest[row] =
            stakes[row] > block->neediest[row] ? stakes[row] : block->neediest[row];
        spot->drawn[row] = (block->next[row] - spot->first_drawn[row]) / NEXT_CARD;
    }
}

STAGE play_dealer(struct block_in_play *restrict block)
{
    const move *after = block->spot->moves->after, *lasts = block->dealer[DEALER_STEPS];
    const uint8_t *cards = dealt_cards(block->shoes);
    cursor *restrict end = block->rounds->end;
    ALL_ROWS (row) {
        block->before_hole[row] = hole_card_move(
            need_of(block->neediest[row] < FIRST_HAND * NODE_SLOTS ? block->neediest[row]
                                                                   : FIRST_STAKE * NODE_SLOTS),
            block->up[row]);
        block->dealer[0][row] = block->before_hole[row] + block->hole[row];
    }
    look_up(block, after, block->dealer[0]);
    follow(block, after, block->next, DEALER_STEPS, block->dealer);
    count_draws(block->dealer, DEALER_STEPS, block->next, end);
    ALL_ROWS (row)
        block->dealers_end[row] = (move)node_of(lasts[row]);
    for (uint64_t rows = rows_where(block, lasts, DRAWS, true); rows; rows &= rows - 1) {
        const int row = __builtin_ctzll(rows);
        move its = lasts[row];
        for (; kind_of(its) == DRAWS; end[row] += NEXT_CARD)
            its = after[its + cards[end[row]]];
        block->dealers_end[row] = (move)node_of(its);
    }
    cursor last = 0;
    for (uint32_t row = 0; row < BLOCK_ROUNDS; row++) {
        const cursor its = end[row] & -(cursor)(row < (uint32_t)block->rows);
        last = its > last ? its : last;
    }
    block->rounds->last_end = last;
}

KERNEL_INLINE void settle(const struct block_in_play *block, size_t number)
{
    const struct spot *spot = &block->spot[number];
    const ending *endings = spot->moves->ending;
    ending *restrict its = block->rounds->ending[number];
    column slot;
    ALL_ROWS (row)
        slot[row] = spot->path[HAND_STEPS][row] + block->dealers_end[row];
    EACH_ROW (row, block)
        its[row] = endings[slot[row]];
    ALL_ROWS (row)
        its[row] += ((ending)EVEN_RESULT << OUTCOME_SHIFT) + spot->drawn[row] * one_action(HITS);
}

void KERNEL_BUILD(rf_play_dealt_rounds)(const struct table_plan *plan, struct shoes *shoes,
                                        struct rounds *rounds, struct trial *trial)
{
    const struct casino_rules *rules = rules_at(&plan->seating);
    const bool has_luck = *plan->guesses;
    struct block_in_play block; /* too large to clear */
    block.shoes = shoes;
    block.rounds = rounds;
    block.trial = trial;
    block.rows = (size_t)rounds->count;
    block.spots = (size_t)rules->players + (size_t)rounds->more_hands;
    block.peeks = rules->peeks;
    block.side_stakes = 0;
    if (trial && !trial->reverses)
        trial->count = 0;
    deal_to_dealer(&block);
    for (size_t spot = 0; spot < block.spots; spot++) {
        const int seat = seat_at(&plan->seating, rounds->more_hands, (int)spot);
        block.spot[spot].moves = plan->moves[seat];
        block.spot[spot].guesses = plan->guesses[seat];
        if (has_luck)
            memset(rounds->luck[spot], 0, sizeof *rounds->luck);
        play_spot(&block, spot, has_luck);
    }
    play_dealer(&block);
    for (size_t spot = 0; spot < block.spots; spot++) {
        settle(&block, spot);
        if (has_luck)
            add_luck(&block, spot);
    }
    for (size_t i = 0; i < block.side_stakes; i++) {
        const struct side_stake its = block.side_stake[i];
        rounds->ending[its.spot][its.row] +=
            block.spot[its.spot].moves->ending[its.stake + block.dealers_end[its.row]];
        if (has_luck && need_of(its.stake) != NEEDS_NO_DEALER)
            rounds->luck[its.spot][its.row] += side_luck(&block, its);
    }
}
