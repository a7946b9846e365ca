/* The fast paths of both scorers must give what reading by line gives, faults included. */
#include "blackjack/batch.h"
#include "gongzhu/score/scan.h"
#include "reference/judges/samples.h"
#include "support/test.h"

#include <ctype.h>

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
    assert_as_by_line(new_scorer, &text, false);
    for (int i = 0; i < tries; i += (int)case_step()) {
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

/* Mostly a short run, but now and then one that crosses a mask. */
static void put_run(FILE *stream, const char *choices, uint64_t *random)
{
    for (uint32_t left = 1 + random_below(random, random_below(random, 16) ? 2 : 3 * STRIDE); left;
         left--)
        fputc(choices[random_below(random, (uint32_t)strlen(choices))], stream);
}

/* Each chance to be untidy is taken once in `rarity` times. It frees the clean text. */
static struct capture untidy(struct capture clean, uint32_t rarity)
{
    struct capture text;
    uint64_t random = clean.size + rarity;
    open_capture(&text);
    for (const char *at = clean.bytes; *at; at++) {
        if (isspace(*at) && !random_below(&random, rarity))
            put_run(text.stream, " \t", &random);
        if (*at == '\n' && !random_below(&random, rarity))
            fputc('\r', text.stream);
        fputc(random_below(&random, rarity) ? *at : tolower(*at), text.stream);
        if (*at == '\n' && !random_below(&random, rarity))
            put_run(text.stream, "\n\n \t", &random);
    }
    free(clean.bytes);
    close_capture(&text);
    return text;
}

/* Blanks within packs, and names of every length, some beyond ASCII. */
static struct capture odd_scenarios(int count)
{
    struct capture text;
    uint64_t random = 1;
    open_capture(&text);
    for (int i = 0; i < count; i++) {
        char letters[PACK_SIZE + 1];
        reference_letters(1, (uint64_t)i, letters);
        for (int t = 0; t < PACK_SIZE; t++)
            fprintf(text.stream, "%c%s", letters[t], i % 4 || random_below(&random, 2) ? "" : " ");
        for (uint32_t seat = 0, seats = 1 + random_below(&random, MAX_PLAYERS); seat < seats;
             seat++) {
            fputs(seat ? " " : "\n", text.stream);
            const uint32_t longest = random_below(&random, 4) ? 12 : 80;
            for (uint32_t left = 1 + random_below(&random, longest); left; left--)
                fputc('!' + (int)random_below(&random, '~' - '!'), text.stream);
            fputs(random_below(&random, 16) ? "" : "\u00E9", text.stream);
        }
        fputc('\n', text.stream);
    }
    close_capture(&text);
    return text;
}

/* Any of the 52 cards, with ranks as numbers or as letters. */
static struct capture odd_deals(int count)
{
    struct capture text;
    uint64_t random = 1;
    open_capture(&text);
    for (int i = 0; i < count; i++) {
        int cards[PACK_SIZE], *card = cards;
        reference_pack(1, (uint64_t)i, cards);
        for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
            uint32_t left = seat ? random_below(&random, 11) : 1 + random_below(&random, 22);
            for (fprintf(text.stream, "%u", left); left; left--, card++) {
                fprintf(text.stream, " %c", SUIT_LETTERS[RIFFLE_SUIT(*card)]);
                if (random_below(&random, 2))
                    fprintf(text.stream, "%d", RIFFLE_RANK(*card));
                else
                    fputc(RANK_LETTERS[RIFFLE_RANK(*card) - 1], text.stream);
            }
            fputc('\n', text.stream);
        }
    }
    close_capture(&text);
    return text;
}

TEST(untidy_scenarios_are_read_as_by_line)
{
    new_scorer_fn *const new_scorer = riffle_blackjack_scorer_new;
    for (uint32_t rarity = 1; rarity <= 16; rarity *= 4) {
        assert_any_wrong_byte_is_seen(new_scorer, untidy(sample_scenarios(8, "\n"), rarity), 200);
        assert_any_wrong_byte_is_seen(new_scorer, untidy(odd_scenarios(8), rarity), 200);
        assert_any_wrong_byte_is_seen(new_scorer, untidy(odd_scenarios(2200), rarity), 2);
    }
}

TEST(untidy_deals_are_read_as_by_line)
{
    new_scorer_fn *const new_scorer = riffle_gongzhu_scorer_new;
    for (uint32_t rarity = 1; rarity <= 16; rarity *= 4) {
        assert_any_wrong_byte_is_seen(new_scorer, untidy(sample_deals(4, "\n"), rarity), 400);
        assert_any_wrong_byte_is_seen(new_scorer, untidy(odd_deals(4), rarity), 400);
        assert_any_wrong_byte_is_seen(new_scorer, untidy(odd_deals(600), rarity), 4);
    }
}

/* Each byte in turn takes every value. */
static void assert_every_wrong_byte_is_seen(new_scorer_fn *new_scorer, const char *sound,
                                            size_t first, size_t end)
{
    struct capture text = {strdup(sound), .size = strlen(sound)};
    for (size_t at = first; at < end; text.bytes[at] = sound[at], at++) {
        for (size_t byte = at % case_step(); byte <= UINT8_MAX; byte += case_step()) {
            text.bytes[at] = (char)byte;
            assert_as_by_line(new_scorer, &text, false);
        }
    }
    free(text.bytes);
}

TEST(no_byte_passes_for_another)
{
    static const char DEAL[] = "2 sQ H10 \r\n1 d1\n00\n0\n0\n0\n0\n0\n";
    assert_every_wrong_byte_is_seen(riffle_gongzhu_scorer_new, DEAL, 0, strlen(DEAL) - 8);
    char scenario[3 * PACK_SIZE + 2 * READ_AHEAD];
    snprintf(scenario, sizeof scenario, "%s \r\nAl Bo\n#\n%*s",
             "A23456789TJQKA23456789TJQKa23456789tjqka23456789tjqk", READ_AHEAD, "");
    assert_every_wrong_byte_is_seen(riffle_blackjack_scorer_new, scenario, PACK_SIZE - RANKS,
                                    strcspn(scenario, "#"));
}

TEST(no_byte_passes_for_another_where_the_players_stay_the_same)
{
#define CASE "A23456789TJQKA23456789TJQKa23456789tjqka23456789tjqk\nAl Bo\n"
    char text[5 * sizeof CASE + READ_AHEAD];
    snprintf(text, sizeof text, CASE CASE CASE CASE "#\n%*s", READ_AHEAD, "");
    assert_every_wrong_byte_is_seen(riffle_blackjack_scorer_new, text,
                                    strlen(CASE) + PACK_SIZE - RANKS, 2 * strlen(CASE) + 1);
}

/* Its count is met, and the deal has as many cards as the counts say. */
TEST(a_word_too_many_is_seen)
{
    static const char *const LINES[] = {"1 H2 H3 H3", "0 H3 H3", "1 H2 X",
                                        "1 H2 1",     "01x H2",  "1 H2 S3 S3"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        char text[64];
        const int size = snprintf(text, sizeof text, "1 H1\n%s\n0\n0\n0\n0\n0\n0\n", LINES[i]);
        assert_as_by_line(riffle_gongzhu_scorer_new, &(struct capture){text, .size = (size_t)size},
                          false);
    }
}

TEST(a_card_on_the_next_line_makes_up_no_count)
{
    for (int indent = 0; indent < 4; indent++) {
        char text[64];
        const int size = snprintf(text, sizeof text, "%*s0\n0\n0\n2 S12 X\nD11\n0\n", indent, "");
        assert_as_by_line(riffle_gongzhu_scorer_new, &(struct capture){text, .size = (size_t)size},
                          false);
    }
}

/* Returns how many of its bytes were in parts whose own results were used. */
static size_t assert_the_same_in_parts(new_scorer_fn *new_scorer, const struct capture *text,
                                       bool explain, uint32_t longest)
{
    riffle_score_options options = {.explain = explain};
    struct scored whole = score_text(new_scorer, options, text->bytes, text->size, SIZE_MAX);
    size_t least = SIZE_MAX;
    FOR_EACH_KERNEL (kernel) {
        size_t joined = 0;
        options.kernel = rf_kernel_id(kernel);
        struct scored cut =
            score_in_parts(new_scorer, options, text->bytes, text->size, longest, &joined);
        assert_string_equal(cut.results, whole.results);
        assert_memory_equal(&cut.error, &whole.error, sizeof cut.error);
        assert_int_equal(cut.terminated, whole.terminated);
        least = joined < least ? joined : least;
        free(cut.results);
    }
    free(whole.results);
    return least;
}

TEST(parts_are_scored_apart_and_give_what_the_whole_does)
{
    new_scorer_fn *const scorers[] = {riffle_blackjack_scorer_new, riffle_gongzhu_scorer_new};
    for (uint32_t i = 0; i < 8; i++) {
        struct capture text = i % 2 ? untidy(odd_deals(300), 4) : untidy(odd_scenarios(300), 4);
        const bool explain = i / 2 % 2;
        if (i / 4)
            text.bytes[text.size * i / 8] = '\1';
        assert_the_same_in_parts(scorers[i % 2], &text, explain, 50);
        const size_t joined = assert_the_same_in_parts(scorers[i % 2], &text, explain, 4000);
        assert_in_range(joined, (i / 4 ? text.size * i / 8 : text.size) * 2 / 3, text.size);
        free(text.bytes);
    }
}

/* Alone on its line, the mark is counted as a word, so the parts are cut within deals. */
TEST(a_byte_order_mark_cannot_shift_the_deals_of_a_part)
{
    struct capture text;
    open_capture(&text);
    fputs(BYTE_ORDER_MARK "\n", text.stream);
    for (int i = 0; i < 40; i++)
        fputs("1 H1\n1 H2\n1 H3\n1 H4\n", text.stream);
    close_capture(&text);
    for (uint32_t longest = 40; longest < 140; longest++)
        assert_the_same_in_parts(riffle_gongzhu_scorer_new, &text, false, longest);
    free(text.bytes);
}

TEST(blanks_are_limited_in_a_line_but_not_between_lines)
{
    const struct capture samples[] = {sample_scenarios(9, "\n"), sample_deals(9, "\n")};
    new_scorer_fn *const scorers[] = {riffle_blackjack_scorer_new, riffle_gongzhu_scorer_new};
    for (int i = 0; i < 2 * 2 * 10; i++) {
        const char *rest = samples[i % 2].bytes;
        for (int lines = 0; lines < 3 + i / 8; lines++)
            rest = strchr(rest, '\n') + 1;
        rest -= i / 4 % 2;
        struct capture text;
        open_capture(&text);
        fwrite(samples[i % 2].bytes, 1, (size_t)(rest - samples[i % 2].bytes), text.stream);
        for (int gap = 0; gap <= MAX_LINE; gap++)
            fputc(i / 2 % 2 ? ' ' : '\n', text.stream);
        fputs(rest, text.stream);
        close_capture(&text);
        assert_as_by_line(scorers[i % 2], &text, false);
        free(text.bytes);
    }
    free(samples[0].bytes);
    free(samples[1].bytes);
}

TEST(one_table_size_may_fill_its_queue)
{
    struct capture text;
    riffle_blackjack_deal_options deal = {sizeof deal, open_capture(&text),
                                          .packs = 2 * BATCH_CASES + 9};
    assert_true(riffle_blackjack_deal(&deal, NULL));
    close_capture(&text);
    assert_any_wrong_byte_is_seen(riffle_blackjack_scorer_new, text, 6);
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

/* They leave the last cases, which no other line is seen to follow. It frees the texts. */
static void assert_read_in_lanes(struct capture scenarios, struct capture deals)
{
    struct capture results;
    struct output output;
    assert_true(rf_open_output(&output, open_capture(&results), NULL));
    FOR_EACH_KERNEL (kernel) {
        static struct batch batch;
        riffle_pile piles[SCAN_PILES];
        struct text text = {deals.bytes, deals.bytes + deals.size};
        assert_int_equal(KERNEL_PICK(kernel, rf_scan_deals)(&text, piles), 9);
        text = (struct text){scenarios.bytes, scenarios.bytes + scenarios.size};
        assert_in_range(KERNEL_PICK(kernel, rf_score_scenarios)(&batch, &text, &output), 296, 299);
    }
    rf_close_output(&output);
    free(close_capture(&results));
    free(deals.bytes);
    free(scenarios.bytes);
}

TEST(clean_and_untidy_text_do_take_the_fast_paths)
{
    assert_read_in_lanes(sample_scenarios(299, "\r\n"), sample_deals(9, "\r\n"));
    assert_read_in_lanes(untidy(sample_scenarios(299, "\n"), 2), untidy(sample_deals(9, "\n"), 2));
    assert_read_in_lanes(untidy(odd_scenarios(299), 4), untidy(odd_deals(10), 4));
}
