/* Reading results back. */
#include "result/saved.h"
#include "support/studies.h"

TEST(every_truncation_of_a_result_is_refused)
{
    riffle_result *result =
        run_once(new_sim((riffle_blackjack_sim_options){0}), (riffle_run_options){.packs = 200});
    char *text = written(result, RIFFLE_JSON);
    size_t whole = strlen(text) - 1; /* the last line end says nothing */
    for (size_t size = 0; size <= whole; size++) {
        riffle_study *study = NULL;
        riffle_error error = {0};
        riffle_result *read = rf_read_result(text, size, &study, "", &error);
        assert_int_equal(read != NULL, size == whole);
        assert_int_equal(error.cause, read ? 0 : RIFFLE_BAD_INPUT);
        riffle_result_free(read);
        riffle_study_free(study);
    }
    free(text);
    riffle_result_free(result);
}

TEST(moments_that_no_packs_could_give_are_refused)
{
    static const int64_t WRONG[][5] = {{31, 10, 90, 10, 10},
                                       {20, 10, 39, 20, 10},
                                       {20, 10, 61, 20, 10},
                                       {20, 10, 40, 21, 10},
                                       {20, 10, 40, -1, 10},
                                       {-1, 10, 40, 20, 10},
                                       {20, INT64_MAX, 40, INT64_MIN, INT64_MAX}};
    assert_true(rf_moments_are_possible(
        &(struct sample){(const int64_t[]){20, 10, 40, 20, 10}, 2, .packs = 10}, 0, 3));
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(rf_moments_are_possible(&(struct sample){WRONG[i], 2, .packs = 10}, 0, 3));
}
