/* The plain definition of a shoe's dice, and what happens when a shoe runs out. */
#include "casino/shoe/shoes.h"

void rf_start_shoes(struct shoes *shoes, const struct casino_rules *rules, uint64_t seed,
                    uint64_t first)
{
    const int decks = rules->decks;
    for (int value = ACE; value < TEN; value++)
        for (int lane = 0; lane < SHOE_LANES; lane++)
            shoes->left_up_to[value][lane] = (uint16_t)(SUITS * decks * value);
    shoes->seed = seed;
    shoes->first = first;
    shoes->size = decks * PACK_SIZE;
    shoes->burn = rules->burn;
    shoes->dealt = 0;
    if (!shoes->system)
        return;
    const int start = shoes->system->start, aces = SUITS * decks * side_count_weight(shoes->system);
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        shoes->running[0][lane] = (int16_t)start;
        shoes->with_aces_left[0][lane] = (int16_t)(start + aces);
    }
}

void rf_deal_to(struct shoes *shoes, int cards)
{
    int from = shoes->dealt;
    KERNEL_PICK(shoes->kernel, rf_deal_shoes)(shoes, cards);
    if (shoes->system)
        KERNEL_PICK(shoes->kernel, rf_count_shoes)(shoes, from);
}

struct shoe rf_shoe_at(struct shoes *shoes, int lane, int next)
{
    if (shoes->dealt <= next && shoes->dealt < shoes->size)
        rf_deal_to(shoes, next + 1);
    struct shoe shoe = {shoes, lane, .next = next};
    const struct cards full = full_shoe(shoes->size / PACK_SIZE);
    for (int value = ACE; value <= TEN; value++)
        shoe.left.of[value] = (int16_t)full.of[value];
    for (int t = 0; t < next; t++)
        shoe.left.of[shoes->value[t][lane]]--;
    return shoe;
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

/* The first time, the cards of earlier rounds. If there are none, or they run out
 * too, new decks. */
static void reshuffle(struct shoe *shoe)
{
    const int burn = shoe->shoes->burn;
    if (shoe->reshuffles++ == 0 && shoe->round_start > burn) {
        shoe->reshuffled = (struct cards){.count = shoe->round_start - burn};
        for (int t = burn; t < shoe->round_start; t++)
            shoe->reshuffled.of[shoe->shoes->value[t][shoe->lane]]++;
    } else {
        shoe->reshuffled = full_shoe(shoe->shoes->size / PACK_SIZE);
    }
    shoe->reshuffled_size = shoe->reshuffled.count;
}

int rf_draw_slowly(struct shoe *shoe)
{
    struct shoes *shoes = shoe->shoes;
    if (shoe->next < shoes->size) {
        rf_deal_to(shoes, shoe->next + 1);
        return shoes->value[shoe->next++][shoe->lane];
    }
    if (!shoe->reshuffled.count)
        reshuffle(shoe);
    int die = rf_shoe_die(shoes->seed, shoes->first + (uint64_t)shoe->lane,
                          (uint16_t)(STREAM_SHOE + shoe->reshuffles), shoe->reshuffled_size,
                          shoe->reshuffled_size - shoe->reshuffled.count);
    int value = ACE;
    for (; die >= shoe->reshuffled.of[value]; value++)
        die -= shoe->reshuffled.of[value];
    shoe->reshuffled = without(shoe->reshuffled, value);
    return value;
}
