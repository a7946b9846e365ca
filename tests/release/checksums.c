/* Stored bits do not depend on the version of Jansson or of the C library. */
#include "settings/json.h"
#include "stats/exponential.h"
#include "support/shell.h"
#include "support/test.h"

#define COUNTED "\"$SOURCE\"/tests/release/v0.1/runs/casino-count.json"

TEST(a_real_is_hashed_with_seventeen_digits)
{
    json_t *real = json_real(0.05);
    uint64_t hash = 0xCBF29CE484222325;
    for (const char *at = "0.050000000000000003"; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 0x100000001B3;
    assert_int_equal(rf_hash_json(real, ALL_DIGITS), hash);
    json_decref(real);
}

/* Version 0.1 gave this run that checksum on Jansson 2.15.0. */
TEST(a_result_that_was_written_on_a_newer_jansson_opens)
{
    output_of("jq '.checksum = \"c7896ca8120177bd\"' " COUNTED
              " >newer.json && riffle merge newer.json");
    assert_refused("jq '.checksum = \"0123456789abcdef\"' " COUNTED " >x.json; riffle merge x.json",
                   1, "checksum");
}

/* These are correctly rounded, by Python's decimal module at 40 digits. */
TEST(exp_and_log_are_right_to_the_last_bit)
{
    assert_true(rf_exp(-1) == 0.36787944117144232159552377016146);
    assert_true(rf_exp(-700) == 9.8596765437597708567053729478495e-305);
    assert_true(rf_exp(0) == 1 && rf_exp(-1e9) == 0);
    assert_true(rf_log(0.25) == -1.3862943611198906188344642429164);
    assert_true(rf_log(0.96875) == -0.031748698314580301156996282748525);
}
