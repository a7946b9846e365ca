/* The study of one position: what each legal card is worth, and where the special cards lie. A pack
 * is one sample of the hidden cards, on which every card is tried. */
#include "gongzhu/advise.h"

#include "gongzhu/lineup.h"
#include "gongzhu/rules/position.h"
#include "result/report/figures.h"
#include "result/report/ranking.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OUTCOMES, HOLDERS };

static const struct {
    const char *name;
    riffle_cards card;
} SPECIALS[] = {{"pig", THE_PIG}, {"sheep", THE_SHEEP}, {"doubler", THE_DOUBLER}};

struct advice {
    riffle_study base;
    enum player_kind kind;
    struct position position;
};

enum player_kind rf_read_adviser(riffle_settings *settings)
{
    const int kind = rf_choose("", riffle_get_text(settings, "strategy", 0), PLAYER_NAMES,
                               COUNT_OF(PLAYER_NAMES), NULL);
    if (!settings->is_stored)
        rf_resolve(settings, "versions", json_pack("[i]", PLAYER_VERSIONS[kind]));
    return (enum player_kind)kind;
}

struct card_name rf_card_name(riffle_cards card)
{
    struct card_name name;
    snprintf(name.text, sizeof name.text, "%c%d", BIT_NAME((uint8_t)bit_of(card)));
    return name;
}

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    const struct advice *advice = (const struct advice *)study;
    struct adviser *adviser = rf_allocate(sizeof *adviser, error);
    if (adviser)
        rf_start_adviser(adviser, execution.kernel, advice->kind, view_of(&advice->position));
    return adviser;
}

static bool add(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    struct adviser *adviser = worker;
    for (struct packs part; next_packs(&packs, WIDE_PACKS, &part);) {
        struct open_deal deals[WIDE_PACKS];
        struct wide_column outcomes[HAND_SIZE];
        rf_draw_samples(adviser, part.seed, part.first, (int)part.count, deals);
        rf_try_cards(adviser, adviser->view.legal, deals, (int)part.count, outcomes);
        add_wide_moments_fn *add_moments = KERNEL_PICK(adviser->kernel, rf_add_wide_moments);
        add_moments(outcomes, count_cards(adviser->view.legal),
                    &tally[cell_at(&study->shape, OUTCOMES, 0, 0)]);
        for (uint64_t i = 0; i < part.count; i++)
            for (int special = 0; special < COUNT_OF(SPECIALS); special++)
                for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                    tally[cell_at(&study->shape, HOLDERS, special, seat)] +=
                        (deals[i].hands[seat] & SPECIALS[special].card) != 0;
    }
    return true;
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct sample outcomes = cell_of(whole, &study->shape, OUTCOMES, 0, 0);
    bool is_sound = rf_moments_are_possible(&outcomes, -MOST_OUTCOME, MOST_OUTCOME);
    for (int special = 0; special < COUNT_OF(SPECIALS); special++) {
        struct sample held = *whole;
        held.packs = ((const struct advice *)study)->position.table.played & SPECIALS[special].card
                         ? 0
                         : whole->packs;
        is_sound &=
            rf_is_histogram(&held, cell_at(&study->shape, HOLDERS, special, 0), GONGZHU_SEATS);
    }
    return is_sound;
}

struct card_list {
    char text[HAND_SIZE * sizeof "S12, " + sizeof " or "];
};

/* "S2, S3 or S4" */
static struct card_list list_of(const struct rivals *rivals, const int cards[], int count)
{
    struct card_list list = {""};
    for (int i = 0; i < count; i++)
        snprintf(list.text + strlen(list.text), sizeof list.text - strlen(list.text), "%s%s",
                 !i              ? ""
                 : i + 1 < count ? ", "
                                 : " or ",
                 rivals->name[cards[i]]);
    return list;
}

/* It names every card that the best one is not shown to be ahead of. */
static void report_finding(const struct rivals *rivals, const int order[],
                           const struct sample *sample, struct report *report)
{
    int tied[HAND_SIZE] = {*order}, count = 1, twins = 1, last_rival = -1, next = -1;
    for (const int *card = order + 1; card < order + rivals->count; card++) {
        const bool is_twin = rivals->twin[*card] == rivals->twin[*order];
        twins += is_twin;
        if (is_twin || !(rf_difference(rivals, sample, *order, *card).low > 0)) {
            tied[count++] = *card;
            last_rival = is_twin ? last_rival : *card;
        } else if (next < 0) {
            next = *card;
        }
    }
    const struct card_list cards = list_of(rivals, tied, count);
    if (twins == rivals->count) {
        snprintf(report->finding, FINDING_SIZE, "Play %s: %s.", cards.text,
                 count > 1 ? "the legal cards all do just the same" : "it is the only legal card");
        return;
    }
    if (sample->packs < LEAST_PACKS_FOR_ERROR)
        return;
    const struct figure lead = rf_lone_figure(
        rf_difference(rivals, sample, *order, last_rival < 0 ? next : last_rival), 0);
    if (last_rival < 0)
        snprintf(report->finding, FINDING_SIZE, "Play %s: %s ahead of %s by %s points.", cards.text,
                 count > 1 ? "they do just the same, and are" : "it is", rivals->name[next],
                 lead.text);
    else
        snprintf(report->finding, FINDING_SIZE,
                 "Play %s, which are not distinguishable: %s by %s points.", cards.text,
                 count > 2 ? "the best and the worst of them differ" : "they differ", lead.text);
}

static void report_cards(const riffle_gongzhu_view *view, const struct sample *sample,
                         struct report *report)
{
    static const struct table_form CARDS[] = {
        {"cards", 1, .title = "This seat's score; the differences are paired"},
        {"cards", 1, .title = "This team's score less the other's; the differences are paired"}};
    const riffle_cards distinct = rf_distinct_choices(view);
    struct rivals rivals = {count_cards(view->legal), .step = 10};
    struct card_name names[HAND_SIZE];
    double points[HAND_SIZE] = {0};
    int order[HAND_SIZE] = {0};
    for (int i = 0; i < rivals.count; i++) {
        const riffle_cards card = nth_card(view->legal, i);
        names[i] = rf_card_name(card);
        rivals.name[i] = names[i].text;
        rivals.merit[i] = rf_mean(sample, i);
        rivals.twin[i] = count_cards(view->legal & (twin_of(distinct, card) - 1));
        points[i] = rivals.merit[i].value;
    }
    rf_order_by(points, rivals.count, order);
    for (int rank = 0; rank < rivals.count; rank++) {
        rf_add_row(report, &CARDS[view->table->rules.teams]);
        rf_add_text(report, METRIC("card", "card"), rivals.name[order[rank]]);
        rf_add_estimate(report, METRIC("value", "expected"),
                        rf_estimate(sample, rivals.merit[order[rank]]));
        rf_add_estimate(report,
                        METRIC("difference", "less the best", HEADLINE | AS_INTERVAL,
                               "Points, less those of the best card"),
                        rf_difference(&rivals, sample, order[rank], *order));
    }
    report_finding(&rivals, order, sample, report);
}

/* Whether the seat may hold the card, for all that the position shows of that card and its suit. */
static bool may_hold(const struct position *position, int seat, riffle_cards card)
{
    const riffle_gongzhu_table *table = &position->table;
    const riffle_cards left = WHOLE_PACK & ~table->played & ~position->hand;
    return seat != seat_to_play(table) &&
           card & left &
               (table->exposed[seat] | ~(all_exposed(table) | rf_known_voids(table, seat)));
}

static int count_holders(const struct position *position, riffle_cards card)
{
    int holders = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        holders += may_hold(position, seat, card);
    return holders;
}

static void report_holders(const struct advice *advice, const struct sample *whole,
                           struct report *report)
{
    static const struct table_form TABLE = {"holders", 1,
                                            .title = "The chance that each other seat holds these"};
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        if (seat == seat_to_play(&advice->position.table))
            continue;
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        for (int i = 0; i < COUNT_OF(SPECIALS); i++) {
            const bool may = may_hold(&advice->position, seat, SPECIALS[i].card);
            rf_add_estimate(
                report, METRIC(SPECIALS[i].name, SPECIALS[i].name, PERCENT),
                may && count_holders(&advice->position, SPECIALS[i].card) > 1
                    ? rf_share_of_packs(
                          whole, whole->tally[cell_at(&advice->base.shape, HOLDERS, i, seat)])
                    : rf_certain(whole, may));
        }
    }
}

static void report(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form TOTALS = {0};
    const struct advice *advice = (const struct advice *)study;
    const riffle_gongzhu_view view = view_of(&advice->position);
    const struct sample outcomes = cell_of(whole, &study->shape, OUTCOMES, 0, 0);
    const int trick = view.table->plays / GONGZHU_SEATS + 1;
    rf_title_gongzhu_rules(view.table->rules, report);
    rf_add_to_title(report, ", as %s sees it", PLAYER_NAMES[advice->kind]);
    if (all_exposed(view.table))
        rf_add_to_title(report, ". Exposed, by seat: %s",
                        rf_position_text(&advice->position).exposed);
    report_cards(&view, &outcomes, report);
    report_holders(advice, whole, report);
    rf_add_row(report, &TOTALS);
    rf_add_count(report, METRIC("seat", "seat to move"), view.seat + 1);
    rf_add_count(report, METRIC("trick", "trick"), trick);
}

static void resolve_cards(riffle_settings *settings, const char *name, const char *cards)
{
    rf_reset(settings, name);
    if (*cards)
        rf_resolve(settings, name, json_string(cards));
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct advice *advice = (struct advice *)study;
    const struct position_words words = {
        riffle_get_text(settings, "hand", 0), riffle_get_text(settings, "played", 0),
        riffle_get_text(settings, "exposed", 0), (int)riffle_get_whole(settings, "leader") - 1};
    riffle_gongzhu_rules rules;
    if (!words.hand)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "advice needs --hand, the cards that the seat to move holds");
    if (words.exposed && riffle_get_whole(settings, "scoring") != RIFFLE_SCORING_COMMON)
        return rf_fail(error, RIFFLE_BAD_SETTING, "--exposed needs --scoring common");
    if (words.exposed)
        rf_resolve(settings, "expose", json_true());
    if (!rf_read_gongzhu_rules(settings, &rules, error) ||
        (!settings->given && !rf_out_of_memory(error)) ||
        !rf_read_position(rules, words, &advice->position, error))
        return false;
    const struct position_text text = rf_position_text(&advice->position);
    resolve_cards(settings, "hand", text.hand);
    resolve_cards(settings, "played", text.played);
    resolve_cards(settings, "exposed", text.exposed);
    if (!settings->given)
        return rf_out_of_memory(error);
    advice->kind = rf_read_adviser(settings);
    study->shape.block[OUTCOMES] = (struct tally_block){
        "outcomes",
        .crossed = {AXIS("legal_card", count_cards(view_of(&advice->position).legal), 1)},
        .is_format_2 = true};
    study->shape.block[HOLDERS] =
        (struct tally_block){"holders",
                             {AXIS("card", COUNT_OF(SPECIALS), .names = "pig sheep doubler"),
                              AXIS("seat", GONGZHU_SEATS, 1)},
                             .is_format_2 = true};
    return true;
}

const struct study_kind RF_GONGZHU_ADVISE = {
    .name = "gongzhu advise",
    ADVISER_STUDY,
    .size = sizeof(struct advice),
    .usual_packs = 8000,
    .set_up = set_up,
    .open_worker = open_worker,
    .close_worker = free,
    .add = add,
    .report = report,
    .is_possible = is_possible,
};
