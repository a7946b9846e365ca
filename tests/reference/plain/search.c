/* Gongzhu's search player and its sampler, one deal at a time. */
#include "reference/plain/heuristic.h"

#include <string.h>

static struct reference_card card_at(int bit)
{
    return (struct reference_card){"SHDC"[bit / 16], bit % 16 == 12 ? 1 : bit % 16 + 2};
}

static struct reference_cards list_of(uint64_t set)
{
    struct reference_cards cards = {0};
    for (int bit = 0; bit < 64; bit++)
        if (set >> bit & 1)
            cards.at[cards.count++] = card_at(bit);
    return cards;
}

static uint64_t unseen_by(const struct reference_view *view)
{
    return 0x1FFF1FFF1FFF1FFF & ~reference_set(&view->plays) & ~reference_set(&view->hand);
}

static uint64_t exposed_in(const struct reference_view *view)
{
    return view->exposed_by[0] | view->exposed_by[1] | view->exposed_by[2] | view->exposed_by[3];
}

static uint64_t draw_below(uint64_t *state, uint64_t limit)
{
    const unsigned __int128 words = (unsigned __int128)1 << 64;
    for (;;) {
        uint64_t word = *state += 0x9E3779B97F4A7C15;
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
        word = (word ^ word >> 27) * 0x94D049BB133111EB;
        const unsigned __int128 product = (unsigned __int128)(word ^ word >> 31) * limit;
        if (product % words >= words % limit)
            return (uint64_t)(product / words);
    }
}

/* The other seats are numbered 0 to 2, from the next. */
struct hidden {
    struct reference_cards suit[4];
    bool is_void[3][4];
    uint64_t known[4][14][14]; /* one more than deals_from gives, once it has been asked */
};

static uint64_t deals_from(struct hidden *hidden, int suit, const int wanted[3]);

/* Of the deals of this suit and the later ones, those that split this one so. */
static uint64_t deals_with(struct hidden *hidden, int suit, const int wanted[3], int first,
                           int second)
{
    static const uint64_t FACTORIAL[] = {
        1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800};
    const int cards = hidden->suit[suit].count, split[3] = {first, second, cards - first - second};
    int rest[3];
    for (int seat = 0; seat < 3; seat++) {
        rest[seat] = wanted[seat] - split[seat];
        if (split[seat] < 0 || rest[seat] < 0 || (split[seat] && hidden->is_void[seat][suit]))
            return 0;
    }
    return FACTORIAL[cards] / (FACTORIAL[first] * FACTORIAL[second] * FACTORIAL[split[2]]) *
           deals_from(hidden, suit + 1, rest);
}

static uint64_t deals_from(struct hidden *hidden, int suit, const int wanted[3])
{
    if (suit == 4)
        return 1;
    uint64_t *known = &hidden->known[suit][wanted[0]][wanted[1]];
    if (!*known) {
        *known = 1;
        for (int first = 0; first <= hidden->suit[suit].count; first++)
            for (int second = 0; first + second <= hidden->suit[suit].count; second++)
                *known += deals_with(hidden, suit, wanted, first, second);
    }
    return *known - 1;
}

void reference_sample(const struct reference_view *view, uint64_t *random, uint64_t hands[4])
{
    struct hidden hidden = {0};
    int wanted[3] = {13, 13, 13};
    memset(hands, 0, 4 * sizeof *hands);
    for (int other = 0; other < 3; other++) {
        const int seat = (view->seat + 1 + other) % 4;
        hands[seat] = view->exposed_by[seat] & unseen_by(view);
        wanted[other] -= list_of(hands[seat]).count;
    }
    for (int suit = 0; suit < 4; suit++)
        hidden.suit[suit] =
            list_of(unseen_by(view) & ~exposed_in(view) & UINT64_C(0xFFFF) << 16 * suit);
    for (int i = 0; i < view->plays.count; i++) {
        const int seat = (view->played_by[i] - view->seat + 3) % 4;
        const struct reference_card led = view->plays.at[i - i % 4];
        if (seat == 3)
            continue;
        wanted[seat]--;
        if (view->plays.at[i].suit != led.suit ||
            (exposed_in(view) & reference_bit(view->plays.at[i]) &&
             !reference_was_led(view, led.suit, i)))
            hidden.is_void[seat][__builtin_ctzll(reference_bit(led)) / 16] = true;
    }
    hands[view->seat] = reference_set(&view->hand);
    for (int suit = 0; suit < 4; suit++) {
        uint64_t deal = draw_below(random, deals_from(&hidden, suit, wanted)), deals;
        int split = 0; /* 14 times the first seat's cards, and the second's */
        for (; deal >= (deals = deals_with(&hidden, suit, wanted, split / 14, split % 14)); split++)
            deal -= deals;
        struct reference_cards pool = hidden.suit[suit];
        for (int i = 0; pool.count; i++) {
            const int seat = (i >= split / 14) + (i >= split / 14 + split % 14);
            const uint64_t position = seat < 2 ? draw_below(random, (uint64_t)pool.count) : 0;
            hands[(view->seat + 1 + seat) % 4] |= reference_bit(pool.at[position]);
            pool.at[position] = pool.at[--pool.count];
            wanted[seat]--;
        }
    }
}

/* Each turn moves the luck on, by the three steps of a xorshift, and each step halves the cards. */
static struct reference_card lucky_card(const struct reference_view *view, uint64_t *luck)
{
    uint64_t cards = reference_set(&view->legal);
    for (int step = 0; step < 3; step++) {
        *luck ^= step == 0 ? *luck << 13 : step == 1 ? *luck >> 7 : *luck << 17;
        const int turn = (int[]){0, 3, 29}[step];
        const uint64_t kept = cards & (*luck >> turn | *luck << (64 - turn) % 64);
        cards = kept ? kept : cards;
    }
    return card_at(__builtin_ctzll(cards));
}

static bool is_opponent(const struct reference_view *view, int seat)
{
    return view->teams ? (seat + view->seat) % 2 : seat != view->seat;
}

struct sample {
    uint64_t hands[4], luck;
    bool has_random_opponents;
};

static int play_out(const struct reference_view *start, struct sample sample,
                    struct reference_card card, const char *scoring)
{
    struct reference_deal deal = {.lead = "rotate", .heuristic_seats = 15};
    struct reference_view view = *start;
    for (int seat = 0; seat < 4; seat++)
        memcpy(deal.hand[seat], list_of(sample.hands[seat]).at, sizeof deal.hand[seat]);
    while (reference_play(&deal, &view, card) && view.plays.count < 52) {
        card = lucky_card(&view, &sample.luck);
        if (!sample.has_random_opponents || !is_opponent(start, view.seat))
            card = (struct reference_card){0};
    }
    int total = 0;
    for (int seat = 0; seat < 4; seat++) {
        struct reference_cards pile = {0};
        for (int i = 0; i < 52; i++)
            if (view.won_by[i / 4] == seat && reference_pile(&view.plays.at[i], 1, "p1148"))
                pile.at[pile.count++] = view.plays.at[i];
        const int weight = !is_opponent(start, seat) ? 1 : start->teams ? -1 : 0;
        total += weight * (exposed_in(start)
                               ? reference_exposed_pile(pile.at, pile.count, exposed_in(start))
                               : reference_pile(pile.at, pile.count, scoring));
    }
    return total;
}

/* Whether the higher card would do just what the lower does. */
static bool are_alike(const struct reference_view *view, struct reference_card lower,
                      struct reference_card higher, const char *scoring)
{
    uint64_t live = unseen_by(view);
    for (int i = view->plays.count / 4 * 4; i < view->plays.count; i++)
        live |= reference_bit(view->plays.at[i]);
    for (uint64_t card = reference_bit(lower); card < reference_bit(higher); card *= 2)
        if (live & card)
            return false;
    return lower.suit == higher.suit &&
           reference_pile(&lower, 1, scoring) == reference_pile(&higher, 1, scoring);
}

struct choice {
    struct reference_card card;
    long total;
};

/* Equals keep their order. */
static void rank_choices(struct choice choices[], int count)
{
    for (int pass = 0; pass < count; pass++) {
        for (int i = 1; i < count; i++) {
            const struct choice later = choices[i];
            if (later.total > choices[i - 1].total) {
                choices[i] = choices[i - 1];
                choices[i - 1] = later;
            }
        }
    }
}

struct reference_card reference_search(const struct reference_view *view, const char *scoring,
                                       int samples, uint64_t random)
{
    struct choice choices[13] = {0};
    int count = 0;
    for (int i = 0; i < view->legal.count; i++)
        if (i == 0 || !are_alike(view, view->legal.at[i - 1], view->legal.at[i], scoring))
            choices[count++].card = view->legal.at[i];
    for (int done = 1; count > 1 && done <= samples; done++) {
        struct sample sample = {.has_random_opponents = done % 4 != 1};
        reference_sample(view, &random, sample.hands);
        sample.luck = random * 0xD1342543DE82EF95 | 1;
        for (int i = 0; i < count; i++)
            choices[i].total += play_out(view, sample, choices[i].card, scoring);
        /* At the first multiples of 16, from 32, that are past an eighth and a third. */
        if (count > 3 && done >= 32 &&
            (done == samples / 128 * 16 + 16 || done == samples / 48 * 16 + 16)) {
            rank_choices(choices, count);
            count = count / 2 + 1;
        }
    }
    rank_choices(choices, count);
    return choices[0].card;
}
