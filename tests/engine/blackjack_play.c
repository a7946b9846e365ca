/* The rules of win-count Black Jack, in the reference and in every kernel. */
#include "blackjack/game.h"
#include "hands/stick.h"
#include "support/test.h"

/* Holds the kernels to the reference on a pack that starts with `cards`, and returns its counts. */
static struct reference_counts play(struct twin_tables table, const char *cards)
{
    struct lettered_packs packs;
    for (int lane = 0; lane < BLOCK_PACKS; lane++) {
        memset(packs.pack[lane], 'K', PACK_SIZE);
        memcpy(packs.pack[lane], cards, strnlen(cards, PACK_SIZE));
    }
    assert_int_equal(first_misplayed(&table, &packs), -1);
    return reference_blackjack(&table.plain, packs.pack[0]);
}

static struct reference_counts first_games(int games, int players, const char *cards)
{
    return play(twin_contest(players, games), cards);
}

TEST(a_game_that_ends_on_card_52_is_scored)
{
    const char *last_card_drawn = "6K92A9TK7A57884Q2J3JK793T25K92J486TQ53A6754T4AJQ386Q";
    assert_int_equal(play(twin_contest(1, MAX_GAMES), last_card_drawn).games, 9);
    assert_int_equal(play(twin_contest(1, MAX_GAMES), "").games, 13);
}

TEST(a_game_that_lacks_a_card_is_void)
{
    const char *player_lacks = "TA63A776QK2T72K8AJ3Q4A85J25397T29TKQ8K93J5548469JQ64";
    const char *dealer_lacks = "TJ82646736TAAQKK59JQ3A26T27K99Q8K893QA7T855J3425744J";
    assert_int_equal(play(twin_contest(1, MAX_GAMES), player_lacks).games, 9);
    assert_int_equal(play(twin_contest(1, MAX_GAMES), dealer_lacks).games, 9);
}

TEST(a_dealer_who_busts_scores_nothing_even_for_players_who_busted_first)
{
    struct reference_counts counts = first_games(1, 2, "KKK6K6KK");
    assert_int_equal(counts.dealer_wins, 0);
    assert_int_equal(counts.seat[0].both_bust, 1);
    assert_int_equal(counts.seat[1].wins, 1);
}

TEST(when_every_player_busts_the_dealer_draws_nothing_and_scores_one_each)
{
    /* Had the dealer drawn, the first seat would not get the ace that wins the second game. */
    struct reference_counts counts = first_games(2, 2, "KK2662KKAKKKKK");
    assert_int_equal(counts.dealer_wins, 2);
    assert_int_equal(counts.seat[0].wins, 1);
    assert_int_equal(counts.seat[1].ties, 1);
}

TEST(two_aces_are_12_and_the_second_can_still_drop)
{
    assert_int_equal(first_games(1, 1, "AKAK8").seat[0].ties, 1);
    assert_int_equal(first_games(1, 1, "AKAKK9").seat[0].wins, 1);
    assert_int_equal(first_games(1, 1, "AKAKKK").seat[0].busts, 1);
}

TEST(soft_17_sticks)
{
    assert_int_equal(first_games(1, 1, "AK684").seat[0].losses, 1);
    assert_int_equal(first_games(1, 1, "KA864").seat[0].wins, 1);
}

TEST(a_two_card_21_is_just_21)
{
    assert_int_equal(first_games(1, 1, "A7K77").seat[0].ties, 1);
    assert_int_equal(first_games(1, 1, "7A7K7").seat[0].ties, 1);
}

TEST(hard_and_soft_hands_have_their_own_limits)
{
    struct twin_tables table = twin_contest(1, 1);
    table.plain.strategy[0] = reference_stick(15, 18);
    struct stick stick;
    assert_true(rf_parse_stick("Stick:15/18", &stick, NULL));
    table.table.strategy[0] = (struct strategy){.stick_hard = stick.hard, .stick_soft = stick.soft};
    assert_int_equal(play(table, "AK684").seat[0].wins, 1);
    assert_int_equal(play(table, "KK586").seat[0].losses, 1);
}

TEST(a_strategy_name_is_read_whole_or_refused)
{
    static const char *const WRONG[] = {"",         "stick",     "stick:",      "stick:0",
                                        "stick:22", "stick:17x", "stick:17/",   "stick:/17",
                                        "stick:-1", "stick:1.5", "stick:1/2/3", "stick:4294967313"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        struct stick stick;
        riffle_error error;
        assert_false(rf_parse_stick(WRONG[i], &stick, &error));
        assert_contains(error.message, "stick:15/18");
    }
}

static struct chart random_chart(uint64_t *random)
{
    struct chart chart = rf_threshold_chart(17, 18);
    for (uint32_t changes = random_below(random, 400); changes; changes--) {
        uint32_t soft = random_below(random, 2),
                 total = BEST_TOTAL - random_below(random, soft ? 10 : 18);
        uint32_t up = ACE + random_below(random, TEN);
        chart.play[soft][total][up] = (uint8_t)(HIT + random_below(random, SURRENDER_OR_STAND));
    }
    return chart;
}

/* Rounds take turns at the contest's play, one limit, two limits, and some seats on charts. */
static struct twin_tables random_table(uint64_t *random, int players, int round)
{
    struct twin_tables twins = twin_contest(
        players, round % 7 == 6 ? 1 + (int)random_below(random, MAX_GAMES) : MAX_GAMES);
    for (int seat = 0; round % 4 && seat < players; seat++) {
        int hard = 1 + (int)random_below(random, 21), soft = 1 + (int)random_below(random, 21);
        struct chart chart = random_chart(random);
        seat_stick(&twins, seat, hard, round % 4 == 1 ? hard : soft);
        if (round % 4 == 3 && random_below(random, 4))
            seat_chart(&twins, seat, &chart);
    }
    return twins;
}

static void assert_scalar_play(struct twin_tables twins, const char *letters)
{
    const struct table *table = &twins.table;
    twins.plain.max_games = 0;
    struct reference_counts plain = reference_blackjack(&twins.plain, letters);
    uint8_t values[PACK_SIZE], wins[MAX_SEATS];
    for (int t = 0; t < PACK_SIZE; t++)
        values[t] = rank_value((int)(strchr(RANK_LETTERS, letters[t]) - RANK_LETTERS) + 1);
    rf_play_pack(table, values, wins);
    for (int seat = 0; seat < table->players; seat++)
        assert_int_equal(wins[seat], plain.seat[seat].wins);
    assert_int_equal(wins[table->players], plain.dealer_wins);
}

/* Packs are drawn from `letters`, or are real ones if it is NULL. */
static void assert_kernels_agree_on(const char *letters)
{
    uint64_t random = 1;
    for (int round = 0; round < 1000; round += (int)case_step()) {
        struct lettered_packs packs;
        for (int lane = 0; lane < BLOCK_PACKS; lane++) {
            if (!letters)
                reference_letters((uint64_t)round, (uint64_t)lane, packs.pack[lane]);
            for (int t = 0; letters && t < PACK_SIZE; t++)
                packs.pack[lane][t] = letters[random_below(&random, (uint32_t)strlen(letters))];
        }
        struct twin_tables table = random_table(&random, 1 + round % MAX_PLAYERS, round);
        assert_int_equal(first_misplayed(&table, &packs), -1);
        assert_scalar_play(table, packs.pack[0]);
    }
}

TEST(kernels_equal_the_reference_on_random_packs)
{
    assert_kernels_agree_on(NULL);
}

TEST(kernels_equal_the_reference_on_packs_stacked_with_aces_and_low_cards)
{
    assert_kernels_agree_on("AAAA2223");
    assert_kernels_agree_on("AAAA56K");
    assert_kernels_agree_on("KKKKK6A");
}

TEST(lone_players_who_share_the_dealing_play_as_the_reference_does)
{
    enum { TABLES = 3, PACKS = SPAN_PACKS - BLOCK_PACKS - 1 };
    static struct block values[SPAN_PACKS / BLOCK_PACKS];
    static struct pack_counts counts[TABLES];
    struct twin_tables twins[TABLES];
    struct table tables[TABLES];
    for (int i = 0; i < TABLES; i++) {
        twins[i] = twin_contest(1, MAX_GAMES);
        seat_stick(&twins[i], 0, 13 + 4 * i, 13 + 4 * i);
        tables[i] = twins[i].table;
        assert_true(sticks_alone(&tables[i]));
    }
    FOR_EACH_KERNEL (kernel) {
        memset(counts, 0, sizeof counts);
        deal_values(kernel, 1, 0, PACKS, values);
        KERNEL_PICK(kernel, rf_play_alone)(tables, TABLES, values, PACKS, counts, 0);
        for (int row = 0; row < PACKS; row++) {
            struct lettered_packs packs;
            reference_letters(1, (uint64_t)row, packs.pack[0]);
            for (int i = 0; i < TABLES; i++) {
                const struct reference_counts plain =
                    reference_blackjack(&twins[i].plain, packs.pack[0]);
                assert_int_equal(counts[i].games.of[row], plain.games);
                assert_int_equal(counts[i].seat->wins.of[row], plain.seat->wins);
                assert_int_equal(counts[i].seat->losses.of[row], plain.seat->losses);
            }
        }
    }
}
