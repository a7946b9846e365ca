/* Four random players, one byte lane a deal. play.c defines what they must play.
 *
 * A hand is a sorted list of its cards' bits, so the legal cards are always one run of it. Random
 * seats ignore each other's cards, so once the suit is led the others may play in any order. */
#include "core/word_lanes.h"
#include "gongzhu/players.h"

struct seat_lanes {
    lanes card[HAND_SIZE];
    struct fraction even[HAND_SIZE / 2], odd[HAND_SIZE / 2]; /* a half of a word a trick */
    lanes leads, low_pile, high_pile;
};

KERNEL_INLINE lanes suit_in(lanes card)
{
    return card & lanes_of(-SUIT_BITS);
}

KERNEL_INLINE void take_seat(const struct philox_keys *keys, uint64_t first,
                             const struct block *cards, int lane, int seat, struct seat_lanes *its)
{
    UNROLL
    for (int held = 0; held < HAND_SIZE; held++) {
        lanes16 card = (lanes16)lanes_load(&cards->at[GONGZHU_SEATS * held + seat][lane]);
        lanes strength = ((lanes)(card >> 2) & lanes_of(15)) - lanes_of(1);
        lanes bit = lanes_min_unsigned(strength, lanes_of(HAND_SIZE - 1)) |
                    ((lanes)(card << 4) & lanes_of(0x30));
        UNROLL
        for (int i = 0; i < held; i++) {
            lanes less = lanes_min_unsigned(bit, its->card[i]);
            bit ^= its->card[i] ^ less;
            its->card[i] = less;
        }
        its->card[held] = bit;
    }

    lanes32 words[4][PACK_WORDS];
    for (int i = 0; i < 4; i++)
        draw_every_fourth(keys, first + (uint64_t)i, (uint16_t)(STREAM_CHOICES + seat), words[i]);
    for (int word = 0; word < HAND_SIZE / 2; word++) {
        its->even[word] = fraction_of(words[0][word], words[2][word]);
        its->odd[word] = fraction_of(words[1][word], words[3][word]);
    }
    its->low_pile = its->high_pile = lanes_of(0);
}

/* A place below `count`. The remainder must reach 65536 mod count, which is at most 9. */
KERNEL_INLINE lanes draw_place(const struct seat_lanes *its, int trick, lanes count,
                               lanes *may_be_biased)
{
    if (trick == HAND_SIZE - 1)
        return lanes_of(0);
    lanes16 even = trick % 2 ? its->even[trick / 2].high : its->even[trick / 2].low;
    lanes16 odd = trick % 2 ? its->odd[trick / 2].high : its->odd[trick / 2].low;
    lanes16 even_count = (lanes16)count & 0xFF, odd_count = (lanes16)count >> 8;
    *may_be_biased |=
        interleave_bytes((lanes16)(even * even_count < 9) >> 8, (lanes16)(odd * odd_count < 9));
    return interleave_bytes(lanes16_multiply_high(even, even_count),
                            lanes16_multiply_high(odd, odd_count));
}

KERNEL_INLINE lanes suit_led(const struct seat_lanes seats[], int trick, lanes *may_be_biased)
{
    lanes led = lanes_of(0);
    for (const struct seat_lanes *its = seats; its < seats + GONGZHU_SEATS; its++) {
        lanes place =
            draw_place(its, trick, lanes_of(HAND_SIZE - trick), may_be_biased) | ~its->leads;
        for (int i = 0; i < HAND_SIZE - trick; i++)
            led |= lanes_opaque(place == lanes_of(i)) & its->card[i];
    }
    return suit_in(led);
}

/* `forced` is set where the leader must play the lowest card of the suit. */
KERNEL_INLINE lanes play_card(struct seat_lanes *its, int trick, lanes led, lanes forced,
                              lanes *may_be_biased)
{
    const int held = HAND_SIZE - trick;
    lanes before = lanes_of(0), through = lanes_of(0), past_led = led + lanes_of(SUIT_BITS);
    for (int i = 0; i < held; i++) {
        before = lanes_count(before, led > its->card[i]);
        through = lanes_count(through, past_led > its->card[i]);
    }
    lanes follows = lanes_above(through, before) & (~its->leads | forced);
    lanes place = draw_place(its, trick, lanes_select(follows, through - before, lanes_of(held)),
                             may_be_biased);
    place = (place & ~(its->leads & forced)) + (before & follows);

    lanes card = its->card[0];
    for (int i = 0; i + 1 < held; i++) {
        lanes stays = lanes_above(place, lanes_of(i));
        card = lanes_select(stays, its->card[i + 1], card);
        its->card[i] = lanes_select(stays, its->card[i], its->card[i + 1]);
    }
    return card;
}

KERNEL_INLINE lanes is_card(lanes card, riffle_cards wanted)
{
    return lanes_opaque(card == lanes_of(bit_of(wanted)));
}

KERNEL_INLINE void take_trick(struct seat_lanes seats[], const lanes cards[], lanes led)
{
    lanes low = {0}, high = {0}, least = lanes_of(-1), weakness[GONGZHU_SEATS];
    UNROLL
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        lanes card = cards[seat], eight = card & lanes_of(-8), bit = lanes_bit(card);
        low |= lanes_opaque(eight == lanes_of(SUIT_BITS)) & bit;
        high |= (lanes_opaque(eight == lanes_of(SUIT_BITS + 8)) & bit) |
                (is_card(card, THE_PIG) & lanes_of(RIFFLE_PILE_PIG >> 8)) |
                (is_card(card, THE_SHEEP) & lanes_of(RIFFLE_PILE_SHEEP >> 8)) |
                (is_card(card, THE_DOUBLER) & lanes_of(RIFFLE_PILE_DOUBLER >> 8));
        /* Below 16 only in the suit led, and least for its highest card. */
        weakness[seat] = card ^ led ^ lanes_of(SUIT_BITS - 1);
        least = lanes_min_unsigned(least, weakness[seat]);
    }
    UNROLL
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        seats[seat].leads = lanes_opaque(weakness[seat] == least);
        seats[seat].low_pile |= seats[seat].leads & low;
        seats[seat].high_pile |= seats[seat].leads & high;
    }
}

KERNEL_INLINE lanes leads_first(riffle_cards opening, uint64_t first, int seat,
                                const struct seat_lanes *its)
{
    lanes leads = lanes_of(0);
    for (int i = 0; opening && i < HAND_SIZE; i++)
        leads |= is_card(its->card[i], opening);
    uint32_t every_fourth = UINT32_C(0xFF) << 8 * (((uint64_t)seat - first) % GONGZHU_SEATS);
    return opening ? leads : (lanes)((lanes32){0} + every_fourth);
}

pack_bits KERNEL_BUILD(rf_play_randomly)(riffle_lead lead, uint64_t seed, uint64_t first,
                                         const struct block *cards, struct block_piles *piles)
{
    const riffle_cards opening = opening_card(lead);
    struct philox_keys keys;
    philox_schedule(seed, &keys);
    pack_bits to_redraw = 0;
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        struct seat_lanes seats[GONGZHU_SEATS];
        for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
            take_seat(&keys, first + (uint64_t)lane, cards, lane, seat, &seats[seat]);
            seats[seat].leads = leads_first(opening, first, seat, &seats[seat]);
        }
        lanes may_be_biased = lanes_of(0);
        UNROLL
        for (int trick = 0; trick < HAND_SIZE; trick++) {
            bool is_forced = trick == 0 && opening;
            lanes led = is_forced ? lanes_of(bit_of(opening))
                                  : suit_led(seats, trick, &may_be_biased),
                  played[GONGZHU_SEATS];
            for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                played[seat] =
                    play_card(&seats[seat], trick, led, lanes_of(-is_forced), &may_be_biased);
            take_trick(seats, played, led);
        }
        to_redraw |= lanes_bits(may_be_biased) << lane;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
            uint8_t low[LANES], high[LANES];
            lanes_store(low, seats[seat].low_pile);
            lanes_store(high, seats[seat].high_pile);
            for (int i = 0; i < LANES; i++)
                piles->of[seat][lane + i] = (riffle_pile)(low[i] | high[i] << 8);
        }
    }
    return to_redraw;
}
