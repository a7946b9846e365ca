/* The properties that both games' contest text must have. */
#include "contest_text.h"

#include "text/lines.h"

const struct contest BLACKJACK_CONTEST = {riffle_blackjack_scorer_new, reference_blackjack_text};
const struct contest GONGZHU_CONTEST = {riffle_gongzhu_scorer_new, reference_gongzhu_text};

static void require_same_outcome(const struct scored *a, const struct scored *b)
{
    REQUIRE(strcmp(a->results, b->results) == 0);
    REQUIRE(a->terminated == b->terminated);
    REQUIRE(a->error.line == b->error.line && a->error.column == b->error.column);
    REQUIRE(strcmp(a->error.message, b->error.message) == 0);
}

/* Without its line end. */
static struct text line_of(const char *text, size_t size, uint64_t number)
{
    struct text rest = {text, text + size};
    const char *newline;
    while ((newline = memchr(rest.start, '\n', text_size(rest))) && number > 1) {
        rest.start = newline + 1;
        number--;
    }
    REQUIRE(number == 1);
    rest.end = newline ? newline : rest.end;
    size_t length = text_size(rest);
    rest.end -= length > 0 && rest.start[length - 1] == '\r';
    return rest;
}

/* Whether the line has no fault that the reference would not see. */
static bool is_plain(struct text line)
{
    for (const char *at = line.start; at < line.end; at++)
        if (*at != '\t' && (*at < ' ' || *at > '~'))
            return false;
    return text_size(line) <= MAX_LINE;
}

static void require_no_control_characters(const char *text)
{
    for (; *text; text++)
        REQUIRE(*text == '\n' || ((unsigned char)*text >= ' ' && *text != '\177'));
}

static void require_fair_refusal(const struct scored *scored, const char *text, size_t size,
                                 uint64_t reference_line, const char *reference_results)
{
    const riffle_error *error = &scored->error;
    struct text line = line_of(text, size, error->line);
    REQUIRE(error->cause == RIFFLE_BAD_INPUT && error->message[0]);
    REQUIRE(error->column >= 1 && error->column <= text_size(line) + 1);
    require_no_control_characters(error->message);
    REQUIRE(strncmp(scored->results, reference_results, strlen(scored->results)) == 0);
    if (is_plain(line))
        REQUIRE(error->line == reference_line && strcmp(scored->results, reference_results) == 0);
    else
        REQUIRE(!reference_line || error->line <= reference_line);
}

/* The working is indented, and stands between a heading and the usual result. */
static void require_explanation(const struct contest *contest, riffle_score_options options,
                                const char *text, size_t size, const struct scored *plain)
{
    options.explain = true;
    struct scored explained = score_text(contest->new_scorer, options, text, size, SIZE_MAX);
    char *rest = explained.results, *kept = rest;
    bool follows_working = false;
    for (char *end; (end = strchr(rest, '\n')); rest = end + 1) {
        bool is_working = *rest == ' ';
        if (follows_working && !is_working)
            kept = (char *)memmove(kept, rest, (size_t)(end + 1 - rest)) + (end + 1 - rest);
        follows_working = is_working;
    }
    *kept = '\0';
    require_same_outcome(&explained, plain);
    free(explained.results);
}

static void require_agreement(const struct contest *contest, riffle_score_options options,
                              const char *text, size_t size, const struct scored *scored)
{
    bool is_accepted = !scored->error.cause;
    struct capture results, clean = {0};
    open_capture(&results);
    if (is_accepted)
        open_capture(&clean);
    uint64_t fault = contest->reference(&(struct reference_reading){
        text, size, options.strict, options.scoring, results.stream, clean.stream});
    close_capture(&results);

    if (is_accepted) {
        REQUIRE(!fault && strcmp(scored->results, results.bytes) == 0);
        close_capture(&clean);
        struct scored again =
            score_text(contest->new_scorer, options, clean.bytes, clean.size, SIZE_MAX);
        REQUIRE(again.terminated && strcmp(again.results, scored->results) == 0);
        free(again.results);
    } else {
        require_fair_refusal(scored, text, size, fault, results.bytes);
    }
    free(results.bytes);
    free(clean.bytes);
}

static enum kernel any_kernel(uint64_t variety)
{
    enum kernel chosen = KERNEL_PORTABLE;
    uint32_t seen = 0;
    FOR_EACH_KERNEL (kernel)
        if (kernel != KERNEL_PORTABLE && random_below(&variety, ++seen) == 0)
            chosen = kernel;
    return chosen;
}

bool check_contest_text(const struct contest *contest, const char *text, size_t size,
                        uint64_t variety)
{
    static const char *const SCORINGS[] = {NULL, "common", "scrofazero"};
    riffle_score_options options = {.strict = random_below(&variety, 4) == 0,
                                    .scoring = SCORINGS[random_below(&variety, 3)]};
    const char *kernels[] = {"portable", rf_kernel_id(any_kernel(variety))};
    uint32_t first_kernel = random_below(&variety, 2);
    size_t chunk = 1 + size / 16 + random_below(&variety, (uint32_t)size / 2 + 1);
    text = size ? text : "";

    options.kernel = kernels[first_kernel];
    struct scored whole = score_text(contest->new_scorer, options, text, size, SIZE_MAX);
    options.kernel = kernels[!first_kernel];
    struct scored cut = score_text(contest->new_scorer, options, text, size, chunk);
    require_same_outcome(&whole, &cut);
    require_no_control_characters(whole.results);
    require_agreement(contest, options, text, size, &whole);
    if (*whole.results && random_below(&variety, 8) == 0)
        require_explanation(contest, options, text, size, &whole);

    free(whole.results);
    free(cut.results);
    return !whole.error.cause;
}
