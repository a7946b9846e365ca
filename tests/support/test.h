/* cmocka, and assertions that several tests share. */
#pragma once

#include "core/error.h"
#include "reference/judges/judge.h"

#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* cmocka 2 deprecates its own, which takes negative numbers for huge ones. */
#undef assert_in_range
#define assert_in_range(value, least, most)                                                        \
    in_range_at((intmax_t)(value), (intmax_t)(least), (intmax_t)(most), __FILE__, __LINE__)

/* A test registers itself, so that none can be left out of a list. */
#define TEST_IF(is_wanted, name)                                                                   \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        if (is_wanted)                                                                             \
            register_test((struct CMUnitTest)cmocka_unit_test(name));                              \
    }                                                                                              \
    static void name(__attribute__((unused)) void **state)

#define TEST(name) TEST_IF(true, name)
/* One that is too slow to repeat under the sanitizers for every change. */
#define SLOW_TEST(name) TEST_IF(case_step() == 1 || is_thorough(), name)
/* One that takes seconds in any build. */
#define THOROUGH_TEST(name) TEST_IF(is_thorough(), name)

/* Whether RIFFLE_THOROUGH is set, as it is in .ci/thorough. */
bool is_thorough(void);

void register_test(struct CMUnitTest test);

/* A long loop over cases goes in steps of this. It is 1, but for the builds that repeat the tests
 * under a sanitizer, an emulator or another compiler, which set RIFFLE_TEST_STEP. */
unsigned case_step(void);

#define assert_near(value, wanted, tolerance) near_at(value, wanted, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) contains_at(text, part, __FILE__, __LINE__)

void in_range_at(intmax_t value, intmax_t least, intmax_t most, const char *file, int line);
void near_at(double value, double wanted, double tolerance, const char *file, int line);
void contains_at(const char *text, const char *part, const char *file, int line);

/* What a scorer should make of a text. With no cause, it should be accepted. */
struct verdict {
    const char *results;
    uint64_t line, column;
    const char *cause;
};

/* Holds every kernel to the verdict, with the text whole and in small chunks. */
void assert_verdict(new_scorer_fn *new_scorer, riffle_score_options options, const char *text,
                    size_t size, struct verdict verdict);
