/* Casino rounds, played card by card. */
#include "casino/round.h"

#define TELL(round, ...)                                                                           \
    ((round)->transcript ? rf_print((round)->transcript, __VA_ARGS__) : (void)0)
#define INLINE static inline __attribute__((always_inline))

struct seat {
    int first, second, hands;
    enum action opening;
    bool is_insured;
    struct {
        int total, bet;
    } hand[MAX_HANDS];
};

struct round {
    const struct casino_strategy *strategy;
    struct shoe *shoe;
    struct round_record *record;
    struct output *transcript;
    bool is_counted;
    int up, hole, seat;
    bool is_any_live, waits_for_hole;
};

INLINE const struct counter *count_now(const struct round *round, struct counter *counter)
{
    if (!round->is_counted)
        return NULL;
    *counter = (struct counter){round->seat, count_of_shoe(round->shoe, round->hole),
                                round->record->trial};
    return counter;
}

INLINE enum action decide(const struct round *round, struct choice choice)
{
    struct counter counter;
    if (!round->is_counted && !choice.pair)
        return action_of(play_by_total(round->strategy->chart, choice.hand, choice.up),
                         choice.may_double, choice.may_surrender);
    return rf_decide(round->strategy, count_now(round, &counter), choice);
}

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
        round->record->actions[HITS]++;
        hand = take(round, hand, "hits");
        action =
            hand_is_bust(hand) ? ACTIONS : decide(round, (struct choice){hand, .up = round->up});
    }
    if (action != ACTIONS)
        round->record->actions[action]++;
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
    const struct casino_rules *rules = round->strategy->rules;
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
        struct hand hand = hand_of(pair, second);
        struct choice choice = {
            hand, round->up, .may_double = rules->doubles_after_split && may_double(rules, hand)};
        finish_hand(round, seat, index, hand,
                    pair == ACE && !rules->hits_split_aces ? STANDS : decide(round, choice));
    }
    round->record->actions[SPLITS] += seat->hands - 1;
}

INLINE struct choice opening_choice(const struct round *round, const struct seat *seat)
{
    return first_choice(round->strategy->rules, hand_of(seat->first, seat->second),
                        seat->first == seat->second ? seat->first : 0, round->up);
}

/* Every seat decides on insurance and early surrender before any other card is seen. */
INLINE void before_the_peek(struct round *round, struct seat *seat)
{
    struct counter room;
    seat->is_insured = false;
    seat->opening = STANDS;
    if (round->up != ACE && round->strategy->rules->surrender != EARLY_SURRENDER)
        return;
    const struct counter *counter = count_now(round, &room);
    seat->is_insured = round->up == ACE && rf_insures(round->strategy, counter);
    round->waits_for_hole |= seat->is_insured;
    if (round->strategy->rules->surrender == EARLY_SURRENDER &&
        rf_surrenders(round->strategy, counter, opening_choice(round, seat)))
        seat->opening = SURRENDERS;
}

/* A seat that plays no hand is left with none. */
INLINE void take_turn(struct round *round, struct seat *seat, bool dealer_has_shown_natural)
{
    const struct hand hand = hand_of(seat->first, seat->second);
    seat->hands = 0;
    if (seat->opening != SURRENDERS && !dealer_has_shown_natural) {
        struct choice choice = opening_choice(round, seat);
        choice.may_surrender = round->strategy->rules->surrender == LATE_SURRENDER;
        seat->opening = decide(round, choice);
    }
    TELL(round, "%s %s%s", UP_CARD_NAMES[seat->first], UP_CARD_NAMES[seat->second],
         seat->is_insured ? ", insures" : "");
    if (is_natural(seat->first, seat->second)) {
        round->waits_for_hole |= round->up == ACE || round->up == TEN;
        TELL(round, ", a natural");
    } else if (seat->opening == SURRENDERS) {
        round->record->actions[SURRENDERS]++;
        TELL(round, ", surrenders");
    } else if (dealer_has_shown_natural) {
        TELL(round, ", does not play");
    } else if (seat->opening == SPLITS) {
        play_split(round, seat);
    } else {
        seat->hands = 1;
        finish_hand(round, seat, 0, hand, seat->opening);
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

INLINE void play_round(struct round round)
{
    const struct casino_rules *rules = round.strategy->rules;
    const int players = rules->players;
    struct seat seats[MAX_CASINO_PLAYERS];
    round.shoe->round_start = round.shoe->next;
    for (int i = 0; i < players; i++)
        seats[i].first = draw_card(round.shoe);
    round.up = draw_card(round.shoe);
    for (int i = 0; i < players; i++)
        seats[i].second = draw_card(round.shoe);
    round.hole = rules->peeks ? draw_card(round.shoe) : 0;

    TELL(&round, "    The dealer shows %s\n", UP_CARD_NAMES[round.up]);
    for (round.seat = 0; round.seat < players; round.seat++)
        before_the_peek(&round, &seats[round.seat]);
    for (round.seat = 0; round.seat < players; round.seat++) {
        TELL(&round, "    Player %d: ", round.seat + 1);
        take_turn(&round, &seats[round.seat], is_natural(round.up, round.hole));
    }

    if (!round.hole && (round.is_any_live || round.waits_for_hole))
        round.hole = draw_card(round.shoe);
    const bool has_natural = is_natural(round.up, round.hole);
    struct hand dealer = hand_of(round.up, round.hole);
    TELL(&round, "    Dealer: %s%s%s", UP_CARD_NAMES[round.up], round.hole ? " " : "",
         UP_CARD_NAMES[round.hole]);
    while (round.is_any_live && dealer_draws(rules, dealer))
        dealer = take(&round, dealer, "hits");
    TELL(&round, ", %s\n",
         has_natural            ? "a natural"
         : !round.is_any_live   ? "has no hand to play against"
         : hand_is_bust(dealer) ? "busts"
                                : "stands");

    for (int i = 0; i < players; i++)
        round.record->outcome[i] =
            result_of(&seats[i], hand_value(dealer), has_natural) +
            seats[i].is_insured * (has_natural ? INSURANCE_WON : INSURANCE_LOST);
}

/* Two copies, so that the usual one has no trace of a transcript. */
void rf_play_round(const struct casino_strategy *strategy, struct shoe *shoe,
                   struct round_record *record)
{
    bool is_counted = strategy->indices || record->trial;
    if (record->transcript)
        play_round(
            (struct round){strategy, shoe, record, record->transcript, .is_counted = is_counted});
    else
        play_round((struct round){strategy, shoe, record, NULL, .is_counted = is_counted});
}

void rf_take_round(const struct casino_strategy *strategy, struct shoe *shoe,
                   const struct winnings *winnings)
{
    const int start = shoe->next;
    struct round_record record = {.actions = winnings->actions};
    rf_play_round(strategy, shoe, &record);
    int bucket = shoe->shoes->system ? shoe->shoes->bucket[start][shoe->lane] : 0;
    for (int i = 0; i < strategy->rules->players; i++) {
        winnings->outcomes[record.outcome[i]]++;
        take_units(winnings, shoe->lane, i, bucket,
                   units_of_outcome(strategy->rules, record.outcome[i]));
    }
}

void rf_explain_shoe(const struct casino_strategy *strategy, struct shoe shoe,
                     struct output *transcript)
{
    const struct casino_rules *rules = strategy->rules;
    const struct count_system *system = shoe.shoes->system;
    const double bet = units_a_bet(rules);
    int total = 0;
    for (int number = 1; number == 1 || shoe.next < rules->cut; number++) {
        struct round_record record = {(int64_t[ACTIONS]){0}, .transcript = transcript};
        rf_print(transcript, "  Round %d, from card %d", number, shoe.next + 1);
        if (system)
            rf_print(transcript, "; running count %+g, count %+d",
                     shoe.shoes->running[shoe.next][shoe.lane] / 2.0,
                     whole_count(system, count_of_shoe(&shoe, 0)));
        rf_print(transcript, "\n");
        rf_play_round(strategy, &shoe, &record);
        rf_print(transcript, "    Net:");
        for (int i = 0; i < rules->players; i++) {
            total += units_of_outcome(rules, record.outcome[i]);
            rf_print(transcript, " %+g", units_of_outcome(rules, record.outcome[i]) / bet);
        }
        rf_print(transcript, "\n%s",
                 shoe.reshuffles ? "    The shoe ran out, and the discards were shuffled.\n" : "");
    }
    rf_print(transcript, "  Net over the shoe: %+g\n", total / bet);
}
