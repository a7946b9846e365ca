/* Steps any environments, and holds them to what all must do. */
#pragma once

#include "reference/judges/picked_settings.h"

#include <riffle/envs.h>

enum { MOST_STEPPED = 300 }; /* past the widest batch */

struct stepper {
    riffle_envs *envs; /* NULL if the settings were refused */
    const riffle_env_shape *shape;
    struct chooser chooser;
    const char *fault;
    int count;
    uint64_t seed[MOST_STEPPED];
    int64_t action[MOST_STEPPED], observations[MOST_STEPPED * 128];
    double reward[MOST_STEPPED];
    bool is_over[MOST_STEPPED];
    int8_t masks[MOST_STEPPED * RIFFLE_MAX_ACTIONS];
};

/* It takes over the settings, and resets the games. There is only one stepper. */
struct stepper *start_stepper(riffle_settings *settings, int count, struct chooser chooser,
                              uint64_t seed);

/* Returns its fault. */
const char *end_stepper(struct stepper *its);

/* One value of a game's observation. */
int seen(const struct stepper *its, int game, int index);

/* Gives each game a legal action. */
void choose_any(struct stepper *its);

/* Now and then it first tries an illegal action, which must change nothing. */
void take_step(struct stepper *its);

/* A reset of no game. */
void show_again(struct stepper *its);
