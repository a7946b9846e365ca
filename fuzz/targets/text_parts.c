/* Any bytes as either contest's text, cut anywhere into parts as threads would score them. */
#include "contest_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, size};
    const uint64_t flags = read_bytes(&input, 1);
    const struct contest *contest = flags & 1 ? &GONGZHU_CONTEST : &BLACKJACK_CONTEST;
    uint64_t variety = hash_of(data, size);
    const riffle_score_options options = {.strict = flags & 2,
                                          .explain = flags & 4,
                                          .scoring = "common",
                                          .expose = flags & 8,
                                          .kernel = rf_kernel_id(any_kernel(&variety))};

    /* Repeats give a short input whole cases on both sides of a cut. */
    const size_t repeats = 1 + (flags >> 4 & 3), total = repeats * input.size;
    char *text = malloc(total + 1);
    REQUIRE(text);
    for (size_t at = 0; at < total; at += input.size)
        memcpy(text + at, input.data, input.size);

    const uint32_t longest = 1 + (uint32_t)total / (1 + random_below(&variety, 12));
    struct scored whole = score_text(contest->new_scorer, options, text, total, SIZE_MAX);
    struct scored cut =
        score_in_parts(contest->new_scorer, options, text, total, longest, &(size_t){0});
    require_same_outcome(&cut, &whole);
    free(cut.results);
    free(whole.results);
    free(text);
    return 0;
}
