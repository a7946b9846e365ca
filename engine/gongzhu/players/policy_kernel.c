/* The policy plays deals out, and says how likely the plays so far were. */
#include "gongzhu/players/policy_lanes.h"

KERNEL_INLINE int lucky_bit(riffle_cards legal, uint64_t luck, int plays)
{
    const uint64_t mixed = (luck ^ (uint64_t)plays * 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9;
    return bit_of(nth_card(legal, (int)((mixed >> 32) * (uint64_t)count_cards(legal) >> 32)));
}

static numbers choose_cards(const weight_row weights[], const struct deal_lanes *deals,
                            const uint64_t luck[LANE_DEALS])
{
    const numbers is_random = deals->seat[deals->plays % GONGZHU_SEATS].is_random;
    struct outlook my;
    if (deals->plays < PACK_SIZE - GONGZHU_SEATS)
        look_around(deals, &my);
    else
        find_legal(deals, &my);
    numbers bits = best_cards(weights, &my, my.has_choice & ~is_random, NULL);
    EACH_LANE (lane, my.has_choice & is_random)
        bits[lane] = (int16_t)lucky_bit(legal_in(&my, lane), luck[lane], deals->plays);
    return bits;
}

void KERNEL_BUILD(rf_policy_out)(const weight_row weights[], const struct placed_deal from[],
                                 int count, struct span_piles *piles)
{
    for (int done = 0; done < count; done += LANE_DEALS) {
        struct deal_lanes deals;
        uint64_t luck[LANE_DEALS];
        numbers bits;
        load_deals(from + done, count - done, &deals);
        for (int lane = 0; lane < LANE_DEALS; lane++) {
            const struct open_deal *open =
                &from[done + lane < count ? done + lane : count - 1].open;
            bits[lane] = (int16_t)bit_of(open->card);
            luck[lane] = open->luck;
        }
        lay_lanes(&deals, bits);
        while (deals.plays < PACK_SIZE)
            lay_lanes(&deals, choose_cards(weights, &deals, luck));
        turn_seats(&deals, -deals.leader);
        EACH (seat, GONGZHU_SEATS)
            lanes_store(&piles->of[seat][done], (lanes)deals.seat[seat].pile);
    }
}

void KERNEL_BUILD(rf_describe_cards)(const weight_row weights[], const struct placed_deal from[],
                                     int count, struct card_terms terms[])
{
    struct deal_lanes deals;
    struct outlook my;
    for (int i = 0; i < count; i++) {
        const size_t lane = (size_t)i % LANE_DEALS;
        if (lane == 0) {
            load_deals(from + i, count - i, &deals);
            look_around(&deals, &my);
        }
        for (size_t suit = 0; suit < SUITS; suit++) {
            if (!my.legal[suit][lane])
                continue;
            row trait[TRAITS];
            find_traits(&my, suit, lane, trait);
            const row merits = merits_of(weights, &my, suit, lane, trait);
            memcpy(terms[i].column[suit], trait, sizeof trait);
            memcpy(&terms[i].merit[suit * SUIT_BITS], &merits, sizeof merits);
            EACH (term, TERMS)
                terms[i].row[suit][term] = (uint16_t)my.row[suit][term][lane];
        }
    }
}

/* The odds of a card go by its gap from the best. */
static void weigh_play(const weight_row weights[], const struct deal_lanes *deals, int bit,
                       int seat, const float odds[UINT8_MAX + 1],
                       struct likelihood likelihoods[LANE_DEALS])
{
    struct outlook my;
    row merits[LANE_DEALS][SUITS];
    look_around(deals, &my);
    const numbers best = best_cards(weights, &my, my.has_choice, merits);
    EACH_LANE (lane, my.has_choice) {
        const int8_t *merit = (const int8_t *)merits[lane], most = merit[best[lane]];
        const riffle_cards legal = legal_in(&my, lane);
        float all = 0;
        for (riffle_cards rest = legal; rest; rest &= rest - 1)
            all += odds[most - merit[bit_of(rest)]];
        const float even = 1.0F / (float)count_cards(legal);
        likelihoods[lane].if_skilled[seat] *=
            (1 - LAPSES) * odds[most - merit[bit]] / all + LAPSES * even;
        likelihoods[lane].if_random[seat] *= even;
    }
}

void KERNEL_BUILD(rf_weigh_deals)(const weight_row weights[], const riffle_gongzhu_table *table,
                                  const struct open_deal from[], int count,
                                  struct likelihood likelihoods[])
{
    const riffle_gongzhu_table first = table_before(table, 0);
    float odds[UINT8_MAX + 1] = {1};
    for (int gap = 1; gap <= UINT8_MAX; gap++)
        odds[gap] = odds[gap - 1] * ODDS_A_MERIT;
    riffle_cards played[GONGZHU_SEATS];
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        played[seat] = cards_played_by(table, seat);
    struct deal_lanes start;
    spread_position(&first, &start);
    for (int done = 0; done < count; done += LANE_DEALS) {
        struct deal_lanes deals = start;
        struct likelihood its[LANE_DEALS];
        for (int lane = 0; lane < LANE_DEALS; lane++) {
            struct open_deal whole = from[done + lane < count ? done + lane : count - 1];
            EACH (seat, GONGZHU_SEATS)
                whole.hands[seat] |= played[seat];
            put_hands(&whole, lane, &deals);
            its[lane] = (struct likelihood){{1, 1, 1, 1}, {1, 1, 1, 1}};
        }
        for (int play = 0; play < table->plays; play++) {
            if (table->seat_of_play[play] != seat_to_play(table))
                weigh_play(weights, &deals, table->bit_of_play[play], table->seat_of_play[play],
                           odds, its);
            lay_lanes(&deals, numbers_of(table->bit_of_play[play]));
        }
        memcpy(likelihoods + done, its,
               sizeof *its * (size_t)(count - done < LANE_DEALS ? count - done : LANE_DEALS));
    }
}
