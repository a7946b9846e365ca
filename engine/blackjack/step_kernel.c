/* Makes one move in each of many packs, a byte lane each. Every lane is at its own position in its
 * pack, so the next few cards of all are sifted out of the rows together. */
#include "blackjack/step.h"
#include "blackjack/strategy_lanes.h"

enum { WINDOW = 4 };

/* What is kept from step to step. */
struct pack_lanes {
    lanes end; /* of the cards that have been dealt */
    lanes hand[MAX_SEATS], up, hole;
    lanes games, won;
    lanes has_ended;  /* a mask */
    lanes dealt[TEN]; /* of each value */
};
enum { KEPT_ROWS = sizeof(struct pack_lanes) / LANES };
_Static_assert(KEPT_ROWS <= sizeof((struct stepped_packs *)0)->state / BLOCK_PACKS, "they fit");

struct stepping {
    struct pack_lanes pack;
    struct seat_rules rules[MAX_PLAYERS];
    const uint8_t *values; /* the vector's part of the block's first row */
    int players;
};

/* Past a pack's end they are 0. Each bit of the position halves the rows that are left. */
static void next_cards(const struct stepping *its, lanes cards[WINDOW])
{
    enum { ROWS = 32 + WINDOW - 1 };
    lanes rows[ROWS];
    flags is_further = flags_has_bit(its->pack.end, lanes_of(32));
    UNROLL
    for (size_t t = 0; t < ROWS; t++)
        rows[t] = flags_select(is_further,
                               t + 32 < PACK_SIZE ? lanes_load(&its->values[(t + 32) * BLOCK_PACKS])
                                                  : lanes_of(0),
                               lanes_load(&its->values[t * BLOCK_PACKS]));
    UNROLL
    for (int power = 4; power >= 0; power--) {
        is_further = flags_has_bit(its->pack.end, lanes_of(1 << power));
        UNROLL
        for (int t = 0; t < ROWS; t++)
            if (t < (1 << power) + WINDOW - 1)
                rows[t] = flags_select(is_further, rows[t + (1 << power)], rows[t]);
    }
    memcpy(cards, rows, WINDOW * sizeof *cards);
}

KERNEL_INLINE flags goes_on(const struct pack_lanes *pack)
{
    return flags_equal(pack->has_ended, lanes_of(0));
}

KERNEL_INLINE void take_card(struct pack_lanes *pack, int seat, flags wants, lanes value)
{
    value = flags_clear(~wants, value);
    const flags has_card = flags_above(value, lanes_of(0));
    pack->has_ended |= flags_decrement(wants & ~has_card, lanes_of(0));
    pack->end = flags_increment(has_card, pack->end);
    pack->hand[seat] = drop_ace(pack->hand[seat] + card_of(value));
    UNROLL
    for (int i = 0; i < TEN; i++)
        pack->dealt[i] = flags_increment(flags_equal(value, lanes_of(ACE + i)), pack->dealt[i]);
}

KERNEL_INLINE flags wants_card(const struct stepping *its, int seat)
{
    const struct pack_lanes *pack = &its->pack;
    if (seat == its->players) {
        lanes any_stands = {0};
        for (int player = 0; player < seat; player++)
            any_stands |= pack->hand[player];
        return flags_under(dealer_wants(pack->hand[seat], any_stands), 0);
    }
    const struct seat_rules *rules = &its->rules[seat];
    flags wants = is_under(pack->hand[seat], &rules->stick); /* never, for a chart */
    for (int i = 0; i < rules->limits; i++) {
        const struct limit_lanes limit = limit_against(&rules->by_up_card[i], pack->up);
        wants ^= is_under(pack->hand[seat], &limit);
    }
    return wants;
}

static void play_turns(struct stepping *its, flags plays, int from, int to)
{
    for (int seat = from; seat < to; seat++) {
        lanes cards[WINDOW];
        flags wants;
        for (int i = 0; flags_bits(wants = plays & goes_on(&its->pack) & wants_card(its, seat));
             i++) {
            if (i % WINDOW == 0)
                next_cards(its, cards);
            take_card(&its->pack, seat, wants, cards[i % WINDOW]);
        }
    }
}

static void deal_game(struct stepping *its, flags deals)
{
    struct pack_lanes *pack = &its->pack;
    lanes cards[WINDOW];
    for (int seat = 0; seat <= its->players; seat++)
        pack->hand[seat] = flags_select(deals, lanes_of(EMPTY_HAND), pack->hand[seat]);
    for (int i = 0, seat = 0; i < 2 * (its->players + 1);
         i++, seat = seat < its->players ? seat + 1 : 0) {
        if (i % WINDOW == 0)
            next_cards(its, cards);
        take_card(pack, seat, deals, cards[i % WINDOW]);
        lanes *kept = i == its->players ? &pack->up : &pack->hole; /* which is the last */
        *kept = flags_select(deals, cards[i % WINDOW], *kept);
    }
}

KERNEL_INLINE flags may_not_draw(lanes hand)
{
    return ~flags_under(hand, hand_worth(BEST_TOTAL));
}

static void play_on(const struct contest_step *step, struct stepping *its, lanes move)
{
    struct pack_lanes *pack = &its->pack;
    const int seat = step->seat;
    const flags draws = flags_equal(move, lanes_of(DRAWS_ONE)) & goes_on(pack);
    lanes cards[WINDOW];
    next_cards(its, cards);
    take_card(pack, seat, draws, *cards);
    flags sticks = goes_on(pack) &
                   (flags_equal(move, lanes_of(STICKS)) | (draws & may_not_draw(pack->hand[seat])));
    for (flags deals = sticks | flags_equal(move, lanes_of(DEALS)); flags_bits(deals);
         deals = sticks) {
        play_turns(its, sticks, seat + 1, its->players + 1);
        const flags scored = sticks & goes_on(pack);
        const struct outcome outcome = outcome_of(pack->hand[seat], pack->hand[its->players]);
        pack->games = flags_increment(scored, pack->games);
        pack->won = flags_increment(scored & outcome.wins, pack->won);
        if (step->objective == BEST_MARGIN)
            pack->won = flags_decrement(scored & outcome.loses, pack->won);
        deal_game(its, deals);
        play_turns(its, deals, 0, seat);
        sticks = deals & goes_on(pack) & may_not_draw(pack->hand[seat]);
    }
}

KERNEL_INLINE void show_field(const struct contest_step *step, int field, lanes values,
                              size_t first, size_t count)
{
    int8_t bytes[LANES];
    int16_t *restrict shown = step->shown + (size_t)field * step->count + first;
    lanes_store(bytes, values);
    KEEP_LOOP
    for (size_t lane = 0; lane < count; lane++)
        shown[lane] = (uint8_t)bytes[lane];
}

KERNEL_INLINE void show(const struct contest_step *step, struct pack_lanes *pack, lanes move,
                        size_t first, size_t count)
{
    const lanes hand = pack->hand[step->seat], is_on = ~pack->has_ended;
    show_field(step, SHOWN_TOTAL, value_of(hand) & is_on, first, count);
    show_field(step, SHOWN_UP, pack->up & is_on, first, count);
    show_field(step, SHOWN_SOFT, hand & lanes_of(SOFT_ACE) & is_on, first, count);
    show_field(step, SHOWN_GAMES, pack->games, first, count);
    KEEP_LOOP
    for (int i = 0; i < TEN; i++)
        show_field(
            step, SHOWN_SEEN + i,
            flags_decrement(flags_equal(pack->hole & is_on, lanes_of(ACE + i)), pack->dealt[i]),
            first, count);

    const flags has_acted = flags_at_most_unsigned(move, lanes_of(DRAWS_ONE));
    int8_t won[LANES];
    double *restrict reward = step->reward + first;
    lanes_store(won, flags_clear(~has_acted, pack->won));
    KEEP_LOOP
    for (size_t lane = 0; lane < count; lane++)
        reward[lane] = won[lane];
    pack->won = flags_clear(has_acted, pack->won);
    lanes_store(&step->is_over[first],
                flags_select(has_acted, pack->has_ended & lanes_of(1),
                             flags_clear(flags_equal(move, lanes_of(DEALS)),
                                         lanes_load(&step->is_over[first]))));
}

void KERNEL_BUILD(rf_step_contest)(const struct contest_step *step)
{
    struct stepping its;
    lanes *const kept = (lanes *)&its.pack;
    its.players = step->table->players;
    for (int seat = 0; seat < its.players; seat++)
        set_rules(&step->table->strategy[seat], &its.rules[seat]);
    for (size_t first = 0; first < step->count; first += LANES) {
        struct stepped_packs *packs = &step->packs[first / BLOCK_PACKS];
        const size_t at = first % BLOCK_PACKS;
        const lanes move = lanes_load(&step->move[first]);
        its.values = &packs->values.at[0][0] + at;
        for (int row = 0; row < KEPT_ROWS; row++)
            kept[row] =
                flags_clear(flags_equal(move, lanes_of(DEALS)), lanes_load(&packs->state[row][at]));
        play_on(step, &its, move);
        if (first + LANES <= step->count)
            show(step, &its.pack, move, first, LANES);
        else
            show(step, &its.pack, move, first, step->count - first);
        for (int row = 0; row < KEPT_ROWS; row++)
            lanes_store(&packs->state[row][at], kept[row]);
    }
}
