/* Perfect play's values and choices on small shoes, against trying every order of the cards; and
 * now and then the quick expectation of any shoe, against the solver's. */
#include "fuzz.h"
#include "reference/judges/perfect_judge.h"

/* An analyser takes long to make, so there are few sets of rules, which have every rule between
 * them. */
static const struct casino_rules RULES[] = {
    {6, 1, 4, .pays = 3, 2, .peeks = true, .doubles_after_split = true},
    {6, 1, 2, .pays = 6, 5, DOUBLE_9_TO_11, LATE_SURRENDER, .hits_soft_17 = true, .peeks = true},
    {6, 1, 8, .pays = 2, 1, DOUBLE_ANY_CARDS, EARLY_SURRENDER, .doubles_after_split = true,
     .resplits_aces = true, .hits_split_aces = true, .pushes_22 = true, .charlie = 5},
    {6, 1, 1, .pays = 3, 2, DOUBLE_10_TO_11, EARLY_BUT_FOR_ACE, .takes_first_bet_only = true}};

static struct analyser *analyser_for(int number, bool finds_expectations)
{
    static struct analyser *analysers[COUNT_OF(RULES)][2];
    struct analyser **its = &analysers[number][finds_expectations];
    enum kernel kernel;
    REQUIRE(rf_choose_kernel(NULL, &kernel, NULL));
    if (!*its)
        REQUIRE((*its = rf_new_analyser(&RULES[number], kernel, finds_expectations, NULL, NULL)));
    return *its;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    const uint64_t seed = picker.random;
    const struct chooser chooser = {pick, &picker};
    const int rules = pick(&picker, COUNT_OF(RULES));
    const char *fault;
    if (is_large_case(seed, 2048)) {
        const struct cards shoe = pick_shoe(chooser, pick(&picker, 100), pick(&picker, 2));
        fault = expectations_fault(analyser_for(rules, true), &shoe, 1);
    } else if (is_large_case(seed, 16)) {
        fault = round_value_fault(analyser_for(rules, false)->valuer, chooser);
    } else {
        fault = pick(&picker, 2) ? hand_values_fault(analyser_for(rules, false)->valuer, chooser)
                                 : contest_choice_fault(chooser);
    }
    if (fault)
        property_broken(fault, __FILE__, __LINE__);
    return 0;
}
