/* Any pile with any cards exposed: its score, its working and its starred text all equal the
 * reference. */
#include "fuzz.h"
#include "gongzhu/score/piles_text.h"
#include "reference/judges/samples.h"

enum { PILE_BITS = 16 };

static void write_pile(riffle_pile pile, riffle_pile exposed, FILE *text)
{
    fprintf(text, "%d", __builtin_popcount(pile));
    for (int bit = 0; bit < PILE_BITS; bit++)
        if (pile >> bit & 1)
            fprintf(text, " %c%d%s", card_of_bit(bit).suit, card_of_bit(bit).number,
                    exposed >> bit & 1 ? "*" : "");
    fputc('\n', text);
}

/* The scorings are 0 to 2, and the cards 0 to 51. */
static void require_limits_kept(riffle_pile pile, int number)
{
    const riffle_scoring scoring = (riffle_scoring)(number % 4);
    int16_t scores[2];
    riffle_pile_scores(&pile, 1, scoring, NULL);
    riffle_pile_scores(&pile, 1, scoring, &scores[0]);
    riffle_pile_scores(NULL, 1, scoring, &scores[1]);
    REQUIRE(scores[0] == riffle_pile_score(pile, scoring) && scores[1] == RIFFLE_NO_SCORE);
    REQUIRE((scores[0] == RIFFLE_NO_SCORE) == (scoring == 3));
    REQUIRE(number < 52 || !riffle_pile_of_card((riffle_card)number));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, size};
    const riffle_pile pile = (riffle_pile)read_bytes(&input, 2),
                      exposed =
                          (riffle_pile)(read_bytes(&input, 1) << 12 | (read_bytes(&input, 1) == 1));
    const int flags = read_between(&input, 0, 7);
    require_limits_kept(pile, pile % 56);
    struct reference_card cards[PILE_BITS];
    uint64_t shown = 0;
    int held = 0;
    for (int bit = 0; bit < PILE_BITS; bit++) {
        shown |= exposed >> bit & 1 ? reference_bit(card_of_bit(bit)) : 0;
        if (pile >> bit & 1)
            cards[held++] = card_of_bit(bit);
    }
    const int wanted = exposed & 1 ? RIFFLE_NO_SCORE : reference_exposed_pile(cards, held, shown);
    REQUIRE(riffle_pile_score_exposed(pile, exposed) == wanted);

    struct capture text;
    open_capture(&text);
    write_pile(pile, exposed, text.stream);
    write_pile((riffle_pile)~pile, exposed, text.stream);
    fputs("0\n0\n", text.stream);
    close_capture(&text);
    const riffle_score_options options = {
        .explain = flags & 1, .scoring = flags == 7 ? "p1148" : "common", .expose = flags != 6};
    const struct scored scored =
        score_text(riffle_gongzhu_scorer_new, options, text.bytes, text.size, SIZE_MAX);
    REQUIRE(!scored.error.cause == (flags != 7 && !(exposed & 1) && (options.expose || !exposed)));
    if (!scored.error.cause) {
        /* The first player's working ends on the second line. */
        const char *score = scored.results;
        if (options.explain)
            score =
                (const char *)memrchr(score, '=', (size_t)(strstr(score, "\n  Player 2") - score)) +
                1;
        REQUIRE(strtol(score, NULL, 10) == wanted);
    }
    free(scored.results);
    free(text.bytes);
    return 0;
}
