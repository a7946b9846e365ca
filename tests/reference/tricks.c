/* Gongzhu's tricks, with hands as plain lists. */
#include "reference/reference.h"

#include <Random123/philox.h>
#include <string.h>

static int strength(struct reference_card card)
{
    return card.number == 1 ? 14 : card.number;
}

struct reference_deal reference_deal(uint64_t seed, uint64_t number, const char *lead)
{
    struct reference_deal deal = {.lead = lead, .seed = seed, .number = number};
    int cards[52], owner[52], held[4] = {0};
    reference_pack(seed, number, cards);
    for (int t = 0; t < 52; t++)
        owner[cards[t]] = t % 4;
    for (int suit = 0; suit < 4; suit++) {
        for (int up = 2; up <= 14; up++) {
            int rank = up == 14 ? 1 : up, seat = owner[4 * (rank - 1) + suit];
            deal.hand[seat][held[seat]++] = (struct reference_card){"SHDC"[suit], rank};
        }
    }
    return deal;
}

static int random_place(const struct reference_deal *deal, uint32_t seat, uint32_t trick,
                        uint32_t count)
{
    philox4x32_key_t key = {{(uint32_t)deal->seed, (uint32_t)(deal->seed >> 32)}};
    for (uint32_t retry = 0;; retry++) {
        philox4x32_ctr_t counter = {{(uint32_t)deal->number, (uint32_t)(deal->number >> 32),
                                     trick / 8, 1 + seat + 65536 * retry}};
        uint32_t half = philox4x32(counter, key).v[trick % 8 / 2] >> 16 * (trick % 2) & 0xFFFF;
        if (half * count % 65536 >= 65536 % count)
            return (int)(half * count / 65536);
    }
}

static bool opens(const struct reference_deal *deal, struct reference_card card)
{
    return card.suit == deal->lead[0] && card.number == 2;
}

/* `led` is 0 for the leader. Returns a card with no suit if the one wanted is illegal. */
static struct reference_card take_turn(struct reference_deal *deal, int seat, int trick, char led,
                                       const struct reference_card *wanted)
{
    struct reference_card *hand = deal->hand[seat], card = {0};
    int held = 13 - trick, legal[13], count = 0, chosen = -1;
    for (int i = 0; i < held; i++)
        if (led ? hand[i].suit == led : trick == 0 && opens(deal, hand[i]))
            legal[count++] = i;
    if (!count)
        for (; count < held; count++)
            legal[count] = count;
    for (int i = 0; wanted && i < count; i++)
        if (hand[legal[i]].suit == wanted->suit && hand[legal[i]].number == wanted->number)
            chosen = legal[i];
    if (!wanted && count)
        chosen = legal[random_place(deal, (uint32_t)seat, (uint32_t)trick, (uint32_t)count)];
    if (chosen >= 0) {
        card = hand[chosen];
        memmove(&hand[chosen], &hand[chosen + 1], (size_t)(held - chosen - 1) * sizeof *hand);
    }
    return card;
}

bool reference_tricks(struct reference_deal deal, const struct reference_card plays[52],
                      uint64_t won[4])
{
    int leader = (int)(deal.number % 4);
    for (int i = 0; i < 52; i++)
        leader = opens(&deal, deal.hand[i / 13][i % 13]) ? i / 13 : leader;
    memset(won, 0, 4 * sizeof *won);
    for (int trick = 0; trick < 13; trick++) {
        struct reference_card cards[4] = {0};
        int best = 0;
        for (int turn = 0; turn < 4; turn++) {
            cards[turn] = take_turn(&deal, (leader + turn) % 4, trick, cards[0].suit,
                                    plays ? &plays[4 * trick + turn] : NULL);
            if (!cards[turn].suit)
                return false;
            if (cards[turn].suit == cards[0].suit && strength(cards[turn]) > strength(cards[best]))
                best = turn;
        }
        leader = (leader + best) % 4;
        static const char SUITS[] = "SHDC";
        for (int turn = 0; turn < 4; turn++)
            won[leader] |= UINT64_C(1) << (16 * (strchr(SUITS, cards[turn].suit) - SUITS) +
                                           strength(cards[turn]) - 2);
    }
    return true;
}
