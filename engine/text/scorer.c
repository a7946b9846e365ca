/* What both games' scorers share: the stream, the output, and how a text may end. */
#include "text/scorer.h"

#include "text/stride.h"

#include <inttypes.h>
#include <stdlib.h>

static bool open_scratch(riffle_scorer *scorer, riffle_error *error)
{
    const size_t size = scorer->options.strict ? SPELLING_ROOM : scorer->format->scratch_size;
    scorer->scratch = size ? aligned_alloc(BLOCK_PACKS, size) : NULL;
    return !size || scorer->scratch || rf_out_of_memory(error);
}

riffle_scorer *rf_new_scorer(const struct contest_format *format,
                             const riffle_score_options *options, riffle_error *error)
{
    riffle_scorer *scorer = rf_allocate(format->scorer_size, error);
    if (!scorer)
        return NULL;
    scorer->format = format;
    if (rf_copy_options(&scorer->options, sizeof scorer->options, options, error) &&
        rf_choose_kernel(scorer->options.kernel, &scorer->kernel, error) &&
        open_scratch(scorer, error) &&
        rf_open_output(&scorer->output, scorer->options.output, error))
        return scorer;
    riffle_scorer_free(scorer);
    return NULL;
}

riffle_scorer *rf_new_helper(const riffle_scorer *scorer, riffle_writer output)
{
    riffle_scorer *helper = rf_allocate(scorer->format->scorer_size, NULL);
    if (!helper)
        return NULL;
    memcpy(helper, scorer, scorer->format->scorer_size);
    *helper = (riffle_scorer){scorer->format, scorer->options, scorer->kernel, .is_helper = true};
    if (open_scratch(helper, NULL) && rf_open_output(&helper->output, output, NULL))
        return helper;
    riffle_scorer_free(helper);
    return NULL;
}

/* `first` is the line's first byte that would change. */
static const char *liberty_at(char first)
{
    return first == ' '                 ? "a blank here"
           : first == '\t'              ? "a tab"
           : first & 0x80               ? "a card's name"
           : first == '0'               ? "a leading zero"
           : first != upper_case(first) ? "lower case"
                                        : "a letter for a rank";
}

static bool refuse(riffle_scorer *scorer, const struct line *line, const char *at,
                   const char *liberty)
{
    return rf_refuse(&scorer->error, line, at, "the statement does not allow %s", liberty);
}

/* Refuses a line unless the statement allows it there, and spells it just so. */
static bool check_spelling(riffle_scorer *scorer, const struct line *line)
{
    const struct text text = line->text;
    if (scorer->terminated)
        return refuse(scorer, line, text.start, "a line after the terminator");
    if (scorer->lines.has_mark)
        return refuse(scorer, line, text.start, "a byte-order mark");
    if (is_blank_line(text))
        return refuse(scorer, line, text.start, "a blank line");
    const char *spelt = scorer->scratch, *at = text.start,
               *end = scorer->format->respell(text, scorer->lines_of_case, scorer->scratch);
    while (at < text.end && spelt < end && *at == *spelt)
        at++, spelt++;
    return at == text.end || refuse(scorer, line, at, liberty_at(*at));
}

static void read_line(riffle_scorer *scorer, const struct line *line)
{
    if (scorer->options.strict ? !check_spelling(scorer, line) : is_blank_line(line->text))
        return;
    scorer->format->read_line(scorer, line);
    if (scorer->options.strict && scorer->terminated && !scorer->cases)
        rf_refuse(&scorer->error, line, line->text.start,
                  "the statement does not allow a file without a case");
    scorer->lines_of_case = scorer->case_line ? scorer->lines_of_case + 1 : 0;
}

/* A try costs as much as a few cases read by line, so where they keep failing the tries grow
 * ever further apart. Returns whether it took any. */
static bool read_in_lanes(riffle_scorer *scorer, struct text *chunk)
{
    enum { WORTH_A_TRY = 8, LONGEST_PAUSE = 127 };
    if (scorer->case_line || scorer->lines.carried || scorer->options.explain ||
        scorer->options.strict || scorer->cases < scorer->next_try)
        return false;
    const char *start = chunk->start;
    int cases = scorer->format->read_in_lanes(scorer, chunk);
    scorer->cases += (uint64_t)cases;
    if (!scorer->is_helper)
        scorer->lines.count +=
            KERNEL_PICK(scorer->kernel, rf_count_lines)((struct text){start, chunk->start});
    scorer->pause = cases >= WORTH_A_TRY ? 0 : (2 * scorer->pause + 1) & LONGEST_PAUSE;
    scorer->next_try = scorer->cases + scorer->pause;
    return cases > 0;
}

void rf_read_text(riffle_scorer *scorer, struct text text)
{
    struct line line;
    while (text.start < text.end && rf_is_reading(scorer)) {
        if (read_in_lanes(scorer, &text))
            continue;
        if (rf_next_line(&scorer->lines, &text, &line, &scorer->error) != LINE_READY)
            break;
        read_line(scorer, &line);
    }
}

/* Results before a fault are written first. If that fails too, the lost output is the news. */
static bool report(riffle_scorer *scorer, riffle_error *error)
{
    rf_flush(&scorer->output, &scorer->error);
    if (scorer->error.cause && error)
        *error = scorer->error;
    return !scorer->error.cause;
}

static bool check_scorer(const riffle_scorer *scorer, riffle_error *error)
{
    return scorer || rf_fail(error, RIFFLE_BAD_SETTING, "the scorer is NULL");
}

bool riffle_scorer_feed(riffle_scorer *scorer, const void *bytes, size_t size, riffle_error *error)
{
    if (!check_scorer(scorer, error))
        return false;
    if (size && !bytes && !scorer->error.cause)
        rf_set_error(&scorer->error, RIFFLE_BAD_SETTING, "the text is NULL, but has a size");
    if (size && bytes)
        rf_read_text(scorer, (struct text){bytes, (const char *)bytes + size});
    return report(scorer, error);
}

static void check_unterminated_end(riffle_scorer *scorer)
{
    riffle_error *error = &scorer->error;
    if (scorer->case_line)
        rf_fail(error, RIFFLE_BAD_INPUT,
                "the case that starts on line %" PRIu64 " is cut off by the end of the file: %s",
                scorer->case_line, scorer->format->cut_off);
    else if (!scorer->cases)
        rf_fail(error, RIFFLE_BAD_INPUT, "the file is empty");
    else if (scorer->options.strict)
        rf_fail(error, RIFFLE_BAD_INPUT, "the file ends without its terminator, %s",
                scorer->format->terminator);
    if (error->cause)
        rf_point_at_end(&scorer->lines, error);
}

bool riffle_scorer_finish(riffle_scorer *scorer, riffle_error *error)
{
    if (!check_scorer(scorer, error))
        return false;
    struct line line;
    if (rf_is_reading(scorer) && rf_last_line(&scorer->lines, &line, &scorer->error) == LINE_READY)
        read_line(scorer, &line);
    if (rf_is_reading(scorer) && !scorer->terminated)
        check_unterminated_end(scorer);
    return report(scorer, error);
}

bool riffle_scorer_terminated(const riffle_scorer *scorer)
{
    return scorer && scorer->terminated;
}

void riffle_scorer_free(riffle_scorer *scorer)
{
    if (!scorer)
        return;
    rf_close_lines(&scorer->lines);
    rf_close_output(&scorer->output);
    free(scorer->scratch);
    free(scorer);
}
