/* Gongzhu's tricks, with hands as plain lists. */
#include "reference/plain/heuristic.h"

#include <Random123/philox.h>
#include <string.h>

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

static int random_position(const struct reference_deal *deal, uint32_t seat, uint32_t trick,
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

static int length_of(const struct reference_card cards[], int count, char suit)
{
    int length = 0;
    for (int i = 0; i < count; i++)
        length += cards[i].suit == suit;
    return length;
}

static int gain_of(const struct reference_card hand[13], const int8_t weights[4 * 21])
{
    int gain = 0;
    for (int suit = 0; suit < 4; suit++, weights += 21) {
        const int length = length_of(hand, 13, "SHDC"[suit]);
        gain += weights[13 + (length > 7 ? 7 : length)];
        for (int i = 0; i < 13; i++)
            gain += hand[i].suit == "SHDC"[suit] ? weights[reference_strength(hand[i]) - 2] : 0;
    }
    return gain;
}

uint64_t reference_exposure(const struct reference_deal *deal, const int8_t weights[])
{
    static const struct reference_card SHOWN[] = {{'S', 12}, {'H', 1}, {'D', 11}, {'C', 10}};
    philox4x32_key_t key = {{(uint32_t)deal->seed, (uint32_t)(deal->seed >> 32)}};
    philox4x32_ctr_t counter = {{(uint32_t)deal->number, (uint32_t)(deal->number >> 32), 0, 9}};
    uint64_t exposed = 0;
    for (int i = 0; i < 52; i++) {
        const struct reference_card *hand = deal->hand[i / 13], card = hand[i % 13];
        for (int its = 0; its < 4; its++)
            if (reference_bit(card) == reference_bit(SHOWN[its]) &&
                (deal->heuristic_seats >> i / 13 & 1
                     ? gain_of(hand, &weights[(size_t)(4 * deal->teams + its) * 4 * 21]) > 0
                     : philox4x32(counter, key).v[0] >> its & 1))
                exposed |= reference_bit(card);
    }
    return exposed;
}

bool reference_was_led(const struct reference_view *view, char suit, int play)
{
    for (int trick = 0; trick < play / 4; trick++)
        if (view->plays.at[(size_t)trick * 4].suit == suit)
            return true;
    return false;
}

static void list_legal(const struct reference_deal *deal, struct reference_view *view)
{
    const int plays = view->plays.count, turn = plays % 4;
    view->hand.count = 13 - plays / 4;
    memcpy(view->hand.at, deal->hand[view->seat], sizeof deal->hand[view->seat]);
    view->legal.count = 0;
    for (int i = 0; i < view->hand.count; i++)
        if (turn ? view->hand.at[i].suit == view->plays.at[plays - turn].suit
                 : plays == 0 && opens(deal, view->hand.at[i]))
            view->legal.at[view->legal.count++] = view->hand.at[i];
    const bool discards = turn && !view->legal.count;
    if (!view->legal.count)
        view->legal = view->hand;

    const struct reference_cards allowed = view->legal;
    view->legal.count = 0;
    view->barred = 0;
    for (const struct reference_card *card = allowed.at; card < allowed.at + allowed.count;
         card++) {
        if (!discards && view->exposed_by[view->seat] & reference_bit(*card) &&
            length_of(view->hand.at, view->hand.count, card->suit) > 1 &&
            !reference_was_led(view, card->suit, plays))
            view->barred |= reference_bit(*card);
        else
            view->legal.at[view->legal.count++] = *card;
    }
}

static int position_in(const struct reference_cards *cards, struct reference_card card)
{
    for (int i = 0; i < cards->count; i++)
        if (cards->at[i].suit == card.suit && cards->at[i].number == card.number)
            return i;
    return -1;
}

struct reference_view reference_first_view(const struct reference_deal *deal)
{
    struct reference_view view = {
        .teams = deal->teams, .seat = deal->leader ? deal->leader - 1 : (int)(deal->number % 4)};
    for (int i = 0; i < 52; i++) {
        view.seat = opens(deal, deal->hand[i / 13][i % 13]) ? i / 13 : view.seat;
        view.exposed_by[i / 13] |= deal->exposed & reference_bit(deal->hand[i / 13][i % 13]);
    }
    list_legal(deal, &view);
    return view;
}

static int winner_of(const struct reference_view *view, int trick)
{
    const struct reference_card *cards = view->plays.at;
    int best = 4 * trick;
    for (int i = best + 1; i < 4 * trick + 4; i++)
        if (cards[i].suit == cards[best].suit &&
            reference_strength(cards[i]) > reference_strength(cards[best]))
            best = i;
    return view->played_by[best];
}

bool reference_play(struct reference_deal *deal, struct reference_view *view,
                    struct reference_card card)
{
    const int trick = view->plays.count / 4;
    if (!card.suit && deal->heuristic_seats >> view->seat & 1)
        card = reference_heuristic(view);
    else if (!card.suit && view->legal.count)
        card = view->legal.at[random_position(deal, (uint32_t)view->seat, (uint32_t)trick,
                                              (uint32_t)view->legal.count)];
    if (position_in(&view->legal, card) < 0)
        return false;
    for (int i = position_in(&view->hand, card) + 1; i < view->hand.count; i++)
        deal->hand[view->seat][i - 1] = view->hand.at[i];
    view->played_by[view->plays.count] = view->seat;
    view->plays.at[view->plays.count++] = card;
    view->seat = (view->seat + 1) % 4;
    if (view->plays.count % 4 == 0)
        view->seat = view->won_by[trick] = winner_of(view, trick);
    list_legal(deal, view);
    return true;
}

uint64_t reference_decision_seed(const struct reference_deal *deal, int seat, int trick)
{
    philox4x32_key_t key = {{(uint32_t)deal->seed, (uint32_t)(deal->seed >> 32)}};
    philox4x32_ctr_t counter = {{(uint32_t)deal->number, (uint32_t)(deal->number >> 32),
                                 (uint32_t)trick, 5 + (uint32_t)seat}};
    philox4x32_ctr_t block = philox4x32(counter, key);
    return ((uint64_t)block.v[0] << 32 | block.v[1]) >> (64 - 53);
}

uint64_t reference_bit(struct reference_card card)
{
    static const char SUITS[] = "SHDC";
    return UINT64_C(1) << (16 * (strchr(SUITS, card.suit) - SUITS) + reference_strength(card) - 2);
}

uint64_t reference_set(const struct reference_cards *cards)
{
    uint64_t set = 0;
    for (int i = 0; i < cards->count; i++)
        set |= reference_bit(cards->at[i]);
    return set;
}

bool reference_tricks(struct reference_deal deal, const struct reference_card plays[52],
                      uint64_t won[4])
{
    struct reference_view view = reference_first_view(&deal);
    memset(won, 0, 4 * sizeof *won);
    for (int i = 0; i < 52; i++)
        if (!reference_play(&deal, &view, plays ? plays[i] : (struct reference_card){0}))
            return false;
    for (int i = 0; i < 52; i++)
        won[view.won_by[i / 4]] |= reference_bit(view.plays.at[i]);
    return true;
}
