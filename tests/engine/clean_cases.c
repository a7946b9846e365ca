/* The fast paths of both scorers must give what reading by line gives, faults included. */
#include "blackjack/batch.h"
#include "gongzhu/scan.h"
#include "reference/samples.h"
#include "support/test.h"

/* A chunk of one byte never holds a whole case, so it is always read by line. */
static void assert_as_by_line(new_scorer_fn *new_scorer, const struct capture *text, bool strict)
{
    riffle_score_options options = {.strict = strict};
    struct scored by_line = score_text(new_scorer, options, text->bytes, text->size, 1);
    FOR_EACH_KERNEL (kernel) {
        options.kernel = rf_kernel_id(kernel);
        struct scored fast = score_text(new_scorer, options, text->bytes, text->size, SIZE_MAX);
        assert_string_equal(fast.results, by_line.results);
        assert_memory_equal(&fast.error, &by_line.error, sizeof fast.error);
        free(fast.results);
    }
    free(by_line.results);
}

static void assert_any_wrong_byte_is_seen(new_scorer_fn *new_scorer, struct capture text, int tries)
{
    static const char BYTES[] = "\0\t\n\r #0134AHKSah\x7F\x80\xC3";
    uint64_t random = text.size;
    for (int i = 0; i < tries; i++) {
        char *at = &text.bytes[random_below(&random, (uint32_t)text.size)], was = *at;
        *at = BYTES[random_below(&random, sizeof BYTES - 1)];
        assert_as_by_line(new_scorer, &text, i % 2);
        *at = was;
    }
    free(text.bytes);
}

TEST(a_wrong_byte_anywhere_among_scenarios_is_seen)
{
    assert_any_wrong_byte_is_seen(riffle_blackjack_scorer_new, sample_scenarios(8, "\n"), 1500);
    assert_any_wrong_byte_is_seen(riffle_blackjack_scorer_new, sample_scenarios(8, "\r\n"), 500);
    assert_any_wrong_byte_is_seen(riffle_blackjack_scorer_new, sample_scenarios(1100, "\n"), 30);
}

TEST(a_wrong_byte_anywhere_among_deals_is_seen)
{
    assert_any_wrong_byte_is_seen(riffle_gongzhu_scorer_new, sample_deals(4, "\n"), 3000);
    assert_any_wrong_byte_is_seen(riffle_gongzhu_scorer_new, sample_deals(4, " \r\n"), 1000);
    assert_any_wrong_byte_is_seen(riffle_gongzhu_scorer_new, sample_deals(120, "\n"), 200);
}

TEST(one_table_size_may_fill_its_queue)
{
    struct capture text;
    riffle_blackjack_deal_options deal = {sizeof deal, open_capture(&text),
                                          .packs = 2 * SPAN_PACKS + 9};
    assert_true(riffle_blackjack_deal(&deal, NULL));
    close_capture(&text);
    assert_any_wrong_byte_is_seen(riffle_blackjack_scorer_new, text, 20);
}

TEST(the_shortest_lines_fill_a_scan)
{
    struct capture text;
    open_capture(&text);
    fputs("1 H1\n0\n0\n0\n", text.stream);
    for (int line = 0; line < SCAN_BYTES; line++)
        fputs("0\n", text.stream);
    close_capture(&text);
    assert_any_wrong_byte_is_seen(riffle_gongzhu_scorer_new, text, 5);
}

TEST(clean_text_does_take_the_fast_paths)
{
    struct capture deals = sample_deals(9, "\r\n"), scenarios = sample_scenarios(99, "\r\n"),
                   results;
    struct output output;
    assert_true(rf_open_output(&output, open_capture(&results), NULL));
    FOR_EACH_KERNEL (kernel) {
        static struct batch batch;
        riffle_pile piles[SCAN_PILES];
        struct decoder decoder = {0};
        struct text text = {deals.bytes, deals.bytes + deals.size};
        assert_int_equal(KERNEL_PICK(kernel, rf_scan_deals)(&text, true, piles), 9);
        text = (struct text){scenarios.bytes, scenarios.bytes + scenarios.size};
        assert_in_range(KERNEL_PICK(kernel, rf_score_scenarios)(&batch, &decoder, &text, &output),
                        96, 99);
        rf_close_decoder(&decoder);
    }
    rf_close_output(&output);
    free(close_capture(&results));
    free(deals.bytes);
    free(scenarios.bytes);
}
