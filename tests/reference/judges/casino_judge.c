/* Sets the casino engine beside the reference. */
#include "reference/judges/casino_judge.h"

#include "reference/judges/judge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void usual_table(struct casino_table *table)
{
    *table = (struct casino_table){{6, 1, 4, 234, 3, 2, .peeks = true, .doubles_after_split = true},
                                   rf_threshold_chart(17, 17),
                                   .system.card_step = 1};
}

/* A quarter of the time it is the least, and as often the most. */
static int pick_in(int least, int most, pick_fn *pick, void *source)
{
    const int way = pick(source, 4);
    return way == 2 ? least : way == 3 ? most : least + pick(source, most - least + 1);
}

static void pick_rules(struct casino_rules *rules, pick_fn *pick, void *source)
{
    rules->decks = 1 + pick(source, MAX_DECKS);
    rules->players = pick(source, 3) < 2 ? 1 : pick_in(2, MAX_CASINO_PLAYERS, pick, source);
    rules->max_hands = pick_in(1, MAX_HANDS, pick, source);
    rules->has_spanish_decks = pick(source, 8) == 7;
    rules->cut = pick_in(0, shoe_of(rules).count, pick, source);
    rules->per = pick_in(1, 10, pick, source);
    rules->pays = pick_in(rules->per, 3 * rules->per, pick, source);
    rules->doubling = (enum doubling)pick(source, 4);
    rules->surrender = (enum surrender)pick(source, 3);
    rules->hits_soft_17 = pick(source, 2);
    rules->peeks = pick(source, 2) || rules->surrender == LATE_SURRENDER;
    rules->doubles_after_split = pick(source, 2);
    rules->resplits_aces = pick(source, 2);
    rules->hits_split_aces = pick(source, 2);
    if (rules->surrender == EARLY_SURRENDER && pick(source, 2))
        rules->surrender = EARLY_BUT_FOR_ACE;
    rules->takes_first_bet_only = !rules->peeks && pick(source, 2);
    rules->pushes_22 = pick(source, 4) == 3;
    rules->charlie = pick(source, 3) < 2 ? 0 : pick_in(LEAST_CHARLIE, MOST_CHARLIE, pick, source);
    const int half = shoe_of(rules).count / 2;
    rules->burn =
        pick(source, 4) < 3 ? 0 : pick_in(1, half < MAX_BURN ? half : MAX_BURN, pick, source);
    rules->is_face_down = pick(source, 3) == 2;
    rules->rounds =
        pick(source, 6) < 5 ? 0 : 1 + pick(source, pick(source, 4) < 3 ? 6 : MAX_ROUNDS);
    rules->cut = !rules->rounds ? rules->cut : rules->rounds > 1 ? shoe_of(rules).count : 0;
    bool *const of_other_games[] = {
        &rules->natural_wins,   &rules->any_21_wins,          &rules->rescues,
        &rules->has_long_bonus, &rules->has_three_card_bonus, &rules->has_free_doubles,
        &rules->has_free_splits};
    for (int i = 0, has_some = pick(source, 2); has_some && i < COUNT_OF(of_other_games); i++)
        *of_other_games[i] = pick(source, 2);
    rules->deals_suits = rules->has_suited_bonus = rules->has_three_card_bonus && pick(source, 2);
}

static void pick_chart(struct chart *chart, pick_fn *pick, void *source)
{
    /* Only a chart that always draws, or always splits, reaches the most cards or hands. */
    const int hard = pick_in(12, BEST_TOTAL, pick, source),
              soft = hard == BEST_TOTAL ? hard : pick_in(12, BEST_TOTAL, pick, source);
    *chart = rf_threshold_chart(hard, soft);
    for (int pair = LEAST_TOTAL[PAIR], splits = pick(source, 4) == 3;
         splits && pair <= MOST_TOTAL[PAIR]; pair++)
        memset(&chart->play[PAIR][pair][ACE], SPLIT, TEN);
    for (int changes = pick(source, 64); changes; changes--) {
        int kind = pick(source, HAND_KINDS),
            play = HIT + pick(source, (kind == PAIR ? PLAY_COUNT : NO_SPLIT) - HIT);
        int total = LEAST_TOTAL[kind] + pick(source, MOST_TOTAL[kind] - LEAST_TOTAL[kind] + 1);
        for (int up = ACE, up_cards = ~pick(source, 1 << TEN); up <= TEN; up++, up_cards >>= 1)
            chart->play[kind][total][up] =
                up_cards & 1 ? (uint8_t)play : chart->play[kind][total][up];
    }
    for (int rows = pick(source, 4) == 3 ? pick(source, 32) : 0; rows; rows--) {
        const int cards = pick(source, 4), is_soft = pick(source, 2), total = 12 + pick(source, 9);
        memset(chart->from_cards[cards][is_soft][total], HIT + pick(source, NO_SPLIT - HIT),
               TEN + 1);
    }
    for (int rows = pick(source, 32); rows; rows--) {
        const int is_soft = pick(source, 4) == 3,
                  total = is_soft ? 12 + pick(source, 9) : 6 + pick(source, 15),
                  layer = pick(source, 2) ? FREE_HANDS : DOUBLED_HANDS;
        memset(chart->from_cards[layer - LEAST_CHART_CARDS][is_soft][total],
               HIT + pick(source, NO_SPLIT - HIT), TEN + 1);
    }
}

static void pick_count(struct count_system *system, struct casino_rules *rules, pick_fn *pick,
                       void *source)
{
    const int deck = deck_of(rules).count;
    int most = 2 * (pick(source, 2) ? pick_in(1, MOST_TAG, pick, source) : 1), sum = 0;
    for (int value = 2; value <= TEN; value++) {
        system->tag[value] = pick(source, 2 * most + 1) - most;
        sum += system->tag[value] * deck_of(rules).of[value] / SUITS;
    }
    system->tag[ACE] = abs(sum) <= 2 * MOST_TAG && pick(source, 4) ? -sum : most;
    if (pick(source, 8) == 7)
        rules->deals_suits = rf_parse_system("red-seven", system, NULL);
    system->rounding = (enum rounding)pick(source, 3);
    system->card_step = (int[]){1, deck / 2, deck, deck / 4}[pick(source, 4)];
    system->has_side_count = pick(source, 4) == 3;
    system->offset = rf_sum_of_tags(system->tag, deck_of(rules)) && pick(source, 2)
                         ? pick_in(-400, 400, pick, source)
                         : 0;
    rf_prepare_count(system, rules);
}

static void pick_indices(struct indices *indices, pick_fn *pick, void *source)
{
    const int reach = 1 + pick(source, 6);
    for (int plays = 200 - pick(source, 200); plays; plays--) {
        struct decision decision = decision_numbered(pick(source, DECISIONS));
        /* Most decisions hardly ever come up, so half are stiff hands. */
        if (plays % 2)
            decision =
                (struct decision){{HARD, 12 + decision.row.total % 5}, decision.up, ASK_STAND};
        bool answer = pick(source, 2);
        indices->at[decision_number(decision.question == ASK_INSURE ? INSURANCE : decision)] =
            (struct index){true, answer, (int16_t)(pick(source, 2 * reach + 1) - reach)};
    }
}

/* Its counts lie near that of a fresh shoe, where they are reached. */
static void pick_studied(struct casino_table *table, pick_fn *pick, void *source)
{
    const struct count_system *system = &table->system;
    struct studied_seat *studied = &table->studied;
    const int players = table->rules.players;
    studied->seat = pick_in(0, players - 1, pick, source);
    for (int i = 0; i < COUNT_OF(table->others) && i + 1 < players; i++)
        pick_chart(&table->others[i], pick, source);
    if (!table->has_count)
        return;
    const int start = count_bucket(
        system, whole_count(system, exact_count(system, system->start,
                                                shoe_of(&table->rules).count - table->rules.burn)));
    for (int steps = pick(source, 4); steps; steps--) {
        const int from = start + pick(source, 7) - 3,
                  more = pick_in(0, MAX_CASINO_PLAYERS - players, pick, source);
        for (int bucket = from > 0 ? from : 0; bucket < system->counts; bucket++)
            studied->more_hands[bucket] = (uint8_t)more;
    }
    const int enters = start + pick(source, 4), leaves = start - pick(source, 4);
    studied->enters_from = pick(source, 2) && enters < system->counts ? enters : 0;
    studied->leaves_below = pick(source, 2) && leaves > 0 ? leaves : 0;
    studied->table_change = pick_in(0, 1000, pick, source);
}

/* No two outcomes pay alike. */
static void pick_side_bets(struct casino_table *table, pick_fn *pick, void *source)
{
    table->side_bets = 1 + pick(source, COUNT_OF(table->side));
    for (int i = 0; i < table->side_bets; i++) {
        table->side[i] = (struct side_bet){&SIDE_KIND[pick(source, SIDE_KINDS)],
                                           {997, 401, 97, 41, 17, 7, 3, 2}};
        table->rules.dealer_plays_out |= plays_dealer_out(table->side[i].kind);
    }
    table->rules.deals_suits = true;
    table->has_side_count = table->side_bets == 1 && pick(source, 2);
    if (!table->has_side_count)
        return;
    pick_count(&table->side_system, &table->rules, pick, source);
    table->side_system.has_side_count = false;
    rf_prepare_count(&table->side_system, &table->rules);
    table->side_from =
        count_bucket(&table->side_system, table->side_system.fresh + pick(source, 4));
}

void pick_table(struct casino_table *table, pick_fn *pick, void *source)
{
    usual_table(table);
    pick_rules(&table->rules, pick, source);
    table->has_count = pick(source, 4) < 3;
    table->has_indices = table->has_count && pick(source, 4) < 3;
    if (table->has_count)
        pick_count(&table->system, &table->rules, pick, source);
    pick_chart(&table->chart, pick, source);
    if (table->has_indices)
        pick_indices(&table->indices, pick, source);
    table->has_studied = pick(source, 3) == 2;
    if (table->has_studied)
        pick_studied(table, pick, source);
    if (pick(source, 3) == 2)
        pick_side_bets(table, pick, source);
}

struct casino_strategy strategy_at(const struct casino_table *table)
{
    return (struct casino_strategy){&table->rules, &table->chart,
                                    table->has_indices ? &table->indices : NULL,
                                    .system = table->has_count ? &table->system : NULL};
}

struct seating seating_at(const struct casino_table *table)
{
    struct seating seating = seating_of(strategy_at(table));
    if (!(seating.has_studied = table->has_studied))
        return seating;
    seating.studied =
        table->pools_counts ? (struct studied_seat){.seat = table->studied.seat} : table->studied;
    for (int seat = 0, other = 0; seat < table->rules.players; seat++) {
        if (seat == seating.studied.seat)
            continue;
        seating.seat[seat].chart = &table->others[other++ % COUNT_OF(table->others)];
        seating.seat[seat].indices = NULL;
    }
    return seating;
}

bool plan_for(const struct casino_table *table, const int16_t *tried, struct table_plan *plan)
{
    const struct seating seating = seating_at(table);
    if (!rf_plan_table(&seating, (struct plan_options){table->guesses != NO_GUESSES, tried}, plan,
                       NULL))
        return false;
    if (table->guesses == NONSENSE_GUESSES)
        spoil_guesses(plan, (uint64_t)table->rules.cut);
    return true;
}

void start_for(const struct table_plan *plan, struct shoes *shoes, uint64_t seed, uint64_t first)
{
    shoes->system = plan->seating.seat->system;
    shoes->keeps_cards_left = *plan->guesses;
    rf_start_shoes(shoes, rules_at(&plan->seating), seed, first);
}

static int high_ace(int value)
{
    return value == ACE ? 11 : value;
}

void reference_of_strategy(const struct casino_strategy *strategy, struct reference_casino *plain)
{
    static double (*const MAKE_WHOLE[])(double) = {
        [FLOORED] = floor, [TRUNCATED] = trunc, [ROUNDED] = round};
    const struct casino_rules *rules = strategy->rules;
    const struct count_system *system = strategy->system;
    *plain =
        (struct reference_casino){rules->decks,
                                  rules->players,
                                  rules->max_hands,
                                  rules->cut,
                                  (double)rules->pays / rules->per,
                                  rules->hits_soft_17,
                                  rules->peeks,
                                  rules->doubles_after_split,
                                  rules->resplits_aces,
                                  rules->hits_split_aces,
                                  rules->surrender == LATE_SURRENDER,
                                  rules->surrender >= EARLY_SURRENDER,
                                  rules->takes_first_bet_only,
                                  rules->surrender == EARLY_BUT_FOR_ACE,
                                  system && system->has_side_count,
                                  (int[]){0, 9, 10, 0}[rules->doubling],
                                  rules->charlie,
                                  rules->burn,
                                  SUITS * rules->has_spanish_decks,
                                  rules->pushes_22,
                                  rules->doubling == DOUBLE_ANY_CARDS,
                                  rules->natural_wins,
                                  rules->any_21_wins,
                                  rules->rescues,
                                  rules->has_long_bonus,
                                  rules->has_three_card_bonus,
                                  rules->has_suited_bonus,
                                  rules->has_free_doubles,
                                  rules->has_free_splits,
                                  rules->dealer_plays_out,
                                  rules->is_face_down,
                                  rules->deals_suits,
                                  .red_seven = system && system->has_red_sevens,
                                  .rounds = rules->rounds,
                                  .make_whole = MAKE_WHOLE[system ? system->rounding : FLOORED],
                                  .card_step = system ? system->card_step : 1,
                                  .irc = system ? system->offset / 2.0 : 0};
    for (int value = ACE; system && value <= TEN; value++)
        plain->tag[high_ace(value)] = system->tag[value] / 2.0;
    for (int number = 0; number < DECISIONS; number++) {
        struct decision decision = decision_numbered(number);
        struct chart_row row = decision.row;
        struct index index = strategy->indices ? strategy->indices->at[number] : (struct index){0};
        plain->code[row.kind][row.total][high_ace(decision.up)] =
            PLAY_CODES[strategy->chart->play[row.kind][row.total][decision.up]];
        for (int cards = LEAST_CHART_CARDS; row.kind != PAIR && cards <= DOUBLED_HANDS; cards++) {
            const enum play play =
                strategy->chart
                    ->from_cards[cards - LEAST_CHART_CARDS][row.kind][row.total][decision.up];
            (cards == DOUBLED_HANDS ? plain->code_if_doubled
             : cards == FREE_HANDS
                 ? plain->code_if_free
                 : plain->code_from_cards[cards])[row.kind][row.total][high_ace(decision.up)] =
                play ? PLAY_CODES[play] : NULL;
        }
        plain->index[row.kind][row.total][high_ace(decision.up)][decision.question] =
            (struct reference_index){index.is_set, index.answer, index.count};
    }
}

void reference_of_plan(const struct table_plan *plan,
                       struct reference_casino plain[1 + MAX_CASINO_PLAYERS])
{
    const struct seating *seating = &plan->seating;
    const struct studied_seat *studied = &seating->studied;
    const int least = seating->seat->system ? seating->seat->system->least : 0;
    reference_of_strategy(&seating->seat[studied->seat], plain);
    for (int seat = 0; seating->has_studied && seat < plain->players; seat++) {
        reference_of_strategy(&seating->seat[seat], &plain[1 + seat]);
        plain->plays_of[seat] = &plain[1 + seat];
    }
    plain->guess = *plan->guesses ? guess_in_plan : NULL;
    plain->context = plan;
    plain->studied = seating->has_studied ? studied->seat + 1 : 0;
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        plain->more_hands[bucket] = studied->more_hands[bucket];
    plain->wongs_in = studied->enters_from;
    plain->wong_in = least + studied->enters_from;
    plain->wongs_out = studied->leaves_below;
    plain->wong_out = least + studied->leaves_below - 1;
}

/* Of a bet. Any half bet, and any natural paid per 1 to 10, is a whole number of these. */
enum { PARTS = 2520 };

/* What is compared. The reference fills it in directly, and the engine's sums are copied to it. */
struct ledger {
    struct sums {
        int64_t rounds, parts, luck;
    } by_count[SHOE_LANES][MAX_BUCKETS], by_seat[SHOE_LANES][MAX_CASINO_PLAYERS];
    int64_t actions[ACTIONS], squares[MAX_BUCKETS], insured, departures;
    int64_t cubes; /* with the rounds, their sum and their squares, this pins the outcomes down */
    struct side_total {
        int64_t rounds, pay, squares;
    } side[SHOE_LANES][2][2], side_by_count[MAX_COUNTS]; /* by bet, and whether it was not staked */
};

static void enter(struct sums *sums, struct sums round)
{
    sums->rounds += round.rounds;
    sums->parts += round.parts;
    sums->luck += round.luck;
}

static void enter_side_pay(struct side_total *total, int64_t times, double pay)
{
    total->rounds += times;
    total->pay += times * lround(pay);
    total->squares += times * lround(pay * pay);
}

static void enter_side_bets(const struct casino_judge *judge, const struct reference_rounds *played,
                            const int faces[], int lane, struct ledger *ledger)
{
    const struct casino_table *table = judge->table;
    const struct reference_range counts = reference_tallied_counts(&judge->side_count);
    for (const struct reference_round *round = played->round;
         round < played->round + played->rounds; round++) {
        for (int bet = 0; bet < table->side_bets && !round->is_watched; bet++) {
            const double pay =
                reference_side_pay(table->side[bet].kind->name, table->side[bet].pays, round->side);
            const int row =
                (int)fmin(fmax(reference_count_before(&judge->side_count, faces, round->start),
                               counts.least),
                          counts.most) -
                counts.least;
            enter_side_pay(
                &ledger->side[lane][bet][table->has_side_count && row < table->side_from], 1, pay);
            if (table->has_side_count)
                enter_side_pay(&ledger->side_by_count[row], 1, pay);
        }
    }
}

/* The row after the counts' has the time in which nothing is staked. */
static void enter_round(const struct reference_casino *plain, struct reference_range counts,
                        const struct reference_round *round, int lane, struct ledger *ledger)
{
    const int row = (round->is_watched ? counts.most + 1
                                       : (int)fmin(fmax(round->count, counts.least), counts.most)) -
                    counts.least;
    struct sums own = {.rounds = 1};
    for (int spot = 0; spot < round->spots; spot++) {
        const struct sums hand = {1, lround(round->net[spot] * PARTS), round->luck[spot]};
        enter(&ledger->by_seat[lane][round->seat[spot]], hand);
        if (plain->studied && (round->is_watched || round->seat[spot] + 1 != plain->studied))
            continue;
        ledger->cubes += hand.parts * hand.parts * hand.parts;
        enter(&own, (struct sums){0, hand.parts, hand.luck});
        if (!plain->studied) {
            enter(&ledger->by_count[lane][row], hand);
            ledger->squares[row] += hand.parts * hand.parts;
        }
    }
    if (plain->studied) {
        enter(&ledger->by_count[lane][row], own);
        ledger->squares[row] += own.parts * own.parts;
    }
}

static void enter_shoe(const struct casino_judge *judge, struct reference_range counts,
                       const struct reference_rounds *played, int lane, struct ledger *ledger)
{
    for (int round = 0; round < played->rounds; round++)
        enter_round(judge->plain, counts, &played->round[round], lane, ledger);
    const struct reference_actions *its = &played->actions;
    const int actions[ACTIONS] = {its->stands, its->hits, its->doubles, its->splits,
                                  its->surrenders};
    for (int action = 0; action < ACTIONS; action++)
        ledger->actions[action] += actions[action];
    ledger->insured += its->insurances;
    ledger->departures += played->has_left;
    if (played->has_left)
        ledger->by_count[lane][counts.most + 1 - counts.least].rounds +=
            judge->table->studied.table_change;
}

/* To 64ths of a bet, as docs/statistics.md says. */
static void round_luck(struct sums *sums, int rows, int64_t drift, uint64_t seed, uint64_t number)
{
    const double dither = ldexp((double)((seed + number) * 0x9E3779B97F4A7C15 >> 43), -21);
    for (int row = 0; row < rows; row++)
        sums[row].luck = (int64_t)fmin(
            fmax(floor(ldexp((double)(sums[row].luck + drift), -15) + dither), -30000), 30000);
}

static struct sums sums_in(const struct winnings *winnings, const struct wide_column *columns,
                           int row, int lane, int64_t unit)
{
    const struct wide_column *its = &columns[(ptrdiff_t)row * winnings->variables];
    return (struct sums){its[ROUNDS].of[lane], its[UNITS].of[lane] * unit,
                         winnings->variables > LUCK ? its[LUCK].of[lane] : 0};
}

/* A pause at an earlier cut, which the seed chooses if there is one, must change nothing. */
static void play_past_a_cut(const struct table_plan *plan, struct shoes *shoes, int count,
                            const struct winnings *winnings)
{
    static struct wide_column unread[MAX_WIDE_VARIABLES];
    struct table_plan earlier = *plan;
    struct casino_rules rules = *rules_at(&plan->seating);
    rules.cut = (int)((shoes->seed + shoes->first) / 2 * 37 % (uint64_t)(rules.cut + 1));
    earlier.seating.seat->rules = &rules;
    struct winnings both[] = {*winnings, *winnings};
    int64_t squares[MAX_BUCKETS] = {0};
    both[0].earlier = &earlier;
    both[0].column = unread;
    both[0].by_seat = winnings->by_seat ? unread : NULL;
    both[0].squares = squares;
    KERNEL_PICK(shoes->kernel, rf_play_shoes)
    (plan, shoes, count, &both[winnings->side.plan || (shoes->seed + shoes->first) % 2]);
}

static void copy_side_bets(const struct casino_table *table, const struct side_sums *sums,
                           struct ledger *ledger)
{
    for (int bet = 0; bet < table->side_bets; bet++)
        for (int at = 0; at < 2 * SIDE_OUTCOMES; at++)
            for (int lane = 0; lane < SHOE_LANES; lane++)
                enter_side_pay(&ledger->side[lane][bet][at / SIDE_OUTCOMES],
                               sums->column[bet][at].of[lane],
                               rf_side_payout(&table->side[bet], at % SIDE_OUTCOMES));
    for (int at = 0; table->has_side_count && at < MAX_COUNTS * SIDE_OUTCOMES; at++)
        enter_side_pay(&ledger->side_by_count[at / SIDE_OUTCOMES], sums->by_count[at],
                       rf_side_payout(table->side, at % SIDE_OUTCOMES));
}

static void play_fast(const struct casino_judge *judge, struct shoes *shoes, int count, int buckets,
                      struct ledger *ledger)
{
    const struct table_plan *plan = &judge->plan;
    struct wide_column side[2][2 * SIDE_OUTCOMES] = {0};
    const struct casino_rules *rules = rules_at(&plan->seating);
    const int unit = PARTS / units_a_bet(rules);
    struct wide_column by_count[MAX_BUCKETS * MOST_SHOE_VARIABLES] = {0},
                                              by_seat[MAX_CASINO_PLAYERS * MOST_SHOE_VARIABLES] = {
                                                  0};
    int64_t outcomes[MOST_OUTCOMES] = {0};
    const struct winnings winnings = {
        .column = by_count,
        .outcomes = outcomes,
        .actions = ledger->actions,
        .squares = ledger->squares,
        .by_seat = rules->players > 1 ? by_seat : NULL,
        buckets,
        *plan->guesses ? MOST_SHOE_VARIABLES : LUCK,
        .departures = &ledger->departures,
        {judge->side, side, (int64_t[MAX_COUNTS * SIDE_OUTCOMES]){0}}};
    play_past_a_cut(plan, shoes, count, &winnings);
    copy_side_bets(judge->table, &winnings.side, ledger);

    for (int lane = 0; lane < SHOE_LANES; lane++) {
        for (int seat = 0; seat < MAX_CASINO_PLAYERS; seat++)
            ledger->by_seat[lane][seat] = sums_in(&winnings, by_seat, seat, lane, unit);
        for (int row = 0; row < MAX_BUCKETS; row++)
            ledger->by_count[lane][row] = sums_in(&winnings, by_count, row, lane, unit);
    }
    for (int row = 0; row < MAX_BUCKETS; row++)
        ledger->squares[row] *= (int64_t)unit * unit;
    for (int outcome = 0; outcome < outcomes_of(rules); outcome++) {
        const int64_t parts = (int64_t)units_of_outcome(rules, outcome) * unit;
        ledger->cubes += outcomes[outcome] * parts * parts * parts;
        ledger->insured += outcome >= results_of(rules) ? outcomes[outcome] : 0;
    }
}

static void stack_first_shoe(const struct reference_casino *plain, struct shoes *shoes,
                             const int *stack)
{
    int cards[MAX_SHOE], faces[MAX_SHOE];
    KERNEL_PICK(shoes->kernel, rf_deal_shoes)(shoes, shoes->size);
    for (int t = 0; t < shoes->size; t++)
        cards[t] = high_ace(stack[t]);
    reference_faces(plain, cards, shoes->seed, shoes->first, faces);
    for (int t = 0; t < shoes->size; t++) {
        set_card(shoes, t, 0, stack[t]);
        shoes->card[t][0] = (riffle_card)faces[t];
    }
    if (shoes->system || shoes->side_system)
        KERNEL_PICK(shoes->kernel, rf_count_shoes)(shoes, 0);
}

static void play_plainly(const struct casino_judge *judge, uint64_t seed, uint64_t first, int count,
                         const int *stack, struct ledger *ledger)
{
    static struct reference_rounds played;
    const struct casino_table *table = judge->table;
    const struct reference_casino *plain = judge->plain;
    const struct reference_range counts = table->has_count && !table->pools_counts
                                              ? reference_tallied_counts(plain)
                                              : (struct reference_range){0};
    memset(ledger, 0, sizeof *ledger);
    for (int lane = 0; lane < count; lane++) {
        const uint64_t number = first + (uint64_t)lane;
        int cards[MAX_SHOE], faces[MAX_SHOE],
            size = reference_shoe(seed, number, plain->decks, plain->tens_removed, cards);
        for (int t = 0; stack && lane == 0 && t < size; t++)
            cards[t] = high_ace(stack[t]);
        reference_play_shoe(plain, cards, seed, number, &played);
        enter_shoe(judge, counts, &played, lane, ledger);
        if (table->side_bets) {
            reference_faces(plain, cards, seed, number, faces);
            enter_side_bets(judge, &played, faces, lane, ledger);
        }
        const int64_t drift =
            table->pools_counts
                ? plain_drift(&judge->plan.guesses[judge->plan.seating.studied.seat]->drift, cards)
                : 0;
        round_luck(ledger->by_count[lane], counts.most - counts.least + 1,
                   drift * (plain->studied ? 1 : plain->players), seed, number);
        round_luck(ledger->by_seat[lane], plain->players, drift, seed, number);
        if (plain->players == 1)
            ledger->by_seat[lane][0] = (struct sums){0};
    }
}

bool start_judge(struct casino_judge *judge, const struct casino_table *table)
{
    judge->table = table;
    if (!plan_for(table, NULL, &judge->plan))
        return false;
    reference_of_plan(&judge->plan, judge->plain);
    reference_of_strategy(
        &(struct casino_strategy){&table->rules, &table->chart,
                                  .system = table->has_side_count ? &table->side_system : NULL},
        &judge->side_count);
    judge->side = table->side_bets
                      ? rf_plan_side_bets(table->side, table->side_bets, table->side_from, NULL)
                      : NULL;
    return true;
}

void end_judge(struct casino_judge *judge)
{
    rf_free_plan(&judge->plan);
    free(judge->side);
    judge->side = NULL;
}

bool judge_shoes(const struct casino_judge *judge, uint64_t seed, uint64_t first, int count,
                 const int *stack)
{
    static struct ledger wanted, got;
    static struct shoes shoes;
    const struct casino_table *table = judge->table;
    bool agree = true;
    play_plainly(judge, seed, first, count, stack, &wanted);
    FOR_EACH_KERNEL (kernel) {
        memset(&got, 0, sizeof got);
        shoes.kernel = kernel;
        shoes.side_system = table->has_side_count ? &table->side_system : NULL;
        start_for(&judge->plan, &shoes, seed, first);
        if (stack)
            stack_first_shoe(judge->plain, &shoes, stack);
        play_fast(judge, &shoes, count,
                  shoes.system && !table->pools_counts
                      ? shoes.system->counts + back_counts(&judge->plan.seating.studied)
                      : 1,
                  &got);
        agree &= memcmp(&got, &wanted, sizeof got) == 0;
    }
    return agree;
}

bool shoes_agree(const struct casino_table *table, uint64_t seed, uint64_t first, int count,
                 const int *stack)
{
    static struct casino_judge judge;
    const bool agree = start_judge(&judge, table) && judge_shoes(&judge, seed, first, count, stack);
    end_judge(&judge);
    return agree;
}
