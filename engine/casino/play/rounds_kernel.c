/* Plays a block of rounds, a spot at a time and then the dealer. Every walk leaps over two cards,
 * whether it needs them or not, so there is no branch on a card and the rounds' look-ups overlap.
 * The few that are left unfinished then go on one by one. */
#define AT_MOST_32_LANES
#include "casino/play/walk_lanes.h"

/* Left to see a run of look-ups, compilers would put them into a vector one by one, which is
 * slower. */
KERNEL_INLINE uint32_t scalar(uint32_t value)
{
    __asm__("" : "+r"(value));
    return value;
}

KERNEL_INLINE uint32_t leap_from(const struct moves *moves, size_t its, size_t pair)
{
    return scalar(((const uint16_t *)moves->leap)[its / NODE_SLOTS * PAIR_SLOTS + pair]);
}

/* NOLINTBEGIN(clang-analyzer-core.u*,clang-analyzer-core.U*): leftover rows are never used. */
STAGE deal(struct block_in_play *restrict block)
{
    struct rounds *restrict rounds = block->rounds;
    const uint8_t *buckets = (const uint8_t *)block->shoes->bucket;
    for (size_t card = 0; card <= block->spots; card += 2) {
        const uint8_t *pairs = pairs_from(block->shoes) + 2 * card * NEXT_CARD;
        EACH_ROW (row, block) {
            const size_t start = rounds->start[row];
            block->card[2 * card][row] =
                scalar(pairs[start] | (uint32_t)pairs[start + NEXT_CARD + NEXT_CARD] << 16);
        }
    }
    if (block->shoes->system)
        EACH_ROW (row, block)
            rounds->bucket[row] = scalar(buckets[rounds->start[row]]);
    for (size_t card = 0; card <= to_hole_card(block); card += 4) {
        column *restrict four = &block->card[card];
        ALL_ROWS (row) {
            /* Both halves are divided by PAIR_RADIX at once: 187 / 2^11 is near enough. */
            const uint32_t pairs = four[0][row], firsts = pairs * 187 >> 11 & 0xF000F,
                           seconds = pairs - firsts * PAIR_RADIX;
            four[0][row] = firsts & 0xFFFF;
            four[1][row] = seconds & 0xFFFF;
            four[2][row] = firsts >> 16;
            four[3][row] = seconds >> 16;
        }
    }
    const cursor dealt = (cursor)(to_hole_card(block) + block->peeks) * NEXT_CARD;
    ALL_ROWS (row) {
        block->up[row] = block->card[block->spots][row];
        block->hole[row] = block->peeks ? block->card[to_hole_card(block)][row] : NO_HOLE_CARD;
        block->next[row] = rounds->start[row] + dealt;
        block->neediest[row] = block->asked[row] = 0;
    }
}

STAGE open_spot(const struct block_in_play *restrict block, struct spot *restrict spot,
                size_t number)
{
    const move *after = spot->moves->after;
    const uint32_t *firsts = block->card[number],
                   *seconds = block->card[to_second_card(block) + number];
    ALL_ROWS (row) {
        spot->dealt[row] =
            second_card_move(spot->moves, firsts[row], block->up[row]) + seconds[row];
        spot->first_drawn[row] = block->next[row];
    }
    EACH_ROW (row, block) {
        const size_t dealt = spot->dealt[row] = scalar(after[spot->dealt[row]]);
        spot->opening[row] = scalar(after[dealt + block->hole[row]]);
    }
}

/* A hand that is unfinished is left without its kind. */
STAGE leap_spot(struct block_in_play *restrict block, struct spot *restrict spot)
{
    const struct moves *moves = spot->moves;
    const uint8_t *pairs = pairs_from(block->shoes);
    EACH_ROW (row, block)
        spot->stake[row] = leap_from(moves, spot->opening[row], pairs[block->next[row]]);
    ALL_ROWS (row) {
        const move node = spot->stake[row] / LEAP_A_NODE;
        block->next[row] += spot->stake[row] % LEAP_A_NODE * NEXT_CARD;
        spot->stake[row] = node * NODE_SLOTS + (node < FIRST_HAND ? HAS_ENDED : 0);
    }
}

STAGE play_spot(struct block_in_play *block, size_t number, bool has_luck)
{
    struct spot *spot = &block->spot[number];
    open_spot(block, spot, number);
    if (spot->moves->asks_early)
        for (uint64_t rows = rows_where(block, spot->dealt, ASKS_EARLY, true); rows;
             rows &= rows - 1)
            ask_before_peek(block, (size_t)__builtin_ctzll(rows), number);
    if (spot->moves->asks)
        ask_first(block, number, rows_where(block, spot->opening, ASKS, true));
    leap_spot(block, spot);
    for (uint64_t rows = rows_where(block, spot->stake, HAS_ENDED, false); rows;)
        rows = has_luck ? go_on_with_luck(block, number, rows) : go_on_without(block, number, rows);
    ALL_ROWS (row) {
        block->neediest[row] =
            spot->stake[row] > block->neediest[row] ? spot->stake[row] : block->neediest[row];
        spot->drawn[row] = (block->next[row] - spot->first_drawn[row]) / NEXT_CARD;
    }
}

STAGE play_dealer(struct block_in_play *restrict block)
{
    const struct moves *moves = block->spot->moves;
    const uint8_t *pairs = pairs_from(block->shoes);
    cursor *restrict end = block->rounds->end, *restrict dealers_draws =
                                                   block->rounds->dealers_draws;
    ALL_ROWS (row) {
        block->before_hole[row] = hole_card_move(need_of(block->neediest[row]), block->up[row]);
        block->dealer[row] = block->before_hole[row] + block->hole[row];
    }
    EACH_ROW (row, block)
        block->dealers_end[row] =
            leap_from(moves, block->dealer[row] = scalar(moves->after[block->dealer[row]]),
                      pairs[block->next[row]]);
    int8_t draws_on[BLOCK_ROUNDS];
    ALL_ROWS (row) {
        end[row] = block->next[row] + block->dealers_end[row] % LEAP_A_NODE * NEXT_CARD;
        block->dealers_end[row] /= LEAP_A_NODE;
        dealers_draws[row] = block->next[row];
        draws_on[row] = (int8_t) - (block->dealers_end[row] >= DEALER_ENDS);
    }
    for (uint64_t rows = rows_in(block, draws_on); rows; rows &= rows - 1) {
        const int row = __builtin_ctzll(rows);
        do {
            const uint32_t its = moves->leap[block->dealers_end[row]][pairs[end[row]]];
            block->dealers_end[row] = its / LEAP_A_NODE;
            end[row] += its % LEAP_A_NODE * NEXT_CARD;
        } while (block->dealers_end[row] >= DEALER_ENDS);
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
    const ending even = (ending)even_result(rules_at(block->seating)) << OUTCOME_SHIFT;
    column slot;
    ALL_ROWS (row)
        slot[row] = spot->stake[row] + block->dealers_end[row];
    EACH_ROW (row, block)
        its[row] = endings[slot[row]];
    ALL_ROWS (row)
        its[row] += even + spot->drawn[row] * one_action(HITS);
}

/* The moves pay a bonus as for mixed suits, so this adds the rest, for a hand of these three cards.
 */
static void add_suited_bonus(const struct block_in_play *block, struct side_stake hand,
                             cursor first, cursor second)
{
    const struct casino_rules *rules = rules_at(block->seating);
    if (block->spot[hand.spot].moves->payout[hand.stake + block->dealers_end[hand.row]] !=
        three_card_units(rules))
        return;
    const riffle_card cards[] = {suited_card(block->shoes, first),
                                 suited_card(block->shoes, second),
                                 suited_card(block->shoes, hand.next - NEXT_CARD)};
    block->rounds->ending[hand.spot][hand.row] +=
        (ending)(rf_suited_bonus(rules, cards) * steps_a_bet(rules) / units_a_bet(rules))
        << OUTCOME_SHIFT;
}

/* A split's stakes stand together, in the order of play. Returns the one after them. */
static const struct side_stake *add_bonuses_of_split(const struct block_in_play *block,
                                                     const struct side_stake *its)
{
    const struct moves *moves = block->spot[its->spot].moves;
    const cursor dealt = block->rounds->start[its->row] + its->spot * NEXT_CARD;
    cursor first[MAX_HANDS] = {dealt, dealt + (cursor)to_second_card(block) * NEXT_CARD},
           second = block->spot[its->spot].first_drawn[its->row];
    for (int hand = 0, hands = 2; hand < hands; second = its++->next) {
        if (moves->is_split[node_of(its->stake)])
            first[hands++] = second;
        else if (its->next == second + 2 * NEXT_CARD)
            add_suited_bonus(block, *its, first[hand], second);
        hand += !moves->is_split[node_of(its->stake)];
    }
    return its;
}

STAGE use_suits(const struct block_in_play *block)
{
    const int bonus = three_card_units(rules_at(block->seating));
    for (size_t spot = 0; spot < block->spots; spot++)
        memcpy(block->rounds->first_drawn[spot], block->spot[spot].first_drawn, sizeof(column));
    if (!rules_at(block->seating)->has_suited_bonus)
        return;
    for (uint16_t number = 0; number < block->spots; number++) {
        const struct spot *spot = &block->spot[number];
        for (uint16_t row = 0; row < block->rows; row++) {
            const cursor first = block->rounds->start[row] + number * NEXT_CARD;
            if ((spot->drawn[row] == 1) &
                (spot->moves->payout[spot->stake[row] + DEALER_BUSTS] == bonus))
                add_suited_bonus(block,
                                 (struct side_stake){row, number, spot->stake[row],
                                                     spot->first_drawn[row] + NEXT_CARD},
                                 first, first + (cursor)to_second_card(block) * NEXT_CARD);
        }
    }
    for (const struct side_stake *its = block->side_stake;
         its < block->side_stake + block->side_stakes;)
        its = its->stake == block->spot[its->spot].moves->insurance
                  ? its + 1
                  : add_bonuses_of_split(block, its);
}

/* NOLINTEND(clang-analyzer-core.u*,clang-analyzer-core.U*) */

void KERNEL_BUILD(rf_play_dealt_rounds)(const struct table_plan *plan, struct shoes *shoes,
                                        struct rounds *rounds, struct trial *trial)
{
    const struct casino_rules *rules = rules_at(&plan->seating);
    const bool has_luck = *plan->guesses;
    struct block_in_play block; /* too large to clear */
    block.seating = &plan->seating;
    block.shoes = shoes;
    block.rounds = rounds;
    block.trial = trial;
    block.rows = (size_t)rounds->count;
    block.spots = (size_t)rules->players + (size_t)rounds->more_hands;
    block.peeks = rules->peeks;
    block.hides_only_hole =
        !rules->is_face_down && !(shoes->system && shoes->system->has_red_sevens);
    block.side_stakes = 0;
    if (trial && !trial->reverses)
        trial->count = 0;
    deal(&block);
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
    if (shoes->has_suits)
        use_suits(&block);
}
