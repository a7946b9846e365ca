/* Sets Gongzhu's environment beside the reference, and moves the cards that it hides. */
#include "gongzhu/players/players.h"
#include "reference/judges/env_judge.h"
#include "reference/judges/judge.h"
#include "reference/judges/stepper.h"
#include "result/study/study.h"

enum {
    HAND,
    TRICK,
    PLAYED,
    WON = PLAYED + 4,
    LACKED = WON + 4,
    EXPOSED = LACKED + 3,
    EXPOSABLE = EXPOSED + 4
};

static struct reference_card card_numbered(int action)
{
    return (struct reference_card){"SHDC"[action / 13], (action % 13 + 1) % 13 + 1};
}

static uint64_t set_seen(const struct stepper *its, int game, int field)
{
    uint64_t set = 0;
    for (int card = 0; field < its->shape->fields && card < PACK_SIZE; card++)
        set |= seen(its, game, field * PACK_SIZE + card) ? reference_bit(card_numbered(card)) : 0;
    return set;
}

/* The other seats pass their unplayed cards round, and the seat is shown the table again. */
static bool hides_other_hands(struct stepper *its, int seat)
{
    static int64_t before[COUNT_OF(its->observations)];
    size_t size;
    char *state = riffle_envs_state(its->envs, &size);
    /* The first game's deal starts the games' states, which end these bytes. */
    struct deal_in_play *play =
        (void *)(state + size -
                 (size_t)its->count * rf_study_kind_named("gongzhu env", NULL)->env->state_size);
    const struct deal deal = play->deal;
    const riffle_cards played = play->table.played;
    const size_t bytes = (size_t)its->count * (size_t)its->shape->fields * PACK_SIZE;
    for (int after = 1; after < 4; after++)
        play->deal.hands[(seat + after) % 4] = (deal.hands[(seat + after) % 4] & played) |
                                               (deal.hands[(seat + after % 3 + 1) % 4] & ~played);
    play->deal.seed++;
    memcpy(before, its->observations, bytes);
    show_again(its);
    play->deal = deal;
    return memcmp(before, its->observations, bytes) == 0;
}

static int score_in(uint64_t won, const char *scoring, uint64_t exposed)
{
    struct reference_card pile[PACK_SIZE];
    int size = 0;
    for (int card = 0; card < PACK_SIZE; card++)
        if (won & reference_bit(card_numbered(card)))
            pile[size++] = card_numbered(card);
    return exposed ? reference_exposed_pile(pile, size, exposed)
                   : reference_pile(pile, size, scoring);
}

static void play_deal(struct stepper *its, struct reference_deal deal, int seat,
                      const char *scoring, bool exposes)
{
    const int last = its->count - 1;
    struct reference_card plays[PACK_SIZE] = {0};
    uint64_t hands[4] = {0}, won[4] = {0}, lacked = 0;
    for (int i = 0; i < PACK_SIZE; i++)
        hands[i / 13] |= reference_bit(deal.hand[i / 13][i % 13]);
    deal.exposed =
        exposes ? reference_exposure(&deal, (const int8_t *)&RF_HEURISTIC_EXPOSURE) & ~hands[seat]
                : 0;
    while (!its->is_over[last] && !its->fault) {
        uint64_t played = 0;
        for (int after = 0; after < 4; after++)
            played |= set_seen(its, last, PLAYED + after);
        const bool is_exposing = set_seen(its, last, EXPOSABLE);
        if (set_seen(its, last, HAND) != (hands[seat] & ~played) ||
            set_seen(its, last, TRICK) & ~played ||
            count_cards(set_seen(its, last, TRICK)) != count_cards(played) % 4 ||
            (is_exposing && (played || set_seen(its, last, EXPOSED + 1))))
            its->fault = "the seat is shown the wrong cards";
        for (int after = 1; after < 4; after++)
            lacked |= set_seen(its, last, LACKED + after - 1) & hands[(seat + after) % 4] & ~played;
        if (lacked || (!choose(its->chooser, 4) && !hides_other_hands(its, seat)))
            its->fault = "what the seat is shown of the other hands is wrong";
        choose_any(its);
        if (!is_exposing)
            plays[count_cards(played)] = card_numbered((int)its->action[last]);
        else if (its->action[last] < PACK_SIZE)
            deal.exposed |= reference_bit(card_numbered((int)its->action[last]));
        take_step(its);
    }
    bool agrees = reference_tricks(deal, plays, won);
    int outcome = 0;
    for (int after = 0; after < 4; after++) {
        const int whose = (seat + after) % 4;
        agrees &= set_seen(its, last, WON + after) == won[whose] &&
                  set_seen(its, last, PLAYED + after) == hands[whose] &&
                  set_seen(its, last, EXPOSED + after) == (deal.exposed & hands[whose]);
        outcome += (after && !deal.teams ? 0
                    : after % 2          ? -1
                                         : 1) *
                   score_in(won[whose], scoring, deal.exposed);
    }
    if (!its->fault && !(agrees && its->reward[last] == outcome))
        its->fault = "a deal is not the reference's";
}

const char *gongzhu_env_fault(struct chooser chooser, uint64_t seed)
{
    const bool exposes = choose(chooser, 2), teams = choose(chooser, 2);
    const char *lead = (const char *[]){"rotate", "S2", "C2"}[choose(chooser, 3)],
               *scoring = (const char *[]){"common", "p1148",
                                           "scrofazero"}[exposes ? 0 : choose(chooser, 3)];
    const int seat = choose(chooser, 4);
    const unsigned heuristic_seats = (unsigned)choose(chooser, 16);
    riffle_settings *settings = riffle_settings_new("gongzhu env", NULL);
    set_to(settings, "expose", exposes ? "true" : "false");
    set_to(settings, "teams", teams ? "true" : "false");
    set_to(settings, "lead", "%s", lead);
    set_to(settings, "scoring", "%s", scoring);
    set_to(settings, "seat", "%d", seat + 1);
    set_to(settings, "kernel", "%s", rf_kernel_id(only_kernel % KERNELS));
    for (int other = 0; other < 4; other++)
        if (other != seat)
            set_to(settings, "others", heuristic_seats >> other & 1 ? "heuristic" : "random");
    struct stepper *its = start_stepper(
        settings, 1 + choose(chooser, is_large_case(seed, 64) ? MOST_STEPPED : 3), chooser, seed);
    for (uint64_t number = 0, deals = choose(chooser, 4) ? 1 : 3; number < deals; number++) {
        struct reference_deal deal = reference_deal(its->seed[its->count - 1], number, lead);
        deal.teams = teams;
        deal.heuristic_seats = heuristic_seats;
        play_deal(its, deal, seat, scoring, exposes);
        choose_any(its);
        take_step(its);
    }
    return end_stepper(its);
}
