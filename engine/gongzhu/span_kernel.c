/* Random and heuristic players, in any seats, play a span of packs. */
#include "gongzhu/deal_slices.h"
#include "gongzhu/random_slices.h"

enum { ALL_SEATS = (1 << GONGZHU_SEATS) - 1 };

/* As rf_first_leader. */
static struct seat first_leader(riffle_cards opening, uint64_t first, struct table_slices *table)
{
    if (opening)
        return *owner_at(table, bit_of(opening));
    lanes seat;
    for (int lane = 0; lane < LANES; lane++)
        seat[lane] = (int8_t)((first + (uint64_t)lane) % GONGZHU_SEATS);
    return (struct seat){(slice)((seat & 1) != 0), (slice)((seat & 2) != 0)};
}

static void lay_opening(riffle_cards opening, struct table_slices *table)
{
    struct card card = {.rank = set_of(1U << bit_of(opening) % SUIT_BITS)};
    card.suit[bit_of(opening) / SUIT_BITS] = ALWAYS;
    lay_cards(table, &card);
}

static void choose(const struct table_slices *table, const struct draws *draws,
                   unsigned random_seats, struct card *card)
{
    struct cards hand;
    find_hand(table, &hand);
    if (table->plays >= PACK_SIZE - GONGZHU_SEATS) {
        name_card(&hand, card);
    } else if (random_seats == ALL_SEATS) {
        choose_randomly(draws, table, ALWAYS, &hand, card);
    } else {
        choose_heuristically(table, &hand, card);
        if (!random_seats)
            return;
        struct card drawn;
        slice is_random = NEVER;
        EACH (seat, GONGZHU_SEATS)
            is_random |= slice_of(random_seats >> seat & 1) & is_seat(table->seat, seat_of(seat));
        choose_randomly(draws, table, is_random, &hand, &drawn);
        replace_card(card, is_random, &drawn);
    }
}

static void draw_for_seats(struct draws *draws, unsigned random_seats, int block)
{
    for (int seat = 0; random_seats && seat < GONGZHU_SEATS; seat++) {
        if (random_seats >> seat & 1)
            draw_block(draws, seat, block);
        else if (block == 0) /* they are read, though to no effect */
            for (int half = 0; half < 2; half++)
                memset(draws->bits[half][seat], 0, sizeof draws->bits[half][seat]);
    }
}

void KERNEL_BUILD(rf_play_span)(riffle_gongzhu_rules rules, unsigned random_seats, uint64_t seed,
                                uint64_t first, int packs, struct span_piles *piles)
{
    const riffle_cards opening = opening_card(rules.lead);
    for (int done = 0; done < packs; done += SLICE_DEALS) {
        struct table_slices table;
        struct draws draws;
        draws.seed = seed;
        draws.first = first + (uint64_t)done;
        deal_slices(seed, draws.first, packs - done, &table);
        spread_table(&(riffle_gongzhu_table){.rules = rules}, 0, &table);
        table.seat = table.winner = first_leader(opening, draws.first, &table);
        draw_for_seats(&draws, random_seats, 0);
        if (opening)
            lay_opening(opening, &table);
        while (table.plays < PACK_SIZE) {
            struct card card;
            if (table.plays == BLOCK_TRICKS * GONGZHU_SEATS)
                draw_for_seats(&draws, random_seats, 1);
            choose(&table, &draws, random_seats, &card);
            lay_cards(&table, &card);
        }
        write_piles(&table, piles, done);
    }
}
