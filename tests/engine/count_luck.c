/* The luck of a shoe's count, against expectations that are found by counting every draw. */
#include "casino/luck/count_luck.h"
#include "reference/judges/casino_judge.h"
#include "support/test.h"

#include <math.h>

enum { SUMS = 2 * 4 * PACK_SIZE + 1, ZERO = SUMS / 2 };

static struct casino_table table;
static double ways[PACK_SIZE + 1][SUMS]; /* of drawing so many cards, by their tags' sum */

static int betting_tag(int card)
{
    return card == 11 ? table.system.tag[ACE] - side_count_weight(&table.system)
                      : table.system.tag[card];
}

static void count_ways(const int cards[])
{
    memset(ways, 0, sizeof ways);
    ways[0][ZERO] = 1;
    for (int i = 0; i < PACK_SIZE; i++)
        for (int drawn = i; drawn >= 0; drawn--)
            for (int sum = 4; sum < SUMS - 4; sum++)
                ways[drawn + 1][sum + betting_tag(cards[i])] += ways[drawn][sum];
}

static double true_count(int sum, int seen, int whole)
{
    return (sum - (double)whole * seen / PACK_SIZE) / (PACK_SIZE - seen);
}

static double expected(int power, int seen, int whole)
{
    double all = 0, weighted = 0;
    for (int sum = 0; sum < SUMS; sum++) {
        all += ways[seen][sum];
        weighted += ways[seen][sum] * pow(true_count(sum - ZERO, seen, whole), power);
    }
    return weighted / all;
}

/* As docs/statistics.md says, before it is rounded. */
static double plain_luck(const int cards[], int power)
{
    int whole = 0, sum = 0, looks = 0;
    double luck = 0, variance = 0;
    for (int i = 0; i < PACK_SIZE; i++)
        whole += betting_tag(cards[i]);
    for (int t = table.rules.burn, seen = 1; t + 1 < table.rules.cut && t + 1 <= 45; t++, seen++) {
        sum += betting_tag(cards[t]);
        if (seen % 4)
            continue;
        luck += pow(true_count(sum, seen, whole), power) - expected(power, seen, whole);
        variance = expected(2, seen, whole);
        looks++;
    }
    return looks ? 64 * luck / looks / pow(variance, power / 2.0) : 0;
}

TEST(every_kernel_finds_it_to_within_its_rounding)
{
    static const struct {
        const char *tags;
        int cut, burn;
        bool has_side_count;
    } GAMES[] = {{"hi-lo", 39, 0, false},
                 {"ko", 52, 3, false},
                 {"hi-opt-2", 33, 1, true},
                 {"zen", 3, 0, false}};
    static struct shoes shoes;
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        usual_table(&table);
        table.rules.decks = 1;
        table.rules.cut = GAMES[i].cut;
        table.rules.burn = GAMES[i].burn;
        table.system.has_side_count = GAMES[i].has_side_count;
        assert_true(rf_parse_tags(GAMES[i].tags, table.system.tag, NULL));
        rf_prepare_count(&table.system, &table.rules);
        int cards[MAX_SHOE];
        reference_shoe(1, 0, 1, 0, cards);
        count_ways(cards);
        FOR_EACH_KERNEL (kernel) {
            struct wide_column powers[COUNT_POWERS] = {0};
            shoes.kernel = kernel;
            shoes.system = &table.system;
            rf_start_shoes(&shoes, &table.rules, 1, 0);
            rf_deal_to(&shoes, table.rules.cut);
            KERNEL_PICK(kernel, rf_find_count_luck)
            (&shoes, SHOE_LANES - 1, &table.rules, powers, SHOE_LANES);
            for (int lane = 0; lane < SHOE_LANES - 1; lane += (int)case_step()) {
                reference_shoe(1, (uint64_t)lane, 1, 0, cards);
                for (int power = 1; power <= COUNT_POWERS; power++)
                    assert_near(powers[power - 1].of[SHOE_LANES + lane], plain_luck(cards, power),
                                1.001);
            }
            assert_int_equal(powers[0].of[WIDE_PACKS - 1], 0);
        }
    }
}
