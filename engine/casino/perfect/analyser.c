/* Gives each shoe to the quickest extension that is close enough for it, or else to the solver. */
#include "casino/perfect/analyser.h"

#include <math.h>
#include <stdlib.h>

/* Each least size is a tenth above the largest at which the error passed 7e-6, among 13,000 shoes,
 * many of them lopsided, under four sets of rules. */
static const struct {
    double least_size;
    struct extension extension;
} QUICKEST_FIRST[EXTENSIONS] = {
    {47, {2, 6, 4, 4}}, {25, {2, 8, 5, 5}}, {10.5, {3, 8, 6, 6}}, {7.7, {3, 9, 7, 7}}};

/* Its cards, discounted for whatever makes a round take many of them: low cards, or so many of one
 * value that pairs are split again and again. */
static double size_of(const struct casino_rules *rules, const struct cards *shoe)
{
    const double usual_mean = 6.5, mean = points_in(shoe) / usual_mean / shoe->count,
                 low = mean < 1 ? mean * mean : 1;
    double most = shoe->of[TEN] / 3.0;
    for (int value = ACE; value < TEN; value++)
        most = shoe->of[value] > most ? shoe->of[value] : most;
    const double tenths = 10 * most / shoe->count;
    const bool splits_more = rules->max_hands > 4 || rules->resplits_aces || rules->hits_split_aces;
    return shoe->count * low * low / (1 + tenths * tenths) / (1 + splits_more);
}

/* The extensions know no rescue and no free bet, and take long hands too lightly for a bonus. */
static bool can_extend(const struct casino_rules *rules)
{
    return !rules->rescues && !rules->has_free_doubles && !rules->has_free_splits &&
           !rules->has_long_bonus;
}

/* EXTENSIONS if none will do. */
static int extension_for(const struct casino_rules *rules, const struct cards *shoe)
{
    enum { LEAST_CARDS = 24 };
    const double size = shoe->count < LEAST_CARDS || !can_extend(rules) ? 0 : size_of(rules, shoe);
    int number = 0;
    while (number < EXTENSIONS && size < QUICKEST_FIRST[number].least_size)
        number++;
    return number;
}

static bool make_plans(struct analyser *analyser, const struct casino_rules *rules,
                       const struct analyser *first, riffle_error *error)
{
    size_t vectors = 0;
    analyser->owns_plans = !first;
    for (int i = 0; i < EXTENSIONS; i++) {
        const struct expectation_plan *plan = analyser->plan[i] =
            first ? first->plan[i]
                  : rf_plan_expectations(rules, QUICKEST_FIRST[i].extension, error);
        if (!plan)
            return false;
        vectors = vectors_of_room(plan) > vectors ? vectors_of_room(plan) : vectors;
    }
    return (analyser->room = rf_allocate(vectors * SHOES_AT_ONCE * sizeof(float), error));
}

struct analyser *rf_new_analyser(const struct casino_rules *rules, enum kernel kernel,
                                 bool finds_expectations, const struct analyser *first,
                                 riffle_error *error)
{
    struct analyser *analyser = rf_allocate(sizeof *analyser, error);
    if (analyser && (analyser->holdings = rf_list_holdings(error)) &&
        (analyser->valuer = rf_new_valuer_for_any_shoe(rules, analyser->holdings, error)) &&
        (!finds_expectations || !can_extend(rules) || make_plans(analyser, rules, first, error))) {
        analyser->kernel = kernel;
        for (int up = ACE; up <= TEN; up++)
            analyser->valuer->dealers[up]->kernel = kernel;
        return analyser;
    }
    rf_free_analyser(analyser);
    return NULL;
}

void rf_free_analyser(struct analyser *analyser)
{
    if (!analyser)
        return;
    for (int i = 0; analyser->owns_plans && i < EXTENSIONS; i++)
        rf_free_expectation_plan(analyser->plan[i]);
    if (analyser->valuer)
        rf_free_valuer(analyser->valuer);
    free(analyser->holdings);
    free(analyser->room);
    free(analyser);
}

/* Shoes that wait for the lanes of one extension to fill. */
struct queue {
    int count;
    struct cards shoe[SHOES_AT_ONCE];
    double *answer[SHOES_AT_ONCE];
};

static void extend(const struct analyser *analyser, int number, struct queue *queue)
{
    double found[SHOES_AT_ONCE];
    KERNEL_PICK(analyser->kernel, rf_extend_expectations)
    (analyser->plan[number], analyser->room, queue->shoe, queue->count, found);
    for (; queue->count; queue->count--)
        *queue->answer[queue->count - 1] = found[queue->count - 1];
}

void rf_find_expectations(struct analyser *analyser, const struct cards shoes[], int count,
                          double expectations[])
{
    const struct casino_rules *rules = analyser->valuer->rules;
    struct queue queues[EXTENSIONS] = {0};
    for (int i = 0; i < count; i++) {
        const int number = extension_for(rules, &shoes[i]);
        if (!rf_can_finish(&shoes[i], 0, rules->max_hands)) {
            expectations[i] = NAN;
        } else if (number == EXTENSIONS) {
            expectations[i] = rf_value_shoe(analyser->valuer, shoes[i], rules->max_hands);
        } else {
            struct queue *queue = &queues[number];
            queue->shoe[queue->count] = shoes[i];
            queue->answer[queue->count++] = &expectations[i];
            if (queue->count == SHOES_AT_ONCE)
                extend(analyser, number, queue);
        }
    }
    for (int number = 0; number < EXTENSIONS; number++)
        if (queues[number].count)
            extend(analyser, number, &queues[number]);
}
