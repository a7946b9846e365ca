/* The exact first game. The figures are from separate enumerations. */
#include "blackjack/solver.h"
#include "support/test.h"

static struct solution solve(enum objective objective, const struct chart *given)
{
    struct solution solution;
    assert_true(rf_solve_first_game(objective, given, &solution, NULL));
    assert_near(solution.by_chart.win + solution.by_chart.loss + solution.by_chart.tie, 1, 1e-12);
    return solution;
}

static struct chances stick(int hard, int soft)
{
    struct chart chart = rf_threshold_chart(hard, soft);
    return solve(MOST_WINS, &chart).by_chart;
}

TEST(thresholds_match_the_known_chances)
{
    assert_near(stick(17, 17).win, 0.4088236578, 1e-9);
    assert_near(stick(17, 17).loss, 0.4889154379, 1e-9);
    assert_near(stick(15, 15).win, 0.4195125752, 1e-9);
    assert_near(stick(15, 15).loss, 0.4939077689, 1e-9);
}

TEST(best_play_by_the_cards_held_matches_the_known_chances)
{
    struct chances for_margin = solve(BEST_MARGIN, NULL).by_cards;
    assert_near(solve(MOST_WINS, NULL).by_cards.win, 0.4346107561, 1e-9);
    assert_near(for_margin.win, 0.4327988427, 1e-9);
    assert_near(for_margin.loss, 0.4752611184, 1e-9);
}

TEST(the_best_chart_lies_between_its_neighbours_and_play_by_the_cards)
{
    struct solution best = solve(MOST_WINS, NULL);
    assert_true(stick(14, 18).win < best.by_chart.win && best.by_chart.win < best.by_cards.win);
    /* The cells that are closest to going the other way. */
    static const int CELLS[][3] = {{HARD, 12, 2},  {HARD, 15, 10}, {HARD, 16, 9},
                                   {HARD, 14, 10}, {HARD, 17, 1},  {SOFT, 18, 8}};
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        struct chart other = best.chart;
        other.play[CELLS[i][0]][CELLS[i][1]][CELLS[i][2]] ^= HIT ^ STAND;
        assert_true(solve(MOST_WINS, &other).by_chart.win < best.by_chart.win);
    }
}
