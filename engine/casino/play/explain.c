/* Telling a shoe's rounds, card by card. */
#include "casino/play/explain.h"

#include "casino/play/sitting.h"

struct round {
    const struct shoes *shoes;
    struct output *transcript;
    cursor next, after_deal;
    int up, hole; /* the last is 0 if there is none */
    enum dealer_need need;
};

static int draw_card(struct round *round)
{
    round->next += NEXT_CARD;
    return (int)dealt_card(round->shoes, round->next - NEXT_CARD);
}

static void tell_draw(const struct round *round, const char *verb, int card, struct hand hand)
{
    rf_print(round->transcript, ", %s %s (%s%d)", verb, UP_CARD_NAMES[card],
             hand_is_soft(hand) ? "soft " : "", hand_value(hand));
}

static const struct counts_seen *counts_now(const struct round *round, struct counts_seen *room)
{
    if (!round->shoes->system)
        return NULL;
    *room = (struct counts_seen){count_before(round->shoes, round->after_deal, round->hole),
                                 count_before(round->shoes, round->next, round->hole)};
    return room;
}

static enum action decide(const struct round *round, const struct casino_strategy *strategy,
                          struct hand_state hand)
{
    struct counts_seen room;
    return rf_decide(strategy, counts_now(round, &room), hand, round->up);
}

static void note_need(struct round *round, enum dealer_need need)
{
    round->need = need > round->need ? need : round->need;
}

/* Plays the hand until it is finished, and returns it as it was before its last action. */
static struct hand_state play_hand(struct round *round, const struct casino_strategy *strategy,
                                   struct hand_state hand, enum action *last)
{
    static const char *const VERBS[ACTIONS] = {"stands", "hits", "doubles", "splits", "surrenders"};
    const struct casino_rules *rules = strategy->rules;
    struct hand_state before = hand;
    while (hand.phase == DECIDING) {
        before = hand;
        hand = rf_after_action(hand, *last = decide(round, strategy, hand));
        if (hand.phase == FINISHED) {
            rf_print(round->transcript, ", %s",
                     has_charlie(rules, hand) ? "a Charlie" : VERBS[*last]);
            break;
        }
        const int card = draw_card(round);
        hand = rf_after_card(hand, card);
        tell_draw(round, VERBS[*last], card, points_of(hand));
        rf_print(round->transcript, "%s",
                 hand_is_bust(points_of(hand))                        ? ", busts"
                 : hand.phase == FINISHED && has_charlie(rules, hand) ? ", a Charlie"
                                                                      : "");
    }
    note_need(round, rf_dealer_need(rules, hand));
    return before;
}

/* Each hand is finished before the next gets its second card. */
static void play_split(struct round *round, const struct casino_strategy *strategy,
                       struct hand_state pair)
{
    struct hand_state fresh = rf_split_from(pair);
    for (int number = 1; number <= fresh.hands; number++) {
        rf_print(round->transcript, "\n      Hand %d", number);
        for (enum action last = SPLITS; last == SPLITS;) {
            const int card = draw_card(round);
            rf_print(round->transcript, ": %s %s", UP_CARD_NAMES[pair.first], UP_CARD_NAMES[card]);
            const struct hand_state hand =
                play_hand(round, strategy, rf_after_card(fresh, card), &last);
            if (last == SPLITS) {
                fresh = rf_split_from(hand);
                rf_print(round->transcript, " again");
            }
        }
    }
}

static void play_spot(struct round *round, const struct casino_strategy *strategy, int first,
                      int second)
{
    const struct casino_rules *rules = strategy->rules;
    const struct hand_state hand = hand_dealt(first, second);
    struct counts_seen room;
    rf_print(round->transcript, "%s %s", UP_CARD_NAMES[first], UP_CARD_NAMES[second]);
    if (round->up == ACE && rf_answer(strategy, counts_now(round, &room), insurance_query())) {
        rf_print(round->transcript, ", insures");
        note_need(round, NEEDS_HOLE_CARD);
    }
    enum action last = NO_ACTION;
    if (has_natural(hand) || !is_natural(round->up, round->hole) ||
        (may_surrender_early(rules, round->up) && decide(round, strategy, hand) == SURRENDERS))
        play_hand(round, strategy, hand, &last);
    if (last == SPLITS)
        play_split(round, strategy, hand);
    rf_print(round->transcript, "%s\n",
             has_natural(hand)   ? ", a natural"
             : last == NO_ACTION ? ", does not play"
                                 : "");
}

static void play_dealer(struct round *round, const struct casino_rules *rules)
{
    struct hand hand = hand_with((struct hand){0}, round->up);
    int cards = 1;
    rf_print(round->transcript, "    Dealer: %s", UP_CARD_NAMES[round->up]);
    for (; rf_dealer_draws(rules, round->need, hand, cards); cards++) {
        const int card = cards == 1 && round->hole ? round->hole : draw_card(round);
        hand = hand_with(hand, card);
        if (cards == 1)
            rf_print(round->transcript, " %s", UP_CARD_NAMES[card]);
        else
            tell_draw(round, "hits", card, hand);
    }
    const enum dealer_end end = dealer_end_of(dealer_of(rules), hand, cards);
    rf_print(round->transcript, ", %s\n",
             end == DEALER_NATURAL                ? "a natural"
             : end == DEALER_22                   ? "pushes"
             : round->need != NEEDS_DEALERS_TOTAL ? "has no hand to play against"
             : hand_is_bust(hand)                 ? "busts"
                                                  : "stands");
}

static void tell_cards(const struct seating *seating, int more_hands, struct round round)
{
    const struct casino_rules *rules = rules_at(seating);
    const int spots = rules->players + more_hands;
    int dealt[2 * MAX_CASINO_PLAYERS + 1] = {0};
    for (int i = 0; i <= 2 * spots; i++)
        dealt[i] = draw_card(&round);
    round.up = dealt[spots];
    round.hole = rules->peeks ? draw_card(&round) : 0;
    round.after_deal = round.next;
    rf_print(round.transcript, "    The dealer shows %s\n", UP_CARD_NAMES[round.up]);
    for (int spot = 0; spot < spots; spot++) {
        const int seat = seat_at(seating, more_hands, spot);
        rf_print(round.transcript, "    Player %d: ", seat + 1);
        play_spot(&round, &seating->seat[seat], dealt[spot], dealt[spots + 1 + spot]);
    }
    play_dealer(&round, rules);
}

static void tell_count(const struct shoes *shoes, cursor start, struct output *transcript)
{
    const struct count_system *system = shoes->system;
    rf_print(transcript, "; running count %+g, count %+d",
             shoes->running[position_of(start)][lane_of(start)] / 2.0,
             whole_count(system, count_before(shoes, start, 0)));
    if (system->has_side_count)
        rf_print(transcript, ", for betting %+d", system->least + (int)bucket_at(shoes, start));
}

/* Returns the units that count towards the shoe's result. */
static int tell_round(const struct seating *seating, const struct shoes *shoes,
                      const struct rounds *round, struct output *transcript)
{
    const struct casino_rules *rules = rules_at(seating);
    int total = 0;
    if (round->has_left || *round->presence == WATCHING)
        rf_print(transcript, "    Player %d %s\n", seating->studied.seat + 1,
                 round->has_left ? "leaves for a fresh shoe" : "watches, and a stand-in plays");
    if (round->has_left)
        return 0;
    tell_cards(seating, round->more_hands,
               (struct round){shoes, transcript, .next = *round->start});
    rf_print(transcript, "    Net:");
    for (int spot = 0; spot < rules->players + round->more_hands; spot++) {
        const int units = units_of_outcome(rules, (int)outcome_of(*round->ending[spot]));
        if (!seating->has_studied ||
            (*round->presence == PLAYING &&
             seat_at(seating, round->more_hands, spot) == seating->studied.seat))
            total += units;
        rf_print(transcript, " %+g", (double)units / units_a_bet(rules));
    }
    rf_print(transcript, "\n%s",
             position_of(*round->end) > shoes->size
                 ? "    The shoe ran out, and the discards were shuffled.\n"
                 : "");
    return total;
}

void rf_explain_shoe(const struct table_plan *plan, struct shoes *shoes, bool tells_count,
                     struct output *transcript)
{
    const struct seating *seating = &plan->seating;
    struct sitting sitting;
    int total = 0, number = 0;
    rf_sit_down(&sitting, plan, shoes, 1, NULL);
    rf_set_cut(&sitting, rules_at(seating));
    for (const struct rounds *round; (round = rf_next_rounds(&sitting));) {
        rf_print(transcript, "  Round %d, from card %d", ++number, position_of(*round->start) + 1);
        if (tells_count)
            tell_count(shoes, *round->start, transcript);
        rf_print(transcript, "\n");
        total += tell_round(seating, shoes, round, transcript);
    }
    rf_print(transcript, "  Net over the shoe");
    if (seating->has_studied)
        rf_print(transcript, ", for player %d", seating->studied.seat + 1);
    rf_print(transcript, ": %+g\n", (double)total / units_a_bet(rules_at(seating)));
}
