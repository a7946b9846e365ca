/* The order of a round. What a hand may do and is paid comes from hand_state.h. */
#include "casino/play/round.h"

static void note(const struct dealing *dealing, struct round_event event)
{
    if (dealing->log)
        dealing->log->event[dealing->log->count++] = event;
}

static void add_need(struct round *round, enum dealer_need need)
{
    round->need = need > round->need ? (uint8_t)need : round->need;
}

static void leave_stake(struct round *round, struct hand_state hand)
{
    round->stake[round->stakes++] = (struct stake){round->spot, hand};
}

static void play_dealer(struct round *round, const struct dealing *dealing)
{
    struct hand hand = hand_with((struct hand){0}, round->up);
    int cards = 1;
    while (rf_dealer_draws(dealing->rules, round->need, hand, cards)) {
        const int card =
            cards++ == 1 && round->hole ? round->hole : dealing->draw(dealing->context);
        hand = hand_with(hand, card);
        note(dealing, (struct round_event){DEALER_DRAWS,
                                           round->spots,
                                           card,
                                           cards,
                                           {.hard_total = (uint8_t)hand.hard_total, hand.has_ace}});
    }
    round->dealers_end = (uint8_t)dealer_end_of(dealer_of(dealing->rules), hand, cards);
    round->phase = IS_OVER;
}

static void deal_split_hand(struct round *round, const struct dealing *dealing,
                            struct hand_state hand)
{
    const int card = dealing->draw(dealing->context);
    round->hand = rf_after_card(hand, card);
    note(dealing,
         (struct round_event){GETS_SECOND_CARD, round->spot, card, round->number, round->hand});
}

static void act(struct round *round, const struct dealing *dealing, enum action action)
{
    const struct hand_state before = round->hand, acted = rf_after_action(before, action);
    const int card = acted.phase == DRAWING ? dealing->draw(dealing->context) : 0;
    round->hand = card ? rf_offer_rescue(dealing->rules, rf_after_card(acted, card)) : acted;
    note(dealing, (struct round_event){ACTS, round->spot, card, round->number, round->hand});
    if (action != SPLITS)
        return;
    leave_stake(round, acted);
    round->fresh = rf_new_hand_from(dealing->rules, before);
    round->number = round->number ? round->number : 1;
    deal_split_hand(round, dealing, rf_split_from(before));
}

/* Plays the spot's hands, each to its end before the next gets its second card. Returns false if
 * one has a choice first. */
static bool finish_spot(struct round *round, const struct dealing *dealing)
{
    const bool is_peeked = is_natural(round->up, round->hole);
    for (;; round->number++, deal_split_hand(round, dealing, round->fresh)) {
        if (round->hand.phase == DECIDING && !is_peeked) {
            /* An early surrender that was declined is past. */
            round->legal = (uint8_t)(rf_legal_actions(dealing->rules, round->hand, round->up) &
                                     ~((unsigned)(is_as_dealt(round->hand) &&
                                                  may_surrender_early(dealing->rules, round->up))
                                       << SURRENDERS));
            if (round->legal != 1U << STANDS)
                return false;
            act(round, dealing, STANDS);
        }
        if (round->hand.phase == FINISHED)
            add_need(round, rf_dealer_need(dealing->rules, round->hand));
        leave_stake(round, round->hand);
        if (!round->number || round->number == round->fresh.hands)
            return true;
    }
}

static bool has_offer(const struct round *round, const struct casino_rules *rules)
{
    return round->phase == OFFERS_INSURANCE
               ? round->up == ACE
               : may_surrender_early(rules, round->up) && round->hand.phase == DECIDING;
}

/* From the spot that is next in the phase. */
static void play_on(struct round *round, const struct dealing *dealing)
{
    for (; round->phase < IS_OVER; round->phase++, round->spot = 0) {
        for (; round->spot < round->spots; round->spot++) {
            round->hand = hand_dealt(round->first[round->spot], round->second[round->spot]);
            round->number = 0;
            if (round->phase == TAKES_TURNS && round->gave_up >> round->spot & 1)
                act(round, dealing, SURRENDERS);
            if (round->phase == TAKES_TURNS ? !finish_spot(round, dealing)
                                            : has_offer(round, dealing->rules))
                return;
        }
    }
    play_dealer(round, dealing);
}

void rf_deal_round(struct round *round, const struct dealing *dealing, int spots)
{
    round->spots = (uint8_t)spots;
    round->spot = round->insured = round->gave_up = round->stakes = 0;
    round->need = NEEDS_NO_DEALER;
    for (int spot = 0; spot < spots; spot++)
        round->first[spot] = (uint8_t)dealing->draw(dealing->context);
    round->up = (uint8_t)dealing->draw(dealing->context);
    for (int spot = 0; spot < spots; spot++)
        round->second[spot] = (uint8_t)dealing->draw(dealing->context);
    round->hole = dealing->rules->peeks ? (uint8_t)dealing->draw(dealing->context) : 0;
    round->phase = round->up == ACE || may_surrender_early(dealing->rules, round->up)
                       ? OFFERS_INSURANCE
                       : TAKES_TURNS;
    play_on(round, dealing);
}

void rf_answer_offer(struct round *round, const struct dealing *dealing, bool accepts)
{
    if (accepts && round->phase == OFFERS_INSURANCE) {
        round->insured |= (uint8_t)(1 << round->spot);
        add_need(round, NEEDS_HOLE_CARD);
        note(dealing, (struct round_event){INSURES, .spot = round->spot});
    } else if (accepts) {
        round->gave_up |= (uint8_t)(1 << round->spot);
    }
    round->spot++;
    play_on(round, dealing);
}

void rf_take_action(struct round *round, const struct dealing *dealing, enum action action)
{
    act(round, dealing, action);
    if (!finish_spot(round, dealing))
        return;
    round->spot++;
    play_on(round, dealing);
}

void rf_follow_strategy(struct round *round, const struct dealing *dealing,
                        const struct casino_strategy *strategy, const struct exact_count *count)
{
    if (round->phase == OFFERS_INSURANCE) {
        rf_answer_offer(round, dealing, rf_answer(strategy, count, insurance_query()));
        return;
    }
    struct query queries[QUESTIONS];
    const struct query *query = queries,
                       *end = queries + rf_list_queries(strategy, round->hand, round->up, queries);
    if (round->phase == OFFERS_SURRENDER) {
        rf_answer_offer(round, dealing, rf_answer(strategy, count, *query));
        return;
    }
    for (query += query->is_early; query < end && !rf_answer(strategy, count, *query);)
        query++;
    rf_take_action(round, dealing, query < end ? query->action : HITS);
}

unsigned rf_face_down_spots(const struct round *round)
{
    unsigned spots = 0;
    for (int spot = 0; spot < round->spots; spot++)
        spots |= (unsigned)!is_natural(round->first[spot], round->second[spot]) << spot;
    for (const struct stake *its = round->stake; its < round->stake + round->stakes; its++)
        spots &= ~((unsigned)turns_over(its->hand) << its->spot);
    return spots;
}

int rf_round_payout(const struct round *round, const struct casino_rules *rules, int spot)
{
    int units = round->insured >> spot & 1 ? insurance_payout(rules, round->dealers_end) : 0;
    for (const struct stake *its = round->stake; its < round->stake + round->stakes; its++)
        if (its->spot == spot)
            units += rf_payout(rules, its->hand, round->dealers_end);
    return units;
}
