/* Reading results back. */
#include "result/store/saved.h"
#include "gongzhu/record.h"
#include "support/studies.h"

#include <errno.h>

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

static int until_failure = -1;

/* Memory that has run out stays so, as it does at a limit. */
static void *allocate_until_failure(size_t size)
{
    if (!until_failure)
        errno = ENOMEM;
    return until_failure && (until_failure < 0 || until_failure--) ? malloc(size) : NULL;
}

static void assert_never_blamed(bool (*read)(const char *text, riffle_error *error),
                                const char *text)
{
    json_set_alloc_funcs(allocate_until_failure, free);
    int allowed = 0;
    for (bool is_read = false; !is_read; allowed += 1 + allowed / 500) {
        riffle_error error = {0};
        until_failure = allowed;
        is_read = read(text, &error);
        until_failure = -1;
        if (!is_read && error.cause != RIFFLE_NO_MEMORY)
            fail_msg("after %d allocations: %s", allowed, error.message);
    }
    json_set_alloc_funcs(malloc, free);
    assert_true(allowed > 100);
}

static bool read_result(const char *text, riffle_error *error)
{
    riffle_result *result = riffle_result_read(text, strlen(text), error);
    const bool is_read = result != NULL;
    riffle_result_free(result);
    return is_read;
}

static bool read_records(const char *text, riffle_error *error)
{
    struct records records;
    const bool is_read = rf_read_records(text, strlen(text), &records, error);
    free(records.of);
    return is_read;
}

TEST(running_out_of_memory_is_never_called_damage)
{
    struct capture deal;
    riffle_study *play = study_of("gongzhu play", "format=json");
    assert_true(riffle_replay(play, &(riffle_run_options){sizeof(riffle_run_options), .packs = 1},
                              open_capture(&deal), NULL));
    riffle_study_free(play);
    assert_never_blamed(read_records, close_capture(&deal));
    free(deal.bytes);

    static const char *const RUNS[][2] = {{"blackjack sim", "strategy=stick:15 vary=players=1,2"},
                                          {"casino sim", "strategy=stick:17"},
                                          {"gongzhu sim", "teams"}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        riffle_result *result =
            run_once(study_of(RUNS[i][0], RUNS[i][1]), (riffle_run_options){.packs = 10});
        char *text = written(result, RIFFLE_JSON);
        assert_never_blamed(read_result, text);
        free(text);
        riffle_result_free(result);
    }
}
