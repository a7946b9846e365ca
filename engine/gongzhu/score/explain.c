/* Tells how a pile's score adds up. */
#include "gongzhu/score/piles_text.h"

void rf_write_points(int points, struct output *output)
{
    rf_print(output, points ? "%+d" : "%d", points);
}

/* Terms are separated by commas; `terms` counts those written. */
static void start_term(int *terms, struct output *output)
{
    if ((*terms)++)
        rf_print(output, ", ");
}

static void write_terms(riffle_pile pile, const struct scoring *rules, riffle_pile exposed,
                        enum card_names names, struct output *output)
{
    const int ace = exposed & RIFFLE_PILE_ACE ? 2 : 1;
    int terms = 0;
    unsigned hearts = pile & RIFFLE_PILE_HEARTS;
    if (hearts == RIFFLE_PILE_HEARTS) {
        start_term(&terms, output);
        rf_print(output, "all hearts %+d", ace * ALL_HEARTS_POINTS);
        hearts = 0;
    }
    for (; hearts; hearts &= hearts - 1) {
        int bit = __builtin_ctz(hearts);
        start_term(&terms, output);
        rf_print(output, "%s %d", rf_card_name(cards_of(rf_card_of_bit(bit)), names).text,
                 ace * rules->heart[bit]);
    }
    if (pile & RIFFLE_PILE_PIG) {
        start_term(&terms, output);
        rf_print(output, "%s%s %+d", rf_card_name(THE_PIG, names).text,
                 names == IN_CHINESE ? "" : " (the pig)",
                 (pile == WHOLE_DEAL ? -PIG_POINTS : PIG_POINTS) *
                     (exposed & RIFFLE_PILE_PIG ? 2 : 1));
    }
    if (pile & RIFFLE_PILE_SHEEP) {
        start_term(&terms, output);
        rf_print(output, "%s%s %+d", rf_card_name(THE_SHEEP, names).text,
                 names == IN_CHINESE ? "" : " (the sheep)",
                 SHEEP_POINTS * (exposed & RIFFLE_PILE_SHEEP ? 2 : 1));
    }
}

void rf_explain_pile(riffle_pile pile, riffle_scoring scoring, riffle_pile exposed,
                     enum card_names names, struct output *output)
{
    riffle_pile undoubled = pile & (riffle_pile)~RIFFLE_PILE_DOUBLER;
    const struct card_name doubler = rf_card_name(THE_DOUBLER, names);
    if (!pile) {
        rf_print(output, "no scoring cards");
    } else if (!undoubled) {
        rf_print(output, "%s alone", doubler.text);
    } else if (!exposed && pile == WHOLE_DEAL) {
        int slam = rf_scoring(scoring)->slam;
        rf_print(output, "all hearts with the pig and the sheep = %+d, %s by %s", slam,
                 rf_scoring(scoring)->full_house == 2 * slam ? "doubled" : "raised", doubler.text);
    } else if (!exposed && (pile | RIFFLE_PILE_DOUBLER) == WHOLE_DEAL) {
        rf_print(output, "all hearts with the pig and the sheep");
    } else {
        write_terms(pile, rf_scoring(scoring), exposed, names, output);
        if (pile != undoubled) {
            const int factor = exposed & RIFFLE_PILE_DOUBLER ? 4 : 2;
            rf_print(output, " = ");
            rf_write_points(score_with(pile, scoring, exposed) / factor, output);
            rf_print(output, ", %s by %s", factor == 2 ? "doubled" : "quadrupled", doubler.text);
        }
    }
    rf_print(output, " = ");
    rf_write_points(score_with(pile, scoring, exposed), output);
}
