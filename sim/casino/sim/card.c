/* What a player takes to the table. */
#include "casino/sim/card.h"

#include <stdio.h>
#include <string.h>

static void add_count(const char *purpose, const struct count_system *system, struct report *report)
{
    static const struct table_form COUNTS = {"counts_kept", 1, "Counts", .is_on_card = true,
                                             .is_for_pages = true};
    char tags[sizeof(struct count_name) + 32];
    snprintf(tags, sizeof tags, "%s%s", rf_named_tags(system->tag).text,
             system->has_red_sevens ? ", but red 7=1 and black 7=0" : "");
    for (char *comma = tags; (comma = strchr(comma, ',')) && comma[1] != ' ';)
        *comma = ' ';
    rf_add_row(report, &COUNTS);
    rf_add_text(report, METRIC("for", "for"), purpose);
    rf_add_text(report, METRIC("tags", "tags", IS_LONG), tags);
}

void rf_report_card(const struct casino *casino, struct report *report)
{
    static const struct table_form PLAYS = {"index_plays", 2, "Index plays, after any surrender",
                                            .is_on_card = true, .is_for_pages = true};
    report->card = 1 + casino->seats.own_strategy;
    if (casino->counting.is_on && !counts_perfectly(casino))
        add_count("the main bet", system_of(casino), report);
    if (casino->side.is_counted && casino->side.staked_from <= most_count(&casino->side.system)) {
        char purpose[64];
        snprintf(purpose, sizeof purpose, "%s, from %+d", casino->side.bet->kind->name,
                 casino->side.staked_from);
        add_count(purpose, &casino->side.system, report);
    }
    for (int number = 0; number < DECISIONS; number++) {
        const struct index index = casino->counting.indices.at[number];
        const struct decision decision = decision_numbered(number);
        if (!index.is_set ||
            (decision.question == ASK_SURRENDER && !may_surrender(&casino->rules, decision.up)))
            continue;
        rf_add_row(report, &PLAYS);
        rf_add_text(report, METRIC("hand", "hand"), rf_decision_hand(decision).text);
        rf_add_text(report, METRIC("up", "up"), UP_CARD_NAMES[decision.up]);
        rf_add_count(report, METRIC("index", "from"), index.count);
        rf_add_text(report, METRIC("action", "play"),
                    ANSWER_NAMES[decision.question][index.answer]);
        rf_add_text(report, METRIC("below", "below"),
                    ANSWER_NAMES[decision.question][!index.answer]);
    }
}
