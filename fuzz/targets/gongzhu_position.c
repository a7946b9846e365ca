/* A true position reads back. With words of it changed, or as any text, it is refused or could be
 * dealt. */
#include "fuzz.h"
#include "gongzhu/players/sampler.h"
#include "reference/judges/gongzhu_judge.h"

static bool is_read(riffle_gongzhu_rules rules, struct position_words words,
                    struct position *position)
{
    static struct sampler sampler;
    riffle_error error;
    if (!rf_read_position(rules, words, position, &error)) {
        REQUIRE(error.cause == RIFFLE_BAD_SETTING && *error.message);
        return false;
    }
    const riffle_gongzhu_view view = view_of(position);
    rf_start_sampler(&sampler, &view);
    REQUIRE(could_be_dealt(&position->table, sample_deal(&sampler, &view).hands));
    return true;
}

/* One card takes another's place throughout, and that one its. */
static void swap_cards(struct position *position, int a, int b)
{
    const riffle_cards both = card_at(a) | card_at(b);
    if (count_cards(position->hand & both) == 1)
        position->hand ^= both;
    for (uint8_t *bit = position->table.bit_of_play; bit < position->table.bit_of_play + PACK_SIZE;
         bit++)
        *bit = (uint8_t)(*bit == a ? b : *bit == b ? a : *bit);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct position position = twin_position(pick, &picker).position, again;
    riffle_gongzhu_rules rules = position.table.rules;
    struct position_text text = rf_position_text(&position);
    REQUIRE(is_read(
        rules, (struct position_words){text.hand, text.played, text.exposed, text.leader}, &again));
    REQUIRE(again.hand == position.hand && again.table.played == position.table.played &&
            seat_to_play(&again.table) == seat_to_play(&position.table) &&
            !memcmp(again.table.exposed, position.table.exposed, sizeof again.table.exposed));

    /* A card more or less in the hand is always too many or too few. */
    again = position;
    const riffle_cards unseen = WHOLE_PACK & ~position.hand & ~position.table.played;
    again.hand ^= unseen && pick(&picker, 2) ? highest(unseen) : lowest(position.hand);
    const struct position_text miscounted = rf_position_text(&again);
    REQUIRE(!is_read(
        rules, (struct position_words){miscounted.hand, text.played, text.exposed, text.leader},
        &again));

    /* So is a whole deal, which leaves nothing to play. */
    char whole[sizeof text.played] = "";
    for (int card = 0; card < PACK_SIZE; card++)
        snprintf(strchr(whole, '\0'), sizeof "S13 ", "%c%d ", "SHDC"[card / RANKS],
                 1 + card % RANKS);
    REQUIRE(!sometimes(&picker.random, 16) ||
            !is_read(rules, (struct position_words){"", whole, NULL, 0}, &again));

    const int a = pick(&picker, PACK_SIZE), b = pick(&picker, PACK_SIZE);
    swap_cards(&position, a / RANKS * SUIT_BITS + a % RANKS, b / RANKS * SUIT_BITS + b % RANKS);
    text = rf_position_text(&position);
    rules.lead = pick(&picker, 8) ? RIFFLE_LEAD_ROTATE : RIFFLE_LEAD_S2;
    const char *exposed =
        PICK(&picker, text.exposed, text.exposed, "1:S12 2:h1", "3:DJ,4:CT", "SQ", "2:S3");
    is_read(rules, (struct position_words){text.hand, text.played, exposed, text.leader}, &again);

    char *copy = copy_as_string(data, size), *rest = copy;
    struct position_words words = {.hand = strsep(&rest, "|")};
    words.played = strsep(&rest, "|");
    words.exposed = rest;
    is_read(rules, words, &again);
    free(copy);
    return 0;
}
