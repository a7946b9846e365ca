/* Keeps the seeds and episodes of many games, and holds a learner to the legal actions. */
#include "result/study/study.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct riffle_envs {
    riffle_study *study;
    riffle_env_shape shape;
    struct env_batch batch;
    uint64_t *seed;
    uint8_t *move;
    bool *has_begun;
    size_t state_size;
    char *state; /* which all of those point into */
};

void riffle_envs_free(riffle_envs *envs)
{
    if (!envs)
        return;
    riffle_study_free(envs->study);
    free(envs->state);
    free(envs);
}

static bool lay_out(riffle_envs *envs, size_t count, riffle_error *error)
{
    const size_t room = (count + BLOCK_PACKS - 1) / BLOCK_PACKS * BLOCK_PACKS,
                 of_runner = (3 * sizeof(uint64_t) + 3) * room;
    const struct env_form *form = envs->study->kind->env;
    envs->state_size = of_runner + form->state_size * (form->is_in_blocks ? room : count);
    if (!(envs->state = rf_allocate(envs->state_size, error)))
        return false;
    envs->seed = (uint64_t *)envs->state;
    envs->move = (uint8_t *)(envs->seed + 3 * room);
    envs->has_begun = (bool *)(envs->move + 2 * room);
    envs->batch = (struct env_batch){count,
                                     .kernel = KERNEL_PORTABLE,
                                     envs->state + of_runner,
                                     envs->move,
                                     envs->seed,
                                     envs->seed + room,
                                     envs->seed + 2 * room,
                                     .is_over = envs->move + room};
    memset(envs->move, KEEPS_STILL, room);
    form->describe(envs->study, &envs->shape);
    return rf_choose_kernel(riffle_get_text(envs->study->settings, "kernel", 0),
                            &envs->batch.kernel, error);
}

riffle_envs *riffle_envs_new(const riffle_settings *settings, size_t count, riffle_error *error)
{
    const struct study_kind *kind =
        settings ? rf_study_kind_named(settings->command.text, NULL) : NULL;
    if (!kind || !kind->env)
        rf_fail(error, RIFFLE_BAD_SETTING, "the settings are not an environment's");
    else if (count < 1 || count > RIFFLE_MAX_ENVS)
        rf_fail(error, RIFFLE_BAD_SETTING, "1 to %d environments step together, not %zu",
                RIFFLE_MAX_ENVS, count);
    else {
        riffle_envs *envs = rf_allocate(sizeof *envs, error);
        if (envs && (envs->study = rf_new_study(rf_copy_settings(settings, error), error)) &&
            lay_out(envs, count, error))
            return envs;
        riffle_envs_free(envs);
    }
    return NULL;
}

const riffle_env_shape *riffle_envs_shape(const riffle_envs *envs)
{
    return envs ? &envs->shape : NULL;
}

void *riffle_envs_state(riffle_envs *envs, size_t *size)
{
    if (size)
        *size = envs ? envs->state_size : 0;
    return envs ? envs->state : NULL;
}

static bool check_arrays(const riffle_envs *envs, const riffle_steps *steps, riffle_error *error)
{
    return (envs && steps && steps->observations && steps->rewards && steps->terminated) ||
           rf_fail(error, RIFFLE_BAD_SETTING, "the environments, or an array for a step, is NULL");
}

static void make_moves(riffle_envs *envs, const riffle_steps *steps)
{
    const struct env_form *form = envs->study->kind->env;
    const int actions = envs->shape.actions;
    struct env_batch batch = envs->batch;
    batch.observations = steps->observations;
    batch.rewards = steps->rewards;
    for (batch.first = 0; batch.first < batch.count; batch.first = batch.end) {
        batch.end =
            batch.count - batch.first < form->at_once ? batch.count : batch.first + form->at_once;
        form->step(envs->study, &batch);
    }
    for (size_t i = 0; !form->allows_all && i < batch.count; i++) {
        batch.is_over[i] = !batch.legal[i];
        /* After an episode's end any action will do, and a learner may take one from the mask. */
        batch.legal[i] |= -(uint64_t)batch.is_over[i];
        if (steps->masks)
            spread_bits(batch.legal[i], actions, steps->masks + i * (size_t)actions);
    }
    if (form->allows_all && steps->masks)
        memset(steps->masks, 1, batch.count * (size_t)actions);
    memcpy(steps->terminated, batch.is_over, batch.count);
}

bool riffle_envs_reset(riffle_envs *envs, const uint64_t seeds[], const bool chosen[],
                       const riffle_steps *steps, riffle_error *error)
{
    if (!check_arrays(envs, steps, error))
        return false;
    if (!*envs->has_begun && (!seeds || chosen))
        return rf_fail(error, RIFFLE_BAD_SETTING, "the first reset must seed every environment");
    for (size_t i = 0; i < envs->batch.count; i++) {
        envs->move[i] = !chosen || chosen[i] ? BEGINS_EPISODE : KEEPS_STILL;
        if (seeds && envs->move[i] == BEGINS_EPISODE) {
            envs->seed[i] = seeds[i];
            envs->batch.number[i] = 0;
        }
    }
    *envs->has_begun = true;
    make_moves(envs, steps);
    return true;
}

static uint64_t legal_in(const riffle_envs *envs, size_t game)
{
    const uint64_t all = UINT64_MAX >> (RIFFLE_MAX_ACTIONS - envs->shape.actions);
    return envs->study->kind->env->allows_all ? all : all & envs->batch.legal[game];
}

static bool check_action(const riffle_envs *envs, size_t game, int64_t action, riffle_error *error)
{
    const riffle_env_shape *shape = &envs->shape;
    const bool exists = action >= 0 && action < shape->actions;
    if (envs->batch.is_over[game] || (exists && legal_in(envs, game) >> action & 1))
        return true;
    char where[48] = "", name[48] = "", legal[RIFFLE_MAX_ACTIONS * 24] = "";
    if (envs->batch.count > 1)
        snprintf(where, sizeof where, "in environment %zu, ", game);
    if (exists)
        snprintf(name, sizeof name, " (%s)", shape->action_name[action]);
    for (int its = 0; its < shape->actions; its++)
        if (legal_in(envs, game) >> its & 1)
            sprintf(strchr(legal, '\0'), "%s%d (%s)", *legal ? ", " : "", its,
                    shape->action_name[its]);
    return rf_fail(error, RIFFLE_BAD_INPUT,
                   "%saction %" PRId64 "%s is not legal now; these are: %.800s", where, action,
                   name, legal);
}

/* Returns false if some action may be illegal. Its loops have no branch, so that they go in lanes.
 */
static bool read_actions(riffle_envs *envs, const int64_t *restrict actions)
{
    const size_t count = envs->batch.count;
    const uint8_t *restrict is_over = envs->batch.is_over;
    uint8_t *restrict move = envs->move, most = 0;
    uint64_t bits = 0, illegal = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= (uint64_t)actions[i];
        move[i] = (uint8_t)actions[i];
    }
    for (size_t i = 0; !envs->study->kind->env->allows_all && i < count; i++)
        illegal |= ~envs->batch.legal[i] >> move[i] % RIFFLE_MAX_ACTIONS;
    for (size_t i = 0; i < count; i++) {
        most = move[i] > most ? move[i] : most;
        move[i] |= (uint8_t)-is_over[i]; /* BEGINS_EPISODE */
    }
    return bits <= UINT8_MAX && most < envs->shape.actions && !(illegal & 1);
}

bool riffle_envs_step(riffle_envs *envs, const int64_t actions[], const riffle_steps *steps,
                      riffle_error *error)
{
    if (!check_arrays(envs, steps, error))
        return false;
    if (!actions || !*envs->has_begun)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a step needs actions, and a reset before it");
    for (size_t i = read_actions(envs, actions) ? envs->batch.count : 0; i < envs->batch.count; i++)
        if (!check_action(envs, i, actions[i], error))
            return false;
    make_moves(envs, steps);
    return true;
}
