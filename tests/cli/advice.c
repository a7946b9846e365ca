/* Advice and reviews, as a user asks for them. */
#include "support/shell.h"
#include "support/test.h"

#define ADVISE "riffle gongzhu advise --seed 1 --samples 1000 --format json "
#define HAND "--hand 's2 SQ SA H4 H9 HK D3 D7 DJ C2 C5 CT CK' "

TEST(the_pig_goes_under_an_opponents_king)
{
    output_of(ADVISE HAND "--played S3,S4,S13 --leader 2 --teams | jq -e '.seat == 1 and "
                          ".cards[0].card == \"S12\" and"
                          " .cards[1].difference.high < 0 and (.cards | length) == 3 and "
                          "all(.holders[]; .pig.mean == 0 and .pig.se == 0)'");
}

TEST(an_exposed_card_is_barred_and_has_a_known_holder)
{
    output_of(ADVISE
              "--hand S2,SQ,SA,H4,H9,HK,D3,D7,D9,C2,C5,C9,CK --played '' --scoring common "
              "--exposed S12 --exposed 3:DJ |"
              "jq -e '(.cards | length) == 12 and (.holders | map(.sheep.mean)) == [0, 1, 0] and"
              " (.holders | map(.doubler.mean) | add - 1 | fabs) < 1e-9 and .settings.exposed == "
              "\"1:S12,3:D11\"'");
}

TEST(a_seat_that_sheds_its_ace_of_spades_is_thought_less_likely_to_hold_the_pig)
{
    output_of("chance() { " ADVISE
              "--hand S3,H4,H9,HK,D3,D7,D9,C2,C5,C9,CK,CA --played S2,S4,S5,S1,S6 \"$@\" |"
              " jq '.holders[2].pig.mean'; }; echo $(chance) $(chance --strategy search) |"
              "awk '{exit !($1 < 0.22 && $2 > 0.25)}'");
}

#define RECORDS                                                                                    \
    "riffle gongzhu play --seed 1 --packs 2 --teams --scoring common --expose --format json "
#define REVIEW "riffle gongzhu review --seed 1 --samples 200 --top 3 --seat 2 --format json "

SLOW_TEST(a_review_costs_a_play_as_advice_does)
{
    output_of(RECORDS "|" REVIEW ">r.json && riffle merge r.json --format json >again.json &&"
                      "jq -e '.deals == 2 and (.plays | length == 3 and all(.seat == 2) and "
                      ".[0].cost.low > 0)' again.json &&"
                      "eval riffle gongzhu advise --seed 1 --samples 200 --format json --teams "
                      "--scoring common --expose $(jq -r"
                      " '.plays[0] | @sh \"--hand \\(.hand) --played \\(.played) --exposed "
                      "\\(.exposed) --leader \\(.leader)\"' r.json) |"
                      "jq -e --slurpfile r r.json '$r[0].plays[0] as $play | (.cards | "
                      "map({(.card): .value.mean}) | add) |"
                      " (.[$play.better] - .[$play.card] - $play.cost.mean | fabs) < 1e-9'");
}

/* Two seats swap cards that neither has played by the end of the record. */
TEST(a_review_does_not_depend_on_hidden_cards_or_on_layout)
{
    output_of(RECORDS
              "| head -1 | jq -c '.plays |= .[:4] | .exposed = [[], [], [], []]' >short &&" REVIEW
              "short | jq .plays >wanted && grep -q cost wanted &&"
              "(printf '\\357\\273\\277'; jq -s '.[0] |= (.plays[0].seat |= tostring | "
              ".hands[2][0] as $a | .hands[3][0] as "
              "$b | .hands[2][0] = $b | .hands[3][0] = $a)' short |"
              " sed 's/$/\\r/') |" REVIEW "| jq .plays | cmp - wanted");
}

TEST(a_review_of_mixed_rules_claims_none_for_all)
{
    assert_contains(output_of(RECORDS
                              "| jq -c '.rules.teams = (.pack == 1) | .plays |= .[:4]' |" REVIEW
                              "--top 1 >r.json && riffle merge r.json"),
                    "under each deal's own rules");
}

TEST(a_wrong_record_is_refused_with_its_line)
{
    static const char *const WRONG[][2] = {
        {".plays[1].seat = .plays[0].seat", "<stdin>:2:1: deal 2: seat 2 cannot play"},
        {".plays[5].card = \"Z1\"", "play 6 is not a seat"},
        {".hands[0][0] = .hands[1][0]", "two seats have"},
        {".exposed[0] = [.hands[0][0]]", "cannot have exposed"},
        {".exposed = [[\"S12\"], [\"S12\"], [], []]", "exposed S12: it does not hold that card"},
        {"del(.rules.expose) | .exposed[0] = [\"S12\"]", "rules lack \"expose\":true"},
        {".rules.scoring = \"p1148\"", "needs the common scoring"},
        {"del(.hands) | .plays |= .[:8]", "has 2 cards, not 13: an unfinished deal needs"},
        {".scores[2] += 10", "\"scores\" give seat 3"},
        {".rules |= (del(.expose) | .scoring = \"p1148\") | del(.exposed)", "mend its \"rules\""},
        {".format_version = 2", "later version"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        const struct ran ran =
            shell(RECORDS "| jq -c 'if .pack == 1 then %s else . end' |" REVIEW, WRONG[i][0]);
        assert_int_equal(ran.status, 1);
        assert_contains(ran.err, WRONG[i][1]);
    }
    assert_refused("riffle gongzhu play --seed 1 |" REVIEW, 1,
                   "not the JSON of gongzhu play --format json");
    assert_refused(REVIEW "</dev/null", 1, "it has no deals");
    assert_refused(REVIEW "a b", 2, "takes one file");
}
