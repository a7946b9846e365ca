/* Random and heuristic players, in any seats, play a span of packs. */
#include "gongzhu/slices/deal_slices.h"
#include "gongzhu/slices/random_slices.h"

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

static struct seat takers_of_pigs(const struct match matches[], int count)
{
    slice bits[8] = {0};
    for (int deal = 0; deal < count && deal < SLICE_DEALS; deal++)
        ((uint8_t *)bits)[deal] = (uint8_t)matches[deal].leader;
    transpose_bytes(bits);
    return (struct seat){bits[0], bits[1]};
}

static void name_opening(riffle_cards opening, struct card *card)
{
    *card = (struct card){.rank = set_of(1U << bit_of(opening) % SUIT_BITS)};
    card->suit[bit_of(opening) / SUIT_BITS] = ALWAYS;
}

KERNEL_INLINE slice is_among(struct seat seat, unsigned seats)
{
    slice is_one = NEVER;
    EACH (other, GONGZHU_SEATS)
        is_one |= slice_of(seats >> other & 1) & is_seat(seat, seat_of(other));
    return is_one;
}

/* Enough for the weights of 13 cards and four suits, and a sign. */
enum { GAIN_BITS = 13 };

KERNEL_INLINE void add_weight(slice gain[GAIN_BITS], slice applies, int weight)
{
    slice carry = NEVER;
    EACH (i, GAIN_BITS)
        gain[i] = add_bits(gain[i], applies & slice_of((unsigned)weight >> i & 1), &carry);
}

/* As rf_skilled_exposure. It starts from -1, so a gain above 0 leaves no sign. */
static slice gains(const struct table_slices *table, const struct suit_weights weights[SUITS],
                   struct seat holder)
{
    slice gain[GAIN_BITS];
    EACH (i, GAIN_BITS)
        gain[i] = ALWAYS;
    for (int suit = 0; suit < SUITS; suit++) {
        struct set held;
        KEEP_LOOP
        for (int rank = 0; rank < RANKS; rank++)
            add_weight(gain, held.has[rank] = is_seat(table->owner[suit][rank], holder),
                       weights[suit].rank[rank]);
        struct count left = count_of(held);
        slice is_longer = ALWAYS;
        KEEP_LOOP
        for (int length = 0; length <= LONGEST_WEIGHED; length++) {
            const slice ends = is_longer & (count_down(&left, (struct count){{ALWAYS}}) |
                                            slice_of(length == LONGEST_WEIGHED));
            add_weight(gain, ends, weights[suit].length[length]);
            is_longer &= ~ends;
        }
    }
    return ~gain[GAIN_BITS - 1];
}

static void expose(const struct draws *draws, struct quick_players players,
                   struct table_slices *table, riffle_pile exposed[SLICE_DEALS])
{
    const unsigned random_seats = players.random_seats;
    enum { FIRST_BIT = 12 }; /* of the exposable cards, in a pile */
    slice cards[8] = {0};
    uint8_t *by_deal = (uint8_t *)cards;
    for (int deal = 0; random_seats && deal < SLICE_DEALS; deal++)
        by_deal[deal] =
            (uint8_t)(pile_of(rf_random_exposure(draws->seed, draws->first + (uint64_t)deal)) >>
                      FIRST_BIT);
    transpose_bytes(cards);
    for (int i = 0; i < SUITS; i++) {
        const int bit = set_bit_of(FIRST_BIT + i), suit = bit / SUIT_BITS;
        const struct seat holder = *owner_at(table, bit);
        table->is_barred[suit] = cards[i] =
            either(is_among(holder, random_seats), cards[i],
                   random_seats == ALL_SEATS
                       ? NEVER
                       : gains(table, players.exposure->of[table->teams][suit], holder));
    }
    transpose_bytes(cards);
    for (int deal = 0; deal < SLICE_DEALS; deal++)
        exposed[deal] = (riffle_pile)(by_deal[deal] << FIRST_BIT);
}

static void choose(const struct table_slices *table, const struct draws *draws,
                   unsigned random_seats, struct card *card)
{
    struct cards hand, room;
    find_hand(table, &hand);
    const struct cards *unplayed = bar_exposed(table, &hand, &room);
    if (table->plays >= PACK_SIZE - GONGZHU_SEATS) {
        name_card(&hand, card);
    } else if (random_seats == ALL_SEATS) {
        choose_randomly(draws, table, ALWAYS, &hand, card);
    } else {
        choose_heuristically(table, &hand, unplayed, card);
        if (!random_seats)
            return;
        struct card drawn;
        const slice is_random = is_among(table->seat, random_seats);
        choose_randomly(draws, table, is_random, &hand, &drawn);
        replace_card(card, is_random, &drawn);
    }
}

static void draw_for_seats(struct draws *draws, unsigned random_seats)
{
    for (int seat = 0; random_seats && seat < GONGZHU_SEATS; seat++) {
        if (random_seats >> seat & 1)
            draw_fractions(draws, seat);
        else /* they are read, though to no effect */
            for (int trick = 0; trick < DRAWN_TRICKS; trick++)
                memset(draws->fraction[trick][seat], 0, sizeof draws->fraction[trick][seat]);
    }
}

/* Random players look only at their own hands, so one pass can mark a whole trick's cards. */
KERNEL_STEP void lay_unseen(struct table_slices *restrict table,
                            const struct card trick[GONGZHU_SEATS])
{
    const int turn = table->plays % GONGZHU_SEATS;
    if (turn == GONGZHU_SEATS - 1)
        mark_played(table, trick, GONGZHU_SEATS);
    add_to_trick(table, &trick[turn]);
}

static void play_trick(struct table_slices *table, struct draws *draws, unsigned random_seats,
                       riffle_cards opening)
{
    const int trick = table->plays / GONGZHU_SEATS;
    if (random_seats && trick < DRAWN_TRICKS)
        order_by_turn(draws->fraction[trick], table->seat);
    struct card cards[GONGZHU_SEATS];
    for (int turn = 0; turn < GONGZHU_SEATS; turn++) {
        if (opening && table->plays == 0)
            name_opening(opening, &cards[turn]);
        else
            choose(table, draws, random_seats, &cards[turn]);
        if (random_seats == ALL_SEATS)
            lay_unseen(table, cards);
        else
            lay_cards(table, &cards[turn]);
    }
}

void KERNEL_BUILD(rf_play_span)(riffle_gongzhu_rules rules, struct quick_players players,
                                uint64_t seed, uint64_t first, int packs,
                                const struct match matches[], struct span_piles *piles)
{
    const unsigned random_seats = players.random_seats;
    const riffle_cards opening = opening_card(rules.lead);
    for (int done = 0; done < packs; done += SLICE_DEALS) {
        struct table_slices table;
        struct draws draws;
        draws.seed = seed;
        draws.first = first + (uint64_t)done;
        deal_slices(seed, draws.first, packs - done, &table);
        spread_table(&(riffle_gongzhu_table){.rules = rules}, 0, &table);
        table.seat = table.winner = matches && !opening
                                        ? takers_of_pigs(matches + done, packs - done)
                                        : first_leader(opening, draws.first, &table);
        draw_for_seats(&draws, random_seats);
        if (rules.expose)
            expose(&draws, players, &table, piles->exposed + done);
        while (table.plays < PACK_SIZE)
            play_trick(&table, &draws, random_seats, opening);
        write_piles(&table, piles, done);
    }
}
