/* Gongzhu as an environment: an episode is one seat's cards through a deal. */
#include "gongzhu/lineup.h"

#include <stdio.h>

/* An action is a card, by suit and then from the two up; or this, when cards may be exposed. */
enum { EXPOSES_NO_MORE = PACK_SIZE };

/* Each field is a set of cards. Seats are counted from the learner's, in the order of play. */
enum {
    HAND,
    TRICK,
    PLAYED,
    WON = PLAYED + GONGZHU_SEATS,
    LACKED = WON + GONGZHU_SEATS, /* by the other three */
    EXPOSED = LACKED + GONGZHU_SEATS - 1,
    EXPOSABLE = EXPOSED + GONGZHU_SEATS,
    FIELDS
};

struct gongzhu_env {
    riffle_study base;
    riffle_gongzhu_rules rules;
    struct player player[GONGZHU_SEATS];
    int seat;
};

/* All the games' come first, and then the packs that each has dealt ahead. */
struct seat_in_deal {
    struct deal_in_play play;
    riffle_cards exposable; /* that it has still to decide on */
    riffle_cards played[GONGZHU_SEATS];
    int plays; /* that are among those */
};

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct gongzhu_env *env = (struct gongzhu_env *)study;
    const size_t named = riffle_get_whole(settings, "others");
    env->seat = (int)riffle_get_whole(settings, "seat") - 1;
    if (named != 1 && named != GONGZHU_SEATS - 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the others are one player, or three in the order of their seats; not %zu",
                       named);
    for (int seat = 0, other = 0; seat < GONGZHU_SEATS; seat++)
        if (seat != env->seat &&
            !rf_read_built_in(riffle_get_text(settings, "others", (size_t)other++ % named),
                              " or expert:SAMPLES", &env->player[seat], error))
            return false;
    return rf_read_gongzhu_rules(settings, &env->rules, error);
}

static int fields_of(const struct gongzhu_env *env)
{
    return env->rules.expose ? FIELDS : EXPOSED;
}

static int bit_of_action(int action)
{
    return action / HAND_SIZE * SUIT_BITS + action % HAND_SIZE;
}

static uint64_t actions_of(riffle_cards cards)
{
    const int gap = SUIT_BITS - HAND_SIZE;
    return (cards & SPADES) | (cards & HEARTS) >> gap | (cards & DIAMONDS) >> 2 * gap |
           (cards & CLUBS) >> 3 * gap;
}

static void describe(const riffle_study *study, riffle_env_shape *shape)
{
    static const char *const NAMES[FIELDS] = {
        "hand",     "trick",     "played_0",  "played_1",  "played_2",  "played_3",
        "won_0",    "won_1",     "won_2",     "won_3",     "lacked_1",  "lacked_2",
        "lacked_3", "exposed_0", "exposed_1", "exposed_2", "exposed_3", "exposable"};
    const struct gongzhu_env *env = (const struct gongzhu_env *)study;
    *shape = (riffle_env_shape){.values_a_field = PACK_SIZE, sizeof(int8_t)};
    for (int action = 0; action < PACK_SIZE; action++) {
        char name[16];
        snprintf(name, sizeof name, "%c%d", BIT_NAME(bit_of_action(action)));
        rf_add_action(shape, name);
    }
    if (env->rules.expose)
        rf_add_action(shape, "expose no more");
    for (int field = 0; field < fields_of(env); field++)
        rf_add_field(shape, NAMES[field], 1);
}

/* All decide at once, so the others' cards are not shown until the seat has done. */
static void end_exposing(const struct gongzhu_env *env, struct seat_in_deal *its)
{
    for (int seat = 0; env->rules.expose && !its->exposable && seat < GONGZHU_SEATS; seat++)
        if (seat != env->seat)
            its->play.table.exposed[seat] =
                rf_built_in_exposure(&env->player[seat], env->rules.teams, &its->play.deal, seat);
}

static void begin(const struct gongzhu_env *env, struct seat_in_deal *its,
                  struct packs_ahead *ahead, uint64_t seed, uint64_t number)
{
    const struct deal deal = rf_deal_of_pack(seed, number, pack_ahead(ahead, seed, number));
    its->play = (struct deal_in_play){
        deal, {env->rules, .winner = rf_first_leader(env->rules.lead, &deal)}};
    its->exposable = when(env->rules.expose, deal.hands[env->seat] & EXPOSABLE_CARDS);
    its->plays = 0;
    memset(its->played, 0, sizeof its->played);
    end_exposing(env, its);
}

static void act(const struct gongzhu_env *env, struct seat_in_deal *its, int action)
{
    const riffle_cards card = action == EXPOSES_NO_MORE ? 0 : card_at(bit_of_action(action));
    if (!its->exposable) {
        lay_card(&its->play.table, card);
        return;
    }
    its->play.table.exposed[env->seat] |= card;
    its->exposable = card ? its->exposable & ~card : 0;
    end_exposing(env, its);
}

/* Of the deal, it is given only the seat's own hand. Returns the legal actions. */
static uint64_t show(const struct gongzhu_env *env, struct seat_in_deal *its, riffle_cards dealt,
                     int8_t *shown)
{
    const riffle_gongzhu_table *table = &its->play.table;
    for (; its->plays < table->plays; its->plays++)
        its->played[table->seat_of_play[its->plays]] |= card_at(table->bit_of_play[its->plays]);
    riffle_cards field[FIELDS] = {dealt & ~table->played,
                                  table->trick, [EXPOSABLE] = its->exposable};
    for (int after = 0; after < GONGZHU_SEATS; after++) {
        const int seat = (env->seat + after) % GONGZHU_SEATS;
        field[PLAYED + after] = its->played[seat];
        field[WON + after] = table->won[seat];
        field[EXPOSED + after] = table->exposed[seat];
        if (after)
            field[LACKED + after - 1] = table->lacks[seat];
    }
    for (int i = 0; i < fields_of(env); i++, shown += PACK_SIZE)
        spread_bits(actions_of(field[i]), PACK_SIZE, shown);
    return its->exposable ? actions_of(its->exposable) | UINT64_C(1) << EXPOSES_NO_MORE
                          : actions_of(legal_cards(table, field[HAND]));
}

static void step(const riffle_study *study, const struct env_batch *batch)
{
    const struct gongzhu_env *env = (const struct gongzhu_env *)study;
    struct seat_in_deal *all = batch->states;
    struct packs_ahead *ahead = (struct packs_ahead *)(all + batch->count);
    struct deal_in_play *going[HEURISTIC_BATCH];
    int count = 0;
    for (size_t i = batch->first; i < batch->end; i++) {
        if (batch->move[i] == BEGINS_EPISODE)
            begin(env, &all[i], &ahead[i], batch->seed[i], batch->number[i]++);
        else if (batch->move[i] != KEEPS_STILL)
            act(env, &all[i], batch->move[i]);
        going[count] = &all[i].play;
        count += !all[i].exposable;
    }
    rf_play_until(batch->kernel, env->player, env->seat, going, count);
    for (size_t i = batch->first; i < batch->end; i++) {
        batch->legal[i] =
            show(env, &all[i], all[i].play.deal.hands[env->seat],
                 (int8_t *)batch->observations + i * (size_t)fields_of(env) * PACK_SIZE);
        batch->rewards[i] = batch->legal[i] || batch->move[i] == KEEPS_STILL
                                ? 0
                                : outcome_for_seat(&all[i].play.table, env->seat);
    }
}

static const struct env_form FORM = {sizeof(struct seat_in_deal) + sizeof(struct packs_ahead),
                                     HEURISTIC_BATCH, .describe = describe, step};

const struct study_kind RF_GONGZHU_ENV = {"gongzhu env", .size = sizeof(struct gongzhu_env),
                                          .set_up = set_up, .env = &FORM};
