/* Sets the environments beside the reference. */
#include "reference/judges/env_judge.h"

#include "reference/judges/judge.h"
#include "reference/judges/stepper.h"

#include <math.h>
#include <string.h>

const char *gymnasium_env_fault(struct chooser chooser, uint64_t seed)
{
    const struct reference_gymnasium rules = {.natural = choose(chooser, 2),
                                              .sab = choose(chooser, 2)};
    riffle_settings *settings = riffle_settings_new("gymnasium env", NULL);
    set_to(settings, "natural", rules.natural ? "true" : "false");
    set_to(settings, "sab", rules.sab ? "true" : "false");
    set_to(settings, "kernel", "%s", rf_kernel_id(only_kernel % KERNELS));
    struct stepper *its = start_stepper(
        settings, 1 + choose(chooser, is_large_case(seed, 8) ? MOST_STEPPED : 8), chooser, seed);
    struct reference_gymnasium plain[MOST_STEPPED] = {0};
    double reward[MOST_STEPPED] = {0};
    for (int i = 0; i < its->count; i++) {
        plain[i] = rules;
        plain[i].seed = its->seed[i];
        reward[i] = reference_gymnasium_step(&plain[i], false);
    }
    for (int steps = 0; steps < 8 && !its->fault; steps++) {
        for (int i = 0; i < its->count; i++) {
            if (seen(its, i, 0) != plain[i].total || seen(its, i, 1) != plain[i].up ||
                seen(its, i, 2) != plain[i].is_soft || its->reward[i] != reward[i] ||
                its->is_over[i] == plain[i].is_playing)
                its->fault = "a step is not the reference's";
            its->action[i] = choose(chooser, 2);
            reward[i] = reference_gymnasium_step(&plain[i], its->action[i]);
        }
        take_step(its);
    }
    return end_stepper(its);
}

/* Whether the fields from `first` on count just the cards before some position, but for a hidden
 * one. Returns that position, or -1. */
static int position_seen(const struct stepper *its, int game, int first, const int cards[],
                         int size, int hidden)
{
    int left[TEN + 1], count = 0, t = 0;
    for (int value = ACE; value <= TEN; value++)
        count += left[value] = seen(its, game, first + value - ACE);
    for (; t < size && (count || t == hidden); t++) {
        count -= t != hidden;
        if (t != hidden && left[cards[t] == 11 ? ACE : cards[t]]-- == 0)
            return -1;
    }
    return count ? -1 : t;
}

/* The last game is judged, and the others keep step with it. */
static void play_pack(struct stepper *its, const struct reference_table *plain, int seat,
                      bool counts_losses, uint64_t number)
{
    enum { TOTAL, UP, IS_SOFT, GAMES, SEEN };
    const int last = its->count - 1;
    char letters[PACK_SIZE + 1];
    int cards[PACK_SIZE];
    reference_letters(its->seed[last], number, letters);
    for (int t = 0; t < PACK_SIZE; t++)
        cards[t] = rank_value((int)(strchr(RANK_LETTERS, letters[t]) - RANK_LETTERS) + 1);
    const struct reference_counts counts = reference_blackjack(plain, letters);
    double won = 0;
    for (; !its->is_over[last] && !its->fault; won += its->reward[last]) {
        const int up = seen(its, last, UP), games = seen(its, last, GAMES),
                  hole = (games ? counts.game[games - 1].end : 0) + 2 * plain->players + 1;
        if (up && position_seen(its, last, SEEN, cards, PACK_SIZE, hole) <= hole)
            its->fault = "the cards seen are not those dealt, less the hole card";
        choose_any(its);
        its->action[last] =
            plain->strategy[seat]
                .draws[seen(its, last, IS_SOFT)][seen(its, last, TOTAL)][up == ACE ? 11 : up];
        take_step(its);
    }
    if (!its->fault && (won != counts.seat[seat].wins - counts_losses * counts.seat[seat].losses ||
                        seen(its, last, GAMES) != counts.games))
        its->fault = "a pack's rewards are not the reference's";
}

const char *contest_env_fault(struct chooser chooser, uint64_t seed)
{
    const int sticks_at = choose(chooser, 2) * (1 + choose(chooser, 20));
    const struct chart own = pick_contest_chart(chooser),
                       others = sticks_at ? rf_threshold_chart(sticks_at, sticks_at + 1)
                                          : pick_contest_chart(chooser);
    struct reference_table plain = {.players = 1 + choose(chooser, MAX_PLAYERS)};
    const int seat = choose(chooser, plain.players), counts_losses = choose(chooser, 2);
    for (int i = 0; i < plain.players; i++)
        plain.strategy[i] = reference_of_chart(i == seat ? &own : &others);
    riffle_settings *settings = riffle_settings_new("blackjack env", NULL);
    set_to(settings, "players", "%d", plain.players);
    set_to(settings, "seat", "%d", seat + 1);
    set_to(settings, "objective", counts_losses ? "margin" : "wins");
    set_to(settings, "kernel", "%s", rf_kernel_id(only_kernel % KERNELS));
    if (sticks_at)
        set_to(settings, "others", "stick:%d/%d", sticks_at, sticks_at + 1);
    else
        set_chart(settings, "others", &others);
    struct stepper *its =
        start_stepper(settings, 1 + choose(chooser, is_large_case(seed, 16) ? 2 * BLOCK_PACKS : 2),
                      chooser, seed);
    for (uint64_t number = 0, packs = is_large_case(seed, 31) ? 34 : 2; number < packs; number++) {
        play_pack(its, &plain, seat, counts_losses, number);
        choose_any(its);
        take_step(its);
    }
    return end_stepper(its);
}

enum { TOTAL, UP, IS_SOFT, PAIR_CARD, CARDS, HANDS, QUESTION, BET, SEEN };
enum { INSURE = ACTIONS, DECLINE, BET_OF_3 };

/* From the observation alone. */
static int action_by_chart(const struct stepper *its, int game,
                           const struct casino_strategy *strategy, bool insures)
{
    const int question = seen(its, game, QUESTION), is_soft = seen(its, game, IS_SOFT);
    if (question < 2)
        return !question ? BET_OF_3 : insures ? INSURE : DECLINE;
    const struct hand_state hand = {DECIDING,
                                    NO_ACTION,
                                    (uint8_t)(seen(its, game, TOTAL) - is_soft * ACE_BONUS),
                                    is_soft,
                                    (uint8_t)seen(its, game, CARDS),
                                    (uint8_t)seen(its, game, PAIR_CARD),
                                    (uint8_t)seen(its, game, HANDS),
                                    question == 4   ? HAS_FREE_BET
                                    : question == 5 ? HAS_DOUBLED
                                                    : 0};
    const int action = (int)rf_decide(strategy, NULL, hand, seen(its, game, UP));
    return question == 2 && action != SURRENDERS ? DECLINE : action;
}

static void play_shoe(struct stepper *its, const struct reference_casino *plain,
                      const struct casino_strategy *strategy, bool insures, uint64_t number)
{
    static struct reference_rounds played;
    const int last = its->count - 1;
    int cards[MAX_SHOE], round = 0;
    const int size =
        reference_shoe(its->seed[last], number, plain->decks, plain->tens_removed, cards);
    reference_play_shoe(plain, cards, its->seed[last], number, &played);
    while (!its->is_over[last] && !its->fault && round < played.rounds) {
        const int start = played.round[round].start - plain->burn,
                  is_dealt = seen(its, last, QUESTION) > 0,
                  hole = is_dealt && plain->peek ? start + 2 * plain->players + 1 : -1,
                  position =
                      position_seen(its, last, SEEN, cards + plain->burn, size - plain->burn, hole);
        if ((is_dealt ? position <= start + 2 * plain->players : position != start) &&
            !(played.reshuffles && round == played.rounds - 1))
            its->fault = "the cards seen are not those dealt, less the hole card";
        choose_any(its);
        its->action[last] = action_by_chart(its, last, strategy, insures);
        take_step(its);
        const double net =
            seen(its, last, QUESTION) ? 0 : played.round[round++].net[plain->studied - 1];
        if (!its->fault && fabs(its->reward[last] - 3 * net) > 1e-9)
            its->fault = "a round's reward is not the reference's";
    }
    if (!its->fault && (round != played.rounds || !its->is_over[last]))
        its->fault = "the shoe did not end at the cut";
}

const char *casino_env_fault(struct chooser chooser, uint64_t seed)
{
    static struct casino_table table;
    static struct reference_casino plain, others;
    pick_table(&table, chooser.pick, chooser.source);
    table.rules.has_suited_bonus = table.rules.is_face_down = table.rules.dealer_plays_out = false;
    table.rules.rounds = 0;
    memset(table.others->from_cards, 0, sizeof table.others->from_cards);
    const struct casino_strategy strategy = {&table.rules, .chart = &table.chart};
    const bool insures = choose(chooser, 2);
    reference_of_strategy(&strategy, &plain);
    reference_of_strategy(&(struct casino_strategy){&table.rules, .chart = table.others}, &others);
    plain.index[0][0][11][0] = (struct reference_index){insures, true, -MOST_INDEX};
    plain.studied = 1 + choose(chooser, table.rules.players);
    for (int seat = 0; seat < table.rules.players; seat++)
        plain.plays_of[seat] = seat + 1 == plain.studied ? &plain : &others;

    riffle_settings *settings = riffle_settings_new("casino env", NULL);
    set_house_rules(settings, &table.rules);
    set_to(settings, "seat", "%d", plain.studied);
    set_to(settings, "bets", "3");
    set_to(settings, "bets", "%d", choose(chooser, 9));
    set_chart(settings, "others", table.others);
    struct stepper *its = start_stepper(settings, 1 + choose(chooser, 2), chooser, seed);
    if (!its->envs) /* the rules may contradict each other */
        return NULL;
    for (uint64_t number = 0; number < 2; number++) {
        play_shoe(its, &plain, &strategy, insures, number);
        choose_any(its);
        take_step(its);
    }
    return end_stepper(its);
}
