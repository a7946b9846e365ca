/* Many games in which the caller takes one seat, stepped together. docs/environments.md says what
 * each observation and action means. */
#ifndef RIFFLE_ENVS_H
#define RIFFLE_ENVS_H

#include <riffle/settings.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { RIFFLE_MAX_ENVS = 1 << 20, RIFFLE_MAX_ACTIONS = 64, RIFFLE_MAX_FIELDS = 32 };

/* The library owns these. Later versions add fields at the end. */
typedef struct riffle_env_shape {
    int actions;
    int fields, values_a_field; /* of one observation */
    int value_size;             /* in bytes, of a signed integer */
    bool is_by_field; /* the array has one field of every game, and then the next; or else game by
                         game */
    char action_name[RIFFLE_MAX_ACTIONS][16];
    char field_name[RIFFLE_MAX_FIELDS][16];
    int most[RIFFLE_MAX_FIELDS]; /* of each field's values, whose least is 0 */
} riffle_env_shape;

/* The caller's arrays, with an item for each game. */
typedef struct riffle_steps {
    void *observations;
    double *rewards;
    bool *terminated;
    int8_t *masks; /* a 1 or a 0 for each action, as it is legal next; or NULL */
} riffle_steps;

/* One thread may use them at a time. */
typedef struct riffle_envs riffle_envs;

/* The settings are for "gymnasium env", "blackjack env", "casino env" or "gongzhu env". */
riffle_envs *riffle_envs_new(const riffle_settings *settings, size_t count, riffle_error *error);

/* Accepts NULL. */
void riffle_envs_free(riffle_envs *envs);

const riffle_env_shape *riffle_envs_shape(const riffle_envs *envs);

/* Begins an episode in each game that is `chosen`, or with NULL in all. With seeds, that is the
 * seed's first; with NULL, the next. The first call needs seeds, and must choose all. */
bool riffle_envs_reset(riffle_envs *envs, const uint64_t seeds[], const bool chosen[],
                       const riffle_steps *steps, riffle_error *error);

/* Takes an action in each game. One that has terminated ignores its action, and begins its next
 * episode instead. If any action is illegal, no game moves. */
bool riffle_envs_step(riffle_envs *envs, const int64_t actions[], const riffle_steps *steps,
                      riffle_error *error);

/* The bytes that hold every game. To copy the games, write these over those of others that have the
 * same settings and count, in the same build of the library. */
void *riffle_envs_state(riffle_envs *envs, size_t *size);

#ifdef __cplusplus
}
#endif
#endif
