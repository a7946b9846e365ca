/* Numbers as they are typed. */
#include "settings/numbers.h"
#include "support/test.h"

TEST(counts_are_read_exactly_however_they_are_written)
{
    static const char *const MILLION[] = {"1000000",   "1e6",     "1E+6",      "1M",
                                          "1m",        "1000k",   "0.001G",    "1,000,000",
                                          "1_000_000", "0xF4240", "1000000.0", "0.1e7"};
    uint64_t count;
    for (int i = 0; i < COUNT_OF(MILLION); i++) {
        assert_true(rf_parse_count(MILLION[i], &count));
        assert_int_equal(count, 1000000);
    }
    assert_true(rf_parse_count("1.8446744073709551615e19", &count));
    assert_int_equal(count, UINT64_MAX);
}

TEST(counts_that_are_not_whole_or_could_be_misread_are_refused)
{
    static const char *const WRONG[] = {"",
                                        "-1",
                                        "+1",
                                        " 1",
                                        "1 ",
                                        "1.5",
                                        "1e-1",
                                        "1e",
                                        "1e20",
                                        "1,5",
                                        "0,500",
                                        "1,0000",
                                        "1.000",
                                        "1.",
                                        ".5k",
                                        "1kk",
                                        "1_",
                                        "0x",
                                        "0x-1",
                                        "nan",
                                        "18446744073709551616",
                                        "0x10000000000000000"};
    uint64_t count;
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        if (rf_parse_count(WRONG[i], &count))
            fail_msg("'%s' was accepted", WRONG[i]);
}

TEST(fractions_may_be_percentages_or_ratios)
{
    double fraction;
    assert_true(rf_parse_fraction("99%", &fraction));
    assert_near(fraction, 0.99, 0);
    assert_true(rf_parse_fraction("1e-4", &fraction));
    assert_near(fraction, 0.0001, 0);
    assert_true(rf_parse_fraction("1e−4", &fraction));
    assert_near(fraction, 0.0001, 0);
    assert_true(rf_parse_fraction("4.5/6", &fraction));
    assert_near(fraction, 0.75, 0);
    static const char *const WRONG[] = {"",      "%",    "1/0", "1/",  "/2",   "1/2%", "1/2/3",
                                        "-1/-2", "-0.5", "nan", "inf", "0,95", "0.9x"};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(rf_parse_fraction(WRONG[i], &fraction));
}
