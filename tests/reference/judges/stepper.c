/* Steps any environments, and holds them to what all must do. */
#include "reference/judges/stepper.h"

#include <string.h>

static riffle_steps steps_of(struct stepper *its)
{
    return (riffle_steps){its->observations, its->reward, its->is_over, its->masks};
}

struct stepper *start_stepper(riffle_settings *settings, int count, struct chooser chooser,
                              uint64_t seed)
{
    static struct stepper its;
    its.envs = riffle_envs_new(settings, (size_t)count, NULL);
    its.shape = riffle_envs_shape(its.envs);
    its.chooser = chooser;
    its.count = count;
    riffle_settings_free(settings);
    for (int i = 0; i < count; i++)
        its.seed[i] = seed * (uint64_t)(i + 1);
    const riffle_steps steps = steps_of(&its);
    its.fault = !its.envs || riffle_envs_reset(its.envs, its.seed, NULL, &steps, NULL)
                    ? NULL
                    : "a reset failed";
    return &its;
}

const char *end_stepper(struct stepper *its)
{
    riffle_envs_free(its->envs);
    return its->envs ? its->fault : "the settings were refused";
}

int seen(const struct stepper *its, int game, int index)
{
    const riffle_env_shape *shape = its->shape;
    const int at = shape->is_by_field ? index * its->count + game
                                      : game * shape->fields * shape->values_a_field + index;
    int16_t two_bytes;
    memcpy(&two_bytes, (const char *)its->observations + (shape->value_size == 2 ? 2 * at : 0), 2);
    return shape->value_size == 1   ? ((const int8_t *)its->observations)[at]
           : shape->value_size == 2 ? two_bytes
                                    : (int)its->observations[at];
}

void choose_any(struct stepper *its)
{
    const int actions = its->shape->actions;
    for (int game = 0; game < its->count; game++) {
        int action = choose(its->chooser, actions);
        for (int tries = 0; tries < actions && !its->masks[game * actions + action]; tries++)
            action = (action + 1) % actions;
        its->action[game] = action;
    }
}

static void try_illegal_action(struct stepper *its, int game)
{
    const int actions = its->shape->actions, near = choose(its->chooser, actions);
    const int64_t legal = its->action[game],
                  wrong[] = {-1, actions, 64 + legal, 256 + legal, INT64_MIN + legal, 255};
    const riffle_steps steps = steps_of(its);
    riffle_error error;
    its->action[game] =
        its->masks[game * actions + near] ? wrong[choose(its->chooser, COUNT_OF(wrong))] : near;
    if (riffle_envs_step(its->envs, its->action, &steps, &error) ||
        !strstr(error.message, "not legal"))
        its->fault = "an illegal action was taken";
    its->action[game] = legal;
}

void take_step(struct stepper *its)
{
    const riffle_env_shape *shape = its->shape;
    const riffle_steps steps = steps_of(its);
    const int game = choose(its->chooser, its->count);
    if (!its->is_over[game] && !choose(its->chooser, 8))
        try_illegal_action(its, game);
    if (!riffle_envs_step(its->envs, its->action, &steps, NULL))
        its->fault = "a legal action was refused";
    for (int i = 0; i < shape->fields * shape->values_a_field; i++)
        if (seen(its, game, i) < 0 || seen(its, game, i) > shape->most[i / shape->values_a_field])
            its->fault = "an observation is out of its bounds";
}

void show_again(struct stepper *its)
{
    const riffle_steps steps = steps_of(its);
    if (!riffle_envs_reset(its->envs, NULL, (bool[MOST_STEPPED]){false}, &steps, NULL))
        its->fault = "a reset failed";
}
