/* Scores the Black Jack contest format. */
#include "blackjack/batch.h"
#include "blackjack/game.h"
#include "blackjack/scenario.h"
#include "text/scorer.h"

#include <inttypes.h>

struct blackjack_scorer {
    riffle_scorer base;
    struct scenario scenario;
};

static bool is_terminator(const struct line *line)
{
    struct text rest = line->text, word;
    return next_word(&rest, &word) && text_size(word) == 1 && *word.start == '#' &&
           !next_word(&rest, &word);
}

static void write_result(const struct scenario *scenario, struct output *output)
{
    struct table table = rf_contest_table(scenario->players);
    uint8_t wins[MAX_SEATS];
    rf_play_pack(&table, scenario->value, wins);
    for (int seat = 0; seat < scenario->players; seat++) {
        rf_put(output, scenario->name[seat].start, text_size(scenario->name[seat]));
        output_advance(output, write_wins(output_room(output, WINS_ROOM), wins[seat]));
    }
    output_advance(output, write_dealer(output_room(output, WINS_ROOM), wins[scenario->players]));
}

static void read_line(riffle_scorer *scorer, const struct line *line)
{
    struct scenario *scenario = &((struct blackjack_scorer *)scorer)->scenario;
    if (!scorer->case_line) {
        scorer->terminated = is_terminator(line);
        if (!scorer->terminated && rf_read_pack(line, scenario, &scorer->error))
            scorer->case_line = line->number;
        return;
    }
    if (!rf_read_names(line, scenario, &scorer->error))
        return;
    if (scorer->options.explain) {
        rf_print(&scorer->output, "%sScenario %" PRIu64 ", line %" PRIu64 "\n",
                 scorer->cases ? "\n" : "", scorer->cases + 1, scorer->case_line);
        rf_explain_scenario(scenario, &scorer->output);
    }
    write_result(scenario, &scorer->output);
    scorer->cases++;
    scorer->case_line = 0;
}

static char *respell(struct text line, uint64_t index, char *to)
{
    const bool is_pack = index == 0;
    const char *const start = to;
    for (struct text word; next_word(&line, &word);) {
        if (!is_pack && to > start)
            *to++ = ' ';
        for (const char *at = word.start; at < word.end; at++)
            *to++ = (char)(is_pack ? upper_case(*at) : *at);
    }
    return to;
}

static int read_in_lanes(riffle_scorer *scorer, struct text *text)
{
    return KERNEL_PICK(scorer->kernel, rf_score_scenarios)(scorer->scratch, text, &scorer->output);
}

static const struct contest_format FORMAT = {
    .scorer_size = sizeof(struct blackjack_scorer),
    .scratch_size = sizeof(struct batch),
    .lines_a_case = 2,
    .terminator = "a # where a pack is due (straight after a pack, # is a name)",
    .cut_off = "the pack has no names after it",
    .read_line = read_line,
    .respell = respell,
    .read_in_lanes = read_in_lanes,
};

riffle_scorer *riffle_blackjack_scorer_new(const riffle_score_options *options, riffle_error *error)
{
    return rf_new_scorer(&FORMAT, options, error);
}
