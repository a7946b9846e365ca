/* What the engine's public functions make of arguments that are out of range or NULL. */
#include "support/test.h"

#include <limits.h>
#include <riffle/blackjack.h>
#include <riffle/gongzhu.h>
#include <riffle/score.h>

static bool discard(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

static const riffle_writer NOWHERE = {discard, NULL};

#define assert_bad_setting(call)                                                                   \
    do {                                                                                           \
        riffle_error error = {0};                                                                  \
        assert_true(!(call));                                                                      \
        assert_int_equal(error.cause, RIFFLE_BAD_SETTING);                                         \
    } while (0)

TEST(an_unknown_scoring_gives_no_score)
{
    static const int UNKNOWN[] = {RIFFLE_SCORING_SCROFAZERO + 1, -1, INT_MAX, INT_MIN};
    static const riffle_pile PILES[] = {0xFFFF, 0, RIFFLE_PILE_DOUBLER};
    for (int i = 0; i < COUNT_OF(UNKNOWN); i++) {
        int16_t scores[COUNT_OF(PILES) + 1] = {0};
        riffle_pile_scores(PILES, COUNT_OF(PILES), (riffle_scoring)UNKNOWN[i], scores);
        for (int pile = 0; pile < COUNT_OF(PILES); pile++) {
            assert_true(riffle_pile_score(PILES[pile], (riffle_scoring)UNKNOWN[i]) ==
                        RIFFLE_NO_SCORE);
            assert_true(scores[pile] == RIFFLE_NO_SCORE);
        }
        assert_int_equal(scores[COUNT_OF(PILES)], 0);
    }
}

TEST(a_number_past_the_pack_is_no_scoring_card)
{
    for (int card = RIFFLE_PACK_SIZE; card <= UINT8_MAX; card++)
        assert_int_equal(riffle_pile_of_card((riffle_card)card), 0);
}

TEST(a_null_array_is_neither_read_nor_written)
{
    int16_t score = 0;
    riffle_pile_scores(NULL, 1, RIFFLE_SCORING_P1148, &score);
    assert_true(score == RIFFLE_NO_SCORE);
    riffle_pile_scores(&(riffle_pile){0}, 1, RIFFLE_SCORING_P1148, NULL);
    riffle_pile_scores(NULL, 0, RIFFLE_SCORING_P1148, NULL);
    riffle_pack(1, 0, NULL);
}

TEST(a_kernel_out_of_range_has_no_name)
{
    assert_null(riffle_kernel_name(-1));
    assert_null(riffle_kernel_name(INT_MAX));
}

TEST(a_deal_refuses_bad_options)
{
    static const int PLAYERS[] = {-1, INT_MIN, RIFFLE_BLACKJACK_MAX_PLAYERS + 1};
    riffle_blackjack_deal_options options = {.size = sizeof options, .output = NOWHERE, .packs = 1};
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        options.players = PLAYERS[i];
        assert_bad_setting(riffle_blackjack_deal(&options, &error));
    }
    assert_bad_setting(riffle_blackjack_deal(NULL, &error));
    assert_bad_setting(riffle_gongzhu_deal(NULL, &error));
    riffle_gongzhu_deal_options no_output = {.size = sizeof no_output};
    assert_bad_setting(riffle_gongzhu_deal(&no_output, &error));
}

TEST(a_scorer_that_was_not_made_is_refused)
{
    assert_bad_setting(riffle_blackjack_scorer_new(NULL, &error));
    assert_bad_setting(riffle_gongzhu_scorer_new(NULL, &error));
    assert_bad_setting(riffle_scorer_feed(NULL, "#\n", 2, &error));
    assert_bad_setting(riffle_scorer_finish(NULL, &error));
    assert_false(riffle_scorer_terminated(NULL));
}

TEST(null_text_may_only_be_empty)
{
    riffle_score_options options = {.size = sizeof options, .output = NOWHERE};
    riffle_scorer *scorer = riffle_blackjack_scorer_new(&options, NULL);
    assert_true(riffle_scorer_feed(scorer, NULL, 0, NULL));
    assert_bad_setting(riffle_scorer_feed(scorer, NULL, 1, &error));
    assert_bad_setting(riffle_scorer_feed(scorer, "#\n", 2, &error));
    riffle_scorer_free(scorer);
}
