/* Casino rounds, played card by card. */
#include "casino/play/round.h"

#include "lanes/inline.h"

#define TELL(round, ...)                                                                           \
    ((round)->transcript ? rf_print((round)->transcript, __VA_ARGS__) : (void)0)

struct seat {
    int first, second, hands;
    enum action opening;
    bool is_insured;
    struct {
        int total, bet;
        bool is_charlie;
    } hand[MAX_HANDS];
};

struct round {
    const struct seating *seating;
    struct shoe *shoe;
    struct round_record *record;
    struct output *transcript;
    bool is_counted;
    const struct guesses *guesses;
    bool is_usual; /* every place is pooled, no Charlie wins, and a natural takes every bet */
    int64_t *others_actions; /* which nobody reads */
    int up, hole, places;

    /* Of the place whose turn it is. */
    int seat;
    const struct casino_strategy *strategy;
    int64_t *actions;
    bool is_any_live, waits_for_hole;

    /* For the luck of the last card. */
    const struct by_card *table, *table_of_hole;
    int card, cards_left;
};

KERNEL_INLINE void turn_to_place(struct round *round, int place)
{
    const struct seating *seating = round->seating;
    round->seat = place;
    if (round->is_usual) {
        round->strategy = seating->seat;
        round->actions = round->record->actions;
        return;
    }
    round->strategy = &seating->seat[seat_at(seating, round->record->more_hands, place)];
    round->actions =
        !seating->has_studied || round->strategy == &seating->seat[seating->studied.seat]
            ? round->record->actions
            : round->others_actions;
}

KERNEL_INLINE const struct by_card *table_now(const struct round *round)
{
    const struct shoe *shoe = round->shoe;
    if (shoe->next >= shoe->shoes->dealt && shoe->next < shoe->shoes->size)
        rf_deal_to(shoe->shoes, shoe->next + 1);
    const int t = shoe->next < shoe->shoes->size ? shoe->next : shoe->shoes->burn;
    return round->guesses->by_bucket[shoe->shoes->bucket[t][shoe->lane]];
}

KERNEL_INLINE int draw(struct round *round)
{
    struct shoe *shoe = round->shoe;
    if (!round->guesses)
        return draw_card(shoe);
    round->table = table_now(round);
    round->card = draw_card(shoe);
    round->cards_left = shoe->shoes->size - shoe->next + shoe->reshuffled.count;
    shoe->left.of[round->card]--;
    for (int value = ACE; shoe->reshuffles && value <= TEN; value++)
        shoe->left.of[value] = (int16_t)shoe->reshuffled.of[value];
    return round->card;
}

/* Gives a seat the luck of the last card. */
KERNEL_INLINE void credit(const struct round *round, int seat, int slot)
{
    if (round->guesses)
        round->record->luck[seat] +=
            luck_of(&round->table[slot], round->card, &round->shoe->left, round->cards_left);
}

/* To a player the hole card is any unseen card that makes no natural. Its luck as it was drawn is
 * the same whatever is played later, so two plays of a trial differ by this. */
static int hole_luck(const struct round *round, struct choice choice, enum action action)
{
    const struct shoe *shoe = round->shoe;
    if (action == SURRENDERS || shoe->reshuffles)
        return 0;
    const int up = round->up,
              slot = action == STANDS
                         ? late_hole(up, true) + stake_of(hand_value(choice.hand), false)
                     : action == SPLITS ? splitting(up, choice.pair) + BY_HOLE
                                        : hitting(up, choice.hand, action == DOUBLES) + BY_HOLE;
    const int ruled_out = up == ACE ? TEN : up == TEN ? ACE : 0;
    struct by_card others = shoe->left;
    const int count = shoe->shoes->size - shoe->next - others.of[ruled_out];
    others.of[ruled_out] = 0;
    return luck_of(&round->table_of_hole[slot], round->hole, &others, count);
}

KERNEL_INLINE const struct counter *count_now(const struct round *round, struct counter *counter)
{
    if (!round->is_counted)
        return NULL;
    *counter = (struct counter){round->seat, count_of_shoe(round->shoe, round->hole),
                                round->record->trial};
    return counter;
}

KERNEL_INLINE enum action decide(const struct round *round, struct choice choice)
{
    struct counter counter;
    if (!round->is_counted && !choice.pair)
        return action_of(play_by_total(round->strategy->chart, choice.hand, choice.up),
                         choice.may_double, choice.may_surrender);
    struct trial *trial = round->guesses && round->hole ? round->record->trial : NULL;
    const int asked = trial ? trial->asked : 0;
    const enum action action = rf_decide(round->strategy, count_now(round, &counter), choice);
    if (trial &&
        (trial->reversed < 0 || (trial->reversed >= asked && trial->reversed < trial->asked))) {
        trial->reversed_hole_luck = hole_luck(round, choice, action);
        for (int i = asked; trial->reversed < 0 && i < trial->asked; i++)
            trial->list[i].hole_luck = trial->reversed_hole_luck;
    }
    return action;
}

KERNEL_INLINE struct hand take(struct round *round, struct hand hand, const char *verb)
{
    int card = draw(round);
    hand = hand_with(hand, card);
    TELL(round, ", %s %s (%s%d)", verb, UP_CARD_NAMES[card], hand_is_soft(hand) ? "soft " : "",
         hand_value(hand));
    return hand;
}

KERNEL_INLINE struct hand hit(struct round *round, struct hand before, bool is_doubled)
{
    const struct hand hand = take(round, before, is_doubled ? "doubles" : "hits");
    credit(round, round->seat, hitting(round->up, before, is_doubled) + round->hole);
    return hand;
}

KERNEL_INLINE int draw_to_split(struct round *round, int pair)
{
    const int card = draw(round);
    credit(round, round->seat, splitting(round->up, pair) + round->hole);
    return card;
}

KERNEL_INLINE void finish_hand(struct round *round, struct seat *seat, int index, struct hand hand,
                               enum action action)
{
    const struct casino_rules *rules = round->strategy->rules;
    bool wins_now = false;
    for (int cards = 3; action == HITS; cards++) {
        round->actions[HITS]++;
        hand = hit(round, hand, false);
        wins_now = !round->is_usual && is_charlie(rules, cards) && !hand_is_bust(hand);
        action = hand_is_bust(hand) ? ACTIONS
                 : wins_now         ? STANDS
                                    : decide(round, (struct choice){hand, .up = round->up});
    }
    if (action != ACTIONS)
        round->actions[action]++;
    if (action == DOUBLES)
        hand = hit(round, hand, true);
    TELL(round, "%s",
         hand_is_bust(hand) ? ", busts"
         : wins_now         ? ", a Charlie"
         : action == STANDS ? ", stands"
                            : "");
    seat->hand[index].total = hand_value(hand);
    seat->hand[index].bet = action == DOUBLES ? 2 : 1;
    round->is_any_live |= !hand_is_bust(hand) && !wins_now;
    if (round->is_usual)
        return;
    seat->hand[index].is_charlie = wins_now;
    if (wins_now || (rules->takes_first_bet_only && (action == DOUBLES || index > 0)))
        round->waits_for_hole |= may_be_natural(round->up);
}

/* Each hand is finished before the next gets its second card. */
KERNEL_INLINE void play_split(struct round *round, struct seat *seat)
{
    const struct casino_rules *rules = round->strategy->rules;
    const int pair = seat->first;
    seat->hands = 2;
    TELL(round, ", splits");
    for (int index = 0; index < seat->hands; index++) {
        int second = draw_to_split(round, pair);
        TELL(round, "\n      Hand %d: %s %s", index + 1, UP_CARD_NAMES[pair],
             UP_CARD_NAMES[second]);
        for (; second == pair && seat->hands < most_hands(rules, pair); seat->hands++) {
            second = draw_to_split(round, pair);
            TELL(round, ", splits again: %s %s", UP_CARD_NAMES[pair], UP_CARD_NAMES[second]);
        }
        const struct choice choice = choice_after_split(rules, pair, second, round->up);
        finish_hand(round, seat, index, choice.hand,
                    must_stand_after_split(rules, pair) ? STANDS : decide(round, choice));
    }
    round->actions[SPLITS] += seat->hands - 1;
}

/* Every seat decides on insurance and early surrender before any other card is seen. */
KERNEL_INLINE void before_the_peek(struct round *round, struct seat *seat)
{
    struct counter room;
    seat->is_insured = false;
    seat->opening = STANDS;
    const bool may_give_up = may_surrender_early(round->strategy->rules, round->up);
    if (round->up != ACE && !may_give_up)
        return;
    const struct counter *counter = count_now(round, &room);
    seat->is_insured = round->up == ACE && rf_insures(round->strategy, counter);
    round->waits_for_hole |= seat->is_insured;
    if (may_give_up && rf_surrenders(round->strategy, counter,
                                     choice_as_dealt(round->strategy->rules, seat->first,
                                                     seat->second, round->up)))
        seat->opening = SURRENDERS;
}

/* A seat that plays no hand is left with none. */
KERNEL_INLINE void take_turn(struct round *round, struct seat *seat, bool dealer_has_shown_natural)
{
    const struct hand hand = hand_of(seat->first, seat->second);
    seat->hands = 0;
    if (seat->opening != SURRENDERS && !dealer_has_shown_natural)
        seat->opening = decide(
            round, choice_after_peek(round->strategy->rules, seat->first, seat->second, round->up));
    TELL(round, "%s %s%s", UP_CARD_NAMES[seat->first], UP_CARD_NAMES[seat->second],
         seat->is_insured ? ", insures" : "");
    if (is_natural(seat->first, seat->second)) {
        round->waits_for_hole |= may_be_natural(round->up);
        TELL(round, ", a natural");
    } else if (seat->opening == SURRENDERS) {
        round->actions[SURRENDERS]++;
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

KERNEL_INLINE bool has_charlie(const struct round *round, const struct seat *seat, int index)
{
    return !round->is_usual && seat->hand[index].is_charlie;
}

KERNEL_INLINE int result_of(const struct round *round, const struct seat *seat, int dealer,
                            bool dealer_has_natural)
{
    if (is_natural(seat->first, seat->second))
        return dealer_has_natural ? EVEN_RESULT : NATURAL_RESULT;
    if (!seat->hands)
        return seat->opening == SURRENDERS ? SURRENDER_RESULT : EVEN_RESULT - 1;
    if (!round->is_usual && dealer_has_natural && rules_at(round->seating)->takes_first_bet_only)
        return EVEN_RESULT - 1;
    int bets = 0;
    for (int i = 0; i < seat->hands; i++) {
        int total = seat->hand[i].total;
        bets += seat->hand[i].bet * (dealer_has_natural || total > BEST_TOTAL ? -1
                                     : has_charlie(round, seat, i)            ? 1
                                                                   : showdown(total, dealer));
    }
    return EVEN_RESULT + bets;
}

KERNEL_INLINE void deal(struct round *round, struct seat seats[])
{
    const struct casino_rules *rules = rules_at(round->seating);
    round->shoe->round_start = round->shoe->next;
    for (int i = 0; i < round->places; i++) {
        round->record->luck[i] = 0;
        seats[i].first = draw(round);
        credit(round, i, BEFORE_FIRST_CARD);
    }
    round->up = draw(round);
    for (int i = 0; i < round->places; i++)
        credit(round, i, BEFORE_UP_CARD + seats[i].first);
    for (int i = 0; i < round->places; i++) {
        seats[i].second = draw(round);
        credit(round, i, opening(round->up, seats[i].first));
    }
    round->hole = rules->peeks ? draw(round) : 0;
    round->table_of_hole = round->table;

    TELL(round, "    The dealer shows %s\n", UP_CARD_NAMES[round->up]);
    for (int place = 0; place < round->places; place++) {
        struct seat *seat = &seats[place];
        turn_to_place(round, place);
        before_the_peek(round, seat);
        if (round->hole && seat->is_insured)
            credit(round, round->seat, INSURING);
        if (round->hole && seat->opening != SURRENDERS)
            credit(round, round->seat, opening(round->up, seat->first) + seat->second);
    }
}

/* Gives every seat the luck of the dealer's last card. */
KERNEL_INLINE void credit_stakes(const struct round *round, const struct seat seats[], int players,
                                 int situation)
{
    for (int i = 0; round->guesses && i < players; i++) {
        const struct seat *seat = &seats[i];
        if (situation < DEALING && seat->is_insured)
            credit(round, i, INSURING);
        if (!seat->hands)
            credit(round, i,
                   situation +
                       (is_natural(seat->first, seat->second) ? NATURAL_STAKE : SURRENDERED_STAKE));
        for (int j = 0; j < seat->hands; j++)
            credit(round, i,
                   situation + (has_charlie(round, seat, j)
                                    ? CHARLIE_STAKE
                                    : stake_of(seat->hand[j].total, seat->hand[j].bet == 2)));
    }
}

KERNEL_INLINE void play_round(struct round round)
{
    const struct casino_rules *rules = rules_at(round.seating);
    const int players = round.places = rules->players + round.record->more_hands;
    struct seat seats[MAX_CASINO_PLAYERS];
    deal(&round, seats);
    for (int place = 0; place < players; place++) {
        turn_to_place(&round, place);
        TELL(&round, "    Player %d: ", (int)(round.strategy - round.seating->seat) + 1);
        take_turn(&round, &seats[round.seat], is_natural(round.up, round.hole));
    }

    if (!round.hole && (round.is_any_live || round.waits_for_hole)) {
        round.hole = draw(&round);
        credit_stakes(&round, seats, players, late_hole(round.up, round.is_any_live));
    }
    const bool has_natural = is_natural(round.up, round.hole);
    struct hand dealer = hand_of(round.up, round.hole);
    TELL(&round, "    Dealer: %s%s%s", UP_CARD_NAMES[round.up], round.hole ? " " : "",
         UP_CARD_NAMES[round.hole]);
    while (round.is_any_live && dealer_draws(rules, dealer)) {
        const int situation = dealing(dealer);
        dealer = take(&round, dealer, "hits");
        credit_stakes(&round, seats, players, situation);
    }
    TELL(&round, ", %s\n",
         has_natural            ? "a natural"
         : !round.is_any_live   ? "has no hand to play against"
         : hand_is_bust(dealer) ? "busts"
                                : "stands");

    for (int i = 0; i < players; i++)
        round.record->outcome[i] =
            result_of(&round, &seats[i], hand_value(dealer), has_natural) +
            seats[i].is_insured * (has_natural ? INSURANCE_WON : INSURANCE_LOST);
}

/* Three copies, so that the usual ones have no trace of what they do not need. */
void rf_play_round(const struct seating *seating, struct shoe *shoe, struct round_record *record)
{
    const struct casino_strategy *strategy = &seating->seat[seating->studied.seat];
    const struct guesses *guesses = strategy->guesses;
    const bool is_counted = strategy->indices || record->trial;
    if (record->transcript || (seating->has_studied && strategy->rules->players > 1) ||
        strategy->rules->charlie || strategy->rules->takes_first_bet_only)
        play_round((struct round){seating, shoe, record, record->transcript, is_counted, guesses,
                                  .others_actions = (int64_t[ACTIONS]){0}});
    else if (guesses)
        play_round(
            (struct round){seating, shoe, record, NULL, is_counted, guesses, .is_usual = true});
    else
        play_round((struct round){seating, shoe, record, NULL, is_counted, .is_usual = true});
}
