/* The properties that both games' contest text must have. */
#include "contest_text.h"

#include "text/spelling.h"

const struct contest BLACKJACK_CONTEST = {riffle_blackjack_scorer_new, reference_blackjack_text,
                                          "#\n"};
const struct contest GONGZHU_CONTEST = {riffle_gongzhu_scorer_new, reference_gongzhu_text,
                                        "0\n0\n0\n0\n"};

void require_same_outcome(const struct scored *a, const struct scored *b)
{
    REQUIRE(strcmp(a->results, b->results) == 0);
    REQUIRE(a->terminated == b->terminated);
    REQUIRE(a->error.line == b->error.line && a->error.column == b->error.column);
    REQUIRE(strcmp(a->error.message, b->error.message) == 0);
}

static void require_no_control_characters(const char *text)
{
    for (; *text; text++)
        REQUIRE(*text == '\n' || ((unsigned char)*text >= ' ' && *text != '\177'));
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

/* The reference knows nothing of characters, so a line that cannot be read becomes one that neither
 * format allows, and ends the text. */
static char *up_to_unreadable(const char *text, size_t size, uint64_t line)
{
    static const char NONSENSE[] = "? ? ? ? ? ?";
    const char *end = text;
    while (--line)
        end = (const char *)memchr(end, '\n', size - (size_t)(end - text)) + 1;
    char *copy = malloc((size_t)(end - text) + sizeof NONSENSE);
    REQUIRE(copy);
    memcpy(mempcpy(copy, text, (size_t)(end - text)), NONSENSE, sizeof NONSENSE);
    return copy;
}

static void require_agreement(const struct contest *contest, riffle_score_options options,
                              const char *text, size_t size, const struct scored *scored,
                              FILE *clean)
{
    static struct capture results;
    if (!results.stream)
        open_capture(&results);
    rewind(results.stream);
    const struct reference_text_position unreadable = reference_unreadable(text, size, true);
    char *readable = unreadable.line ? up_to_unreadable(text, size, unreadable.line) : NULL;
    struct reference_ending ending;
    const uint64_t fault = contest->reference(&(struct reference_reading){
        readable ? readable : text, readable ? strlen(readable) : size, options.strict,
        options.scoring, results.stream, clean, &ending});
    free(readable);

    REQUIRE(fputc('\0', results.stream) == 0 && fflush(results.stream) == 0);
    REQUIRE(strcmp(scored->results, results.bytes) == 0);
    REQUIRE(scored->terminated == ending.terminated && !scored->error.cause == !fault);
    if (fault)
        require_refusal_at(&scored->error, size,
                           fault == unreadable.line
                               ? unreadable
                               : (struct reference_text_position){fault, ending.column});
}

/* It is the reference's clean copy, but for spaces that the statement allows and the terminator. */
static void require_respelling(const struct contest *contest, const char *text, size_t size,
                               const char *clean)
{
    struct capture results, spelt;
    riffle_scorer *scorer = contest->new_scorer(
        &(riffle_score_options){sizeof(riffle_score_options), .output = open_capture(&results)},
        NULL);
    REQUIRE(riffle_scorer_feed(scorer, text, size, NULL) && riffle_scorer_finish(scorer, NULL));
    REQUIRE(rf_respell_cases(scorer, (struct text){text, text + size}, open_capture(&spelt), NULL));
    for (const char *at = close_capture(&spelt); *at; at++)
        if (contest == &BLACKJACK_CONTEST || *at != ' ' || !strchr(" \n", at[1]))
            REQUIRE(*at == *clean++);
    REQUIRE(strcmp(clean, contest->terminator) == 0);
    riffle_scorer_free(scorer);
    free(close_capture(&results));
    free(spelt.bytes);
}

static void require_clean_copy(const struct contest *contest, riffle_score_options options,
                               const char *text, size_t size, const struct scored *scored)
{
    struct capture clean;
    open_capture(&clean);
    require_agreement(contest, options, text, size, scored, clean.stream);
    close_capture(&clean);
    struct scored again =
        score_text(contest->new_scorer, options, clean.bytes, clean.size, SIZE_MAX);
    REQUIRE(again.terminated && strcmp(again.results, scored->results) == 0);
    require_respelling(contest, text, size, clean.bytes);
    free(again.results);
    free(clean.bytes);
}

void check_contest_text(const struct contest *contest, const char *text, size_t size, size_t chunk,
                        uint64_t variety)
{
    static const char *const SCORINGS[] = {NULL, "common", "scrofazero"};
    riffle_score_options options = {.strict = random_below(&variety, 4) == 0};
    options.scoring = SCORINGS[random_below(&variety, 3)];
    const enum kernel first = any_kernel(&variety), second = any_kernel(&variety);
    options.kernel = rf_kernel_id(first);
    struct scored scored = score_text(contest->new_scorer, options, text, size, chunk);
    require_agreement(contest, options, text, size, &scored, NULL);
    require_no_control_characters(scored.error.message);

    if (sometimes(&variety, 32)) {
        only_kernel = is_replaying ? KERNELS : second;
        FOR_EACH_KERNEL (kernel) {
            options.kernel = rf_kernel_id(kernel);
            struct scored whole = score_text(contest->new_scorer, options, text, size, SIZE_MAX);
            require_same_outcome(&whole, &scored);
            free(whole.results);
        }
    }
    if (sometimes(&variety, 8)) {
        const uint32_t longest = 1 + (uint32_t)size / (1 + random_below(&variety, 16));
        struct scored cut =
            score_in_parts(contest->new_scorer, options, text, size, longest, &(size_t){0});
        require_same_outcome(&cut, &scored);
        free(cut.results);
    }
    if (*scored.results && sometimes(&variety, 32))
        require_explanation(contest, options, text, size, &scored);
    if (!scored.error.cause && sometimes(&variety, 32))
        require_clean_copy(contest, options, text, size, &scored);
    free(scored.results);
}

void check_contest_bytes(const struct contest *contest, const uint8_t *data, size_t size)
{
    uint64_t variety = hash_of(data, size);
    const size_t chunk = 1 + size / 8 + random_below(&variety, (uint32_t)size + 1);
    check_contest_text(contest, size ? (const char *)data : "", size, chunk, variety);
}

/* The text has room for a byte more. Returns its new size. */
static size_t damage(char *text, size_t size, struct picker *picker)
{
    const size_t at = (size_t)pick(picker, (int)size);
    const int way = pick(picker, 8);
    const char other = text[pick(picker, (int)size)];
    if (way == 0) {
        memmove(text + at, text + at + 1, size - at - 1);
        return size - 1;
    }
    if (way <= 2)
        memmove(text + at + 1, text + at, size++ - at);
    text[at] = (char)(way == 7   ? text[at] + pick(picker, 3) - 1
                      : way == 6 ? text[at] ^ 1 << pick(picker, 8)
                      : way % 2  ? other
                                 : pick(picker, 256));
    return size;
}

void check_contest_cases(const struct contest *contest, struct capture *cases,
                         struct picker *picker)
{
    enum { MORE_THAN_A_BATCH = 200000, MORE_THAN_A_SURVEY = 9000, READ_AHEAD = 100 };
    close_capture(cases);
    const uint32_t length = random_below(&picker->random, 256);
    const size_t least = length == 0 ? MORE_THAN_A_BATCH : length < 8 ? MORE_THAN_A_SURVEY : 1;
    char *text = malloc(least + cases->size + READ_AHEAD + strlen(contest->terminator) + 2);
    REQUIRE(text);
    size_t size = 0;
    for (; size < least; size += cases->size)
        memcpy(text + size, cases->bytes, cases->size);
    const size_t end = size = pick(picker, 2) ? damage(text, size, picker) : size;
    size = (size_t)(stpcpy(text + size, pick(picker, 8) ? contest->terminator : "") - text);
    /* The readers in lanes leave the last bytes of a text alone. */
    for (int blanks = size > end ? READ_AHEAD - pick(picker, READ_AHEAD) / 4 : 0; blanks; blanks--)
        text[size++] = '\n';
    const size_t chunk = pick(picker, 4) ? SIZE_MAX : 1 + size / 8 + (size_t)pick(picker, 256);
    check_contest_text(contest, text, size, chunk, picker->random);
    free(text);
    free(cases->bytes);
}
