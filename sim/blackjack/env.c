/* The contest game as an environment: an episode is one seat's games through a pack. */
#include "blackjack/game.h"
#include "blackjack/set_up.h"
#include "hands/dealer.h"

#include <stdio.h>

enum { STICKS, HITS };
enum { TOTAL, UP, SOFT_HAND, GAMES, SEEN, FIELDS = SEEN + TEN };

struct contest_env {
    riffle_study base;
    struct seats seats;
    int seat;
    enum objective objective;
};

struct pack_in_play {
    struct game game;
    int16_t shown[FIELDS];
    int counted;    /* the cards before this position are in those fields */
    int won;        /* since the last step */
    bool has_ended; /* which is shown at the next step, if the pack ends before any choice */
    uint8_t values[PACK_SIZE];
    struct packs_ahead ahead;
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
    *shape = (riffle_env_shape){.values_a_field = 1, sizeof(int16_t)};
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

static bool deal_to_seat(const struct contest_env *env, struct pack_in_play *pack, int start)
{
    const struct table *table = &env->seats.table;
    return rf_deal_game(table->players, pack->values, start, &pack->game) &&
           rf_play_turns(table, pack->values, env->seat, &pack->game);
}

/* Until the seat may draw, or the pack ends. */
static void play_on(const struct contest_env *env, struct pack_in_play *pack, bool sticks)
{
    const struct table *table = &env->seats.table;
    struct game *game = &pack->game;
    for (; sticks || hand_value(game->turn[env->seat].hand) >= BEST_TOTAL; sticks = false) {
        game->turns_taken++;
        if ((pack->has_ended = !rf_finish_game(table, pack->values, game)))
            return;
        const enum outcome outcome = outcome_for(game, env->seat, table->players);
        pack->won += (outcome == WIN) - ((outcome == LOSS) & (env->objective == BEST_MARGIN));
        pack->shown[GAMES]++;
        if ((pack->has_ended = !deal_to_seat(env, pack, game->end)))
            return;
    }
}

static void begin(const struct contest_env *env, struct pack_in_play *pack, uint64_t seed,
                  uint64_t number)
{
    const riffle_card *cards = rf_pack_ahead(&pack->ahead, seed, number);
    for (int t = 0; t < PACK_SIZE; t++)
        pack->values[t] = rank_value(RIFFLE_RANK(cards[t]));
    memset(pack->shown, 0, sizeof pack->shown);
    pack->counted = pack->won = 0;
    /* Four players cannot use a whole pack up. */
    pack->has_ended = !deal_to_seat(env, pack, 0);
    play_on(env, pack, false);
}

static void act(const struct contest_env *env, struct pack_in_play *pack, int action)
{
    struct game *game = &pack->game;
    struct hand *hand = &game->turn[env->seat].hand;
    if ((pack->has_ended |= action == HITS && game->end == PACK_SIZE))
        return;
    if (action == HITS)
        *hand = hand_with(*hand, pack->values[game->end++]);
    play_on(env, pack, action == STICKS);
}

/* A game that runs out of cards uses all that were left. */
static void show(const struct contest_env *env, struct pack_in_play *pack, int16_t shown[FIELDS])
{
    const struct game *game = &pack->game;
    for (const int end = pack->has_ended ? PACK_SIZE : game->end; pack->counted < end;)
        pack->shown[SEEN + pack->values[pack->counted++] - ACE]++;
    memcpy(shown, pack->shown, sizeof pack->shown);
    if (pack->has_ended)
        return;
    shown[TOTAL] = (int16_t)hand_value(game->turn[env->seat].hand);
    shown[UP] = (int16_t)game->up_card;
    shown[SOFT_HAND] = hand_is_soft(game->turn[env->seat].hand);
    shown[SEEN + pack->values[game->start + 2 * env->seats.table.players + 1] - ACE]--;
}

static void step(const riffle_study *study, const struct env_batch *batch)
{
    const struct contest_env *env = (const struct contest_env *)study;
    for (size_t i = 0; i < batch->count; i++) {
        struct pack_in_play *pack = (struct pack_in_play *)batch->states + i;
        batch->rewards[i] = 0;
        if (batch->move[i] == BEGINS_EPISODE) {
            begin(env, pack, batch->seed[i], batch->number[i]++);
            batch->is_over[i] = false;
        } else if (batch->move[i] != KEEPS_STILL) {
            act(env, pack, batch->move[i]);
            batch->is_over[i] = pack->has_ended;
            batch->rewards[i] = pack->won;
            pack->won = 0;
        }
        show(env, pack, (int16_t *)batch->observations + i * FIELDS);
    }
}

static const struct env_form FORM = {sizeof(struct pack_in_play), .allows_all = true, describe,
                                     step};

const struct study_kind RF_BLACKJACK_ENV = {"blackjack env", .size = sizeof(struct contest_env),
                                            .set_up = set_up, .env = &FORM};
