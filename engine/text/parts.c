/* Scores parts of one text side by side.
 *
 * Every case has the same number of filled lines, so counting those shows where cases start. A
 * helper scores a part's whole cases, and the text's own scorer reads the ends that are left. It
 * also reads again any part with a fault or the terminator, so only it ever ends the text. */
#include "text/parts.h"

#include <stdlib.h>

struct part {
    riffle_scorer *helper;
    struct text text, whole;          /* whole lines at first, and whole cases once it is placed */
    struct line_count before, within; /* the lines before `whole`, and in it */
    char *results;
    size_t used, room;
};

static bool keep_results(void *context, const char *bytes, size_t size)
{
    struct part *part = context;
    if (size > part->room - part->used) {
        char *larger = reallocarray(part->results, 2, part->used + size);
        if (!larger)
            return false;
        part->results = larger;
        part->room = 2 * (part->used + size);
    }
    memcpy(part->results + part->used, bytes, size);
    part->used += size;
    return true;
}

struct part *rf_new_part(const riffle_scorer *scorer)
{
    struct part *part = rf_allocate(sizeof *part, NULL);
    if (part && (part->helper = rf_new_helper(scorer, (riffle_writer){keep_results, part})))
        return part;
    free(part);
    return NULL;
}

void rf_free_part(struct part *part)
{
    if (!part)
        return;
    riffle_scorer_free(part->helper);
    free(part->results);
    free(part);
}

static bool is_filled(struct text text)
{
    while (text.start < text.end && (uint8_t)*text.start <= ' ')
        text.start++;
    return text.start < text.end;
}

struct progress rf_progress_of(const riffle_scorer *scorer)
{
    const struct lines *lines = &scorer->lines;
    return (struct progress){
        {lines->count, scorer->cases * scorer->format->lines_a_case + scorer->lines_of_case},
        lines->carried && is_filled((struct text){lines->carry, lines->carry + lines->carried})};
}

/* These two give the other end of the text if it has no line end. */
static const char *after_first_line(struct text text)
{
    const char *newline = memchr(text.start, '\n', text_size(text));
    return newline ? newline + 1 : text.end;
}

static const char *start_of_last_line(struct text text)
{
    const char *newline = memrchr(text.start, '\n', text_size(text));
    return newline ? newline + 1 : text.start;
}

void rf_count_part(struct part *part, struct text text)
{
    const char *start = after_first_line(text);
    part->text = text;
    part->whole = (struct text){start, start_of_last_line((struct text){start, text.end})};
    part->within = KERNEL_PICK(part->helper->kernel, rf_count_filled_lines)(part->whole);
}

static void add_lines(struct line_count *count, struct line_count more)
{
    count->all += more.all;
    count->filled += more.filled;
}

static struct line_count leave_out(struct part *part, struct text line)
{
    const struct line_count its = {1, is_filled(line)};
    part->within.all -= its.all;
    part->within.filled -= its.filled;
    return its;
}

void rf_place_part(struct part *part, struct progress *progress)
{
    struct text *whole = &part->whole;
    const struct text head = {part->text.start, whole->start};
    progress->is_line_filled |= is_filled(head);
    if (text_size(head) && head.end[-1] == '\n') {
        add_lines(&progress->ended, (struct line_count){1, progress->is_line_filled});
        progress->is_line_filled = is_filled((struct text){whole->end, part->text.end});
    }
    part->before = progress->ended;
    add_lines(&progress->ended, part->within);

    const uint64_t lines_a_case = part->helper->format->lines_a_case;
    while (part->within.all && part->before.filled % lines_a_case) {
        const struct text line = {whole->start, after_first_line(*whole)};
        add_lines(&part->before, leave_out(part, line));
        whole->start = line.end;
    }
    while (part->within.filled % lines_a_case) {
        const char *start = start_of_last_line((struct text){whole->start, whole->end - 1});
        leave_out(part, (struct text){start, whole->end});
        whole->end = start;
    }
}

void rf_score_part(struct part *part)
{
    riffle_scorer *helper = part->helper;
    part->used = 0;
    helper->lines.count = part->before.all;
    helper->cases = helper->next_try = part->before.filled / helper->format->lines_a_case;
    riffle_scorer_feed(helper, part->whole.start, text_size(part->whole), NULL);
}

static bool is_between_cases(const riffle_scorer *scorer)
{
    return rf_is_reading(scorer) && !scorer->terminated && !scorer->case_line &&
           !scorer->lines.carried;
}

bool rf_join_part(riffle_scorer *scorer, const struct part *part)
{
    struct text rest = {part->whole.start, part->text.end};
    rf_read_text(scorer, (struct text){part->text.start, rest.start});
    /* A count can be misled, as by a byte-order mark that is alone on its line. */
    const bool is_joined = is_between_cases(scorer) && is_between_cases(part->helper) &&
                           rf_progress_of(scorer).ended.filled == part->before.filled;
    if (is_joined) {
        rf_put_directly(&scorer->output, part->results, part->used);
        scorer->lines.count += part->within.all;
        scorer->cases = part->helper->cases;
        rest.start = part->whole.end;
    }
    riffle_scorer_feed(scorer, rest.start, text_size(rest), NULL);
    return is_joined;
}
