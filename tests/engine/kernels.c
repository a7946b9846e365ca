/* Choosing a kernel, and every kernel on work that ends near the edge of a vector or a block. */
#include "gongzhu/players/players.h"
#include "support/test.h"

static const int EDGES[] = {1, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129};

static enum kernel chosen(const char *name)
{
    enum kernel kernel;
    assert_true(rf_choose_kernel(name, &kernel, NULL));
    return kernel;
}

TEST(tests_reach_each_build_by_its_id_and_always_have_the_widest)
{
    bool has_generic = false;
    FOR_EACH_KERNEL (kernel) {
        assert_int_equal(chosen(rf_kernel_id(kernel)), kernel);
        has_generic |= kernel == KERNEL_generic;
    }
    assert_true(has_generic);
}

TEST(a_name_means_its_best_build_and_the_default_is_the_last_name)
{
    enum kernel last = KERNEL_PORTABLE;
    for (int i = 0; riffle_kernel_name(i); i++) {
        const char *name = riffle_kernel_name(i);
        assert_true(i == 0 || chosen(name) > last);
        last = chosen(name);
        assert_int_not_equal(last, KERNEL_generic);
        assert_string_equal(rf_kernel_name(last), name);
        assert_string_not_equal(rf_kernel_name(rf_next_kernel(last)), name);
    }
    assert_int_equal(chosen(NULL), last);
    assert_int_equal(rf_next_kernel(last), KERNEL_generic);

    riffle_error error;
    assert_false(rf_choose_kernel("", &last, &error));
    assert_null(strstr(error.message, "generic"));
}

TEST(deals_are_played_as_one_by_one_however_few_share_a_span)
{
    static const int SIZES[] = {1, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, SPAN_PACKS};
    const riffle_gongzhu_rules rules = {0};
    for (enum player_kind kind = RANDOM_PLAYER; kind <= HEURISTIC_PLAYER; kind++) {
        const struct player one = {.kind = kind}, players[] = {one, one, one, one};
        static riffle_gongzhu_table tables[SPAN_PACKS];
        for (uint64_t i = 0; i < SPAN_PACKS; i++)
            assert_true(rf_play_deal(KERNEL_PORTABLE, rules, players, rf_seeded_deal(1, 5 + i),
                                     &tables[i], NULL));
        FOR_EACH_KERNEL (kernel) {
            for (const int *packs = SIZES; packs < SIZES + COUNT_OF(SIZES); packs++) {
                struct span_piles piles = {0};
                assert_true(
                    rf_play_deals(kernel, rules, players, 1, 5, *packs, NULL, &piles, NULL));
                for (int i = 0; i < *packs; i++)
                    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                        assert_int_equal(piles.of[seat][i], pile_of(tables[i].won[seat]));
            }
        }
    }
}

/* The blank lines let the last scenario be read in lanes too. One byte at a time, none is. */
TEST(scenarios_are_scored_as_by_line_however_few_share_a_block)
{
    for (int i = 0; i < COUNT_OF(EDGES); i++) {
        struct capture text;
        open_capture(&text);
        for (int pack = 0; pack < EDGES[i]; pack++) {
            char letters[PACK_SIZE + 1];
            reference_letters(1, (uint64_t)pack, letters);
            fprintf(text.stream, "%.52s\nann bo\n", letters);
        }
        for (int line = 0; line < 200; line++)
            fputs("\n", text.stream);
        close_capture(&text);
        const riffle_score_options options = {0};
        struct scored by_line =
            score_text(riffle_blackjack_scorer_new, options, text.bytes, text.size, 1);
        assert_verdict(riffle_blackjack_scorer_new, options, text.bytes, text.size,
                       (struct verdict){.results = by_line.results});
        free(by_line.results);
        free(text.bytes);
    }
}
