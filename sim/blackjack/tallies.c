/* Scenarios with every tally that a seat can reach, and the features that tell a fuzzer of them. */
#include "blackjack/cases.h"

/* Found by simulated annealing. For each size of table: the most wins for the first player, the
 * most for the dealer, the most for all the players together, and the fewest for anyone. */
static const char *const EXTREME_PACKS[MAX_PLAYERS][4] = {
    {"TJ6246Q2K593TJQ34764AK38T925J65435777AQA9KATJQ89K288",
     "8452TJ956752Q3K3394TJA7QK852T48J296QAKAA697TJQ7K4368",
     "937A52256T269J5Q43K84637T86JA285Q39A7KTAJQ7KT944J8QK",
     "7648TA6J7Q492225K548TJQKT88JQA59A4K6336T2977J35QK9A3"},
    {"56T4J793QK8T2J5Q6K2A359T4896974J73QKATJ48Q2A526K7A38",
     "2A957TJ7A3Q7K6T548458J6695QA433K9T8JQ86K2AT72J2Q43K9",
     "2TA4J6258QKTJ4234Q7885A496K33T563J9QK9TA928J6Q5AK777",
     "3547A93A668347294T4JA8267Q5K793T2JQKT8JQKTJQA2658K59"},
    {"A5T28J6343Q36KT7987J6Q5489K4T36J5227Q8KA4T9J9Q5KA7A2",
     "AT4382J82626QKT598737J58QKTJ92Q747699KAT4JQAA545K363",
     "T2278J4Q9525933A2KT7J67Q88A8KT666A9J4955Q4KATJQK3734",
     "8T9235J784QK862795A424369A43TA39J7Q7KTJ8QK55TJQ62A6K"},
    {"2A9947TJ28A65Q8KT3J68A43QA9K35T97J5626Q4KT387J2Q57K4",
     "6T36JA368Q5K46T848949JQ29337K7TAJQKA492TJQ5752K58A27",
     "773T258685639JQKT52JA45Q394939K74TJ8427QA6KTJ6QAK8A2",
     "65347A74TJ4AQ2AK543996TJQ82363K29AT9JQ867K57T25J88QK"},
    {"A734T6226A5JQ88345678KTJQKA2245T789J9Q5AK3TJQ7K99634",
     "T639769J6Q428K82TJQ959AKTJ323A5Q77KT4JQA32A8K5748456",
     "T23J38795Q58KT234J7Q2KA5TJ426Q5K889T7A46J3496A79Q6KA",
     "595323TA7348AJ3AQ62KT7298J749QK864425T56AJQ8K7TJQ69K"},
};

enum { MOST_WINS_OF_A_SEAT = 2 * MAX_GAMES };

static void count_wins(const struct scenario_case *scenario, uint8_t wins[MAX_SEATS])
{
    const struct table table = rf_contest_table(scenario->players);
    uint8_t values[PACK_SIZE];
    for (int position = 0; position < PACK_SIZE; position++)
        values[position] = rank_value(scenario->rank[position]);
    rf_play_pack(&table, values, wins);
}

static void swap_cards(struct scenario_case *scenario, uint32_t first, uint32_t second)
{
    const uint8_t rank = scenario->rank[first % PACK_SIZE];
    scenario->rank[first % PACK_SIZE] = scenario->rank[second % PACK_SIZE];
    scenario->rank[second % PACK_SIZE] = rank;
}

/* The first player and another change places, with their hands, in every game. */
static struct scenario_case with_seats_changed(struct scenario_case scenario, int seat)
{
    struct game games[MAX_GAMES + 1];
    struct scenario_case changed = scenario;
    const int scored = rf_play_case(&scenario, games), seats = scenario.players + 1;
    for (const struct game *game = games; game < games + scored; game++) {
        uint8_t *drawn = &changed.rank[game->start + 2 * seats];
        for (int to = 0; to < scenario.players; to++) {
            const int from = to == 0 ? seat : to == seat ? 0 : to;
            const struct turn *turn = &game->turn[from];
            changed.rank[game->start + to] = scenario.rank[game->start + from];
            changed.rank[game->start + seats + to] = scenario.rank[game->start + seats + from];
            drawn = mempcpy(drawn, &scenario.rank[turn->first_draw],
                            (size_t)(turn->end_draw - turn->first_draw));
        }
    }
    return changed;
}

/* Whether some seat has a tally that it has not had yet. */
static bool has_new_tally(const struct scenario_case *scenario, uint32_t seen[MAX_SEATS])
{
    uint8_t wins[MAX_SEATS];
    bool is_new = false;
    count_wins(scenario, wins);
    for (int seat = 0; seat <= scenario->players; seat++) {
        is_new |= !(seen[seat] >> wins[seat] & 1);
        seen[seat] |= 1U << wins[seat];
    }
    return is_new;
}

/* A swap or two in an extreme pack gives the tallies just short of its own. */
void rf_add_every_tally(struct buffer *cases)
{
    enum { TRIES = 300, PACKS = COUNT_OF(*EXTREME_PACKS) };
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        uint32_t seen[MAX_SEATS] = {0};
        for (int try = 0; try < TRIES * PACKS; try++) {
            const char *letters = EXTREME_PACKS[players - 1][try % PACKS];
            const int round = try / PACKS;
            struct scenario_case scenario;
            rf_mend_scenario(&(struct text){letters, letters + PACK_SIZE}, NULL, &scenario);
            while (scenario.players < players)
                rf_name_plainly(&scenario, scenario.players++);
            scenario = with_seats_changed(scenario, round % players);
            const struct philox_block dice = rf_philox(0, (uint64_t)try, 0, STREAM_CHECK, 0);
            for (int swap = 0; round >= players && swap <= round % 2; swap++)
                swap_cards(&scenario, dice.word[swap], dice.word[swap + 2]);
            if (has_new_tally(&scenario, seen) || round == 0)
                rf_add_bytes(cases, &scenario, sizeof scenario);
        }
    }
}

/* Every feature adds an input that the engine must spend time on, so usual tallies are none. */
void rf_mark_scenario(const void *test_case, uint8_t features[FEATURES])
{
    enum { PLAYER, DEALER, NAME_LENGTH, LINE_LENGTH, KINDS, VALUES = MOST_WINS_OF_A_SEAT + 1 };
    enum { MANY_WINS = 9 };
    _Static_assert(KINDS * MAX_PLAYERS * VALUES <= FEATURES, "every feature has a place");
    const struct scenario_case *scenario = test_case;
    uint8_t(*marks)[MAX_PLAYERS][VALUES] = (void *)features, wins[MAX_SEATS];
    const int players = scenario->players;
    size_t line = 0;
    count_wins(scenario, wins);
    for (int seat = 0; seat < players; seat++) {
        marks[PLAYER][players - 1][wins[seat]] |= wins[seat] * players >= MANY_WINS;
        marks[NAME_LENGTH][0][strlen(scenario->name[seat]) / 25] = 1;
        line += strlen(scenario->name[seat]);
    }
    marks[DEALER][players - 1][wins[players]] |= wins[players] >= MANY_WINS + players - 1;
    marks[LINE_LENGTH][0][line / 50] = 1;
}
