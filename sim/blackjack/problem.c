/* Black Jack as a problem to check: writing a scenario, and simplifying one.
 *
 * A pack cannot lose cards. Those that a failure does not need go to its end, in order, kings
 * first. */
#include "blackjack/cases.h"

#include <stdlib.h>
#include <string.h>

static void write_case(const void *test_case, struct buffer *input)
{
    const struct scenario_case *scenario = test_case;
    char letters[PACK_SIZE];
    for (int position = 0; position < PACK_SIZE; position++)
        letters[position] = RANK_LETTERS[scenario->rank[position] - 1];
    rf_add_bytes(input, letters, sizeof letters);
    for (int seat = 0; seat < scenario->players; seat++) {
        rf_add_string(input, seat ? " " : "\n");
        rf_add_string(input, scenario->name[seat]);
    }
    rf_add_string(input, "\n");
}

/* Those before the end that is in order. */
static int shuffled_cards(const struct scenario_case *scenario)
{
    int count = PACK_SIZE - 1;
    while (count && scenario->rank[count - 1] >= scenario->rank[count])
        count--;
    return count;
}

static int complexity(const void *test_case)
{
    const struct scenario_case *scenario = test_case;
    /* An odd name weighs more the longer it is, and any name less than a player. */
    int names = 0;
    for (int seat = 0; seat < scenario->players; seat++)
        names += rf_is_named_plainly(scenario, seat) ? 0 : (int)strlen(scenario->name[seat]);
    return (scenario->players * (int)sizeof scenario->name + names) * PACK_SIZE +
           shuffled_cards(scenario);
}

/* A set of positions in the pack has a bit for each. */
static uint64_t positions(int first, int end)
{
    return (UINT64_C(1) << end) - (UINT64_C(1) << first);
}

static int higher_first(const void *a, const void *b)
{
    return *(const uint8_t *)b - *(const uint8_t *)a;
}

static void keep_cards(struct scenario_case *scenario, uint64_t kept)
{
    uint8_t rank[PACK_SIZE];
    int front = 0, back = PACK_SIZE;
    for (int position = 0; position < PACK_SIZE; position++)
        rank[kept >> position & 1 ? front++ : --back] = scenario->rank[position];
    qsort(rank + front, (size_t)(PACK_SIZE - front), 1, higher_first);
    memcpy(scenario->rank, rank, PACK_SIZE);
}

/* `seats` has a bit for each player who stays. */
static void keep_names(struct scenario_case *scenario, unsigned seats)
{
    uint8_t kept = 0;
    for (int seat = 0; seat < scenario->players; seat++)
        if (seats >> seat & 1) {
            if (rf_is_named_plainly(scenario, seat))
                rf_name_plainly(scenario, kept);
            else
                memmove(scenario->name[kept], scenario->name[seat], sizeof *scenario->name);
            kept++;
        }
    scenario->players = kept ? kept : scenario->players;
}

/* The others leave with their cards, so that the rest keep their hands. */
static void keep_players(struct scenario_case *scenario, unsigned seats)
{
    struct game games[MAX_GAMES + 1];
    const int scored = rf_play_case(scenario, games), players = scenario->players;
    uint64_t gone = 0;
    for (const struct game *game = games; game < games + scored; game++)
        for (int seat = 0; seat < players; seat++)
            if (!(seats >> seat & 1))
                gone |= (1 | UINT64_C(2) << players) << (game->start + seat) |
                        positions(game->turn[seat].first_draw, game->turn[seat].end_draw);
    keep_cards(scenario, ~gone);
    keep_names(scenario, seats);
}

enum { ONLY_PLAYER, ONLY_NAME, WITHOUT_PLAYER, WITHOUT_NAME, PLAIN_NAME, SEAT_CHANGES };
enum { ONLY_GAME, BEFORE_GAME, WITHOUT_GAME, GAME_CHANGES };
enum { SEAT_STEPS = SEAT_CHANGES * MAX_PLAYERS, GAME_STEPS = GAME_CHANGES * MAX_GAMES };

/* Letters that a step cuts off the end of a name, or if negative off its start. */
static const int CUTS[] = {32, 8, 2, 1, -32, -8, -2, -1};
enum { NAME_STEPS = COUNT_OF(CUTS) * MAX_PLAYERS };

static void change_seat(struct scenario_case *scenario, int change, int seat)
{
    if (seat >= scenario->players)
        return;
    const unsigned seats =
        change == ONLY_PLAYER || change == ONLY_NAME ? 1U << seat : ~(1U << seat);
    if (change == PLAIN_NAME)
        rf_name_plainly(scenario, seat);
    else if (change == ONLY_NAME || change == WITHOUT_NAME)
        keep_names(scenario, seats);
    else if (scenario->players > 1)
        keep_players(scenario, seats);
}

static void change_game(struct scenario_case *scenario, int change, int number)
{
    struct game games[MAX_GAMES + 1];
    if (number >= rf_play_case(scenario, games))
        return;
    const uint64_t game = positions(games[number].start, games[number].end);
    keep_cards(scenario, change == ONLY_GAME     ? game
                         : change == BEFORE_GAME ? positions(0, games[number].start)
                                                 : positions(0, shuffled_cards(scenario)) & ~game);
}

static void shorten_name(struct scenario_case *scenario, int cut, int seat)
{
    char *name = scenario->name[seat];
    const int left = (int)strlen(name) - abs(cut);
    if (seat >= scenario->players || left < 1)
        return;
    memmove(name, name + (cut < 0 ? -cut : 0), (size_t)left);
    name[left] = '\0';
}

static void simplify(void *scenario, int step, const riffle_settings *settings)
{
    (void)settings;
    if (step < SEAT_STEPS)
        change_seat(scenario, step / MAX_PLAYERS, step % MAX_PLAYERS);
    else if ((step -= SEAT_STEPS) < GAME_STEPS)
        change_game(scenario, step / MAX_GAMES, step % MAX_GAMES);
    else
        shorten_name(scenario, CUTS[(step - GAME_STEPS) / MAX_PLAYERS],
                     (step - GAME_STEPS) % MAX_PLAYERS);
}

const struct problem RF_BLACKJACK_PROBLEM = {
    .game = "blackjack",
    .terminator = "#\n",
    .case_size = sizeof(struct scenario_case),
    .new_scorer = riffle_blackjack_scorer_new,
    .write = write_case,
    .mend = rf_mend_scenario,
    .mark_features = rf_mark_scenario,
    .corners = RF_BLACKJACK_CORNERS,
    .add_shuffled = rf_add_shuffled_scenario,
    .steps = SEAT_STEPS + GAME_STEPS + NAME_STEPS,
    .simplify = simplify,
    .complexity = complexity,
};
