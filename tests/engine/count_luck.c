/* The luck of a shoe's count, against expectations that are found by counting every draw. */
#include "reference/judges/casino_judge.h"
#include "reference/judges/luck_judge.h"
#include "support/test.h"

static struct casino_table table;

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
        FOR_EACH_KERNEL (kernel) {
            shoes.kernel = kernel;
            shoes.system = &table.system;
            rf_start_shoes(&shoes, &table.rules, 1, 0);
            rf_deal_to(&shoes, table.rules.cut);
            assert_true(count_luck_agrees(kernel, &shoes, SHOE_LANES - 1, &table.rules));
        }
    }
}
