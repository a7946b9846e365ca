/* A count and its indices: from settings, and in words. */
#include "casino/setup/counting.h"

#include "casino/perfect/player.h"
#include "casino/solve/solver.h"
#include "settings/asking.h"
#include "settings/numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* In the order of the setting's choices. */
static const struct {
    int steps_a_deck; /* 0 for a step of one card */
    const char *words;
} DECK_ESTIMATES[] = {{0, "exact"}, {2, "to a half"}, {1, "to a whole"}, {4, "to a quarter"}};

static int card_step_of(int estimate, struct cards deck)
{
    const int steps = DECK_ESTIMATES[estimate].steps_a_deck;
    return steps ? deck.count / steps : 1;
}

const char *const COUNT_OPTIONS[] = {"true-count", "deck-estimate", "side-count", "irc"};

const char *rf_misfit(const riffle_settings *settings, enum count_option option,
                      const struct count_system *system, struct cards deck)
{
    const int *tag = system->tag;
    const bool is_balanced = !rf_sum_of_tags(tag, deck);
    if (system->is_perfect && (option == IRC ? riffle_is_set(settings, "irc")
                                             : riffle_get_whole(settings, COUNT_OPTIONS[option])))
        return "a perfect count is the round's expectation, so it takes no --true-count, "
               "--deck-estimate, --side-count or --irc";
    if (option == IRC)
        return riffle_is_set(settings, "irc") && is_balanced
                   ? "a balanced count starts at 0 and is divided by the decks left, so it takes "
                     "no --irc"
                   : NULL;
    if (option == HOW_ROUNDED || !riffle_get_whole(settings, COUNT_OPTIONS[option]))
        return NULL;
    if (option == DECK_ESTIMATE)
        return is_balanced ? NULL
                           : "an unbalanced count is used as it runs, so it needs no estimate of "
                             "the decks left";
    return tag[ACE] ? "a side count of aces would count them twice: it is for a count that gives "
                      "the ace no tag, such as hi-opt-1, hi-opt-2 or omega-2"
           : !tag[TEN] ? "a spare ace counts as much as a ten, so a side count needs a tag for tens"
                       : NULL;
}

static bool read_system(const riffle_settings *settings, const struct casino_rules *rules,
                        struct count_system *system, riffle_error *error)
{
    enum { MOST_AT_END = 520 }; /* as without --irc; the kernel counts in 16 bits */
    const struct cards deck = deck_of(rules);
    if (!rf_parse_system(riffle_get_text(settings, "count", 0), system, error))
        return false;
    for (enum count_option option = 0; option < COUNT_OF(COUNT_OPTIONS); option++)
        if (rf_misfit(settings, option, system, deck))
            return rf_fail(error, RIFFLE_BAD_SETTING, "%s",
                           rf_misfit(settings, option, system, deck));
    const int pivot = rf_sum_of_tags(system->tag, deck);
    system->offset = usual_offset(system, rules);
    if (riffle_is_set(settings, "irc"))
        system->offset = 2 * (int)riffle_get_number(settings, "irc") + pivot * (rules->decks - 1);
    if (abs(system->offset + pivot) > 2 * MOST_AT_END)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "from this --irc the count would end a shoe beyond ±%d", MOST_AT_END);
    system->rounding = (enum rounding)riffle_get_whole(settings, "true-count");
    system->card_step = card_step_of((int)riffle_get_whole(settings, "deck-estimate"), deck);
    system->has_side_count = riffle_get_whole(settings, "side-count");
    rf_prepare_count(system, rules);
    return !system->is_perfect || rf_solve_fresh_count(rules, system, error);
}

bool rf_is_derived_set(const char *source)
{
    return strncasecmp(source, "top:", strlen("top:")) == 0;
}

static bool read_top(const riffle_settings *settings, const char *source, struct counting *counting,
                     riffle_error *error)
{
    uint64_t top;
    if (!rf_parse_count(source + strlen("top:"), &top) || top < 1 || top > MOST_TOP_INDICES)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "top:N takes 1 to %d plays, as in top:18; not '%.64s'", MOST_TOP_INDICES,
                       source);
    counting->top = (int)top;
    return riffle_get_whole(settings, "indices") == 1 ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "top:N derives all the plays, so it goes with no other --indices");
}

static bool read_index_file(const riffle_settings *settings, const char *path,
                            struct counting *counting, riffle_error *error)
{
    if (!rf_may_name_file(settings, path))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "'%.64s' is no set of indices: write top:18, illustrious-18, fab-4, both, "
                       "insure:3 or the path of a file",
                       path);
    size_t size;
    char *text = rf_read_named(settings, path, MAX_INDICES_BYTES, &size, error);
    bool is_read = text && (rf_read_indices(text, size, &counting->indices, error) ||
                            rf_blame_file(path, error));
    free(text);
    return is_read;
}

bool rf_is_insurance(const char *source)
{
    return strncasecmp(source, "insure:", strlen("insure:")) == 0;
}

static bool read_insurance(const char *source, struct counting *counting, riffle_error *error)
{
    char line[96];
    snprintf(line, sizeof line, "insurance,A,insure,%.64s", source + strlen("insure:"));
    riffle_error why;
    return rf_read_index_line(line, &counting->indices, &why) ||
           rf_fail(error, RIFFLE_BAD_SETTING, "%.64s: %.900s", source, why.message);
}

static const char *sets_named(const char *source)
{
    const char *names = strcasecmp(source, "both") == 0 ? "illustrious-18,fab-4" : source;
    return rf_published_indices(names, strcspn(names, ",+")) ? names : NULL;
}

static bool read_published(const char *source, struct indices *indices, riffle_error *error)
{
    const char *name = sets_named(source);
    for (size_t size; name && *name; name += size + (name[size] != '\0')) {
        size = strcspn(name, ",+");
        const char *text = rf_published_indices(name, size);
        if (!text)
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "'%.64s' is no set of indices: write illustrious-18 or fab-4, and give "
                           "a file by itself",
                           name);
        if (!rf_read_indices(text, strlen(text), indices, error))
            return rf_blame_file(source, error);
    }
    return true;
}

void rf_list_published(const struct counting *counting, struct indices *published)
{
    memset(published, 0, sizeof *published);
    for (int i = 0; i < counting->sources; i++)
        read_published(counting->source[i], published, NULL);
}

bool rf_suits_published(const struct casino_rules *rules)
{
    return !rules->hits_soft_17 && rules->decks >= 4 && rules->peeks &&
           !may_surrender_early(rules, TEN) && !rules->charlie && !rules->has_spanish_decks &&
           !rules->pushes_22 && !rules->has_free_doubles && !rules->has_free_splits &&
           !rules->any_21_wins && !rules->has_long_bonus && !rules->rescues;
}

bool rf_name_left_out(const struct counting *counting, char names[NOTE_SIZE / 2])
{
    struct indices published;
    rf_list_published(counting, &published);
    *names = '\0';
    for (int number = 0; number < DECISIONS; number++)
        if (published.at[number].is_set && !counting->indices.at[number].is_set)
            snprintf(strchr(names, '\0'), NOTE_SIZE / 2 - strlen(names), "%s%s", *names ? " " : "",
                     rf_index_line(decision_numbered(number), published.at[number]).text);
    return *names;
}

static bool read_source(const riffle_settings *settings, const char *source,
                        const struct casino_rules *rules, struct counting *counting,
                        char note[NOTE_SIZE], riffle_error *error)
{
    if (rf_function_named(settings, source))
        return true; /* it is asked once there is a chart */
    if (rf_is_insurance(source))
        return read_insurance(source, counting, error);
    if (!sets_named(source))
        return read_index_file(settings, source, counting, error);
    if (strcmp(rf_count_name(counting->system.tag).text, "hi-lo") != 0)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "the published indices are for hi-lo; --indices top:18 derives them for another count");
    if (counting->system.pivot)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the published indices are true counts, but without the 10s hi-lo is "
                       "unbalanced, and is used as it runs; --indices top:18 derives them for it");
    if (!rf_suits_published(rules))
        rf_add_note(note, "the published indices are for four decks or more, and a dealer who "
                          "peeks and stands on "
                          "soft 17; --indices top:18 derives them for these rules");
    return read_published(source, &counting->indices, error);
}

/* Whatever is passed over here makes the settings differ from the study's, which is refused. */
void rf_read_stored_plays(const json_t *lines, struct indices *indices)
{
    const char *text;
    for (size_t i = 0; i < DECISIONS && (text = json_string_value(json_array_get(lines, i))); i++)
        rf_read_indices(text, strlen(text), indices, NULL);
}

static bool has_idle_surrenders(const struct casino_rules *rules, const struct indices *indices)
{
    for (int number = 0; number < DECISIONS; number++) {
        const struct decision decision = decision_numbered(number);
        if (indices->at[number].is_set && decision.question == ASK_SURRENDER &&
            !may_surrender(rules, decision.up))
            return true;
    }
    return false;
}

bool rf_read_counting(const riffle_settings *settings, const struct casino_rules *rules,
                      struct counting *counting, char note[NOTE_SIZE], riffle_error *error)
{
    if (!riffle_is_set(settings, "count"))
        return true;
    if (riffle_get_whole(settings, "indices") > MAX_INDEX_SOURCES)
        return rf_fail(error, RIFFLE_BAD_SETTING, "indices come from at most %d sets or files",
                       MAX_INDEX_SOURCES);
    if (!read_system(settings, rules, &counting->system, error))
        return false;
    counting->is_on = true;
    if (counting->system.is_perfect && riffle_get_whole(settings, "indices"))
        return rf_fail(error, RIFFLE_BAD_SETTING, PERFECT_TAKES_NO_INDICES);
    const char *text;
    while ((text = riffle_get_text(settings, "indices", (size_t)counting->sources))) {
        rf_safe_name(text, counting->source[counting->sources++]);
        if (!settings->is_stored &&
            !(rf_is_derived_set(text) ? read_top(settings, text, counting, error)
                                      : read_source(settings, text, rules, counting, note, error)))
            return false;
    }
    rf_read_stored_plays(rf_value(settings, "index-plays"), &counting->indices);
    if (riffle_is_set(settings, "index-plays"))
        counting->top = 0;
    if (has_idle_surrenders(rules, &counting->indices))
        rf_add_note(
            note,
            rules->surrender
                ? "the rules have no surrender against an ace, so the indices for it are not used"
                : "the rules have no surrender, so the indices for it are not used");
    return counting->top || settings->is_stored || !riffle_is_set(settings, "index-bets") ||
           rf_fail(error, RIFFLE_BAD_SETTING, "--index-bets is only for --indices top:N");
}

bool rf_find_effects(const riffle_settings *settings, const struct casino_rules *rules,
                     const struct chart *chart, struct counting *counting, riffle_error *error)
{
    const json_t *stored = rf_value(settings, "effects-of-removal");
    if (counting->is_on && !stored && !rf_effects_of_removal(rules, chart, counting->effect, error))
        return false;
    for (int value = ACE; value <= TEN; value++)
        counting->effect[value] = rf_as_saved(
            stored ? fmin(fmax(json_real_value(json_array_get(stored, (size_t)value - ACE)), -9), 9)
                   : counting->effect[value]);
    return true;
}

void rf_resolve_counting(riffle_settings *settings, const struct counting *counting)
{
    if (!counting->is_on)
        return;
    json_t *effects = json_array(), *sources = json_array(), *plays = json_array();
    for (int value = ACE; value <= TEN; value++)
        rf_append(&effects, json_real(counting->effect[value]));
    for (int i = 0; i < counting->sources; i++)
        rf_append(&sources, json_string(counting->source[i]));
    for (int decision = 0; decision < DECISIONS; decision++)
        if (counting->indices.at[decision].is_set)
            rf_append(&plays, json_string(rf_index_line(decision_numbered(decision),
                                                        counting->indices.at[decision])
                                              .text));
    rf_resolve(settings, "count", json_string(rf_system_name(&counting->system).text));
    rf_resolve(settings, "indices", sources);
    rf_resolve(settings, "index-plays", plays);
    rf_resolve(settings, "effects-of-removal", effects);
}

void rf_title_system(const struct count_system *system, struct report *report)
{
    static const char *const MADE_WHOLE[] = {"floored", "truncated", "rounded"};
    rf_add_to_title(report, "%s, ", rf_system_name(system).text);
    if (system->is_perfect) {
        rf_add_to_title(report, "the round's expectation in quarters of a percent");
        return;
    }
    if (system->pivot)
        rf_add_to_title(report, "running from %+g", system->start / 2.0);
    for (int i = 0; !system->pivot && i < COUNT_OF(DECK_ESTIMATES); i++)
        if (system->card_step == card_step_of(i, system->deck))
            rf_add_to_title(report, "%s, with decks left %s", MADE_WHOLE[system->rounding],
                            DECK_ESTIMATES[i].words);
    if (system->has_side_count)
        rf_add_to_title(report, ", and a side count of aces");
}

void rf_title_counting(const struct counting *counting, struct report *report)
{
    if (!counting->is_on)
        return;
    rf_add_to_title(report, " Count: ");
    rf_title_system(&counting->system, report);
    for (int i = 0; i < counting->sources; i++)
        rf_add_to_title(report, "%s%s", i ? ", " : "; indices: ", counting->source[i]);
    char left_out[NOTE_SIZE / 2];
    if (rf_name_left_out(counting, left_out))
        rf_add_to_title(report, ", without these, which lose here: %s", left_out);
    rf_add_to_title(report, ".");
}

void rf_report_correlation(const struct counting *counting, struct report *report)
{
    static const struct table_form SYSTEM = {.name = "counting"};
    if (counting->system.is_perfect)
        return;
    rf_add_row(report, &SYSTEM);
    rf_add_number(report, METRIC("betting_correlation", "betting correlation", FINER),
                  betting_correlation_of(counting));
}

void rf_report_tags(const struct counting *counting, struct report *report)
{
    static const struct table_form TAGS = {"tags", .key_cells = 1};
    for (int value = ACE; value <= TEN && !counting->system.is_perfect; value++) {
        rf_add_row(report, &TAGS);
        rf_add_text(report, METRIC("card", "card"), UP_CARD_NAMES[value]);
        rf_add_number(report, METRIC("tag", "tag", COARSE), counting->system.tag[value] / 2.0);
        rf_add_number(report, METRIC("effect", "effect of removal, a deck", PERCENT | FINER),
                      counting->effect[value]);
    }
}
