/* The study of several strategies on the same packs. */
#include "blackjack/set_up.h"
#include "result/report/ranking.h"

#include <stdlib.h>
#include <string.h>

struct compare {
    riffle_study base;
    struct seats seats;
    enum objective objective;
    struct strategies strategies;
    struct table table[MAX_STRATEGIES];
    bool all_stick_alone;
    struct perfect_tables *perfect; /* or NULL */
};

struct compare_worker {
    enum kernel kernel;
    struct block values[SPAN_PACKS / BLOCK_PACKS];
    struct pack_counts counts[MAX_STRATEGIES]; /* played one by one, all use the first */
    struct column column[MAX_STRATEGIES][SEATS_VARIABLES];
};

static void add_span(const struct compare *compare, struct compare_worker *worker,
                     struct packs span, int64_t *tally)
{
    enum kernel kernel = worker->kernel;
    const int rows = (int)span.count, count = compare->strategies.count;
    deal_values(kernel, span.seed, span.first, rows, worker->values);
    if (compare->all_stick_alone)
        KERNEL_PICK(kernel, rf_play_alone)
    (compare->table, count, worker->values, rows, worker->counts, 0);

    struct column *columns[MAX_STRATEGIES * SEATS_VARIABLES], **its = columns;
    for (int i = 0; i < count; i++, its += SEATS_VARIABLES) {
        if (compare->all_stick_alone) {
            its[SEATS_GAMES] = &worker->counts[i].games;
            its[SEATS_WINS] = &worker->counts[i].seat->wins;
            its[SEATS_LOSSES] = &worker->counts[i].seat->losses;
            continue;
        }
        KERNEL_PICK(kernel, rf_play_packs)
        (&compare->table[i], worker->values, rows, worker->counts, 0);
        rf_keep_counts(&compare->seats, worker->counts, worker->column[i]);
        for (int variable = 0; variable < SEATS_VARIABLES; variable++)
            its[variable] = &worker->column[i][variable];
    }
    KERNEL_PICK(kernel, rf_add_moments)(columns, count * SEATS_VARIABLES, rows, tally);
}

static bool add(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    struct packs span;
    while (next_packs(&packs, SPAN_PACKS, &span))
        add_span((const struct compare *)study, worker, span, tally);
    return true;
}

static bool play_alike(const struct named_strategy *a, const struct named_strategy *b)
{
    if (a->is_perfect || b->is_perfect)
        return a->is_perfect == b->is_perfect && strcmp(a->name, b->name) == 0;
    struct strategy first = rf_strategy_of_chart(&a->chart),
                    second = rf_strategy_of_chart(&b->chart);
    return memcmp(first.limit, second.limit, sizeof first.limit) == 0;
}

static void list_rivals(const struct compare *compare, const struct sample *sample,
                        struct rivals *rivals)
{
    const struct named_strategy *named = compare->strategies.of;
    bool for_wins = compare->objective == MOST_WINS;
    *rivals = (struct rivals){.count = compare->strategies.count,
                              .step = 1 / rf_mean(sample, SEATS_GAMES).value,
                              .objective = for_wins ? "win rate" : "margin",
                              .style = PERCENT};
    for (int i = 0; i < rivals->count; i++) {
        struct standing its = rf_standing_of(&compare->seats, sample, i * SEATS_VARIABLES);
        rivals->name[i] = named[i].name;
        rivals->merit[i] = merit_of(its, compare->objective);
        while (!play_alike(&named[rivals->twin[i]], &named[i]))
            rivals->twin[i]++;
    }
}

static void report(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form STRATEGIES = {"strategies", .key_cells = 1};
    const struct compare *compare = (const struct compare *)study;
    struct sample sample = cell_of(whole, &study->shape, 0, 0, 0);
    rf_title_seats(study, "each strategy", report);

    struct rivals rivals;
    list_rivals(compare, &sample, &rivals);
    for (int i = 0; i < rivals.count; i++) {
        struct standing its = rf_standing_of(&compare->seats, &sample, i * SEATS_VARIABLES);
        rf_add_row(report, &STRATEGIES);
        rf_add_text(report, METRIC("strategy", "strategy"), rivals.name[i]);
        rf_add_count(report, METRIC("rank", "rank"), rf_rank_of(&rivals, i));
        rf_add_count(report, METRIC("games"), sample.tally[i * SEATS_VARIABLES + SEATS_GAMES]);
        rf_add_estimate(report, METRIC("win_rate", "win rate", PERCENT),
                        rf_estimate(&sample, its.win_rate));
        rf_add_estimate(report, METRIC("margin", "margin", PERCENT),
                        rf_estimate(&sample, its.margin));
        rf_add_estimate(report, METRIC("wins_per_pack", "wins a pack"),
                        rf_estimate(&sample, its.wins_per_pack));
        rf_add_estimate(report,
                        METRIC("difference", "less the first", PERCENT | AS_INTERVAL,
                               compare->objective == MOST_WINS
                                   ? "Win rate, less that of the first strategy"
                                   : "Margin, less that of the first strategy"),
                        rf_difference(&rivals, &sample, i, 0));
    }
    rf_report_pairs(&rivals, &sample, report);
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct compare *compare = (const struct compare *)study;
    struct sample sample = cell_of(whole, &study->shape, 0, 0, 0);
    if (!rf_moments_are_possible(&sample, 0, MAX_PACK_COUNT))
        return false;
    for (const int64_t *sum = sample.tally; sum < sample.tally + sample.variables;
         sum += SEATS_VARIABLES)
        if (sum[SEATS_GAMES] < (int64_t)sample.packs ||
            sum[SEATS_WINS] + sum[SEATS_LOSSES] >
                sum[SEATS_GAMES] * __builtin_popcount(compare->seats.chosen))
            return false;
    return true;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct compare *compare = (struct compare *)study;
    struct strategies *list = &compare->strategies;
    compare->objective = (enum objective)riffle_get_whole(settings, "objective");
    if (!rf_read_seats(study, &compare->seats, error) ||
        !rf_read_contest_strategies(study, true, list, error))
        return false;
    if (list->count < 2)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a comparison needs two strategies or more, such as stick:17 and best, or "
                       "stick:12..20");
    compare->all_stick_alone = true;
    for (int i = 0; i < list->count; i++) {
        if (!rf_fit_to_table(study, &compare->seats, &list->of[i], error))
            return false;
        compare->table[i] = rf_table_with(&compare->seats, rf_contest_strategy(&list->of[i]));
        compare->all_stick_alone &= sticks_alone(&compare->table[i]);
        if (!rf_allow_for_perfect_play(study, &compare->table[i], &compare->perfect, error))
            return false;
    }
    rf_resolve_strategies(settings, list);
    *study->shape.block = (struct tally_block){
        "strategies", .crossed = {AXIS("strategy", list->count, .first = 1),
                                  AXIS("variable", SEATS_VARIABLES, .names = "games wins losses")}};
    return true;
}

static void tear_down(riffle_study *study)
{
    rf_free_perfect_tables(((struct compare *)study)->perfect);
}

const struct study_kind RF_BLACKJACK_COMPARE = {
    .name = "blackjack compare",
    .size = sizeof(struct compare),
    .chunk = UINT64_C(2) * SPAN_PACKS,
    .usual_packs = 10000000,
    .set_up = set_up,
    .tear_down = tear_down,
    PLAIN_WORKER(struct compare_worker),
    .add = add,
    .report = report,
    .is_possible = is_possible,
};
