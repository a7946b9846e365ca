/* Sets perfect play beside the reference. */
#include "reference/judges/perfect_judge.h"

#include "blackjack/game.h"
#include "blackjack/perfect.h"
#include "casino/perfect/player.h"
#include "casino/play/sitting.h"
#include "reference/judges/judge.h"
#include "reference/plain/perfect.h"

#include <math.h>
#include <string.h>

/* Takes a card out of the source. The weights may be NULL. */
static int pick_card(struct chooser chooser, const int weight[TEN + 1], struct cards *source)
{
    int all = 0, card = ACE;
    for (int value = ACE; value <= TEN; value++)
        all += source->of[value] * (weight ? weight[value] : 1);
    for (int die = choose(chooser, all);
         (die -= source->of[card] * (weight ? weight[card] : 1)) >= 0;)
        card++;
    *source = without(*source, card);
    return card;
}

struct cards pick_shoe(struct chooser chooser, int cards, bool is_lopsided)
{
    struct cards source = full_shoe(MAX_DECKS), shoe = {0};
    int weight[TEN + 1] = {0};
    for (int value = ACE; is_lopsided && value <= TEN; value++)
        weight[value] = 1 + choose(chooser, 5) * choose(chooser, 6);
    while (shoe.count < cards)
        shoe = with_cards(shoe, pick_card(chooser, is_lopsided ? weight : NULL, &source), 1);
    return shoe;
}

static const struct reference_casino *plain_rules(const struct casino_rules *rules)
{
    static struct reference_casino plain;
    static const struct chart ANY_CHART;
    reference_of_strategy(&(struct casino_strategy){rules, .chart = &ANY_CHART}, &plain);
    return &plain;
}

const char *hand_values_fault(struct valuer *valuer, struct chooser chooser)
{
    const struct casino_rules *rules = valuer->rules;
    struct reference_seen plain = {
        .up = ACE + choose(chooser, TEN), {ACE + choose(chooser, TEN)}, 1};
    struct seen_hand seen = {rf_after_card(EMPTY_HAND, *plain.card), plain.up,
                             pick_shoe(chooser, 2 + choose(chooser, 7), false)};
    if ((plain.is_split = rules->max_hands > 1 && !choose(chooser, 3)))
        seen.hand = rf_split_from(hand_dealt(*plain.card, *plain.card));
    if ((plain.is_free =
             plain.is_split && rules->has_free_splits && *plain.card != TEN && choose(chooser, 2)))
        seen.hand = rf_new_hand_from(rules, hand_dealt(*plain.card, *plain.card));
    do {
        const int card = ACE + choose(chooser, plain.cards > 2 ? 4 : TEN);
        plain.card[plain.cards++] = card;
        seen.hand =
            rf_after_card(seen.hand.cards < 2 ? seen.hand : rf_after_action(seen.hand, HITS), card);
    } while (seen.hand.phase == DECIDING &&
             allows(rf_legal_actions(rules, seen.hand, seen.up), HITS) && !choose(chooser, 3));
    if (seen.hand.phase != DECIDING ||
        !rf_can_finish(&seen.unseen, seen.hand.hard_total + seen.up, 1))
        return NULL;
    const unsigned actions = rf_legal_actions(rules, seen.hand, seen.up) & ((1U << SPLITS) - 1);
    double values[ACTIONS];
    rf_value_actions(valuer, &seen, actions, values);
    const enum action best = rf_choose_action(valuer, &seen, actions);
    const struct reference_casino *of_reference = plain_rules(rules);
    memcpy(plain.unseen, seen.unseen.of, sizeof plain.unseen);
    for (enum action action = STANDS; action < SPLITS; action++)
        if (allows(actions, action) &&
            !(fabs(values[action] - reference_casino_value(of_reference, &plain, "SHD"[action])) <
                  1e-12 &&
              values[action] <= values[best]))
            return "an action's value is not the reference's, or beats the one chosen";
    return NULL;
}

const char *round_value_fault(struct valuer *valuer, struct chooser chooser)
{
    const struct cards shoe = pick_shoe(chooser, 5 + choose(chooser, 5), false);
    return !rf_can_finish(&shoe, 0, 1) ||
                   fabs(rf_value_shoe(valuer, shoe, 1) -
                        reference_round_value(plain_rules(valuer->rules), shoe.of)) < 1e-12
               ? NULL
               : "a round's value is not the reference's";
}

const char *expectations_fault(struct analyser *analyser, const struct cards shoes[], int count)
{
    const int hands = analyser->valuer->rules->max_hands;
    double together[64], again[64];
    rf_find_expectations(analyser, shoes, count, together);
    for (int i = 0; i < count; i++)
        if (rf_can_finish(&shoes[i], 0, hands)
                ? !(fabs(together[i] - rf_value_shoe(analyser->valuer, shoes[i], hands)) < 1e-5)
                : !isnan(together[i]))
            return "an expectation is not within 1e-5 of the solver's";
    const enum kernel usual = analyser->kernel;
    bool are_same = true;
    FOR_EACH_KERNEL (kernel) {
        const int some = count < 2 ? count : 2;
        analyser->kernel = kernel;
        rf_find_expectations(analyser, shoes + count - some, some, again);
        are_same &= memcmp(again, together + count - some, (size_t)some * sizeof *again) == 0;
    }
    analyser->kernel = usual;
    return are_same ? NULL : "an expectation depends on its kernel or its lane";
}

const struct perfect_tables *kept_perfect_tables(void)
{
    static struct perfect_tables *tables;
    return tables = tables ? tables : rf_new_perfect_tables(NULL);
}

const char *contest_choice_fault(struct chooser chooser)
{
    struct table table = rf_contest_table(1 + choose(chooser, 2));
    struct cards pack = full_shoe(1);
    struct seats_view view = {table.players - 1, .up = pick_card(chooser, NULL, &pack)};
    struct reference_seen plain = {.up = view.up};
    struct hand *hand = &view.hand[view.seat];
    table.perfect = kept_perfect_tables();
    table.strategy[view.seat].objective = (enum objective)choose(chooser, 2);
    const bool is_another_live = view.seat && choose(chooser, 2);
    view.hand->hard_total = !view.seat ? 0 : is_another_live ? 18 : 25;
    while (plain.cards < 2 || (hand_value(*hand) < 16 && !choose(chooser, 3))) {
        const int card = plain.card[plain.cards++] = pick_card(chooser, NULL, &pack);
        *hand = hand_with(*hand, card);
        view.held = with_cards(view.held, card, 1);
    }
    for (int cards = 1 + choose(chooser, 9); view.unseen.count < cards;)
        view.unseen = with_cards(view.unseen, pick_card(chooser, NULL, &pack), 1);
    if (hand_value(*hand) >= BEST_TOTAL)
        return NULL;
    memcpy(plain.unseen, view.unseen.of, sizeof plain.unseen);
    const double gain = reference_contest_gain(
        &plain, table.strategy[view.seat].objective == BEST_MARGIN ? -1 : 0, is_another_live);
    return fabs(gain) < 1e-10 || rf_draws_perfectly(&table, &view) == (gain > 0)
               ? NULL
               : "the contest's perfect player does not choose as the reference does";
}

const char *contest_game_fault(struct chooser chooser, int start)
{
    struct table table = rf_contest_table(1 + choose(chooser, 3));
    struct cards pack = full_shoe(1);
    uint8_t values[PACK_SIZE];
    struct game game, again;
    table.perfect = kept_perfect_tables();
    for (int seat = 0; seat < table.players; seat++) {
        table.strategy[seat].is_perfect = true;
        table.strategy[seat].objective = (enum objective)choose(chooser, 2);
    }
    for (int t = PACK_SIZE - 1; t >= 0; t--)
        values[t] = (uint8_t)pick_card(chooser, NULL, &pack);
    if (!rf_play_game(&table, values, start, &game) ||
        game.turn[table.players - 1].end_draw == PACK_SIZE)
        return NULL;
    uint8_t *hole = &values[start + 2 * table.players + 1], hidden = *hole;
    *hole = values[PACK_SIZE - 1];
    values[PACK_SIZE - 1] = hidden;
    rf_play_game(&table, values, start, &again);
    for (int seat = 0; seat < table.players; seat++)
        if (game.turn[seat].end_draw != again.turn[seat].end_draw)
            return "a perfect player of the contest can tell the dealer's second card";
    return NULL;
}

static struct shoes shoes;

/* In bets, over every two cards of a hand that faces an ace. */
static double worth_of_insuring(struct cards shoe)
{
    const double aces = shoe.of[ACE], cards = shoe.count;
    double worth = 0;
    shoe.of[ACE]--;
    for (int first = ACE; aces > 0 && first <= TEN; first++) {
        for (int second = ACE; second <= TEN; second++) {
            const double ways = shoe.of[first] * (shoe.of[second] - (first == second)),
                         tens = shoe.of[TEN] - (first == TEN) - (second == TEN);
            worth += ways / (cards - 1) / (cards - 2) * fmax(1.5 * tens / (cards - 3) - 0.5, 0);
        }
    }
    return worth * aces / cards;
}

const char *perfect_count_fault(struct analyser *analyser, struct chooser chooser)
{
    static struct count_system system = {.card_step = 1};
    const struct casino_rules *rules = analyser->valuer->rules;
    rf_parse_system("perfect", &system, NULL);
    rf_prepare_count(&system, rules);
    shoes.kernel = analyser->kernel;
    shoes.analyser = analyser;
    shoes.system = &system;
    rf_start_shoes(&shoes, rules, (uint64_t)choose(chooser, 256), 0);
    rf_deal_to(&shoes, shoes.size);
    const int at = shoes.size - 9 - choose(chooser, 6), lane = 1 + choose(chooser, SHOE_LANES - 1);
    struct cards left = shoe_of(rules);
    for (int t = shoes.burn; t < at; t++)
        left = without(left, shoes.value[t][lane]);
    const cursor cut = cursor_at(at + 1, 0);
    rf_count_perfectly(&shoes, (cursor[]){cut, cursor_at(at, lane), cursor_at(at, lane)}, 3, cut);

    int hands = rules->max_hands;
    while (hands && !rf_can_finish(&left, 0, hands))
        hands--;
    if (!hands) /* then it counts as a fresh shoe, which is too slow to solve here */
        return NULL;
    const double count =
        400 * (rf_value_shoe(analyser->valuer, left, hands) + worth_of_insuring(left));
    return shoes.bucket[at][lane] >= count_bucket(&system, (int)floor(count - 0.01)) &&
                   shoes.bucket[at][lane] <= count_bucket(&system, (int)floor(count + 0.01))
               ? NULL
               : "a perfect count is not the round's expectation with insurance";
}

static int draw(void *next)
{
    return (int)dealt_card(&shoes, (*(cursor *)next += NEXT_CARD) - NEXT_CARD);
}

static double loss_by(enum action action, const struct round *round, cursor next,
                      const struct hidden_cards *hidden)
{
    const struct casino_rules *rules = shoes.analyser->valuer->rules;
    const struct seen_hand seen = {round->hand, round->up, rf_unseen_from(&shoes, next, hidden)};
    const int hands = allows(round->legal, SPLITS) ? rules->max_hands : 1;
    double values[ACTIONS], best = -INFINITY;
    if (!rf_can_finish(&seen.unseen, (hands > 1 ? seen.hand.first : seen.hand.hard_total) + seen.up,
                       hands))
        return 0;
    const double weight = rf_value_actions(shoes.analyser->valuer, &seen, round->legal, values);
    for (enum action other = STANDS; other < ACTIONS; other++)
        best = values[other] > best ? values[other] : best;
    return (best - values[action]) / (rules->peeks ? weight : 1);
}

static bool is_same_round(const struct moves *moves, const struct rounds *rounds, int row,
                          struct perfect_record *record)
{
    const struct casino_rules *rules = moves->strategy.rules;
    cursor next = rounds->start[row];
    const struct dealing dealing = {rules, draw, .context = &next};
    struct round round;
    for (rf_deal_round(&round, &dealing, rules->players); round.phase != IS_OVER;) {
        const struct seating seating = seating_of(moves->strategy);
        struct hidden_cards hidden;
        hide_cards(&seating, 0, rounds->start[row], round.spot, rf_face_down_spots(&round),
                   &hidden);
        const int answer =
            rf_perfect_answer(&shoes, moves, rf_fork_in(moves, &round), next, &hidden);
        if (round.phase != TAKES_TURNS) {
            rf_answer_offer(&round, &dealing, answer);
            continue;
        }
        if (!allows(round.legal, (enum action)answer))
            return false;
        record->loss +=
            record->finds_loss ? loss_by((enum action)answer, &round, next, &hidden) : 0;
        rf_take_action(&round, &dealing, (enum action)answer);
    }
    for (int spot = 0; spot < round.spots; spot++, record->hands++) {
        /* The casino's judge checks what suits add. */
        const int more = units_of_outcome(rules, (int)outcome_of(rounds->ending[spot][row])) -
                         rf_round_payout(&round, rules, spot);
        if (more < 0 || (more && !rules->has_suited_bonus))
            return false;
    }
    return next == rounds->end[row];
}

const char *perfect_rounds_fault(const struct table_plan *plan, struct analyser *analyser,
                                 uint64_t seed, int count, struct perfect_record *record)
{
    struct sitting sitting;
    shoes.kernel = analyser->kernel;
    shoes.analyser = analyser;
    start_for(plan, &shoes, seed, 0);
    rf_sit_down(&sitting, plan, &shoes, count, NULL);
    rf_set_cut(&sitting, rules_at(&plan->seating));
    for (const struct rounds *rounds; (rounds = rf_next_rounds(&sitting));)
        for (int row = 0; row < rounds->count; row++)
            if (!is_same_round(*plan->moves, rounds, row, record))
                return "the kernel's round is not that of the rules";
    return NULL;
}
