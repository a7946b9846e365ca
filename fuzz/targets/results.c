/* Any bytes as results to merge, parted by a form feed. What is accepted can be written and read
 * again. */
#include "fuzz.h"
#include "result/store/merge.h"

/* Mutation could never match the checksum, so most inputs are given the right one. */
static riffle_result *read_stamped(const char *text, size_t size, riffle_study **study,
                                   riffle_error *error)
{
    json_t *top = size % 8 ? json_loadb(text, size, 0, NULL) : NULL;
    char *stamped = json_object_set_new(top, "checksum", rf_checksum(top, ALL_DIGITS)) == 0
                        ? json_dumps(top, JSON_COMPACT)
                        : NULL;
    riffle_result *result = rf_read_result(stamped ? stamped : text,
                                           stamped ? strlen(stamped) : size, study, "first", error);
    free(stamped);
    json_decref(top);
    return result;
}

static void require_round_trip(const riffle_result *sum, riffle_format format)
{
    struct capture text;
    REQUIRE(riffle_result_write(sum, format, open_capture(&text), NULL));
    REQUIRE(!strchr(close_capture(&text), '\033'));
    REQUIRE((format != RIFFLE_HTML && format != RIFFLE_SVG) || !strstr(text.bytes, "<script"));
    if (format == RIFFLE_JSON) {
        riffle_study *study = NULL;
        riffle_result *again = rf_read_result(text.bytes, text.size, &study, "", NULL);
        REQUIRE(again && again->packs.count == sum->packs.count &&
                again->range_count == sum->range_count);
        for (int i = 0; i < sum->tally_length; i++)
            REQUIRE(again->tally[i] == sum->tally[i]);
        riffle_result_free(again);
        riffle_study_free(study);
    }
    free(text.bytes);
}

/* Reading that plays millions of packs, which would pass for a hang. */
static bool is_solved_at_table(const uint8_t *data, size_t size)
{
    static const char *const WORDS[] = {"blackjack", "solve", "players"};
    bool has_all = size > 0;
    for (int i = 0; has_all && i < COUNT_OF(WORDS); i++)
        has_all = memmem(data, size, WORDS[i], strlen(WORDS[i])) != NULL;
    return has_all;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (is_solved_at_table(data, size))
        return 0;
    char *text = copy_as_string(data, size), *rest = text;
    uint64_t variety = hash_of(data, size);
    struct merger merger = {0};
    riffle_error error = {0};
    bool is_fine = true;
    for (const char *part; is_fine && (part = strsep(&rest, "\f"));) {
        riffle_result *result = read_stamped(part, strlen(part), &merger.study, &error);
        is_fine = result && rf_merge_in(&merger, result, "part", &error);
    }
    riffle_result *sum = rf_finish_merge(
        &merger, is_fine, &(riffle_merge_options){.allow_gaps = random_below(&variety, 2)}, &error);
    REQUIRE(sum ? !error.cause : error.cause == RIFFLE_BAD_INPUT && error.message[0]);
    if (sum)
        require_round_trip(sum, (riffle_format)random_below(&variety, RIFFLE_SVG + 1));
    riffle_result_free(sum);
    free(text);
    return 0;
}
