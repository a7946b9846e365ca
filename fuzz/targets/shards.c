/* Shards that hold any of 64 packs, one of them perhaps damaged: they are merged or refused as a
 * set of bits says that they must be. */
#include "fuzz.h"
#include "result/store/merge.h"

#include <inttypes.h>
#include <riffle/settings.h>

enum { PACKS = 64, MOST_SHARDS = 6 };

static const char *const NAMES[MOST_SHARDS] = {"a", "b", "c", "d", "e", "f"};

struct shard {
    uint64_t packs; /* a bit for each */
    int threads, seconds;
    bool is_portable, names_whole;
    double confidence;
};

/* What is run once. The merger cannot tell that the packs are later given other numbers. */
static struct {
    riffle_result *of[PACKS];
    json_t *settings;
} singles;

static void run_singles(void)
{
    riffle_settings *settings = riffle_settings_new("blackjack sim", NULL);
    riffle_study *study = riffle_study_new(settings, NULL);
    for (uint64_t pack = 0; pack < PACKS; pack++)
        singles.of[pack] = riffle_run(
            study, &(riffle_run_options){sizeof(riffle_run_options), 7, pack, .packs = 1}, NULL);
    singles.settings = singles.of[0]->settings;
    riffle_study_free(study);
    riffle_settings_free(settings);
}

static int64_t sum_of(uint64_t packs, int tally)
{
    int64_t sum = 0;
    for (; packs; packs &= packs - 1)
        sum += singles.of[__builtin_ctzll(packs)]->tally[tally];
    return sum;
}

/* Removes the lowest unbroken run of packs from the set. */
static struct range remove_range(uint64_t *packs, uint64_t base)
{
    const uint64_t rest = *packs & (*packs + (*packs & -*packs)), run = *packs ^ rest;
    *packs = rest;
    return (struct range){base + (uint64_t)__builtin_ctzll(run),
                          (uint64_t)__builtin_popcountll(run)};
}

static json_t *range_json(struct range range)
{
    return json_pack("{so so}", "first", json_sprintf("%" PRIu64, range.first), "packs",
                     json_sprintf("%" PRIu64, range.count));
}

static json_t *shard_json(const struct shard *shard, uint64_t base)
{
    json_t *ranges = json_array(), *tallies = json_array();
    for (uint64_t left = shard->packs; left;)
        json_array_append_new(ranges, range_json(remove_range(&left, base)));
    for (int i = 0; i < singles.of[0]->tally_length; i++)
        json_array_append_new(tallies, json_sprintf("%" PRId64, sum_of(shard->packs, i)));
    return json_pack("{si ss ss sO ss si so sf so s{ss si si sb so*}}", "format_version", 1, "game",
                     "blackjack", "command", "sim", "settings", singles.settings, "seed", "7",
                     "packs", __builtin_popcountll(shard->packs), "ranges", ranges, "confidence",
                     shard->confidence, "tallies", tallies, "run", "kernel",
                     shard->is_portable ? "portable" : "other", "threads", shard->threads,
                     "seconds", shard->seconds, "partial", shard->seconds % 2, "shard_of",
                     shard->names_whole ? range_json((struct range){base, PACKS}) : NULL);
}

static const struct damage {
    enum { FIELD, TALLY, NEW_TALLY, RANGES } part;
    const char *name, *json, *cause;
} DAMAGES[] = {
    {FIELD, "format_version", "0", "not a result"},
    {FIELD, "format_version", "3", "later version"},
    {FIELD, "seed", "\"\"", "its seed"},
    {FIELD, "seed", "\"7 \"", "its seed"},
    {FIELD, "seed", "\"18446744073709551616\"", "its seed"},
    {FIELD, "packs", "65", "number of packs"},
    {FIELD, "confidence", "1", "confidence"},
    {FIELD, "confidence", "0", "confidence"},
    {FIELD, "checksum", "\"0\"", "checksum"},
    {FIELD, "tallies", "[]", "tallies, not"},
    {FIELD, "ranges", "[]", "no range"},
    {RANGES, NULL, "[[0, 0]]", "not in order"},
    {RANGES, NULL, "[[-1, 2]]", "not in order"},
    {RANGES, NULL, "[[0, 2], [1, 2]]", "not in order"},
    {RANGES, NULL, "[[0, 2], [2, 2]]", "not in order"},
    {RANGES, NULL, "[[5, 2], [0, 2]]", "not in order"},
    {RANGES, NULL, "[[0, 1], [2, 100000000000000]]", "more packs"},
    {RANGES, NULL, "[[0, 1], [2, 99999999999999]]", "number of packs"},
    {NEW_TALLY, NULL, "\"0\"", "tallies, not"},
    {TALLY, NULL, "0", "whole number"},
    {TALLY, NULL, "\"-\"", "whole number"},
    {TALLY, NULL, "\"9223372036854775808\"", "whole number"},
    {TALLY, NULL, "\"9223372036854775807\"", "cannot be true"},
    {TALLY, NULL, "\"-1\"", "cannot be true"},
};

static void apply(const struct damage *damage, json_t *top)
{
    json_t *value = json_loads(damage->json, JSON_DECODE_ANY, NULL), *pair;
    json_t *ranges = json_object_get(top, "ranges"), *tallies = json_object_get(top, "tallies");
    size_t i;
    if (damage->part == FIELD)
        json_object_set(top, damage->name, value);
    else if (damage->part == TALLY)
        json_array_set(tallies, 0, value);
    else if (damage->part == NEW_TALLY)
        json_array_append(tallies, value);
    else if (json_array_clear(ranges) == 0)
        json_array_foreach (value, i, pair)
            json_array_append_new(
                ranges,
                range_json((struct range){(uint64_t)json_integer_value(json_array_get(pair, 0)),
                                          (uint64_t)json_integer_value(json_array_get(pair, 1))}));
    json_decref(value);
}

static bool merge_in(struct merger *merger, json_t *top, const char *name, riffle_error *error)
{
    if (!json_object_get(top, "checksum"))
        json_object_set_new(top, "checksum", rf_checksum(top, ALL_DIGITS));
    char *text = json_dumps(top, JSON_COMPACT);
    riffle_result *result = rf_read_result(text, strlen(text), &merger->study, NAMES[0], error);
    free(text);
    json_decref(top);
    return result && rf_merge_in(merger, result, name, error);
}

/* Runs of packs go round the shards, and now and then a pack goes to none or to two. */
static void pick_shards(struct picker *picker, struct shard *shards, int count)
{
    const int longest = 1 + pick(picker, PACKS);
    for (int i = 0; i < count; i++)
        shards[i] = (struct shard){.threads = pick_between(picker, 0, RIFFLE_MAX_THREADS + 1)};
    for (int pack = 0, turn = pick(picker, count); pack < PACKS; turn++)
        for (int left = 1 + pick(picker, longest); left && pack < PACKS; left--)
            shards[turn % count].packs |= 1ULL << pack++;
    for (struct shard *shard = shards; shard < shards + count; shard++) {
        for (int slips = pick(picker, 4) ? 0 : 1 + pick(picker, 2); slips; slips--)
            shard->packs ^= 1ULL << pick_between(picker, 0, PACKS - 1);
        shard->packs &= pick(picker, 32) ? UINT64_MAX : 0x3333333333333333;
        shard->packs |= shard->packs ? 0 : 1ULL << pick(picker, PACKS);
        shard->seconds = pick(picker, 4);
        shard->is_portable = pick(picker, 8);
        shard->names_whole = !pick(picker, 4);
        shard->confidence = (double[]){0.95, 0.9, 0.99}[pick(picker, 3)];
    }
}

static struct shard join(const struct shard *shards, int count)
{
    struct shard all = {.is_portable = true};
    for (const struct shard *shard = shards; shard < shards + count; shard++) {
        all.packs |= shard->packs;
        if (shard->threads > all.threads && shard->threads <= RIFFLE_MAX_THREADS)
            all.threads = shard->threads;
        all.seconds += shard->seconds;
        all.is_portable &= shard->is_portable;
        all.names_whole |= shard->names_whole;
        all.confidence = shard->confidence > all.confidence ? shard->confidence : all.confidence;
    }
    return all;
}

static void require_sum(const riffle_result *sum, struct shard all, uint64_t base)
{
    REQUIRE(sum && sum->packs.count == (uint64_t)__builtin_popcountll(all.packs));
    REQUIRE(sum->packs.seed == 7 &&
            sum->packs.first == base + (uint64_t)__builtin_ctzll(all.packs));
    size_t ranges = 0;
    for (uint64_t left = all.packs; left; ranges++) {
        const struct range range = remove_range(&left, base);
        REQUIRE(ranges < sum->range_count && !memcmp(&range, &sum->ranges[ranges], sizeof range));
    }
    REQUIRE(ranges == sum->range_count && sum->confidence == all.confidence);
    for (int i = 0; i < sum->tally_length; i++)
        REQUIRE(sum->tally[i] == sum_of(all.packs, i));
    REQUIRE(sum->run.threads == all.threads && sum->run.seconds == all.seconds);
    REQUIRE(strcmp(sum->run.kernel, all.is_portable ? "portable" : "mixed") == 0);
    const bool lacks_an_end = all.names_whole && !(all.packs & 1 && all.packs >> (PACKS - 1));
    REQUIRE(!!strstr(sum->note, "reach only") == lacks_an_end);
    REQUIRE(sum->run.shard_of.count == (lacks_an_end ? PACKS : 0));
}

static void require_overlap_named(const char *message, const struct shard *shards, uint64_t base)
{
    char one, other;
    uint64_t first, last;
    /* NOLINTNEXTLINE(cert-err34-c): the numbers are checked below */
    REQUIRE(sscanf(message, "%c and %c overlap: both have packs %" SCNu64 " to %" SCNu64, &one,
                   &other, &first, &last) == 4);
    uint64_t both = shards[one - 'a'].packs & shards[other - 'a'].packs;
    REQUIRE(one != other && both);
    const struct range range = remove_range(&both, base);
    REQUIRE(first == range.first && last == last_of(range));
}

static void require_gaps_named(const char *message, uint64_t gaps, uint64_t base)
{
    struct capture wanted;
    const int count = __builtin_popcountll(gaps & ~(gaps << 1));
    open_capture(&wanted);
    fprintf(wanted.stream, "%d gap%s: packs", count, count > 1 ? "s" : "");
    for (int i = 0; gaps && i < 10; i++) {
        const struct range gap = remove_range(&gaps, base);
        fprintf(wanted.stream, "%s %" PRIu64 " to %" PRIu64, i ? "," : "", gap.first, last_of(gap));
    }
    fputs(gaps ? " and more are" : " are", wanted.stream);
    REQUIRE(strstr(message, close_capture(&wanted)) == message);
    free(wanted.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!singles.settings)
        run_singles();
    struct picker picker = start_picking(data, size);
    const uint64_t base = (uint64_t[]){0, 1000, UINT64_MAX - (PACKS - 1)}[pick(&picker, 3)];
    const int count = 1 + pick(&picker, 1 + pick(&picker, MOST_SHARDS)),
              odd_one = pick(&picker, 4 * count);
    const int way = pick(&picker, COUNT_OF(DAMAGES) + 1);
    const riffle_merge_options options = {.allow_gaps = pick(&picker, 2),
                                          .confidence = pick(&picker, 4) ? 0 : 0.5};
    const struct damage damage = way < COUNT_OF(DAMAGES) ? DAMAGES[way]
                                 : count > 1 ? (struct damage){FIELD, "seed", "\"8\"", "the seed"}
                                             : DAMAGES[0];
    struct shard shards[MOST_SHARDS];
    pick_shards(&picker, shards, count);

    struct merger merger = {0};
    riffle_error error = {0};
    bool is_fine = true;
    int packs = 0;
    for (int i = 0; is_fine && i < count; packs += __builtin_popcountll(shards[i++].packs)) {
        json_t *top = shard_json(&shards[i], base);
        if (i == odd_one)
            apply(&damage, top);
        is_fine = merge_in(&merger, top, NAMES[i], &error);
    }
    riffle_result *sum = rf_finish_merge(&merger, is_fine, &options, &error);

    struct shard all = join(shards, count);
    all.confidence = options.confidence > 0 ? options.confidence : all.confidence;
    const uint64_t gaps =
        ~all.packs & -(all.packs & -all.packs) & UINT64_MAX >> __builtin_clzll(all.packs);
    REQUIRE(sum ? !error.cause : error.cause == RIFFLE_BAD_INPUT);
    if (odd_one < count)
        REQUIRE(strstr(error.message, damage.cause));
    else if (packs > __builtin_popcountll(all.packs))
        require_overlap_named(error.message, shards, base);
    else if (gaps && count > 1 && !options.allow_gaps)
        require_gaps_named(error.message, gaps, base);
    else
        require_sum(sum, all, base);
    REQUIRE(!sum || sum->run.partial == (count == 1 && all.seconds % 2));
    riffle_result_free(sum);
    return 0;
}
