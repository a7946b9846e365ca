/* Scores the Gongzhu contest format. */
#include "gongzhu/piles_text.h"
#include "text/scorer.h"

#include <inttypes.h>

struct gongzhu_scorer {
    riffle_scorer base;
    riffle_scoring scoring;
    struct won_cards deal;
};

static void explain_deal(struct gongzhu_scorer *gongzhu)
{
    riffle_scorer *scorer = &gongzhu->base;
    rf_print(&scorer->output, "%sDeal %" PRIu64 ", line %" PRIu64 "\n", scorer->cases ? "\n" : "",
             scorer->cases + 1, scorer->case_line);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(&scorer->output, "  Player %d: ", seat + 1);
        rf_explain_pile(gongzhu->deal.pile[seat], gongzhu->scoring, &scorer->output);
        rf_print(&scorer->output, "\n");
    }
}

static void write_result(struct gongzhu_scorer *gongzhu)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        int score = riffle_pile_score(gongzhu->deal.pile[seat], gongzhu->scoring);
        rf_print(&gongzhu->base.output, score ? "%+d%c" : "%d%c", score,
                 seat < GONGZHU_SEATS - 1 ? ' ' : '\n');
    }
}

static void take_line(riffle_scorer *scorer, const struct line *line)
{
    struct gongzhu_scorer *gongzhu = (struct gongzhu_scorer *)scorer;
    struct won_cards *deal = &gongzhu->deal;
    if (!scorer->case_line) {
        scorer->case_line = line->number;
        *deal = (struct won_cards){0};
    }
    if (!rf_read_pile(line, scorer->options.strict, deal, &scorer->error))
        return;
    if (deal->seats_read < GONGZHU_SEATS)
        return;

    scorer->terminated = !(deal->cards[0] | deal->cards[1] | deal->cards[2] | deal->cards[3]);
    if (scorer->terminated)
        return;
    if (scorer->options.strict && !rf_check_whole_deal(line, deal, &scorer->error))
        return;
    if (scorer->options.explain)
        explain_deal(gongzhu);
    write_result(gongzhu);
    scorer->cases++;
    scorer->case_line = 0;
}

static const struct contest_format FORMAT = {
    .scorer_size = sizeof(struct gongzhu_scorer),
    .terminator = "four lines of 0",
    .cut_off = "a deal has four lines, and so has the terminator",
    .take_line = take_line,
};

riffle_scorer *riffle_gongzhu_scorer_new(const riffle_score_options *options, riffle_error *error)
{
    riffle_scorer *scorer = rf_new_scorer(&FORMAT, options, error);
    if (scorer && !rf_choose_scoring(scorer->options.scoring,
                                     &((struct gongzhu_scorer *)scorer)->scoring, error)) {
        riffle_scorer_free(scorer);
        return NULL;
    }
    return scorer;
}
