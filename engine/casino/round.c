/* Casino rounds, played card by card. */
#include "casino/round.h"

#define TELL(round, ...) ((round)->story ? rf_print((round)->story, __VA_ARGS__) : (void)0)
#define INLINE static inline __attribute__((always_inline))

struct seat {
    int first, second, hands;
    enum action opening;
    struct {
        int total, bet;
    } hand[MAX_HANDS];
};

struct round {
    const struct casino_rules *rules;
    const struct chart *chart;
    struct shoe *shoe;
    struct round_counts *counts;
    struct output *story;
    int up;
    bool is_any_live, has_natural;
};

INLINE struct hand take(struct round *round, struct hand hand, const char *verb)
{
    int card = draw_card(round->shoe);
    hand = hand_with(hand, card);
    TELL(round, ", %s %s (%s%d)", verb, UP_CARD_NAMES[card], hand_is_soft(hand) ? "soft " : "",
         hand_value(hand));
    return hand;
}

INLINE void finish_hand(struct round *round, struct seat *seat, int index, struct hand hand,
                        enum action action)
{
    while (action == HITS) {
        round->counts->actions[HITS]++;
        hand = take(round, hand, "hits");
        action = hand_is_bust(hand)
                     ? ACTIONS
                     : action_of(play_by_total(round->chart, hand, round->up), false, false);
    }
    if (action != ACTIONS)
        round->counts->actions[action]++;
    if (action == DOUBLES)
        hand = take(round, hand, "doubles");
    TELL(round, "%s", hand_is_bust(hand) ? ", busts" : action == STANDS ? ", stands" : "");
    seat->hand[index].total = hand_value(hand);
    seat->hand[index].bet = action == DOUBLES ? 2 : 1;
    round->is_any_live |= !hand_is_bust(hand);
}

/* Each hand is finished before the next gets its second card. */
INLINE void play_split(struct round *round, struct seat *seat)
{
    const struct casino_rules *rules = round->rules;
    const int pair = seat->first;
    seat->hands = 2;
    TELL(round, ", splits");
    for (int index = 0; index < seat->hands; index++) {
        int second = draw_card(round->shoe);
        TELL(round, "\n      Hand %d: %s %s", index + 1, UP_CARD_NAMES[pair],
             UP_CARD_NAMES[second]);
        for (; second == pair && seat->hands < most_hands(rules, pair); seat->hands++) {
            second = draw_card(round->shoe);
            TELL(round, ", splits again: %s %s", UP_CARD_NAMES[pair], UP_CARD_NAMES[second]);
        }
        struct hand hand = hand_with(hand_with((struct hand){0}, pair), second);
        enum action action =
            action_of(play_by_total(round->chart, hand, round->up),
                      rules->doubles_after_split && may_double(rules, hand), false);
        finish_hand(round, seat, index, hand,
                    pair == ACE && !rules->hits_split_aces ? STANDS : action);
    }
    round->counts->actions[SPLITS] += seat->hands - 1;
}

/* A seat that plays no hand is left with none. */
INLINE void take_turn(struct round *round, struct seat *seat, bool dealer_has_shown_natural)
{
    seat->hands = 0;
    seat->opening =
        rf_first_action(round->rules, round->chart, seat->first, seat->second, round->up);
    if (dealer_has_shown_natural && round->rules->surrender != EARLY_SURRENDER)
        seat->opening = STANDS;
    TELL(round, "%s %s", UP_CARD_NAMES[seat->first], UP_CARD_NAMES[seat->second]);
    if (is_natural(seat->first, seat->second)) {
        round->has_natural = true;
        TELL(round, ", a natural");
    } else if (seat->opening == SURRENDERS) {
        round->counts->actions[SURRENDERS]++;
        TELL(round, ", surrenders");
    } else if (dealer_has_shown_natural) {
        TELL(round, ", does not play");
    } else if (seat->opening == SPLITS) {
        play_split(round, seat);
    } else {
        seat->hands = 1;
        finish_hand(round, seat, 0,
                    hand_with(hand_with((struct hand){0}, seat->first), seat->second),
                    seat->opening);
    }
    TELL(round, "\n");
}

INLINE int result_of(const struct seat *seat, int dealer, bool dealer_has_natural)
{
    if (is_natural(seat->first, seat->second))
        return dealer_has_natural ? EVEN_RESULT : NATURAL_RESULT;
    if (!seat->hands)
        return seat->opening == SURRENDERS ? SURRENDER_RESULT : EVEN_RESULT - 1;
    int bets = 0;
    for (int i = 0; i < seat->hands; i++) {
        int total = seat->hand[i].total;
        bets += seat->hand[i].bet *
                (dealer_has_natural || total > BEST_TOTAL ? -1 : showdown(total, dealer));
    }
    return EVEN_RESULT + bets;
}

INLINE void play_round(struct round round, struct shoe_total *total)
{
    const struct casino_rules *rules = round.rules;
    const int players = rules->players;
    struct seat seats[MAX_CASINO_PLAYERS];
    round.shoe->round_start = round.shoe->next;
    for (int i = 0; i < players; i++)
        seats[i].first = draw_card(round.shoe);
    round.up = draw_card(round.shoe);
    for (int i = 0; i < players; i++)
        seats[i].second = draw_card(round.shoe);
    int hole = rules->peeks ? draw_card(round.shoe) : 0;

    TELL(&round, "    The dealer shows %s\n", UP_CARD_NAMES[round.up]);
    for (int i = 0; i < players; i++) {
        TELL(&round, "    Player %d: ", i + 1);
        take_turn(&round, &seats[i], is_natural(round.up, hole));
    }

    if (!hole && (round.is_any_live || (round.has_natural && (round.up == ACE || round.up == TEN))))
        hole = draw_card(round.shoe);
    struct hand dealer = hand_with(hand_with((struct hand){0}, round.up), hole);
    TELL(&round, "    Dealer: %s%s%s", UP_CARD_NAMES[round.up], hole ? " " : "",
         UP_CARD_NAMES[hole]);
    while (round.is_any_live && dealer_draws(rules, dealer))
        dealer = take(&round, dealer, "hits");
    TELL(&round, ", %s\n    Net:",
         is_natural(round.up, hole) ? "a natural"
         : !round.is_any_live       ? "has no hand to play against"
         : hand_is_bust(dealer)     ? "busts"
                                    : "stands");

    for (int i = 0; i < players; i++) {
        int result = result_of(&seats[i], hand_value(dealer), is_natural(round.up, hole));
        round.counts->results[result]++;
        total->rounds++;
        total->units += units_of_result(rules, result);
        TELL(&round, " %+g", (double)units_of_result(rules, result) / units_a_bet(rules));
    }
    TELL(&round, "\n%s",
         round.shoe->reshuffles ? "    The shoe ran out, and the discards were shuffled.\n" : "");
}

/* Two copies, so that the one without a story has no trace of it. */
void rf_play_round(const struct casino_rules *rules, const struct chart *chart, struct shoe *shoe,
                   struct round_counts *counts, struct shoe_total *total, struct output *story)
{
    if (story)
        play_round((struct round){rules, chart, shoe, counts, .story = story}, total);
    else
        play_round((struct round){rules, chart, shoe, counts, .story = NULL}, total);
}

struct shoe_total rf_play_shoe(const struct casino_rules *rules, const struct chart *chart,
                               struct shoe shoe, struct round_counts *counts, struct output *story)
{
    struct shoe_total total = {0};
    do {
        if (story)
            rf_print(story, "  Round %d, from card %d\n", total.rounds / rules->players + 1,
                     shoe.next + 1);
        rf_play_round(rules, chart, &shoe, counts, &total, story);
    } while (shoe.next < rules->cut);
    return total;
}
