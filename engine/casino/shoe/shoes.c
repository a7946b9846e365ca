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
    shoes->has_suits = rules->deals_suits;
    for (int card = 0, up_to = 0; shoes->has_suits && card < RIFFLE_PACK_SIZE; card++) {
        up_to += shoes->copies[card] = (uint8_t)copies_in_shoe(rules, (riffle_card)card);
        for (int lane = 0; lane < SHOE_LANES; lane++)
            shoes->card_edge[card][lane] = (int16_t)up_to;
    }
    for (int lane = 0; shoes->side_system && lane < SHOE_LANES; lane++)
        shoes->side_running[0][lane] = (int16_t)shoes->side_system->start;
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
    if (shoes->system || shoes->side_system)
        KERNEL_PICK(shoes->kernel, rf_count_shoes)(shoes, from);
}

/* Negative if the word would be unfair. */
static inline int die_of_word(uint32_t word, int size, int t)
{
    const uint32_t sides = (uint32_t)(size - t / 2 * 2), next_sides = sides > 1 ? sides - 1 : 1,
                   outcomes = sides * next_sides;
    const uint64_t first = (uint64_t)word * sides, second = (first & UINT32_MAX) * next_sides;
    /* NOLINTNEXTLINE(*.DivideZero): nothing is less than no outcomes */
    if ((uint32_t)second < outcomes && (uint32_t)second < (UINT64_C(1) << 32) % outcomes)
        return -1;
    return (int)((t % 2 ? second : first) >> 32);
}

int rf_shoe_die(uint64_t seed, uint64_t number, uint16_t stream, int size, int t)
{
    int die = -1;
    for (uint16_t retry = 0; die < 0; retry++)
        die = die_of_word(rf_philox(seed, number, (uint32_t)t / CARDS_A_BLOCK, stream, retry)
                              .word[t / 2 % PHILOX_WORDS],
                          size, t);
    return die;
}

/* A word holds five counts, each under a spare bit that takes the borrow of a comparison. */
enum { COUNTS_A_WORD = 5, COUNT_WIDTH = 12 };
static const uint64_t EACH_COUNT = 0x001001001001001, SPARE_BITS = 0x800800800800800;

void rf_shuffle_again(struct lone_shoe *shoe, const struct cards *discards,
                      const struct cards *whole)
{
    shoe->left = shoe->shuffles++ == 1 && discards->count ? *discards : *whole;
    shoe->up_to[0] = shoe->up_to[1] = 0;
    shoe->size = 0;
    for (int i = 0; i < TEN; i++) {
        shoe->size += shoe->left.of[ACE + i];
        shoe->up_to[i / COUNTS_A_WORD] |= (uint64_t)shoe->size << i % COUNTS_A_WORD * COUNT_WIDTH;
    }
}

static void draw_block(struct lone_shoe *shoe, int first, uint8_t cards[CARDS_A_BLOCK])
{
    const uint16_t stream = (uint16_t)(STREAM_SHOE + shoe->shuffles - 1);
    const int size = shoe->size;
    const struct philox_block words =
        rf_philox(shoe->seed, shoe->number, (uint32_t)first / CARDS_A_BLOCK, stream, 0);
    uint64_t up_to[2] = {shoe->up_to[0], shoe->up_to[1]};
    _Pragma("GCC unroll 8") for (int i = 0; i < CARDS_A_BLOCK; i++)
    {
        if (first + i >= size)
            break;
        int die = die_of_word(words.word[i / 2], size - first, i);
        if (die < 0)
            die = rf_shoe_die(shoe->seed, shoe->number, stream, size, first + i);
        uint64_t passed = 0;
        for (int half = 0; half < 2; half++) {
            const uint64_t reached =
                (((uint64_t)die * EACH_COUNT | SPARE_BITS) - up_to[half]) >> (COUNT_WIDTH - 1) &
                EACH_COUNT;
            up_to[half] -= EACH_COUNT - reached;
            passed += reached;
        }
        cards[i] =
            (uint8_t)(ACE + (passed * EACH_COUNT >> (COUNTS_A_WORD - 1) * COUNT_WIDTH & 0xF));
    }
    shoe->up_to[0] = up_to[0];
    shoe->up_to[1] = up_to[1];
}

void rf_draw_ahead(struct lone_shoe *shoe)
{
    for (int i = 0; i < COUNT_OF(shoe->ahead) && i < shoe->left.count; i += CARDS_A_BLOCK)
        draw_block(shoe, shoe->size - shoe->left.count + i, shoe->ahead + i);
}

/* The suits of a reshuffle's cards, in step with the lone shoe that draws their values. */
struct suited_cards {
    uint8_t of[RIFFLE_PACK_SIZE];
};

static struct suited_cards suits_to_shuffle(const struct shoes *shoes, cursor round_start,
                                            bool are_discards)
{
    struct suited_cards cards = {0};
    for (int card = 0; !are_discards && card < RIFFLE_PACK_SIZE; card++)
        cards.of[card] = shoes->copies[card];
    for (int t = shoes->burn; are_discards && t < position_of(round_start); t++)
        cards.of[shoes->card[t][lane_of(round_start)]]++;
    return cards;
}

static riffle_card next_suited_card(const struct lone_shoe *shoe, struct suited_cards *left)
{
    int die = rf_shoe_die(shoe->seed, shoe->number, (uint16_t)(STREAM_SHOE + shoe->shuffles - 1),
                          shoe->size, shoe->size - shoe->left.count);
    riffle_card card = 0;
    while ((die -= left->of[card]) >= 0)
        card++;
    left->of[card]--;
    return card;
}

void rf_reshuffle(struct shoes *shoes, cursor round_start, int cards)
{
    const size_t lane = lane_of(round_start);
    struct cards discards = {.count = position_of(round_start) - shoes->burn};
    struct lone_shoe shoe = {shoes->seed, shoes->first + lane, .shuffles = 1};
    const struct cards *left = &shoe.left;
    const bool by_colour = shoes->system && shoes->system->has_red_sevens;
    struct suited_cards suited = {0};
    for (int t = shoes->burn; t < position_of(round_start); t++)
        discards.of[shoes->value[t][lane]]++;
    int running = shoes->running[shoes->size][lane];
    for (int t = shoes->size; t < cards && t < LAST_POSITION; t++) {
        if (!left->count) {
            rf_shuffle_again(&shoe, &discards, &shoes->whole);
            if (shoes->has_suits)
                suited = suits_to_shuffle(shoes, round_start, shoe.shuffles == 2 && discards.count);
            for (riffle_card card = 0; by_colour && card < RIFFLE_PACK_SIZE; card++)
                running -= suited.of[card] * tag_of_card(shoes->system, card);
            running -= shoes->system && !by_colour ? rf_sum_of_tags(shoes->system->tag, *left) : 0;
        }
        for (int value = ACE; shoes->keeps_cards_left && value <= TEN; value++)
            shoes->weighted_left[lane][t].of[value] =
                (int16_t)(left->of[value] * weight_among(left->count));
        shoes->bucket[t][lane] = shoes->bucket[shoes->burn][lane];
        if (shoes->has_suits)
            shoes->card[t][lane] = next_suited_card(&shoe, &suited);
        const int value = draw_from(&shoe);
        running += by_colour       ? tag_of_card(shoes->system, shoes->card[t][lane])
                   : shoes->system ? shoes->system->tag[value]
                                   : 0;
        set_card(shoes, t, lane, value);
        shoes->running[t + 1][lane] = (int16_t)running;
        shoes->reshuffled[t + 1][lane] = (uint16_t)left->count;
    }
}
