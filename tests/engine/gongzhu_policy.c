/* The expert's policy against its reference, and positions as text. */
#include "gongzhu/players/policy.h"
#include "gongzhu/players/sampler.h"
#include "gongzhu/text/card_list.h"
#include "reference/judges/gongzhu_judge.h"
#include "support/test.h"

static int pick(void *random, int limit)
{
    return (int)random_below(random, (uint32_t)limit);
}

TEST(every_kernel_has_the_references_merits_play_outs_and_likelihoods)
{
    for (uint64_t number = 0; number < 1500; number += case_step()) {
        uint64_t random = number;
        const struct twin_position twins = twin_position(pick, &random);
        const uint64_t luck = random * 0xD1342543DE82EF95;
        const char *fault = policy_fault(&twins, number % 2 ? 0 : number / 2 % 16, luck,
                                         (int)(luck % JUDGED_LANES));
        if (fault)
            fail_msg("position %d: %s", (int)number, fault);
    }
}

TEST(a_search_with_exposed_cards_makes_the_references_choice)
{
    int exposed = 0;
    for (uint64_t number = 0; number < 420; number += case_step()) {
        uint64_t random = number;
        const struct twin_position twins = twin_position(pick, &random);
        riffle_gongzhu_view view = view_of(&twins.position);
        view.seed = number;
        if (!all_exposed(view.table))
            continue;
        exposed++;
        const riffle_cards wanted =
            reference_bit(reference_search(&twins.plain, "common", 5, number));
        FOR_EACH_KERNEL (kernel)
            assert_int_equal(KERNEL_PICK(kernel, rf_search)(&view, &(struct player){.samples = 5}),
                             wanted);
    }
    assert_true(exposed > 10);
}

TEST(every_true_position_reads_back)
{
    for (uint64_t number = 0; number < 3000; number += case_step()) {
        uint64_t random = number;
        const struct position position = twin_position(pick, &random).position;
        const struct position_text text = rf_position_text(&position);
        struct position again;
        riffle_error error = {0};
        rf_read_position(position.table.rules,
                         (struct position_words){text.hand, text.played, text.exposed, text.leader},
                         &again, &error);
        assert_string_equal(error.message, "");
        assert_int_equal(view_of(&again).legal, view_of(&position).legal);
        assert_memory_equal(again.table.won, position.table.won, sizeof again.table.won);
    }
}

#define OTHERS "H3 H4 H5 D2 D3 D4 C2 C3 C4 "

TEST(an_impossible_position_is_refused_by_its_card)
{
    static const struct {
        struct position_words words;
        const char *message;
    } WRONG[] = {
        {{.hand = OTHERS "S2 S3 S4 X9"}, "unknown card 'X9'"},
        {{.hand = OTHERS "S2 S3 SQ s12"}, "has S12 twice"},
        {{.hand = OTHERS "S2 S3 S4"}, "holds 13 cards, but --hand has 12"},
        {{OTHERS "S2 S3 S4 S5", .played = "S5"}, "S5 is both in the hand and played"},
        {{OTHERS "S2 S3 S4", .played = "S9 H9 S5 S6 D9"},
         "seat 2 cannot have played H9 to trick 1: it held S2"},
        {{OTHERS "S2 S3 S4", .played = "S9 S5 H9 S6 S7 S8 S10"}, "seat 3 cannot have played H9"},
        {{OTHERS "S2 S3 S4", .played = "S9 H9 H10 H11"}, "no seat can hold S1:"},
        {{OTHERS "S2 S3 S4 S5", .exposed = "S12"}, "say which seat exposed S12"},
        {{OTHERS "S2 S3 S4 S5", .exposed = "1:S12"}, "neither in the hand nor played"},
        {{OTHERS "S2 S3 S4 S12", .exposed = "2:S12"}, "seat 1 was dealt it"},
        {{OTHERS "S2 S3 S4 S5", .exposed = "2:S11"}, "S11 cannot be exposed"},
        {{OTHERS "S2 S3 S4", "S12 S5 S6 S7", .exposed = "S12"},
         "must stay out of its suit's first trick"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        struct position position;
        riffle_error error = {0};
        assert_false(
            rf_read_position((riffle_gongzhu_rules){0}, WRONG[i].words, &position, &error));
        assert_contains(error.message, WRONG[i].message);
    }
}

TEST(cards_are_read_as_people_type_them)
{
    static const char *const TYPED[] = {"sq, SA;h10 D2",
                                        "QS AS 10H 2D",
                                        "12s 1s Th 2d",
                                        "♠Q，A♠\xEF\xB8\x8F、♡10 ♦2",
                                        "AQ.T.2.",
                                        "aq.10.2.-",
                                        "黑桃AQ 红桃10 方块2",
                                        "♠ A Q ♥ 10 ♦: 2 ♣ -",
                                        "猪黑桃A红心十方片２",
                                        "Pig, ace of spades, ten-of-hearts, 2 ♦"};
    struct card_list list;
    for (int i = 0; i < COUNT_OF(TYPED); i++) {
        assert_true(rf_read_card_list("hand", TYPED[i], false, &list, NULL));
        assert_int_equal(list.all, THE_PIG | RIFFLE_CARDS_OF(0, 1) | RIFFLE_CARDS_OF(1, 10) |
                                       RIFFLE_CARDS_OF(2, 2));
    }
    assert_true(rf_read_card_list("exposed", "2: SQ", true, &list, NULL) && *list.label == 2);
    assert_false(rf_read_card_list("played", "AQ.T.2.", true, &list, NULL));
    assert_false(rf_read_card_list("hand", "AX.T.2.", false, &list, NULL));
    assert_true(rf_read_card_list("hand", "clubSeven", false, &list, NULL) &&
                list.all == RIFFLE_CARDS_OF(3, 7));
    assert_false(rf_read_card_list("hand", "kings", false, &list, NULL));
    assert_false(rf_read_card_list("hand", "S2S3", false, &list, NULL));
}
