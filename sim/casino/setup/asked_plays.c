/* A function gives a chart for each count. An index is where two of them answer a question apart.
 */
#include "casino/setup/asked_plays.h"

#include <stdlib.h>
#include <string.h>

struct asked_plays {
    const struct casino *casino;
    const riffle_source *function;
    const struct chart *chart; /* that is played where no index has a say */
    struct chart by_bucket[MAX_COUNTS];
    struct indices found;
};

static bool answer_in(const struct asked_plays *asked, const struct chart *chart,
                      struct decision decision)
{
    return rf_usual_answer(&(struct casino_strategy){&asked->casino->rules, .chart = chart},
                           decision);
}

/* A pair that has no index of its own follows that of its total. */
static bool follows_total(const struct asked_plays *asked, struct decision decision)
{
    const struct hand hand = hand_of_row(decision.row);
    const struct decision of_total = {
        {hand_is_soft(hand) ? SOFT : HARD, hand_value(hand)}, decision.up, decision.question};
    return decision.row.kind == PAIR && asked->found.at[decision_number(of_total)].is_set;
}

static bool find_index(struct asked_plays *asked, struct decision decision, riffle_error *error)
{
    const struct count_system *system = &asked->casino->counting.system;
    const struct decision split = {decision.row, decision.up, ASK_SPLIT};
    struct index index = {.count = -MOST_INDEX};
    for (int bucket = 0; bucket < system->counts; bucket++) {
        const struct chart *chart = &asked->by_bucket[bucket];
        if (decision.question > ASK_SPLIT && answer_in(asked, chart, split))
            continue;
        const bool answer = answer_in(asked, chart, decision),
                   changes = index.is_set && answer != index.answer;
        if (changes && index.count != -MOST_INDEX)
            return rf_fail(error, RIFFLE_BAD_INPUT,
                           "for %s, %.100s changes whether to %s at a count of %+d and again at "
                           "%+d, but an index play changes only once",
                           rf_hand_in_words(decision.row, decision.up).text, asked->function->name,
                           ANSWER_NAMES[decision.question][true], index.count,
                           system->least + bucket);
        index =
            (struct index){true, answer, (int16_t)(changes ? system->least + bucket : index.count)};
    }
    if (index.count != -MOST_INDEX || index.answer != answer_in(asked, asked->chart, decision) ||
        follows_total(asked, decision))
        asked->found.at[decision_number(decision)] = index;
    return true;
}

static bool may_be_asked(const struct casino_rules *rules, struct decision decision)
{
    const struct chart_row row = decision.row;
    return row.total >= LEAST_TOTAL[row.kind] && row.total <= MOST_TOTAL[row.kind] &&
           decision.question != ASK_INSURE &&
           (decision.question != ASK_SPLIT || row.kind == PAIR) &&
           (decision.question != ASK_SURRENDER || may_surrender(rules, decision.up));
}

static bool find_plays(struct asked_plays *asked, bool may_pass, riffle_error *error)
{
    const struct count_system *system = &asked->casino->counting.system;
    struct asked_hands hands = rf_hands_under(&asked->casino->rules, system);
    const int fresh = hands.count;
    for (int bucket = 0; bucket < system->counts; bucket++) {
        hands.count = system->least + bucket;
        asked->by_bucket[bucket] = *asked->chart;
        if ((may_pass || hands.count != fresh) &&
            !rf_ask_for_chart(asked->function, hands, may_pass, &asked->by_bucket[bucket], error))
            return false;
    }
    for (int number = 0; number < DECISIONS; number++)
        if (may_be_asked(&asked->casino->rules, decision_numbered(number)) &&
            !find_index(asked, decision_numbered(number), error))
            return false;
    return true;
}

/* They are read as a file's are, so they too may not disagree with another set's. */
static bool add_plays(struct casino *casino, const char *name, bool may_pass, int *plays,
                      riffle_error *error)
{
    const riffle_source *function = rf_function_named(casino->base.settings, name);
    struct asked_plays *asked = function ? rf_allocate(sizeof *asked, error) : NULL;
    if (!asked)
        return !function;
    asked->casino = casino;
    asked->function = function;
    asked->chart = &own_strategy(casino, 0)->chart;
    bool is_fine = find_plays(asked, may_pass, error);
    for (int number = 0; is_fine && number < DECISIONS; number++) {
        if (!asked->found.at[number].is_set)
            continue;
        const struct index_text line =
            rf_index_line(decision_numbered(number), asked->found.at[number]);
        riffle_error why;
        is_fine = rf_read_index_line(line.text, &casino->counting.indices, &why) ||
                  rf_fail(error, why.cause, "%.100s has the play %s, but %.800s", name, line.text,
                          why.message);
        ++*plays;
    }
    free(asked);
    return is_fine;
}

bool rf_add_asked_plays(struct casino *casino, riffle_error *error)
{
    struct counting *counting = &casino->counting;
    const char *strategy = own_strategy(casino, 0)->name;
    int plays = 0;
    if (!counting->is_on || casino->base.settings->is_stored)
        return true;
    for (int i = 0; i < counting->sources; i++)
        if (!add_plays(casino, counting->source[i], true, &(int){0}, error))
            return false;
    if (!add_plays(casino, strategy, false, &plays, error))
        return false;
    if (plays && (counting->top || counting->sources == MAX_INDEX_SOURCES))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "%.100s goes by the count, so it is a set of indices too: it cannot go with "
                       "top:N, or with %d other sets",
                       strategy, MAX_INDEX_SOURCES);
    /* A page lists the chart and the plays as two files, so each needs its own name. */
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s-indices", strategy);
    if (plays)
        rf_safe_name(name, counting->source[counting->sources++]);
    return true;
}
