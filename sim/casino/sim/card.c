/* What a player takes to the table. */
#include "casino/sim/card.h"

void rf_report_card(const struct casino *casino, struct report *report)
{
    static const struct table_form PLAYS = {"index_plays", 2, "Index plays", .is_on_card = true,
                                            .is_for_pages = true};
    report->card = 1 + casino->seats.own_strategy;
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
