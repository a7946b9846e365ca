/* The study of the plays that cost most in some deals. A pack is one sample of the hidden cards at
 * each of those plays. A result stores their positions, and so needs the deals no more. */
#include "core/fnv.h"
#include "gongzhu/lineup.h"
#include "gongzhu/mistakes.h"
#include "gongzhu/reviewed_deals.h"
#include "result/report/figures.h"
#include "result/report/ranking.h"
#include "settings/numbers.h"
#include "settings/resumed.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct review {
    riffle_study base;
    enum player_kind kind;
    struct mistakes mistakes;
};

static bool add(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    const struct review *review = (const struct review *)study;
    struct adviser *adviser = worker;
    for (int number = 0; number < review->mistakes.count; number++) {
        const struct mistake *mistake = &review->mistakes.of[number];
        int64_t *moments = &tally[cell_at(&study->shape, 0, number, 0)];
        rf_start_adviser(adviser, adviser->kernel, review->kind, view_of(&mistake->position));
        for (struct packs rest = packs, part; next_packs(&rest, WIDE_PACKS, &part);) {
            struct open_deal deals[WIDE_PACKS];
            struct wide_column played, better;
            rf_draw_samples(adviser, part.seed, part.first, (int)part.count, deals);
            rf_try_cards(adviser, mistake->played, deals, (int)part.count, &played);
            rf_try_cards(adviser, mistake->better, deals, (int)part.count, &better);
            for (uint64_t i = 0; i < part.count; i++) {
                const int64_t cost = better.of[i] - played.of[i];
                moments[0] += cost;
                moments[1] += cost * cost;
            }
        }
    }
    return true;
}

/* A review that found nothing has one cell all the same. */
static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    bool is_sound = true;
    for (int number = 0; number < study->shape.block->by->size; number++) {
        const struct sample costs = cell_of(whole, &study->shape, 0, number, 0);
        is_sound &=
            rf_moments_are_possible(&costs, INT64_C(-2) * MOST_OUTCOME, INT64_C(2) * MOST_OUTCOME);
    }
    return is_sound;
}

static void report_mistake(int rank, const struct mistake *mistake, riffle_estimate cost,
                           enum card_names names, struct report *report)
{
    static const struct table_form PLAYS = {
        "plays", 1, .title = "The plays that cost most, by what each seat could see"};
    const riffle_gongzhu_table *table = &mistake->position.table;
    const struct position_text text = rf_position_text(&mistake->position);
    char pack[24];
    snprintf(pack, sizeof pack, "%" PRIu64, mistake->pack);
    rf_add_row(report, &PLAYS);
    rf_add_count(report, METRIC("rank", "rank"), rank);
    rf_add_count(report, METRIC("deal", "deal"), mistake->deal);
    rf_add_text(report, METRIC("pack", "pack"), pack);
    rf_add_count(report, METRIC("trick", "trick"), table->plays / GONGZHU_SEATS + 1);
    rf_add_count(report, METRIC("seat", "seat"), seat_to_play(table) + 1);
    rf_add_text(report, METRIC("card", "card"), rf_card_name(mistake->played, names).text);
    rf_add_text(report, METRIC("better", "better"), rf_card_name(mistake->better, names).text);
    rf_add_text(report, METRIC("hand"), text.hand);
    rf_add_text(report, METRIC("played"), text.played);
    rf_add_text(report, METRIC("exposed"), text.exposed);
    rf_add_count(report, METRIC("leader"), text.leader + 1);
    rf_add_estimate(report,
                    METRIC("cost", "points lost", HEADLINE | AS_INTERVAL, "Points lost, by rank"),
                    cost);
}

static void report(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form TOTALS = {0};
    const struct review *review = (const struct review *)study;
    const struct mistakes *mistakes = &review->mistakes;
    const enum card_names names = names_in(study->settings);
    riffle_estimate cost[MOST_MISTAKES] = {0};
    double points[MOST_MISTAKES] = {0};
    int order[MOST_MISTAKES] = {0};
    if (mistakes->count && !mistakes->has_mixed_rules)
        rf_title_gongzhu_rules(mistakes->of->position.table.rules, report);
    else
        rf_add_to_title(report, "Gongzhu, under each deal's own rules");
    rf_add_to_title(report, ": a review by %s", PLAYER_NAMES[review->kind]);
    if (riffle_is_set(study->settings, "seat"))
        rf_add_to_title(report, " of seat %d", (int)riffle_get_whole(study->settings, "seat"));
    for (int i = 0; i < mistakes->count; i++) {
        const struct sample costs = cell_of(whole, &study->shape, 0, i, 0);
        cost[i] = rf_estimate(&costs, rf_mean(&costs, 0));
        points[i] = cost[i].mean;
    }
    rf_order_by(points, mistakes->count, order);
    for (int rank = 0; rank < mistakes->count; rank++)
        report_mistake(rank + 1, &mistakes->of[order[rank]], cost[order[rank]], names, report);
    const struct mistake *worst = &mistakes->of[*order];
    if (mistakes->count && cost[*order].low > 0)
        snprintf(report->finding, FINDING_SIZE,
                 "The costliest play found is by seat %d, with %s in trick %d of deal %d: %s was "
                 "better by %s "
                 "points.",
                 seat_to_play(&worst->position.table) + 1, rf_card_name(worst->played, names).text,
                 worst->position.table.plays / GONGZHU_SEATS + 1, worst->deal,
                 rf_card_name(worst->better, names).text, rf_lone_figure(cost[*order], 0).text);
    else if (!mistakes->count || whole->packs >= LEAST_PACKS_FOR_ERROR)
        snprintf(report->finding, FINDING_SIZE, "No play is shown to have cost anything.");
    rf_add_row(report, &TOTALS);
    rf_add_count(report, METRIC("deals", "deals"), mistakes->deals);
    rf_add_count(report, METRIC("choices", "plays with a choice"), mistakes->choices);
}

#define MISTAKE_FORMAT "{ss si so si ss ss ss ss ss}"

static json_t *store_mistakes(const struct mistakes *mistakes)
{
    json_t *plays = json_array();
    for (const struct mistake *its = mistakes->of; its < mistakes->of + mistakes->count; its++) {
        const struct position_text text = rf_position_text(&its->position);
        char pack[24];
        snprintf(pack, sizeof pack, "%" PRIu64, its->pack);
        rf_append(&plays,
                  json_pack(MISTAKE_FORMAT, "pack", pack, "deal", its->deal, "rules",
                            rf_rules_as_json(its->position.table.rules), "leader", text.leader + 1,
                            "hand", text.hand, "played", text.played, "exposed", text.exposed,
                            "card", rf_card_name(its->played, AS_NUMBERS).text, "better",
                            rf_card_name(its->better, AS_NUMBERS).text));
    }
    return json_pack("{sI sI so* so}", "deals", (json_int_t)mistakes->deals, "choices",
                     (json_int_t)mistakes->choices, "has_mixed_rules",
                     mistakes->has_mixed_rules ? json_true() : NULL, "plays", plays);
}

static bool load_mistake(json_t *stored, struct mistake *mistake, riffle_error *error)
{
    const char *pack, *card, *better;
    json_t *its_rules;
    struct position_words words;
    riffle_gongzhu_rules rules;
    if (!rf_unpack(stored, error, MISTAKE_FORMAT, "pack", &pack, "deal", &mistake->deal, "rules",
                   &its_rules, "leader", &words.leader, "hand", &words.hand, "played",
                   &words.played, "exposed", &words.exposed, "card", &card, "better", &better))
        return false;
    mistake->played = rf_card_in_json(json_object_get(stored, "card"));
    mistake->better = rf_card_in_json(json_object_get(stored, "better"));
    return (words.leader >= 1 && words.leader-- <= GONGZHU_SEATS &&
            rf_parse_count(pack, &mistake->pack) && rf_read_rules(its_rules, &rules, NULL) &&
            rf_read_position(rules, words, &mistake->position, NULL) &&
            count_cards((mistake->played | mistake->better) & view_of(&mistake->position).legal) ==
                2) ||
           rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: one of its plays is impossible");
}

static bool load_mistakes(json_t *stored, struct mistakes *mistakes, riffle_error *error)
{
    json_int_t deals = 0, choices = 0;
    json_t *plays = NULL;
    bool is_read = rf_unpack(stored, error, "{sI sI so}", "deals", &deals, "choices", &choices,
                             "plays", &plays) &&
                   (json_array_size(plays) <= MOST_MISTAKES ||
                    rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged: it has too many plays"));
    *mistakes = (struct mistakes){
        .deals = deals, choices, json_is_true(json_object_get(stored, "has_mixed_rules"))};
    for (; is_read && (size_t)mistakes->count < json_array_size(plays); mistakes->count++)
        is_read = load_mistake(json_array_get(plays, (size_t)mistakes->count),
                               &mistakes->of[mistakes->count], error);
    return is_read;
}

/* Of the deals as they were played, so their file's layout does not count. */
static json_t *hash_of_deals(const struct records *records)
{
    uint64_t hash = FNV_64.basis;
    for (const struct record *its = records->of; its < records->of + records->count; its++) {
        const riffle_gongzhu_table *table = &its->table;
        const uint8_t facts[] = {(uint8_t)table->rules.scoring, (uint8_t)table->rules.lead,
                                 table->rules.teams, table->rules.expose, (uint8_t)table->plays};
        hash = fnv_add(FNV_64, hash, &its->pack, sizeof its->pack);
        hash = fnv_add(FNV_64, hash, facts, sizeof facts);
        hash = fnv_add(FNV_64, hash, its->hands, sizeof its->hands);
        hash = fnv_add(FNV_64, hash, table->exposed, sizeof table->exposed);
        hash = fnv_add(FNV_64, hash, table->bit_of_play, (size_t)table->plays);
    }
    return json_sprintf("%016" PRIx64, hash);
}

/* The runner compares the settings that make a review's identity, but these two are not among them.
 */
static bool is_search_of_checkpoint(const riffle_settings *settings)
{
    const json_t *top = rf_resumed_value(settings, "top");
    return json_equal(rf_value(settings, "deals-hash"), rf_resumed_value(settings, "deals-hash")) &&
           json_equal(rf_value(settings, "top"),
                      top ? top : json_object_get(settings->usual, "top"));
}

static bool find_mistakes(struct review *review, const struct records *records, riffle_error *error)
{
    riffle_settings *settings = review->base.settings;
    struct mistakes *mistakes = &review->mistakes;
    rf_resolve(settings, "deals-hash", hash_of_deals(records));
    if (is_search_of_checkpoint(settings) &&
        load_mistakes(rf_resumed_value(settings, "reviewed"), mistakes, NULL))
        return true;
    if (!rf_find_mistakes(settings, review->kind, records, mistakes, error))
        return false;
    review->base.is_partial = mistakes->is_partial;
    if (mistakes->is_partial) {
        char remark[NOTE_SIZE];
        snprintf(remark, sizeof remark,
                 "the review was stopped, and covers the first %d of %zu deals",
                 (int)mistakes->deals, records->count);
        rf_add_note(review->base.note, remark);
        /* A whole search of them could find other plays. */
        rf_unset(settings, "deals-hash");
    }
    return true;
}

static bool review_file(struct review *review, riffle_settings *settings, riffle_error *error)
{
    struct records records = {0};
    const bool is_found =
        rf_read_reviewed_deals(settings, &records, error) && find_mistakes(review, &records, error);
    if (records.lacks_rules)
        rf_add_note(review->base.note,
                    "a deal that has no \"rules\" is judged without teams, by p1148 scoring");
    free(records.of);
    rf_resolve(settings, "reviewed", store_mistakes(&review->mistakes));
    return is_found;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct review *review = (struct review *)study;
    review->kind = rf_read_adviser(settings);
    if (!(settings->is_stored
              ? load_mistakes(rf_value(settings, "reviewed"), &review->mistakes, error)
              : review_file(review, settings, error)))
        return false;
    *study->shape.block =
        (struct tally_block){"costs",
                             {AXIS("play", review->mistakes.count ? review->mistakes.count : 1, 1)},
                             {AXIS("variable", 1, .names = "cost")},
                             .is_format_2 = true};
    return true;
}

const struct study_kind RF_GONGZHU_REVIEW = {
    .name = "gongzhu review",
    ADVISER_STUDY,
    .size = sizeof(struct review),
    .usual_packs = 2000,
    .set_up = set_up,
    PLAIN_WORKER(struct adviser),
    .add = add,
    .report = report,
    .is_possible = is_possible,
};

/* A review's identity has the plays that it found, and so leaves out what decides them. */
static bool have_same_search(const json_t *saved, const json_t *ours, riffle_error *error)
{
    const json_t *hash = json_object_get(saved, "deals_hash");
    if (!hash)
        return true;
    if (!json_equal(hash, json_object_get(ours, "deals_hash")))
        return rf_fail(error, RIFFLE_BAD_INPUT, "its deals are not those of this run");
    const json_t *top = json_object_get(saved, "top"), *wanted = json_object_get(ours, "top");
    return top == wanted || json_equal(top, wanted) ||
           rf_fail(error, RIFFLE_BAD_INPUT,
                   "its settings differ from those of this run: top is %s, not %s",
                   rf_excerpt_of(top).text, rf_excerpt_of(wanted).text);
}

const struct stored_hooks RF_REVIEW_HOOKS = {.may_resume = have_same_search};
