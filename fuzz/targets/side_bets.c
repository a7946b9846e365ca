/* A side bet as it is typed. It is taken or refused as a grammar says, reads back as it is stored,
 * and settles any cards as the reference does. */
#include "casino/side/side_bets.h"
#include "reference/plain/side_bets.h"
#include "settings/numbers.h"
#include "typed.h"

#include <math.h>

#define PAY " *([0-9]+\\.?[0-9]*|\\.[0-9]+) *"

static struct typed pick_text(struct picker *picker)
{
    const struct side_kind *kind = &SIDE_KIND[pick(picker, SIDE_KINDS)];
    struct typed typed = {""};
    type(&typed, "%s", kind->name);
    const int lines =
        pick(picker, 4) ? pick_near(picker, rf_side_lines(kind), rf_side_lines(kind), 8) : 0;
    for (int line = 0; line < lines; line++)
        type(&typed, "%s%d%s", line ? PICK(picker, "/", "/", " / ") : ":",
             pick_near(picker, 0, line ? 12 : 1000000, 16), PICK(picker, "", "", ".5"));
    slip(&typed, picker, "01:/., _");
    return typed;
}

static void settle_some_cards(const struct side_bet *bet, struct picker *picker)
{
    /* Most wins need cards that are alike. */
    const int base = (int[]){RIFFLE_CARD(0, 6), RIFFLE_CARD(0, 11), 0}[pick(picker, 3)],
              range = base ? 12 : RIFFLE_PACK_SIZE;
    riffle_card card[4];
    for (int i = 0; i < COUNT_OF(card); i++)
        card[i] = (riffle_card)(i && pick(picker, 2) ? card[0] : base + pick(picker, range));
    const struct hand dealer = {17 + pick(picker, 10), false};
    const int cards = 3 + pick(picker, 8);
    int outcome = bet->kind->outcome_of((struct side_cards){card[0], card[1], card[2], NOT_YET});
    if (outcome >= SIDE_OUTCOMES)
        outcome =
            outcome == WANTS_DEALERS_HAND
                ? rf_outcome_of_dealer(dealer, cards)
                : bet->kind->outcome_of((struct side_cards){card[0], card[1], card[2], card[3]});
    REQUIRE(rf_side_payout(bet, outcome) ==
            reference_side_pay(bet->kind->name, bet->pays,
                               (struct reference_side_cards){card[0], card[1], card[3], card[2],
                                                             card[3], cards, dealer.hard_total}));
}

static void check(const char *text, struct picker *picker)
{
    static struct pattern grammar = {
        .text = "^(lucky[-_ ](ladies|lucky)|21\\+3|perfect[-_ ]pairs|royal[-_ "
                "]match|(over|under)[-_ ]13|"
                "super[-_ ]sevens|buster|match[-_ ]the[-_ ]dealer)(:" PAY "(/" PAY ")*)?$"};
    struct side_bet bet, again;
    riffle_error error = {0};
    const bool is_read = rf_parse_side_bet(text, &bet, &error);
    bool is_sound = matches(&grammar, text);
    REQUIRE_FOR(text, bet.kind || !is_sound);
    double pays[MOST_SIDE_PAYS + 1] = {0};
    int lines = 0;
    for (const char *at = strchr(text, ':'); is_sound && at && lines <= MOST_SIDE_PAYS;
         at = strchr(at, '/')) {
        at += 1 + strspn(at + 1, " ");
        pays[lines] = strtod(at, NULL);
        is_sound = pays[lines++] <= 1e6 && strspn(at, "0123456789.") < 24;
    }
    is_sound &= !lines || (lines == rf_side_lines(bet.kind) &&
                           rf_as_saved(pays[0]) >= rf_as_saved(pays[lines - 1]));
    REQUIRE_FOR(text, is_read == is_sound);
    if (!is_read) {
        REQUIRE_FOR(text, !bet.kind || strstr(error.message, bet.kind->usual_pays));
        return;
    }
    for (int line = 0; line < lines; line++)
        REQUIRE_FOR(text, fabs(bet.pays[line] - pays[line]) < 1e-9);
    struct typed stored = {""};
    type(&stored, "%s:%s", bet.kind->name, rf_pays_text(&bet).text);
    REQUIRE_FOR(stored.text, rf_parse_side_bet(stored.text, &again, NULL) &&
                                 again.kind == bet.kind &&
                                 strcmp(rf_pays_text(&again).text, rf_pays_text(&bet).text) == 0);
    settle_some_cards(&bet, picker);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = {.random = hash_of(data, size)};
    char *text = copy_as_string(data, size);
    check(text, &picker);
    for (int i = 0; i < 8; i++)
        check(pick_text(&picker).text, &picker);
    free(text);
    return 0;
}
