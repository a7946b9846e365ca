/* Telling a shoe's rounds, card by card. */
#include "casino/play/explain.h"

#include "casino/perfect/player.h"
#include "casino/play/round.h"
#include "casino/play/sitting.h"

struct place_in_shoe {
    const struct shoes *shoes;
    cursor next;
};

static int draw_card(void *context)
{
    struct place_in_shoe *place = context;
    place->next += NEXT_CARD;
    return (int)dealt_card(place->shoes, place->next - NEXT_CARD);
}

static void play_perfectly(const struct moves *moves, struct place_in_shoe place,
                           const struct hidden_cards *hidden, struct round *round,
                           const struct dealing *dealing)
{
    const int answer =
        rf_perfect_answer(place.shoes, moves, rf_fork_in(moves, round), place.next, hidden);
    if (round->phase == TAKES_TURNS)
        rf_take_action(round, dealing, (enum action)answer);
    else
        rf_answer_offer(round, dealing, answer);
}

static void play_round(const struct table_plan *plan, int more_hands, struct place_in_shoe place,
                       struct round *round, struct round_log *log)
{
    const struct seating *seating = &plan->seating;
    const struct dealing dealing = {rules_at(seating), draw_card, &place, log};
    const int spots = dealing.rules->players + more_hands;
    const cursor start = place.next;
    log->count = 0;
    for (rf_deal_round(round, &dealing, spots); round->phase != IS_OVER;) {
        const int seat = seat_at(seating, more_hands, round->spot);
        struct hidden_cards hidden;
        hide_cards(seating, more_hands, start, round->spot, rf_face_down_spots(round), &hidden);
        if (seating->seat[seat].is_perfect) {
            play_perfectly(plan->moves[seat], place, &hidden, round, &dealing);
            continue;
        }
        struct exact_count count;
        if (place.shoes->system)
            count = count_before(place.shoes, place.next, &hidden);
        rf_follow_strategy(round, &dealing, &seating->seat[seat],
                           place.shoes->system ? &count : NULL);
    }
}

static void tell_draw(struct output *transcript, const char *verb, const struct round_event *event)
{
    const struct hand hand = points_of(event->hand);
    rf_print(transcript, ", %s %s (%s%d)", verb, UP_CARD_NAMES[event->card],
             hand_is_soft(hand) ? "soft " : "", hand_value(hand));
}

static void tell_action(const struct casino_rules *rules, const struct round_event *event,
                        struct output *transcript)
{
    static const char *const VERBS[ACTIONS] = {"stands", "hits", "doubles", "splits", "surrenders"};
    const struct hand_state hand = event->hand;
    const bool is_charlie = hand.phase == FINISHED && has_charlie(rules, hand);
    if (event->card)
        tell_draw(transcript,
                  doubles_for_free(rules, hand) ? "doubles for free" : VERBS[hand.action], event);
    else if (hand.marks & HAS_DOUBLED)
        rf_print(transcript, "%s", hand.action == SURRENDERS ? ", is rescued" : "");
    else if (!is_charlie)
        rf_print(transcript, ", %s", VERBS[hand.action]);
    rf_print(transcript, "%s",
             hand_is_bust(points_of(hand))            ? ", busts"
             : is_charlie                             ? ", a Charlie"
             : hand.action == SPLITS && event->number ? " again"
                                                      : "");
}

static void tell_spot(const struct casino_rules *rules, const struct round *round,
                      const struct round_log *log, int spot, struct output *transcript)
{
    const int first = round->first[spot], second = round->second[spot];
    bool has_acted = false;
    int number = 0;
    rf_print(transcript, "%s %s", UP_CARD_NAMES[first], UP_CARD_NAMES[second]);
    for (const struct round_event *event = log->event; event < log->event + log->count; event++) {
        if (event->spot != spot)
            continue;
        if (event->number > number)
            rf_print(transcript, "\n      Hand %d", number = event->number);
        if (event->kind == INSURES)
            rf_print(transcript, ", insures");
        else if (event->kind == GETS_SECOND_CARD)
            rf_print(transcript, "%s: %s %s", event->hand.marks & HAS_FREE_BET ? ", free" : "",
                     UP_CARD_NAMES[first], UP_CARD_NAMES[event->card]);
        else
            tell_action(rules, event, transcript);
        has_acted |= event->kind == ACTS;
    }
    rf_print(transcript, "%s\n",
             is_natural(first, second) ? ", a natural"
             : has_acted               ? ""
                                       : ", does not play");
}

static void tell_dealer(const struct round *round, const struct round_log *log,
                        struct output *transcript)
{
    rf_print(transcript, "    Dealer: %s", UP_CARD_NAMES[round->up]);
    for (const struct round_event *event = log->event; event < log->event + log->count; event++) {
        if (event->kind == DEALER_DRAWS && event->number == 2)
            rf_print(transcript, " %s", UP_CARD_NAMES[event->card]);
        else if (event->kind == DEALER_DRAWS)
            tell_draw(transcript, "hits", event);
    }
    rf_print(transcript, ", %s\n",
             round->dealers_end == DEALER_NATURAL ? "a natural"
             : round->dealers_end == DEALER_22    ? "pushes"
             : round->need != NEEDS_DEALERS_TOTAL ? "has no hand to play against"
             : round->dealers_end == DEALER_BUSTS ? "busts"
                                                  : "stands");
}

static void tell_cards(const struct table_plan *plan, int more_hands, struct place_in_shoe place,
                       struct output *transcript)
{
    const struct seating *seating = &plan->seating;
    struct round round;
    struct round_log log;
    play_round(plan, more_hands, place, &round, &log);
    rf_print(transcript, "    The dealer shows %s\n", UP_CARD_NAMES[round.up]);
    for (int spot = 0; spot < round.spots; spot++) {
        rf_print(transcript, "    Player %d: ", seat_at(seating, more_hands, spot) + 1);
        tell_spot(rules_at(seating), &round, &log, spot, transcript);
    }
    tell_dealer(&round, &log, transcript);
}

static void tell_count(const struct shoes *shoes, cursor start, struct output *transcript)
{
    const struct count_system *system = shoes->system;
    if (system->is_perfect) {
        rf_print(transcript, "; count %+d", system->least + (int)bucket_at(shoes, start));
        return;
    }
    rf_print(transcript, "; running count %+g, count %+d",
             shoes->running[position_of(start)][lane_of(start)] / 2.0,
             whole_count(system, count_before(shoes, start, &(struct hidden_cards){0})));
    if (system->has_side_count)
        rf_print(transcript, ", for betting %+d", system->least + (int)bucket_at(shoes, start));
}

/* Returns the units that count towards the shoe's result. */
static int tell_round(const struct table_plan *plan, const struct shoes *shoes,
                      const struct rounds *round, struct output *transcript)
{
    const struct seating *seating = &plan->seating;
    const struct casino_rules *rules = rules_at(seating);
    int total = 0;
    if (round->has_left || *round->presence == WATCHING)
        rf_print(transcript, "    Player %d %s\n", seating->studied.seat + 1,
                 round->has_left ? "leaves for a fresh shoe" : "watches, and a stand-in plays");
    if (round->has_left)
        return 0;
    tell_cards(plan, round->more_hands, (struct place_in_shoe){shoes, *round->start}, transcript);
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

static void tell_suits(const struct shoes *shoes, const struct rounds *round,
                       struct output *transcript)
{
    static const char *const SYMBOLS[SUITS] = {"♠", "♥", "♦", "♣"};
    rf_print(transcript, "    The cards come:");
    for (cursor at = *round->start; at < *round->end; at += NEXT_CARD)
        rf_print(transcript, " %c%s", RANK_LETTERS[RIFFLE_RANK(suited_card(shoes, at)) - ACE],
                 SYMBOLS[RIFFLE_SUIT(suited_card(shoes, at))]);
    rf_print(transcript, "\n");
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
        if (shoes->has_suits)
            tell_suits(shoes, round, transcript);
        total += tell_round(plan, shoes, round, transcript);
    }
    rf_print(transcript, "  Net over the shoe");
    if (seating->has_studied)
        rf_print(transcript, ", for player %d", seating->studied.seat + 1);
    rf_print(transcript, ": %+g\n", (double)total / units_a_bet(rules_at(seating)));
}
