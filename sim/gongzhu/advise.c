/* The study of one position: what each legal card is worth, and where the special cards lie. A pack
 * is one sample of the hidden cards, on which every card is tried. */
#include "gongzhu/advise.h"

#include "gongzhu/exposing.h"
#include "gongzhu/lineup.h"
#include "gongzhu/text/card_list.h"
#include "result/report/figures.h"
#include "result/report/ranking.h"
#include "settings/resumed.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OUTCOMES, HOLDERS, EXPOSING };

static const struct {
    const char *name, *in_chinese;
    riffle_cards card;
} SPECIALS[] = {
    {"pig", "猪", THE_PIG}, {"sheep", "羊", THE_SHEEP}, {"doubler", "变压器", THE_DOUBLER}};

struct advice {
    riffle_study base;
    enum player_kind kind;
    struct position position;
    int seat;
    bool plays_card;        /* as it does unless it only asks what to expose */
    riffle_cards exposable; /* that it asks about */
};

enum player_kind rf_read_adviser(riffle_settings *settings)
{
    const int kind = rf_choose("", riffle_get_text(settings, "strategy", 0), PLAYER_NAMES,
                               COUNT_OF(PLAYER_NAMES), NULL);
    if (!settings->is_stored)
        rf_resolve(settings, "versions", json_pack("[i]", PLAYER_VERSIONS[kind]));
    return (enum player_kind)kind;
}

static riffle_gongzhu_view view_in(const struct advice *advice)
{
    return advice->plays_card ? view_of(&advice->position)
                              : (riffle_gongzhu_view){&advice->position.table, advice->seat,
                                                      .hand = advice->position.hand};
}

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    const struct advice *advice = (const struct advice *)study;
    struct adviser *adviser = rf_allocate(sizeof *adviser, error);
    if (adviser)
        rf_start_adviser(adviser, execution.kernel, advice->kind, view_in(advice));
    return adviser;
}

static bool add(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    const struct advice *advice = (const struct advice *)study;
    struct adviser *adviser = worker;
    for (struct packs part; next_packs(&packs, WIDE_PACKS, &part);) {
        if (advice->exposable)
            rf_add_exposing(adviser, part, &tally[cell_at(&study->shape, EXPOSING, 0, 0)]);
        if (!advice->plays_card)
            continue;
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
    const struct advice *advice = (const struct advice *)study;
    const struct sample outcomes = cell_of(whole, &study->shape, OUTCOMES, 0, 0),
                        exposing = cell_of(whole, &study->shape, EXPOSING, 0, 0);
    bool is_sound =
        rf_moments_are_possible(&outcomes, -MOST_OUTCOME, MOST_OUTCOME) &&
        (!advice->exposable || rf_moments_are_possible(&exposing, -MOST_OUTCOME, MOST_OUTCOME));
    for (int special = 0; advice->plays_card && special < COUNT_OF(SPECIALS); special++) {
        struct sample held = *whole;
        held.packs = advice->position.table.played & SPECIALS[special].card ? 0 : whole->packs;
        is_sound &=
            rf_is_histogram(&held, cell_at(&study->shape, HOLDERS, special, 0), GONGZHU_SEATS);
    }
    return is_sound;
}

/* "S2, S3 or S4" */
static struct cards_text list_of(const struct rivals *rivals, const int cards[], int count)
{
    struct cards_text list = {""};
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
    const char *verb = *report->finding ? "If no card is exposed, lead" : "Play";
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
    const struct cards_text cards = list_of(rivals, tied, count);
    if (twins == rivals->count) {
        rf_add_to_finding(report, "%s %s: %s.", verb, cards.text,
                          count > 1 ? "the legal cards all do just the same"
                                    : "it is the only legal card");
        return;
    }
    if (sample->packs < LEAST_PACKS_FOR_ERROR)
        return;
    const struct figure lead = rf_lone_figure(
        rf_difference(rivals, sample, *order, last_rival < 0 ? next : last_rival), 0);
    if (last_rival < 0)
        rf_add_to_finding(report, "%s %s: %s ahead of %s by %s points.", verb, cards.text,
                          count > 1 ? "they do just the same, and are" : "it is",
                          rivals->name[next], lead.text);
    else
        rf_add_to_finding(
            report, "%s %s, which are not distinguishable: %s by %s points.", verb, cards.text,
            count > 2 ? "the best and the worst of them differ" : "they differ", lead.text);
}

static void report_cards(const riffle_gongzhu_view *view, const struct sample *sample,
                         enum card_names kind, struct report *report)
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
        names[i] = rf_card_name(card, kind);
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
                report,
                METRIC(SPECIALS[i].name,
                       names_in(advice->base.settings) == IN_CHINESE ? SPECIALS[i].in_chinese
                                                                     : SPECIALS[i].name,
                       PERCENT),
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
    const riffle_gongzhu_view view = view_in(advice);
    const enum card_names names = names_in(study->settings);
    const struct sample outcomes = cell_of(whole, &study->shape, OUTCOMES, 0, 0),
                        exposing = cell_of(whole, &study->shape, EXPOSING, 0, 0);
    const int trick = view.table->plays / GONGZHU_SEATS + 1;
    rf_title_gongzhu_rules(view.table->rules, report);
    rf_add_to_title(report, ", as %s sees it", PLAYER_NAMES[advice->kind]);
    for (int seat = 0, shown = 0; seat < GONGZHU_SEATS; seat++)
        for (riffle_cards left = view.table->exposed[seat]; left; left &= left - 1)
            rf_add_to_title(report, "%s%d:%s", shown++ ? "," : ". Exposed, by seat: ", seat + 1,
                            rf_card_name(lowest(left), names).text);
    if (advice->exposable)
        rf_report_exposing(&view, &exposing, names, report);
    if (advice->plays_card) {
        report_cards(&view, &outcomes, names, report);
        report_holders(advice, whole, report);
    }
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

bool rf_resolve_position(riffle_settings *settings, const struct position_text *text,
                         riffle_error *error)
{
    if (*text->played && riffle_is_set(settings, "leader") &&
        (int)riffle_get_whole(settings, "leader") != text->leader + 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the list says that seat %d made the first lead, but --leader names another",
                       text->leader + 1);
    resolve_cards(settings, "hand", text->hand);
    resolve_cards(settings, "played", text->played);
    resolve_cards(settings, "exposed", text->exposed);
    rf_resolve(settings, "leader", json_integer(text->leader + 1));
    return true;
}

bool rf_read_position_words(riffle_settings *settings, riffle_gongzhu_rules *rules,
                            struct position_words *words, riffle_error *error)
{
    *words = (struct position_words){
        riffle_get_text(settings, "hand", 0), riffle_get_text(settings, "played", 0),
        riffle_get_text(settings, "exposed", 0), (int)riffle_get_whole(settings, "leader") - 1};
    if (words->exposed && riffle_get_whole(settings, "scoring") != RIFFLE_SCORING_COMMON)
        return rf_fail(error, RIFFLE_BAD_SETTING, "--exposed needs --scoring common");
    const bool is_read = rf_read_gongzhu_rules(settings, rules, error);
    rules->expose |= words->exposed != NULL;
    return is_read;
}

/* "may-expose" is "also" if the advice is of that and the lead, "only" for that alone, and "no" or
 * absent for a card alone. A result or a checkpoint keeps what it had. */
static bool read_question(struct advice *advice, riffle_gongzhu_rules rules,
                          struct position_words words, riffle_error *error)
{
    riffle_settings *settings = advice->base.settings;
    struct card_list hand;
    if (!rf_read_card_list("--hand", words.hand, false, &hand, error))
        return false;
    const char *asked = riffle_get_text(settings, "may-expose", 0);
    const bool is_open = asked ? strcmp(asked, "no") != 0
                               : !settings->is_stored && (!settings->resumed.settings ||
                                                          rf_resumed_value(settings, "may-expose")),
               has_seat = riffle_is_set(settings, "seat");
    const riffle_cards opening = opening_card(rules.lead);
    advice->seat = has_seat ? (int)riffle_get_whole(settings, "seat") - 1 : words.leader;
    advice->exposable =
        when(is_open && rules.expose && !words.played && !words.exposed && hand.count == HAND_SIZE,
             hand.all & EXPOSABLE_CARDS);
    advice->plays_card =
        !advice->exposable || !((asked && strcmp(asked, "only") == 0) ||
                                (opening ? !(opening & hand.all) : advice->seat != words.leader));
    advice->position = (struct position){{rules, .winner = words.leader}, hand.all};
    rf_reset(settings, "may-expose");
    if (advice->exposable)
        rf_resolve(settings, "may-expose", json_string(advice->plays_card ? "also" : "only"));
    words.leader = advice->exposable ? advice->seat : words.leader;
    if (has_seat && !advice->exposable)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--seat is for a hand of 13 cards that has one to expose, before any is "
                       "played or exposed");
    return !advice->plays_card || rf_read_position(rules, words, &advice->position, error);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct advice *advice = (struct advice *)study;
    struct position_words words;
    riffle_gongzhu_rules rules;
    if (!riffle_is_set(settings, "hand"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "advice needs --hand, the cards that the seat to move holds");
    if (!rf_read_position_words(settings, &rules, &words, error) ||
        !read_question(advice, rules, words, error))
        return false;
    const struct position_text text = rf_position_text(&advice->position);
    if (!rf_resolve_position(settings, &text, error))
        return false;
    rf_resolve(settings, "expose", json_boolean(rules.expose));
    if (!settings->given)
        return rf_out_of_memory(error);
    advice->kind = rf_read_adviser(settings);
    study->shape.block[OUTCOMES] = (struct tally_block){
        "outcomes", .crossed = {AXIS("legal_card", count_cards(view_in(advice).legal), 1)},
        .is_format_2 = true};
    study->shape.block[HOLDERS] = (struct tally_block){
        "holders",
        {AXIS("card", advice->plays_card ? COUNT_OF(SPECIALS) : 0, .names = "pig sheep doubler"),
         AXIS("seat", GONGZHU_SEATS, 1)},
        .is_format_2 = true};
    study->shape.block[EXPOSING] = rf_block_of_exposing(advice->exposable);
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
