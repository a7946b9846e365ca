/* Scores the Gongzhu contest format. */
#include "gongzhu/score/piles_text.h"
#include "gongzhu/score/scan.h"
#include "text/scorer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A score with the space after it. */
struct score_text {
    char text[sizeof "-1000 "];
    uint8_t size;
};

struct gongzhu_scorer {
    riffle_scorer base;
    riffle_scoring scoring;
    enum card_names names;
    struct won_cards deal;
    struct score_text texts[2 * MOST_POINTS + 1]; /* each filled in at its first use */
};

static void explain_deal(struct gongzhu_scorer *gongzhu)
{
    riffle_scorer *scorer = &gongzhu->base;
    rf_print(&scorer->output, "%sDeal %" PRIu64 ", line %" PRIu64 "\n", scorer->cases ? "\n" : "",
             scorer->cases + 1, scorer->case_line);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(&scorer->output, "  Player %d: ", seat + 1);
        rf_explain_pile(gongzhu->deal.pile[seat], gongzhu->scoring, gongzhu->deal.exposed,
                        gongzhu->names, &scorer->output);
        rf_print(&scorer->output, "\n");
    }
}

static __attribute__((noinline, cold)) void spell_score(struct score_text *its, int score)
{
    its->size = (uint8_t)snprintf(its->text, sizeof its->text, score ? "%+d " : "%d ",
                                  score % (10 * MOST_POINTS));
}

static inline char *write_score(char *to, struct score_text texts[], ptrdiff_t score)
{
    if (__builtin_expect(!texts[score].size, 0))
        spell_score(&texts[score], (int)score);
    char *const end = to + texts[score].size;
    memcpy(to, &texts[score], sizeof *texts);
    return end;
}

static void write_results(struct gongzhu_scorer *gongzhu, const riffle_pile *piles, size_t deals)
{
    int16_t scores[SCAN_PILES];
    size_t count = GONGZHU_SEATS * deals;
    KERNEL_PICK(gongzhu->base.kernel, rf_score_piles)(piles, count, gongzhu->scoring, scores);

    struct score_text *texts = &gongzhu->texts[MOST_POINTS];
    __asm__("" : "+r"(texts)); /* or gcc adds the offset at every use */
    char *to = output_room(&gongzhu->base.output, count * sizeof(struct score_text));
    for (const int16_t *deal = scores; deal < scores + count; deal += GONGZHU_SEATS) {
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            to = write_score(to, texts, deal[seat]);
        to[-1] = '\n';
    }
    output_advance(&gongzhu->base.output, to);
}

static void write_exposed(const struct won_cards *deal, struct output *output)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_write_points(riffle_pile_score_exposed(deal->pile[seat], deal->exposed), output);
        rf_print(output, seat < GONGZHU_SEATS - 1 ? " " : "\n");
    }
}

static int read_in_lanes(riffle_scorer *scorer, struct text *text)
{
    riffle_pile piles[SCAN_PILES];
    int deals = KERNEL_PICK(scorer->kernel, rf_scan_deals)(text, piles);
    write_results((struct gongzhu_scorer *)scorer, piles, (size_t)deals);
    return deals;
}

static void read_line(riffle_scorer *scorer, const struct line *line)
{
    struct gongzhu_scorer *gongzhu = (struct gongzhu_scorer *)scorer;
    struct won_cards *deal = &gongzhu->deal;
    if (!scorer->case_line) {
        scorer->case_line = line->number;
        *deal = (struct won_cards){0};
    }
    if (!rf_read_pile(line, &scorer->options, deal, &scorer->error))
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
    if (deal->exposed)
        write_exposed(deal, &scorer->output);
    else
        write_results(gongzhu, deal->pile, 1);
    scorer->cases++;
    scorer->case_line = 0;
}

static char *respell(struct text line, uint64_t index, char *to)
{
    (void)index;
    return rf_respell_pile(line, to);
}

static const struct contest_format FORMAT = {
    .scorer_size = sizeof(struct gongzhu_scorer),
    .lines_a_case = GONGZHU_SEATS,
    .terminator = "four lines of 0",
    .cut_off = "a deal has four lines, and so has the terminator",
    .read_line = read_line,
    .respell = respell,
    .read_in_lanes = read_in_lanes,
};

riffle_scorer *riffle_gongzhu_scorer_new(const riffle_score_options *options, riffle_error *error)
{
    riffle_scorer *scorer = rf_new_scorer(&FORMAT, options, error);
    if (!scorer)
        return NULL;
    struct gongzhu_scorer *gongzhu = (struct gongzhu_scorer *)scorer;
    const int names = scorer->options.names ? rf_choose("names", scorer->options.names,
                                                        KIND_OF_NAMES, KINDS_OF_NAMES, error)
                                            : AS_NUMBERS;
    gongzhu->names = (enum card_names)names;
    if (names >= 0 && rf_choose_scoring(scorer->options.scoring, &gongzhu->scoring, error) &&
        rf_check_exposure(scorer->options.expose, gongzhu->scoring, error))
        return scorer;
    riffle_scorer_free(scorer);
    return NULL;
}
