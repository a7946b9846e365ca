/* Lets the reference read the engine's tables of guesses, and makes tables that are nonsense. */
#include "reference/judges/luck_judge.h"

#include "reference/judges/judge.h"

static int low_ace(int card)
{
    return card == 11 ? ACE : card;
}

static int slot_of(const struct reference_moment *at)
{
    const int up = low_ace(at->up), first = low_ace(at->first), hole = low_ace(at->hole),
              stake = at->has_natural   ? NATURAL_STAKE
                      : at->has_charlie ? CHARLIE_STAKE
                                        : stake_of(at->staked, at->bet == 2);
    const struct hand hand = {at->total - 10 * at->is_soft, at->is_soft};
    switch (at->card_is) {
    case A_FIRST_CARD:
        return BEFORE_FIRST_CARD;
    case THE_UP_CARD:
        return BEFORE_UP_CARD + first;
    case A_SECOND_CARD:
        return opening(up, first);
    case THE_HOLE_CARD:
        return opening(up, first) + low_ace(at->second);
    case THE_INSURED_CARD:
        return INSURING;
    case A_SPLIT_CARD:
        return splitting(up, first) + hole;
    case A_PLAYERS_CARD:
        return hitting(up, hand, at->bet == 2) + hole;
    case A_LATE_HOLE_CARD:
        return late_hole(up, at->is_any_live) + stake;
    default:
        return dealing(hand) + stake;
    }
}

int guess_in_table(const void *context, const struct reference_moment *at, int card)
{
    const struct casino_strategy *strategy = context;
    return strategy->guesses->by_bucket[count_bucket(strategy->system, at->count)][slot_of(at)]
        .of[low_ace(card)];
}

int64_t plain_drift(const struct drift *drift, const int cards[])
{
    int64_t luck = 0;
    for (int t = 0; drift->reach[t]; t++)
        for (int value = ACE; value < TEN; value++)
            luck += (int64_t)drift->reach[t] * drift->effect[value] *
                    (low_ace(cards[t]) == value ? 12 : -1);
    return luck;
}

/* What is already settled has no luck. */
static bool is_settled(int slot)
{
    return slot >= LATE_HOLE &&
           (slot - LATE_HOLE) % STAKES >= (slot < DEALING ? LOST_STAKE : NATURAL_STAKE);
}

struct guesses *nonsense_guesses(const struct casino_rules *rules, uint64_t seed)
{
    enum { TABLES = 2 };
    struct guesses *guesses = rf_new_guesses(rules, TABLES, NULL);
    for (int slot = FIRST_SITUATION; slot < SITUATION_SLOTS; slot++) {
        const uint32_t bits = random_below(&seed, UINT32_MAX);
        for (int i = 0; i < TABLES * TEN && !is_settled(slot); i++)
            guesses->table[i / TEN][slot].of[ACE + i % TEN] =
                (int16_t)((int)(bits >> i & (2 * MOST_GUESS - 1)) - MOST_GUESS);
    }
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        guesses->by_bucket[bucket] = guesses->table[bucket % TABLES];
    for (int t = 0; t < rules->cut; t++)
        guesses->drift.reach[t] = (uint16_t)(1 + random_below(&seed, MOST_REACH));
    for (int value = ACE; value < TEN; value++)
        guesses->drift.effect[value] = (int32_t)random_below(&seed, 20) - 10;
    return guesses;
}
