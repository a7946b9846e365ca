/* Gymnasium's Blackjack-v1, as an environment. */
#include "blackjack/gymnasium.h"
#include "result/study/study.h"

_Static_assert((int)WAITS == KEEPS_STILL && (int)DEALS == BEGINS_EPISODE,
               "the moves are passed on");

struct gymnasium_env {
    riffle_study base;
    enum natural_rule rule;
};

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    (void)error;
    ((struct gymnasium_env *)study)->rule = riffle_get_whole(settings, "sab") ? SUTTON_AND_BARTO
                                            : riffle_get_whole(settings, "natural")
                                                ? NATURAL_PAYS_MORE
                                                : PLAIN_NATURAL;
    return true;
}

static void describe(const riffle_study *study, riffle_env_shape *shape)
{
    (void)study;
    *shape = (riffle_env_shape){.values_a_field = 1, sizeof(int64_t), .is_by_field = true};
    rf_add_action(shape, "stick");
    rf_add_action(shape, "hit");
    rf_add_field(shape, "total", BEST_TOTAL + TEN);
    rf_add_field(shape, "up", TEN);
    rf_add_field(shape, "soft", 1);
}

static void step(const riffle_study *study, const struct env_batch *batch)
{
    int64_t *fields = batch->observations;
    KERNEL_PICK(batch->kernel, rf_step_gymnasium)
    (&(struct gymnasium_step){batch->count, ((const struct gymnasium_env *)study)->rule,
                              batch->states, batch->move, batch->seed, batch->number, fields,
                              fields + batch->count, fields + 2 * batch->count, batch->rewards,
                              batch->is_over});
}

static const struct env_form FORM = {sizeof(struct gymnasium_games) / BLOCK_PACKS,
                                     RIFFLE_MAX_ENVS,
                                     .is_in_blocks = true,
                                     .allows_all = true,
                                     describe,
                                     step};

const struct study_kind RF_GYMNASIUM_ENV = {"gymnasium env", .size = sizeof(struct gymnasium_env),
                                            .set_up = set_up, .env = &FORM};
