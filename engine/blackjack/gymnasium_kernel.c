/* Makes one move in each of many games of Blackjack-v1, a byte lane each. */
#include "blackjack/gymnasium.h"
#include "blackjack/hand_lanes.h"
#include "core/philox_lanes.h"

enum { NIBBLES_A_WORD = 8, NIBBLES_A_BLOCK = PHILOX_WORDS * NIBBLES_A_WORD, CARDS_TO_DEAL = 3 };

/* A block of random words for each lane, in their low halves. */
struct words {
    alignas(LANES) uint64_t of[PHILOX_WORDS][LANES];
};

static void draw_words(const uint64_t seeds[], const uint64_t numbers[], uint32_t block,
                       struct words *restrict words)
{
    KEEP_LOOP
    for (int lane = 0; lane < LANES; lane += LANES / 8) {
        struct philox_keys keys;
        struct philox_lanes state =
            philox_counter((lanes64)lanes_load(&numbers[lane]), block, STREAM_ENDLESS_SHOE);
        philox_schedule_each((lanes64)lanes_load(&seeds[lane]), &keys);
        philox_encrypt(&keys, &state, 1);
        UNROLL
        for (int word = 0; word < PHILOX_WORDS; word++)
            lanes_store(&words->of[word][lane], (lanes)state.word[word]);
    }
}

KERNEL_INLINE lanes byte_of(const struct words *words, int nibble)
{
    uint8_t bytes[LANES];
    const uint64_t *word = words->of[nibble / NIBBLES_A_WORD];
    KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        bytes[lane] = (uint8_t)((uint32_t)word[lane] >> 4 * (nibble % NIBBLES_A_WORD));
    return lanes_load(bytes);
}

/* The hand that takes the move's cards, which is the dealer's once the player has stuck. */
struct drawing {
    lanes hand, up;
    lanes cards_wanted; /* by the player; the dealer's cards take it below 0 */
    flags is_dealers;
};

KERNEL_INLINE flags wants_card(const struct drawing *its)
{
    return (its->is_dealers & flags_under(its->hand, hand_worth(DEALER_STICKS))) |
           flags_above(its->cards_wanted, lanes_of(0));
}

/* A nibble past the ranks is no card, and the hand waits for the next. */
KERNEL_INLINE void offer(struct drawing *its, lanes nibble)
{
    const lanes value = lanes_min_unsigned(nibble + lanes_of(1), lanes_of(TEN));
    const flags takes = wants_card(its) & flags_under(nibble, RANKS),
                is_up = takes & flags_equal(its->cards_wanted, lanes_of(CARDS_TO_DEAL));
    its->up = flags_select(is_up, value, its->up);
    its->hand = drop_ace(flags_add(takes & ~is_up, its->hand, card_of(value)));
    its->cards_wanted = flags_decrement(takes, its->cards_wanted);
}

KERNEL_INLINE void draw_cards(const struct gymnasium_step *step, size_t first, struct drawing *its)
{
    struct words words;
    for (int nibble = 0; flags_bits(wants_card(its)); nibble += 2) {
        if (nibble % NIBBLES_A_BLOCK == 0)
            draw_words(&step->seed[first], &step->moves_made[first],
                       (uint32_t)nibble / NIBBLES_A_BLOCK, &words);
        const lanes byte = byte_of(&words, nibble % NIBBLES_A_BLOCK);
        offer(its, byte & lanes_of(0xF));
        offer(its, (lanes)((lanes16)byte >> 4) & lanes_of(0xF));
    }
    its->hand = drop_ace(its->hand); /* an ace on a soft 21 makes two drop */
}

KERNEL_INLINE flags is_21(lanes hand)
{
    return flags_equal(room_of(hand), lanes_of(0));
}

/* In halves. */
KERNEL_INLINE lanes won_by(enum natural_rule rule, lanes hand, flags is_natural,
                           const struct drawing *dealer)
{
    const int8_t *wins = NATURAL_WINS[rule];
    const struct outcome outcome = outcome_of(hand, dealer->hand);
    const lanes against_21 =
        flags_select(flags_equal(dealer->cards_wanted, lanes_of(-1)),
                     lanes_of(wins[AGAINST_NATURAL]), lanes_of(wins[AGAINST_21]));
    return flags_select(
        is_natural, flags_select(is_21(dealer->hand), against_21, lanes_of(wins[AGAINST_LESS])),
        flags_add(outcome.loses, flags_add(outcome.wins, lanes_of(0), lanes_of(2)), lanes_of(-2)));
}

struct shown {
    uint8_t total[LANES], up[LANES], soft[LANES], is_over[LANES];
    int8_t halves[LANES];
};

KERNEL_INLINE void show(const struct gymnasium_step *step, const struct shown *shown, size_t first,
                        size_t count)
{
#define WIDEN(array, value)                                                                        \
    KEEP_LOOP for (size_t lane = 0; lane < count; lane++)(array)[lane] = (value)
    int64_t *restrict total = step->total + first, *restrict up = step->up + first,
                      *restrict soft = step->soft + first;
    double *restrict reward = step->reward + first;
    uint64_t *restrict moves_made = step->moves_made + first;
    const uint8_t *restrict move = step->move + first;
    WIDEN(total, shown->total[lane]);
    WIDEN(up, shown->up[lane]);
    WIDEN(soft, shown->soft[lane]);
    WIDEN(reward, shown->halves[lane] / 2.0);
    WIDEN(moves_made, moves_made[lane] + (move[lane] != WAITS));
    memcpy(step->is_over + first, shown->is_over, count);
}

KERNEL_INLINE void step_lanes(const struct gymnasium_step *step, size_t first, struct shown *shown)
{
    struct gymnasium_games *games = &step->games[first / BLOCK_PACKS];
    const size_t at = first % BLOCK_PACKS;
    const lanes move = lanes_load(&step->move[first]), zero = lanes_of(0), one = lanes_of(1),
                was = lanes_load(&games->hand[at]),
                was_natural = lanes_load(&games->is_natural[at]);
    const flags sticks = flags_equal(move, lanes_of(STICKS)),
                draws = flags_equal(move, lanes_of(DRAWS_ONE)),
                deals = flags_equal(move, lanes_of(DEALS));
    struct drawing its = {
        .up = lanes_load(&games->up[at]),
        flags_select(deals, lanes_of(CARDS_TO_DEAL), flags_increment(draws, zero)),
        sticks};
    its.hand =
        flags_select(sticks | deals, flags_add(sticks, lanes_of(EMPTY_HAND), card_of(its.up)), was);
    draw_cards(step, first, &its);

    const lanes hand = flags_select(sticks, was, its.hand);
    const flags busts = draws & flags_above(hand, lanes_of(-1));
    lanes_store(&games->hand[at], hand);
    lanes_store(&games->up[at], its.up);
    lanes_store(&games->is_natural[at],
                flags_increment(deals & is_21(hand), flags_clear(deals | draws, was_natural)));
    lanes_store(shown->total, value_of(hand));
    lanes_store(shown->up, its.up);
    lanes_store(shown->soft, hand & lanes_of(SOFT_ACE));
    lanes_store(shown->halves,
                flags_select(sticks, won_by(step->rule, hand, flags_equal(was_natural, one), &its),
                             flags_add(busts, zero, lanes_of(-2))));
    lanes_store(shown->is_over,
                flags_increment(sticks | busts, flags_clear(sticks | draws | deals,
                                                            lanes_load(&step->is_over[first]))));
}

void KERNEL_BUILD(rf_step_gymnasium)(const struct gymnasium_step *step)
{
    for (size_t first = 0; first < step->count; first += LANES) {
        struct shown shown;
        step_lanes(step, first, &shown);
        if (first + LANES <= step->count)
            show(step, &shown, first, LANES);
        else
            show(step, &shown, first, step->count - first);
    }
}
