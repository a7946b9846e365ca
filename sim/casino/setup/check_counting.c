/* Finds a count or an index that is valid, but unlikely to be what was meant. */
#include "casino/setup/check_counting.h"

#include "casino/indices/index_gain.h"
#include "casino/setup/pilot.h"
#include "settings/resumed.h"
#include "text/line.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A run that has begun goes on as it was played. The runner refuses a checkpoint of another. */
static bool is_resumed(const riffle_settings *settings)
{
    return rf_resumed_value(settings, "count") != NULL;
}

bool rf_check_typed_tags(const riffle_settings *settings, size_t item, const int tag[TEN + 1],
                         riffle_error *error)
{
    return settings->is_stored || is_resumed(settings) ||
           rf_check_tag_order(riffle_get_text(settings, "count", item), tag, error);
}

static void note_idle(const char *option, const struct count_system *system, char note[NOTE_SIZE])
{
    char remark[NOTE_SIZE];
    snprintf(remark, sizeof remark,
             "an unbalanced count is used as it runs, so --%s has no effect on %s", option,
             rf_system_name(system).text);
    rf_add_note(note, remark);
}

static void check_options(const riffle_settings *settings, const struct count_system *system,
                          char note[NOTE_SIZE])
{
    bool has_halves = false;
    for (int value = ACE; value <= TEN; value++)
        has_halves |= system->tag[value] % 2 != 0 && !system->has_red_sevens;
    if (system->pivot && riffle_is_set(settings, "true-count") && !has_halves)
        note_idle("true-count", system, note);
    if (system->pivot && riffle_is_set(settings, "deck-estimate"))
        note_idle("deck-estimate", system, note);
}

enum flaw { SOUND, BACKWARDS, NEVER_CLOSE, LOSES, NOT_ALLOWED, FLAWS };

static enum flaw flaw_of(struct decision decision, struct index index, struct index_gain gain)
{
    /* In bets. Between the two shoes, each of the Illustrious 18 gains at least 0.05. */
    static const double CLEAR_SLOPE = 0.02, FAR_APART = 0.15;
    enum { USUAL_INDICES = 8 };
    if (isnan(gain.low))
        return decision.question == ASK_SURRENDER ? SOUND : NOT_ALLOWED; /* it has its own note */
    const bool is_never_close = abs(index.count) <= USUAL_INDICES && gain.low * gain.high > 0 &&
                                fmin(fabs(gain.low), fabs(gain.high)) > FAR_APART;
    if (is_never_close && decision.question == ASK_STAND)
        return NEVER_CLOSE;
    if (is_never_close && gain.low < 0)
        return LOSES;
    return (gain.high - gain.low) * (index.answer ? 1 : -1) < -CLEAR_SLOPE ? BACKWARDS : SOUND;
}

static void describe(enum flaw flaw, struct decision decision, struct index index,
                     char remark[NOTE_SIZE])
{
    const struct index_text play = rf_index_line(decision, index);
    index.answer = !index.answer;
    if (flaw == BACKWARDS)
        snprintf(remark, NOTE_SIZE,
                 "the index %s points the losing way: its action is taken at or above the count, "
                 "but gains below it; if below was meant, write %s",
                 play.text, rf_index_line(decision, index).text);
    else if (flaw == NEVER_CLOSE)
        snprintf(remark, NOTE_SIZE,
                 "the index %s chooses between hitting and standing, one of which loses heavily "
                 "at any usual count; if another play is given up, write no-double, no-split or "
                 "no-surrender",
                 play.text);
    else if (flaw == LOSES)
        snprintf(remark, NOTE_SIZE, "the index %s loses money at this table", play.text);
    else
        snprintf(remark, NOTE_SIZE, "the rules do not allow the play %s, so it is not used",
                 play.text);
}

static bool is_published(const char *source)
{
    return strcasecmp(source, "both") == 0 || rf_published_indices(source, strcspn(source, ",+"));
}

/* Of indices. `file` is NULL unless there is just one. */
static int count_files(const riffle_settings *settings, const char **file)
{
    const char *source;
    int files = 0;
    *file = NULL;
    for (size_t i = 0; (source = riffle_get_text(settings, "indices", i)); i++)
        if (!is_published(source) && !rf_is_derived_set(source) && !rf_is_insurance(source) &&
            !rf_function_named(settings, source))
            *file = files++ ? NULL : source;
    return files;
}

/* Why the index is of another count than the one that is kept, or NULL. */
static const char *other_count(const struct count_system *system, struct index index,
                               struct index_origin origin)
{
    /* The two counts have the same sign. */
    const bool is_same = index.count == 0 && system->rounding == FLOORED;
    if (origin.is_running && !system->pivot && !is_same)
        return "this index is a running count, but a balanced count plays by the true count: give "
               "true counts, or the unbalanced --count that the file is for";
    if (origin.is_true && system->pivot)
        return "this index is a true count, but an unbalanced count plays by the running count: "
               "give running counts, or the balanced --count that the file is for";
    return NULL;
}

/* `file` is NULL if the plays come from several. */
static bool refuse_play(const char *file, struct index_origin origin, const char *cause,
                        riffle_error *error)
{
    rf_set_refusal(error, &(struct line){{cause, cause}, origin.line}, cause, "%s", cause);
    return file && rf_blame_file(file, error);
}

static bool refuse_as_ambiguous(const char *file, struct index_origin origin, const char *remark,
                                riffle_error *error)
{
    char cause[NOTE_SIZE];
    snprintf(cause, sizeof cause,
             "this is ambiguous%s: %.600s; the header " INDICES_HEADER " keeps it as it is",
             origin.has_header ? "" : ", with no header to say what its columns are", remark);
    return refuse_play(file, origin, cause, error);
}

static bool check_indices(const struct casino_rules *rules, const struct counting *counting,
                          bool may_refuse, const char *file, char note[NOTE_SIZE],
                          riffle_error *error)
{
    char remark[NOTE_SIZE], first[FLAWS][NOTE_SIZE];
    int found[FLAWS] = {0};
    for (int number = 0; number < DECISIONS; number++) {
        const struct index index = counting->indices.at[number];
        const struct index_origin origin = counting->indices.origin[number];
        const struct decision decision = decision_numbered(number);
        struct index_gain gain;
        if (!index.is_set || !origin.line)
            continue;
        if (may_refuse && other_count(&counting->system, index, origin))
            return refuse_play(file, origin, other_count(&counting->system, index, origin), error);
        if (!rf_index_gain(rules, counting->system.tag, decision, &gain, error))
            return false;
        const enum flaw flaw = flaw_of(decision, index, gain);
        describe(flaw, decision, index, found[flaw]++ ? remark : first[flaw]);
        const bool is_misworded = flaw == NEVER_CLOSE || (flaw == BACKWARDS && !origin.says_side);
        if (may_refuse &&
            (origin.has_header ? origin.is_foreign && is_misworded : is_misworded || flaw == LOSES))
            return refuse_as_ambiguous(file, origin, found[flaw] > 1 ? remark : first[flaw], error);
    }
    for (int flaw = BACKWARDS; flaw < FLAWS; flaw++) {
        snprintf(remark, sizeof remark, found[flaw] > 1 ? "%.300s (and %d more like it)" : "%.300s",
                 found[flaw] ? first[flaw] : "", found[flaw] - 1);
        rf_add_note(note, remark);
    }
    return true;
}

bool rf_check_counting(const riffle_settings *settings, const struct casino_rules *rules,
                       const struct counting *counting, char note[NOTE_SIZE], riffle_error *error)
{
    if (!counting->is_on || settings->is_stored)
        return true;
    if (!rf_check_typed_tags(settings, 0, counting->system.tag, error))
        return false;
    check_options(settings, &counting->system, note);
    const char *file;
    return !count_files(settings, &file) ||
           check_indices(rules, counting, !is_resumed(settings), file, note, error);
}

bool rf_check_headerless_plays(const struct casino *casino, riffle_error *error)
{
    const riffle_settings *settings = casino->base.settings;
    const struct indices *given = &casino->counting.indices;
    const char *file;
    if (settings->is_stored || is_resumed(settings) || !count_files(settings, &file))
        return true;
    struct indices published = {0}, doubted = {0};
    bool loses[DECISIONS] = {false}, has_doubt = false;
    /* A published play was read as it was meant, even if it does not suit these rules. */
    rf_list_published(&(struct counting){.sources = 1, .source = {"both"}}, &published);
    for (int number = 0; number < DECISIONS; number++) {
        const struct index_origin origin = given->origin[number];
        const struct index index = given->at[number], known = published.at[number];
        if (origin.line && !origin.has_header && !origin.says_side &&
            !(known.is_set && known.answer == index.answer && known.count == index.count))
            doubted.at[number] = index;
        has_doubt |= doubted.at[number].is_set;
    }
    if (has_doubt && !rf_find_losing_plays(casino, &doubted, loses, error))
        return false;
    for (int number = 0; number < DECISIONS; number++) {
        char remark[NOTE_SIZE];
        if (!loses[number])
            continue;
        describe(LOSES, decision_numbered(number), given->at[number], remark);
        return refuse_as_ambiguous(file, given->origin[number], remark, error);
    }
    return true;
}
