/* Playing Gongzhu: the rules, the lanes, the sampler and PBN. */
#include "gongzhu/players/sampler.h"
#include "gongzhu/text/pbn.h"
#include "reference/judges/samples.h"
#include "support/test.h"

static riffle_gongzhu_rules rules_of(uint64_t round)
{
    return (riffle_gongzhu_rules){(riffle_scoring)(round % 3), (riffle_lead)(round / 3 % 3),
                                  round % 2, .expose = false};
}

static riffle_gongzhu_table played(uint64_t number, const struct player players[4])
{
    riffle_gongzhu_table table;
    assert_true(rf_play_deal(KERNEL_PORTABLE, rules_of(number), players, rf_seeded_deal(1, number),
                             &table, NULL));
    return table;
}

static const struct player RANDOM[4] = {0};
static const struct player HEURISTIC[4] = {{.kind = HEURISTIC_PLAYER},
                                           {.kind = HEURISTIC_PLAYER},
                                           {.kind = HEURISTIC_PLAYER},
                                           {.kind = HEURISTIC_PLAYER}};
static const struct player MIXED[4] = {
    {.kind = HEURISTIC_PLAYER}, {SEARCH_PLAYER, .samples = 5}, {0}, {SEARCH_PLAYER, .samples = 1}};

TEST(every_play_is_legal_and_every_card_is_played_once)
{
    for (uint64_t number = 0; number < 600; number++) {
        riffle_gongzhu_table table = played(number, number < 100 ? MIXED : HEURISTIC);
        assert_true(reference_agrees(1, number, &table));
        table.bit_of_play[51] = table.bit_of_play[47];
        assert_false(reference_agrees(1, number, &table));
    }
}

/* Whether the first 16 bits of some choice were unfair to its number of legal cards. */
static bool has_redrawn_choice(uint64_t number, riffle_gongzhu_rules rules)
{
    struct deal deal = rf_seeded_deal(1, number);
    riffle_gongzhu_table whole;
    assert_true(rf_play_deal(KERNEL_PORTABLE, rules, RANDOM, deal, &whole, NULL));
    for (int play = 1; play < PACK_SIZE; play++) {
        const riffle_gongzhu_table table = table_before(&whole, play);
        const int seat = whole.seat_of_play[play], trick = play / 4;
        uint32_t cards =
            (uint32_t)count_cards(legal_cards(&table, deal.hands[seat] & ~table.played));
        uint32_t word =
            rf_philox(1, number, (uint32_t)trick / 8, (uint16_t)(STREAM_CHOICES + seat), 0)
                .word[trick / 2 % 4];
        if ((word >> trick % 2 * 16) * cards % 65536 < 65536 % cards)
            return true;
    }
    return false;
}

TEST(random_lanes_equal_the_reference_redrawn_choices_included)
{
    int redrawn = 0;
    for (uint64_t round = 0; round < 54; round++) {
        const uint64_t first = UINT32_MAX - 6000 + 333 * round;
        const riffle_gongzhu_rules rules = rules_of(round);
        uint64_t won[SPAN_PACKS][4];
        for (uint64_t i = 0; i < SPAN_PACKS; i++) {
            reference_tricks(reference_deal(1, first + i, REFERENCE_LEADS[rules.lead]), NULL,
                             won[i]);
            redrawn += redrawn < 3 && has_redrawn_choice(first + i, rules);
        }
        FOR_EACH_KERNEL (kernel) {
            struct span_piles piles;
            assert_true(
                rf_play_deals(kernel, rules, RANDOM, 1, first, SPAN_PACKS, NULL, &piles, NULL));
            for (int i = 0; i < SPAN_PACKS; i++)
                for (int seat = 0; seat < 4; seat++)
                    assert_int_equal(piles.of[seat][i], pile_of_won(won[i][seat]));
        }
    }
    assert_int_equal(redrawn, 3);
}

/* Hands out the hidden cards in every way, and counts how often each fitting way is sampled. */
static double sampler_deviations(const riffle_gongzhu_view *view, bool is_spoiled)
{
    enum { WAYS = 19683, SAMPLES = 20000 }; /* three owners for at most nine cards */
    static int seen[WAYS];
    struct sampler sampler;
    memset(seen, 0, sizeof seen);
    rf_start_sampler(&sampler, view);
    for (int i = 0; i < SAMPLES; i++) {
        riffle_cards hands[4];
        int way = 0;
        sampler.random =
            is_spoiled && i % 50 == 0 ? 1 : sampler.random + (is_spoiled ? (uint64_t)i : 0);
        rf_sample_hands(&sampler, hands);
        for (riffle_cards left = sampler.unseen; left; left ^= highest(left))
            way = 3 * way + ((hands[sampler.seat[1]] & highest(left)) != 0) +
                  2 * ((hands[sampler.seat[2]] & highest(left)) != 0);
        seen[way]++;
    }
    double fitting = 0, squares = 0, total = 0;
    for (int way = 0; way < (int)round(pow(3, count_cards(sampler.unseen))); way++) {
        int held[4] = {0}, rest = way;
        bool fits = true;
        for (int i = 0; i < view->table->plays; i++)
            held[view->table->seat_of_play[i]]++;
        for (riffle_cards left = sampler.unseen; left; left &= left - 1, rest /= 3) {
            int seat = (view->seat + 1 + rest % 3) % 4;
            fits &= ++held[seat] <= HAND_SIZE && !(view->table->lacks[seat] & lowest(left));
        }
        fitting += fits;
        total += fits * seen[way];
        squares += pow(seen[way], 2);
    }
    assert_int_equal((int)total, SAMPLES);
    return (squares * fitting / SAMPLES - SAMPLES - (fitting - 1)) / sqrt(2 * fitting + 20);
}

/* Five of these deviations are a false alarm for under 1 seed in 1,000 over all the endings. */
TEST(the_sampler_is_uniform_on_small_endings_and_heeds_voids)
{
    int caught = 0;
    for (uint64_t number = 0; number < 12; number++) {
        riffle_gongzhu_table whole = played(number, RANDOM),
                             table = table_before(&whole, 40 + (int)number % 4);
        int seat = whole.seat_of_play[table.plays];
        riffle_gongzhu_view view = {
            &table, seat, rf_seeded_deal(1, number).hands[seat] & ~table.played, .seed = number};
        assert_near(sampler_deviations(&view, false), 0, 5);
        caught += sampler_deviations(&view, true) > 5;
    }
    assert_in_range(caught, 6, 12);
}

static bool keep_deal(void *kept, const struct deal *deal, riffle_error *error)
{
    (void)error;
    *(struct deal *)kept = *deal;
    return true;
}

static riffle_error read_pbn(const char *text, struct deal *last)
{
    riffle_error error = {0};
    struct pbn_reader reader = {keep_deal, .context = last};
    if (rf_feed_pbn(&reader, (struct text){text, text + strlen(text)}, &error))
        rf_finish_pbn(&reader, &error);
    rf_close_lines(&reader.lines);
    return error;
}

#define HANDS "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. "

TEST(pbn_is_read_as_people_save_it)
{
    struct deal deal = {0};
    assert_string_equal(
        read_pbn("% note [Deal\r\n[Event \"a \\\" { b\"] ; [Deal\r\n{ [Deal\n\n}[deal \"e:" HANDS
                 "-.-.-.23456789 10jqka\"]",
                 &deal)
            .message,
        "this hand has 8 cards in 4 suits, not 13 in 4");
    assert_string_equal(read_pbn("[Deal \"N:" HANDS "...AKQJT98765432\"]\n\n[deal \"e:" HANDS
                                 "-.-.-.2345678910jqka\"]\r\n[Board \"8\"]\nPass 1NT",
                                 &deal)
                            .message,
                        "");
    assert_true(deal.number == 7 && deal.hands[1] == SPADES && deal.hands[0] == CLUBS);
}

TEST(wrong_pbn_is_refused_with_its_position)
{
    struct deal deal;
    riffle_error twice = read_pbn("\n[Deal \"N:" HANDS "A...KQJT98765432\"]", &deal);
    assert_contains(twice.message, "SA is in this deal twice");
    assert_true(twice.line == 2 && twice.column == 61);
    assert_contains(read_pbn("[Deal \"N:" HANDS "\"]", &deal).message, "3 hands");
    assert_contains(read_pbn("[Deal \"N:" HANDS "-\"]", &deal).message, "0 cards");
    assert_contains(read_pbn("[Deal \"" HANDS "\"]", &deal).message, "starts with N:");
    assert_contains(read_pbn("[Deal “N:”]", &deal).message, "straight quotes");
    assert_contains(read_pbn("[Event \"x\"]", &deal).message, "no [Deal");
}

#define DEAL "[Deal \"N:" HANDS "...AKQJT98765432\"]\n"

TEST(pbn_may_be_latin_1_and_a_tag_may_span_lines)
{
    struct deal deal = {0};
    assert_string_equal(
        read_pbn("[Site \"Malm\xF6\xA0\"]\n[\nBoard { \xE9 }\n  \"12\"\n]\n" DEAL, &deal).message,
        "");
    assert_true(deal.number == 11 && deal.hands[0] == SPADES);
    assert_contains(read_pbn(DEAL "[Board", &deal).message, "a name and a value");
    assert_contains(read_pbn("[Event]\n" DEAL, &deal).message, "a name and a value");
    riffle_error control = read_pbn("[Site \"\xF6\x1B\"]", &deal);
    assert_contains(control.message, "a control character");
    assert_int_equal(control.column, 9);
}

TEST(a_pbn_value_of_hash_is_that_of_the_game_before)
{
    struct deal deal = {0};
    assert_string_equal(
        read_pbn("[Board \"3\"]\n" DEAL "\n[Board \"#\"]\n[Deal \"#\"]", &deal).message, "");
    assert_true(deal.number == 2 && deal.hands[3] == CLUBS);
    assert_contains(read_pbn("[Deal \"#\"]", &deal).message, "there is none");
    assert_contains(read_pbn("[Board \"##3\"]\n" DEAL, &deal).message, "starts with ##");
}
