/* Plays a block of rounds, a spot at a time and then the dealer. Every walk takes a fixed number of
 * cards, whether it needs them or not, so there is no branch on a card and the rounds' look-ups
 * overlap. The few that are left unfinished then go on one by one. */
#define AT_MOST_32_LANES
#include "casino/play/walk_lanes.h"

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

KERNEL_INLINE void follow(const move *after, size_t its, const uint16_t *cards, int steps,
                          column *path, size_t row)
{
    UNROLL
    for (ptrdiff_t i = 0; i < steps; i++)
        its = path[i + 1][row] = after[its + cards[i * NEXT_CARD]];
}

STAGE deal_to_dealer(struct block_in_play *restrict block)
{
    const uint16_t *ups = cards_of(block->shoes) + block->spots * NEXT_CARD,
                   *holes = cards_of(block->shoes) + to_hole_card(block) * NEXT_CARD;
    const uint8_t *buckets = (const uint8_t *)block->shoes->bucket;
    struct rounds *restrict rounds = block->rounds;
    EACH_ROW (row, block) {
        const size_t start = rounds->start[row];
        block->up[row] = ups[start];
        block->hole[row] = holes[start];
    }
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
    const uint16_t *firsts = cards_of(block->shoes) + number * NEXT_CARD,
                   *seconds = firsts + to_second_card(block) * NEXT_CARD;
    const cursor *start = block->rounds->start;
    EACH_ROW (row, block) {
        spot->first_card[row] = firsts[start[row]];
        spot->dealt[row] = seconds[start[row]];
    }
    ALL_ROWS (row) {
        spot->dealt[row] += second_card_move(spot->moves, spot->first_card[row], block->up[row]);
        spot->first_drawn[row] = block->next[row];
    }
    EACH_ROW (row, block)
        spot->path[0][row] = after[(spot->dealt[row] = after[spot->dealt[row]]) + block->hole[row]];
}

STAGE draw_to_spot(struct block_in_play *restrict block, struct spot *restrict spot)
{
    const move *after = spot->moves->after;
    const uint16_t *cards = cards_of(block->shoes);
    EACH_ROW (row, block)
        follow(after, spot->path[0][row], cards + spot->first_drawn[row], HAND_STEPS, spot->path,
               row);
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
    draw_to_spot(block, spot);
    for (uint64_t rows = rows_where(block, stakes, HAS_ENDED, false); rows;)
        rows = has_luck ? go_on_with_luck(block, number, rows) : go_on_without(block, number, rows);
    ALL_ROWS (row) {
        block->neediest[row] =
            stakes[row] > block->neediest[row] ? stakes[row] : block->neediest[row];
        block->rounds->ending[number][row] =
            ((ending)EVEN_RESULT << OUTCOME_SHIFT) +
            (block->next[row] - spot->first_drawn[row]) * (one_action(HITS) / NEXT_CARD);
    }
}

STAGE play_dealer(struct block_in_play *restrict block)
{
    const move *after = block->spot->moves->after, *lasts = block->dealer[DEALER_STEPS];
    const uint16_t *cards = cards_of(block->shoes);
    cursor *restrict end = block->rounds->end;
    ALL_ROWS (row) {
        block->before_hole[row] = hole_card_move(need_of(block->neediest[row]), block->up[row]);
        block->dealer[0][row] = block->before_hole[row] + block->hole[row];
    }
    EACH_ROW (row, block)
        follow(after, block->dealer[0][row] = after[block->dealer[0][row]],
               cards + block->next[row], DEALER_STEPS, block->dealer, row);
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
    EACH_ROW (row, block)
        its[row] += endings[spot->path[HAND_STEPS][row] + block->dealers_end[row]];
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
        if (has_luck)
            rounds->luck[its.spot][its.row] += side_luck(&block, its);
    }
}
