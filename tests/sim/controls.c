/* Control variates, from a kernel's sums to an estimate. */
#include "stats/controls.h"
#include "core/moments.h"
#include "reference/judges/judge.h"
#include "support/test.h"

#include <math.h>

enum { GROUPS = 16, PACKS = GROUPS * WIDE_PACKS, CONTROLS = 3 };

static int rows[PACKS][2 + CONTROLS]; /* a top, a bottom and the controls */
static int64_t moments[5], sums[CONTROLS * (2 + 1 + CONTROLS)];

/* The top is five times the bottom, and an exact mix of the first two controls, which are alike in
 * part. The third is always zero. */
static void add_rows(enum kernel kernel)
{
    uint64_t random = 1;
    memset(moments, 0, sizeof moments);
    memset(sums, 0, sizeof sums);
    for (int group = 0; group < GROUPS; group++) {
        struct wide_column columns[2 + CONTROLS] = {0};
        for (int i = 0; i < WIDE_PACKS; i++) {
            int *row = rows[group * WIDE_PACKS + i];
            row[1] = 40 + (int)random_below(&random, 5);
            row[2] = (int)random_below(&random, 8001) - 4000;
            row[3] = row[2] + (int)random_below(&random, 8001) - 4000;
            row[0] = 5 * row[1] + 3 * row[2] - 2 * row[3];
            for (int variable = 0; variable < COUNT_OF(columns); variable++)
                columns[variable].of[i] = (int16_t)row[variable];
        }
        KERNEL_PICK(kernel, rf_add_controls)(&columns[2], CONTROLS, columns, 2, sums);
        assert_int_equal(columns[2].of[0] | columns[3].of[WIDE_PACKS - 1], 0);
        KERNEL_PICK(kernel, rf_add_wide_moments)(columns, 2, moments);
    }
}

TEST(every_kernel_adds_the_plain_sums)
{
    FOR_EACH_KERNEL (kernel) {
        add_rows(kernel);
        for (int at = 0; at < COUNT_OF(sums); at++) {
            const int control = 2 + at / control_sums(2, CONTROLS),
                      with = at % control_sums(2, CONTROLS);
            int64_t sum = 0;
            for (int pack = 0; pack < PACKS; pack++)
                sum +=
                    (int64_t)rows[pack][control] * (with == 2 ? 1 : rows[pack][with - (with > 2)]);
            assert_int_equal(sums[at], sum);
        }
    }
}

TEST(controls_that_explain_everything_leave_the_truth_and_no_error)
{
    add_rows(0);
    const struct sample sample = {moments, 2, PACKS, 0.95};
    const double top[] = {1, 0}, bottom[] = {0, 1};
    const riffle_estimate plain = rf_estimate_weighted(&sample, top, bottom);
    const struct explained explained =
        rf_explained(&sample, (struct controls){sums, CONTROLS}, top, bottom);
    assert_true(fabs(plain.mean - 5) > 0.1);
    assert_near(plain.mean - explained.shift, 5, 1e-3 * plain.se);
    assert_near(sqrt(explained_covariance(explained, explained)), plain.se, 1e-3 * plain.se);
    assert_true(explained.part[2] == 0);
}

TEST(sums_that_no_packs_could_have_are_refused)
{
    add_rows(0);
    const struct sample sample = {moments, 2, PACKS, 0.95};
    const struct controls controls = {sums, CONTROLS};
    assert_true(rf_are_controls_possible(&sample, controls, MOST_IN_RATIO));
    for (int at = 0; at < COUNT_OF(sums); at++) {
        const int64_t right = sums[at];
        sums[at] = INT64_MIN / 2;
        assert_false(rf_are_controls_possible(&sample, controls, MOST_IN_RATIO));
        sums[at] = right;
    }
}
