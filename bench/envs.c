/* 4,096 environments at once, on one thread. An item is a step of one, with its choice of action.
 */
#include "suite.h"

#include <riffle/riffle.h>

enum { GAMES = 4096, STEPS = 140 };

/* Each takes its first legal action, so a Black Jack seat always sticks. */
static void step(struct bench *bench, int variant, const char *command, double least, double most)
{
    static int64_t actions[GAMES], observations[GAMES * 128];
    static uint64_t seeds[GAMES];
    static double rewards[GAMES];
    static bool terminated[GAMES];
    static int8_t masks[GAMES * RIFFLE_MAX_ACTIONS];
    riffle_settings *settings = riffle_settings_new(command, NULL);
    riffle_set(settings, "kernel", kernel_of(variant), NULL); /* only some have kernels */
    riffle_envs *envs = riffle_envs_new(settings, GAMES, NULL);
    const size_t count = (size_t)riffle_envs_shape(envs)->actions;
    const riffle_steps steps = {observations, rewards, terminated, masks};
    for (size_t i = 0; i < GAMES; i++)
        actions[i] = 0, seeds[i] = i;
    riffle_envs_reset(envs, seeds, NULL, &steps, NULL);
    double won = 0;
    while (bench_next_batch(bench)) {
        won = 0;
        for (int done = 0; done < STEPS; done++) {
            for (size_t i = 0; count > 2 && i < GAMES; i++)
                actions[i] =
                    (const int8_t *)memchr(&masks[i * count], 1, count) - &masks[i * count];
            CHECK(bench, riffle_envs_step(envs, actions, &steps, NULL));
            for (size_t i = 0; i < GAMES; i += 16)
                won += rewards[i] * 16 / GAMES / STEPS;
        }
    }
    CHECK(bench, won > least && won < most);
    bench_count(bench, (int64_t)GAMES * STEPS, 0);
    riffle_envs_free(envs);
    riffle_settings_free(settings);
}

static void gymnasium_steps(struct bench *bench, int variant)
{
    step(bench, variant, "gymnasium env", -0.12, -0.07);
}
JOB(gymnasium_steps, .has_no_baseline = true)

static void contest_steps(struct bench *bench, int variant)
{
    step(bench, variant, "blackjack env", 0.3, 0.4);
}
JOB(contest_steps, .has_no_baseline = true)

static void casino_steps(struct bench *bench, int variant)
{
    step(bench, variant, "casino env", -0.12, -0.04);
}
JOB(casino_steps, .has_no_kernel = true)

static void gongzhu_steps(struct bench *bench, int variant)
{
    step(bench, variant, "gongzhu env", -20, -3);
}
JOB(gongzhu_steps, .has_no_baseline = true)
