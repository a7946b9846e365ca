/* Runs the registered tests, and makes the shared assertions. */
#include "support/test.h"

static struct CMUnitTest tests[100];
static size_t test_count;

void register_test(struct CMUnitTest test)
{
    if (test_count == COUNT_OF(tests))
        abort();
    tests[test_count++] = test;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests("tests", tests, test_count, NULL, NULL) != 0;
}

bool is_thorough(void)
{
    return getenv("RIFFLE_THOROUGH") != NULL;
}

unsigned case_step(void)
{
    const char *step = getenv("RIFFLE_TEST_STEP");
    return step ? (unsigned)strtoul(step, NULL, 10) : 1;
}

void in_range_at(intmax_t value, intmax_t least, intmax_t most, const char *file, int line)
{
    if (value >= least && value <= most)
        return;
    print_error("%jd is not from %jd to %jd\n", value, least, most);
    _fail(file, line);
}

void near_at(double value, double wanted, double tolerance, const char *file, int line)
{
    if (fabs(value - wanted) <= tolerance)
        return;
    print_error("%.15g is not within %g of %.15g\n", value, tolerance, wanted);
    _fail(file, line);
}

void contains_at(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("'%s' is not in:\n%s\n", part, text);
    _fail(file, line);
}

void assert_verdict(new_scorer_fn *new_scorer, riffle_score_options options, const char *text,
                    size_t size, struct verdict verdict)
{
    static const size_t CHUNKS[] = {SIZE_MAX, 1, 7, 500};
    FOR_EACH_KERNEL (kernel) {
        options.kernel = rf_kernel_id(kernel);
        for (int i = 0; i < COUNT_OF(CHUNKS); i++) {
            struct scored scored = score_text(new_scorer, options, text, size, CHUNKS[i]);
            if (verdict.cause) {
                assert_contains(scored.error.message, verdict.cause);
                assert_int_equal(scored.error.cause, RIFFLE_BAD_INPUT);
                assert_int_equal(scored.error.line, verdict.line);
                assert_int_equal(scored.error.column, verdict.column);
            } else {
                assert_string_equal(scored.error.message, "");
            }
            assert_string_equal(scored.results, verdict.results);
            free(scored.results);
        }
    }
}
