/* The contest game as an environment: an episode is one seat's games through a pack. */
#include "blackjack/set_up.h"
#include "blackjack/step.h"
#include "hands/dealer.h"

#include <stdio.h>

struct contest_env {
    riffle_study base;
    struct seats seats;
    int seat;
    enum objective objective;
};

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct contest_env *env = (struct contest_env *)study;
    env->seat = (int)riffle_get_whole(settings, "seat") - 1;
    env->objective = (enum objective)riffle_get_whole(settings, "objective");
    return rf_read_seats(study, &env->seats, error);
}

static void describe(const riffle_study *study, riffle_env_shape *shape)
{
    (void)study;
    *shape = (riffle_env_shape){.values_a_field = 1, sizeof(int16_t), .is_by_field = true};
    rf_add_action(shape, "stick");
    rf_add_action(shape, "hit");
    rf_add_field(shape, "total", BEST_TOTAL - 1);
    rf_add_field(shape, "up", TEN);
    rf_add_field(shape, "soft", 1);
    rf_add_field(shape, "games", MAX_GAMES);
    for (int value = ACE; value <= TEN; value++) {
        char name[16];
        snprintf(name, sizeof name, "seen_%s", UP_CARD_NAMES[value]);
        rf_add_field(shape, name, full_shoe(1).of[value]);
    }
}

static void put_pack(const riffle_card cards[PACK_SIZE], struct block *values, size_t lane)
{
    uint8_t its[PACK_SIZE];
    for (int t = 0; t < PACK_SIZE; t++)
        its[t] = rank_value(RIFFLE_RANK(cards[t]));
    _Pragma("GCC unroll 13") for (int t = 0; t < PACK_SIZE; t++) values->at[t][lane] = its[t];
}

/* The blocks of packs in play come first, and then those that each game has dealt ahead. */
static void step(const riffle_study *study, const struct env_batch *batch)
{
    const struct contest_env *env = (const struct contest_env *)study;
    struct stepped_packs *packs = batch->states;
    struct packs_ahead *ahead = (void *)(packs + (batch->count + BLOCK_PACKS - 1) / BLOCK_PACKS);
    const uint8_t *const end = batch->move + batch->count;
    for (int pass = 0; pass < 2; pass++) {
        for (const uint8_t *at = batch->move; (at = memchr(at, BEGINS_EPISODE, (size_t)(end - at)));
             at++) {
            const size_t i = (size_t)(at - batch->move);
            if (!pass) {
                __builtin_prefetch(ahead[i].pack[batch->number[i] % PACKS_AHEAD]);
                __builtin_prefetch(ahead[i].pack[batch->number[i] % PACKS_AHEAD] + PACK_SIZE - 1);
                continue;
            }
            put_pack(pack_ahead(&ahead[i], batch->seed[i], batch->number[i]++),
                     &packs[i / BLOCK_PACKS].values, i % BLOCK_PACKS);
        }
    }
    KERNEL_PICK(batch->kernel, rf_step_contest)
    (&(struct contest_step){batch->count, &env->seats.table, env->seat, env->objective, packs,
                            batch->move, batch->observations, batch->rewards, batch->is_over});
}

static const struct env_form FORM = {sizeof(struct stepped_packs) / BLOCK_PACKS +
                                         sizeof(struct packs_ahead),
                                     RIFFLE_MAX_ENVS,
                                     .is_in_blocks = true,
                                     .allows_all = true,
                                     describe,
                                     step};

const struct study_kind RF_BLACKJACK_ENV = {"blackjack env", .size = sizeof(struct contest_env),
                                            .set_up = set_up, .env = &FORM};
