/* Rows and environments against the reference, and what their functions refuse. */
#include "reference/judges/env_judge.h"
#include "reference/judges/row_judge.h"
#include "support/test.h"

#include <riffle/riffle.h>

static int pick_at_random(void *state, int limit)
{
    return (int)random_below(state, (uint32_t)limit);
}

static void judge_on_every_kernel(env_fault_fn *judge, uint64_t cases)
{
    for (uint64_t seed = 1; seed <= cases; seed += case_step()) {
        only_kernel = KERNEL_PORTABLE;
        for (uint64_t steps = seed % 5; steps; steps--)
            only_kernel = rf_next_kernel(only_kernel) % KERNELS;
        uint64_t state = seed;
        const char *fault =
            judge((struct chooser){pick_at_random, &state}, seed * 0x9E3779B97F4A7C15);
        if (fault)
            fail_msg("case %d: %s", (int)seed, fault);
    }
}

TEST(a_casino_row_is_the_references_round)
{
    judge_on_every_kernel(casino_rows_fault, 300);
}

TEST(a_contest_row_is_the_references_game)
{
    judge_on_every_kernel(contest_rows_fault, 300);
}

TEST(blackjack_v1_steps_as_the_reference_does)
{
    judge_on_every_kernel(gymnasium_env_fault, 300);
}

TEST(a_chart_earns_in_the_contest_what_the_reference_gives_it_and_never_sees_the_hole_card)
{
    judge_on_every_kernel(contest_env_fault, 2000);
}

TEST(a_chart_earns_in_the_casino_what_the_reference_gives_it_and_never_sees_the_hole_card)
{
    judge_on_every_kernel(casino_env_fault, 1500);
}

TEST(gongzhu_plays_as_the_reference_does_and_other_hands_cannot_change_what_is_shown)
{
    judge_on_every_kernel(gongzhu_env_fault, 1000);
}

TEST(shoes_are_the_references)
{
    enum { COUNT = 70, SIZE = 2 * PACK_SIZE };
    static uint8_t values[COUNT][SIZE];
    assert_true(riffle_shoes(3, 60, COUNT, 2, *values, NULL));
    for (int shoe = 0; shoe < COUNT; shoe++) {
        int cards[MAX_SHOE];
        reference_shoe(3, 60 + (uint64_t)shoe, 2, 0, cards);
        for (int t = 0; t < SIZE; t++)
            assert_int_equal(values[shoe][t], cards[t] == 11 ? ACE : cards[t]);
    }
    assert_false(riffle_shoes(3, 0, 1, 9, *values, NULL));
    assert_false(riffle_shoes(3, 0, 1, 2, NULL, NULL));
    assert_false(riffle_shoes(3, UINT64_MAX, 2, 2, *values, NULL));
}

TEST(environments_refuse_to_step_before_a_seeded_reset_or_without_arrays)
{
    riffle_settings *settings = riffle_settings_new("casino env", NULL),
                    *other = riffle_settings_new("casino sim", NULL);
    riffle_error error;
    int16_t observation[RIFFLE_MAX_FIELDS];
    const riffle_steps steps = {observation, &(double){0}, .terminated = &(bool){false}};
    assert_null(riffle_envs_new(other, 1, NULL));
    assert_null(riffle_envs_new(settings, 0, NULL));
    assert_null(riffle_envs_new(settings, RIFFLE_MAX_ENVS + 1, NULL));
    riffle_envs *envs = riffle_envs_new(settings, 1, NULL);
    assert_false(riffle_envs_step(envs, &(int64_t){7}, &steps, &error));
    assert_contains(error.message, "a reset before it");
    assert_false(riffle_envs_reset(envs, NULL, NULL, &steps, NULL));
    assert_false(riffle_envs_reset(envs, &(uint64_t){1}, NULL, &(riffle_steps){0}, NULL));
    assert_true(riffle_envs_reset(envs, &(uint64_t){1}, NULL, &steps, NULL));
    assert_false(riffle_envs_step(envs, &(int64_t){1}, &steps, &error));
    assert_string_equal(error.message,
                        "action 1 (hit) is not legal now; these are: 7 (bet 1), 8 (bet "
                        "2), 9 (bet 4), 10 (bet 8)");
    assert_true(riffle_envs_step(envs, &(int64_t){7}, &steps, NULL));
    riffle_envs_free(envs);
    riffle_settings_free(settings);
    riffle_settings_free(other);
}

TEST(only_play_has_rows_and_each_column_needs_an_array)
{
    const riffle_run_options run = {sizeof run, .packs = 1};
    for (int has_rows = 0; has_rows < 2; has_rows++) {
        riffle_settings *settings =
            riffle_settings_new(has_rows ? "blackjack play" : "blackjack sim", NULL);
        riffle_study *study = riffle_study_new(settings, NULL);
        riffle_rows *rows = riffle_rows_new(study, &run, NULL);
        assert_int_equal(rows != NULL, has_rows);
        assert_int_equal(riffle_column_at(study, 0) != NULL, has_rows);
        assert_false(riffle_rows_read(rows, 1, (void *[7]){&(uint64_t){0}}, 1, &(size_t){0}, NULL));
        assert_int_equal(riffle_rows_packs_left(rows), has_rows);
        riffle_rows_free(rows);
        riffle_study_free(study);
        riffle_settings_free(settings);
    }
}
