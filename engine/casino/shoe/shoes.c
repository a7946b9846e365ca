/* The plain definition of a shoe's dice, and what happens when a shoe runs out. */
#include "casino/shoe/shoes.h"

void rf_start_shoes(struct shoes *shoes, const struct casino_rules *rules, uint64_t seed,
                    uint64_t first)
{
    /* The first cards of a round must be cards, even in one that runs out and is played again. */
    enum { LAST_DEAL = MAX_SHOE + 2 * MAX_CASINO_PLAYERS + 2 };
    for (int t = 0; !shoes->value[LAST_DEAL][0]; t++)
        for (int lane = 0; lane < SHOE_LANES; lane++)
            set_card(shoes, t, (size_t)lane, TEN);
    shoes->whole = shoe_of(rules);
    for (int value = ACE, up_to = 0; value < TEN; value++) {
        up_to += shoes->whole.of[value];
        for (int lane = 0; lane < SHOE_LANES; lane++)
            shoes->edge[value][lane] =
                (uint8_t)((value <= HIGHEST_FROM_BOTTOM ? up_to : shoes->whole.count - up_to) -
                          128);
    }
    shoes->seed = seed;
    shoes->first = first;
    shoes->size = shoes->whole.count;
    shoes->burn = rules->burn;
    shoes->dealt = 0;
    if (!shoes->system)
        return;
    const int start = shoes->system->start,
              aces = shoes->whole.of[ACE] * side_count_weight(shoes->system);
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        shoes->running[0][lane] = (int16_t)start;
        shoes->with_aces_left[0][lane] = (int16_t)(start + aces);
    }
}

void rf_deal_to(struct shoes *shoes, int cards)
{
    const int from = shoes->dealt;
    if (from >= cards || from == shoes->size)
        return;
    KERNEL_PICK(shoes->kernel, rf_deal_shoes)(shoes, cards < shoes->size ? cards : shoes->size);
    if (shoes->system)
        KERNEL_PICK(shoes->kernel, rf_count_shoes)(shoes, from);
}

int rf_shoe_die(uint64_t seed, uint64_t number, uint16_t stream, int size, int t)
{
    uint32_t word = (uint32_t)t / 2, sides = (uint32_t)size - 2 * word,
             next_sides = sides > 1 ? sides - 1 : 1;
    for (uint16_t retry = 0;; retry++) {
        uint64_t first = (uint64_t)rf_philox(seed, number, word / PHILOX_WORDS, stream, retry)
                             .word[word % PHILOX_WORDS] *
                         sides;
        uint64_t second = (first & UINT32_MAX) * next_sides;
        if ((uint32_t)second >= (UINT64_C(1) << 32) % (uint32_t)(sides * next_sides))
            return (int)((t % 2 ? second : first) >> 32);
    }
}

/* First come the cards of earlier rounds. If there are none, or they run out too, new decks. */
void rf_reshuffle(struct shoes *shoes, cursor round_start, int cards)
{
    const size_t lane = lane_of(round_start);
    struct cards discards = {.count = position_of(round_start) - shoes->burn}, left = {0};
    for (int t = shoes->burn; t < position_of(round_start); t++)
        discards.of[shoes->value[t][lane]]++;
    int running = shoes->running[shoes->size][lane];
    for (int t = shoes->size, reshuffles = 0, size = 0; t < cards && t < LAST_POSITION; t++) {
        if (!left.count) {
            left = reshuffles++ == 0 && discards.count ? discards : shoes->whole;
            size = left.count;
            for (int value = ACE; shoes->system && value <= TEN; value++)
                running -= left.of[value] * shoes->system->tag[value];
        }
        for (int value = ACE; shoes->keeps_cards_left && value <= TEN; value++)
            shoes->weighted_left[lane][t].of[value] =
                (int16_t)(left.of[value] * weight_among(left.count));
        shoes->bucket[t][lane] = shoes->bucket[shoes->burn][lane];
        int value = ACE,
            die = rf_shoe_die(shoes->seed, shoes->first + lane,
                              (uint16_t)(STREAM_SHOE + reshuffles), size, size - left.count);
        for (; die >= left.of[value]; value++)
            die -= left.of[value];
        left = without(left, value);
        running += shoes->system ? shoes->system->tag[value] : 0;
        set_card(shoes, t, lane, value);
        shoes->running[t + 1][lane] = (int16_t)running;
        shoes->reshuffled[t + 1][lane] = (uint16_t)left.count;
    }
}
