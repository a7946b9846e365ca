/* The casino game as an environment: an episode is one seat's bets and plays through a shoe. */
#include "casino/bets/ramp.h"
#include "casino/play/round.h"
#include "casino/setup/house_rules.h"
#include "casino/shoe/shoes.h"
#include "casino/solve/solver.h"
#include "result/study/study.h"
#include "settings/numbers.h"
#include "settings/strategies.h"

#include <stddef.h>
#include <stdio.h>

/* These follow a hand's own actions. */
enum { INSURES_BET = ACTIONS, DECLINES, FIRST_BET, MOST_BETS = RIFFLE_MAX_ACTIONS - FIRST_BET };
enum { TOTAL, UP, SOFT_HAND, PAIR_CARD, CARDS, HANDS, QUESTION, BET, SEEN, FIELDS = SEEN + TEN };

/* Those between are a round's phases, plus one. */
enum { WHAT_BET, PLAYS_FREE_BET = 2 + TAKES_TURNS, MAY_RESCUE };

struct casino_env {
    riffle_study base;
    struct casino_rules rules;
    struct cards whole;
    struct named_strategy others;
    int seat, bets, bet[MOST_BETS];
};

struct shoe_in_play {
    struct lone_shoe shoe;
    struct cards discards;  /* the cards of earlier rounds, all of which have been seen */
    int16_t drawn[TEN + 1]; /* those, and this round's */
    int bet;                /* or negative, between rounds */
    struct round round;
};

static bool solve_basic(const void *rules, const char *name, struct chart *chart,
                        riffle_error *error)
{
    (void)name;
    return rf_basic_strategy(rules, chart, error);
}

static bool read_bets(const riffle_settings *settings, struct casino_env *env, riffle_error *error)
{
    const size_t count = riffle_get_whole(settings, "bets");
    for (; !count && env->bets < 4; env->bets++)
        env->bet[env->bets] = 1 << env->bets;
    for (uint64_t bet; (size_t)env->bets < count; env->bet[env->bets++] = (int)bet)
        if (count > MOST_BETS ||
            !rf_parse_count(riffle_get_text(settings, "bets", (size_t)env->bets), &bet) ||
            bet > MOST_BET)
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "the bets are a list of up to %d whole numbers, each from 0 to %d",
                           MOST_BETS, MOST_BET);
    return true;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct casino_env *env = (struct casino_env *)study;
    const struct solved_strategies game = {"basic, stick:17",
                                           {{"basic", "basic"}},
                                           solve_basic,
                                           &env->rules,
                                           .hands = rf_hands_under(&env->rules, NULL)};
    if (!rf_read_house_rules(settings, &env->rules, error) || !read_bets(settings, env, error))
        return false;
    env->whole = shoe_of(&env->rules);
    env->seat = (int)riffle_get_whole(settings, "seat") - 1;
    return rf_check_seat(env->seat + 1, &env->rules, error) &&
           ((env->rules.players == 1 && !riffle_is_set(settings, "others")) ||
            rf_read_strategy(settings, "others", "others-chart", game, &env->others, study->note,
                             error));
}

static void describe(const riffle_study *study, riffle_env_shape *shape)
{
    const struct casino_env *env = (const struct casino_env *)study;
    char name[16];
    int most_bet = 1;
    *shape = (riffle_env_shape){.values_a_field = 1, sizeof(int16_t)};
    for (int action = 0; action < FIRST_BET; action++)
        rf_add_action(shape, action < ACTIONS        ? ACTION_NAMES[action]
                             : action == INSURES_BET ? "insure"
                                                     : "decline");
    for (int i = 0; i < env->bets; i++) {
        snprintf(name, sizeof name, "bet %d", env->bet[i]);
        rf_add_action(shape, name);
        most_bet = env->bet[i] > most_bet ? env->bet[i] : most_bet;
    }
    rf_add_field(shape, "total", BEST_TOTAL);
    rf_add_field(shape, "up", TEN);
    rf_add_field(shape, "soft", 1);
    rf_add_field(shape, "pair", TEN);
    rf_add_field(shape, "cards", BEST_TOTAL);
    rf_add_field(shape, "hands", MAX_HANDS);
    rf_add_field(shape, "question",
                 env->rules.rescues           ? MAY_RESCUE
                 : env->rules.has_free_splits ? PLAYS_FREE_BET
                                              : 1 + TAKES_TURNS);
    rf_add_field(shape, "bet", most_bet);
    for (int value = ACE; value <= TEN; value++) {
        snprintf(name, sizeof name, "seen_%s", UP_CARD_NAMES[value]);
        rf_add_field(shape, name, env->whole.of[value]);
    }
}

struct seat_at_shoe {
    const struct casino_env *env;
    struct shoe_in_play *play;
};

/* Cards that are shuffled back are no longer among those seen. */
static int draw(void *context)
{
    const struct seat_at_shoe *at = context;
    struct shoe_in_play *play = at->play;
    if (!play->shoe.left.count) {
        rf_shuffle_again(&play->shoe, &play->discards, &at->env->whole);
        for (int value = ACE; value <= TEN; value++) {
            const int left = play->drawn[value] - play->shoe.left.of[value];
            play->drawn[value] = (int16_t)(left > 0 ? left : 0);
        }
    }
    const int card = draw_from(&play->shoe);
    play->drawn[card]++;
    return card;
}

static void begin(const struct casino_env *env, struct shoe_in_play *play, uint64_t seed,
                  uint64_t number)
{
    play->shoe = (struct lone_shoe){seed, .number = number};
    rf_shuffle_again(&play->shoe, &env->whole, &env->whole);
    for (int t = 0; t < env->rules.burn; t++)
        draw_from(&play->shoe);
    memset(play->drawn, 0, sizeof play->drawn);
    play->bet = -1;
}

static int position_in(const struct casino_env *env, const struct shoe_in_play *play)
{
    return env->whole.count - (play->shoe.shuffles > 1 ? 0 : play->shoe.left.count);
}

/* Returns what the seat has won, if the round is over. */
static double act(const struct casino_env *env, struct shoe_in_play *play, int action)
{
    const struct casino_rules *rules = &env->rules;
    const struct dealing dealing = {rules, draw, .context = &(struct seat_at_shoe){env, play}};
    struct round *round = &play->round;
    if (action >= FIRST_BET) {
        play->bet = env->bet[action - FIRST_BET];
        for (int value = ACE; value <= TEN; value++)
            play->discards.of[value] = play->drawn[value];
        play->discards.count = position_in(env, play) - rules->burn;
        rf_deal_round(round, &dealing, rules->players);
    } else if (round->phase == TAKES_TURNS) {
        rf_take_action(round, &dealing, (enum action)action);
    } else {
        rf_answer_offer(round, &dealing, action != DECLINES);
    }
    while (round->phase != IS_OVER && round->spot != env->seat)
        rf_follow_strategy(round, &dealing,
                           &(struct casino_strategy){rules, .chart = &env->others.chart}, NULL);
    if (round->phase != IS_OVER)
        return 0;
    const int won = play->bet * rf_round_payout(round, rules, env->seat);
    play->bet = -1;
    return (double)won / units_a_bet(rules);
}

/* Between rounds. These return the legal actions. */
static uint64_t show_shoe(const struct casino_env *env, const struct shoe_in_play *play,
                          int16_t shown[FIELDS])
{
    memset(shown, 0, SEEN * sizeof *shown);
    memcpy(shown + SEEN, play->drawn + ACE, TEN * sizeof *shown);
    return position_in(env, play) < end_of_play(&env->rules)
               ? UINT64_MAX >> (RIFFLE_MAX_ACTIONS - env->bets) << FIRST_BET
               : 0;
}

static uint64_t show_hand(const struct shoe_in_play *play, int16_t shown[FIELDS])
{
    const struct round *round = &play->round;
    const struct hand hand = points_of(round->hand);
    shown[TOTAL] = (int16_t)hand_value(hand);
    shown[UP] = round->up;
    shown[SOFT_HAND] = hand_is_soft(hand);
    shown[PAIR_CARD] = (int16_t)pair_in(round->hand);
    shown[CARDS] = round->hand.cards;
    shown[HANDS] = (int16_t)(round->number ? round->fresh.hands : 1);
    shown[QUESTION] = (int16_t)(round->hand.marks & HAS_DOUBLED    ? MAY_RESCUE
                                : round->hand.marks & HAS_FREE_BET ? PLAYS_FREE_BET
                                                                   : 1 + round->phase);
    shown[BET] = (int16_t)play->bet;
    memcpy(shown + SEEN, play->drawn + ACE, TEN * sizeof *shown);
    if (round->hole)
        shown[SEEN + round->hole - ACE]--;
    return round->phase == TAKES_TURNS
               ? round->legal
               : 1U << DECLINES |
                     1U << (round->phase == OFFERS_INSURANCE ? INSURES_BET : SURRENDERS);
}

static void step(const riffle_study *study, const struct env_batch *batch)
{
    const struct casino_env *env = (const struct casino_env *)study;
    struct shoe_in_play *shoes = batch->states;
    uint64_t by_move[FIRST_BET + 2] = {0}; /* the last two are of those that bet, and of the rest */
    for (size_t i = batch->first; i < batch->end; i++) {
        const int move = batch->move[i];
        by_move[(move < FIRST_BET ? move : FIRST_BET) + (move >= KEEPS_STILL)] |=
            UINT64_C(1) << (i - batch->first);
        batch->rewards[i] = 0;
        for (size_t at = 0; at <= offsetof(struct shoe_in_play, round.stake[1]); at += 64)
            __builtin_prefetch((const char *)&shoes[i] + at);
    }
    /* Games that make the same move go together, so that their branches are foretold. */
    for (int move = 0; move <= FIRST_BET; move++)
        EACH_GAME_IN (i, by_move[move], batch)
            batch->rewards[i] = act(env, &shoes[i], batch->move[i]);
    EACH_GAME_IN (i, by_move[FIRST_BET + 1], batch)
        if (batch->move[i] == BEGINS_EPISODE)
            begin(env, &shoes[i], batch->seed[i], batch->number[i]++);
    uint64_t in_round = 0, between = 0;
    int16_t(*shown)[FIELDS] = batch->observations;
    for (size_t i = batch->first; i < batch->end; i++) {
        in_round |= (uint64_t)(shoes[i].bet >= 0) << (i - batch->first);
        between |= (uint64_t)(shoes[i].bet < 0) << (i - batch->first);
    }
    EACH_GAME_IN (i, in_round, batch)
        batch->legal[i] = show_hand(&shoes[i], shown[i]);
    EACH_GAME_IN (i, between, batch)
        batch->legal[i] = show_shoe(env, &shoes[i], shown[i]);
}

static const struct env_form FORM = {sizeof(struct shoe_in_play), BLOCK_PACKS, .describe = describe,
                                     step};

const struct study_kind RF_CASINO_ENV = {"casino env", .size = sizeof(struct casino_env),
                                         .set_up = set_up, .env = &FORM};
