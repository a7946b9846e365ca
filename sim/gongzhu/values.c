/* Positions with each legal card's value, as data for training. */
#include "gongzhu/values.h"

#include "gongzhu/players/advice.h"
#include "gongzhu/record.h"
#include "gongzhu/rules/position.h"
#include "result/study/study.h"

#include <math.h>

/* A tenth of a point is far within the error. */
static json_t *points_json(double points)
{
    return isnan(points) ? json_null() : json_real(round(10 * points) / 10 + 0.0);
}

static json_t *values_of(struct labelling labelling, const riffle_gongzhu_view *view)
{
    const int cards = count_cards(view->legal);
    int64_t moments[HAND_SIZE * (HAND_SIZE + 3) / 2] = {0};
    struct adviser adviser;
    rf_start_adviser(&adviser, labelling.kernel, EXPERT_PLAYER, *view);
    for (struct packs rest = {view->seed, 0, labelling.samples}, part;
         next_packs(&rest, WIDE_PACKS, &part);) {
        struct open_deal deals[WIDE_PACKS];
        struct wide_column outcomes[HAND_SIZE];
        rf_draw_samples(&adviser, part.seed, part.first, (int)part.count, deals);
        rf_try_cards(&adviser, view->legal, deals, (int)part.count, outcomes);
        KERNEL_PICK(labelling.kernel, rf_add_wide_moments)(outcomes, cards, moments);
    }
    const struct sample sample = {moments, cards, labelling.samples, USUAL_CONFIDENCE};
    int best = 0;
    for (int i = 1; i < cards; i++)
        best = moments[i] > moments[best] ? i : best;
    json_t *values = json_array();
    for (int i = 0; i < cards; i++) {
        const riffle_estimate value = rf_estimate(&sample, rf_mean(&sample, i)),
                              gap = rf_estimate(
                                  &sample, rf_minus(rf_mean(&sample, i), rf_mean(&sample, best)));
        rf_append(&values, json_pack("{ss so so so}", "card",
                                     rf_card_name(nth_card(view->legal, i), AS_NUMBERS).text,
                                     "value", points_json(value.mean), "se", points_json(value.se),
                                     "difference_se", points_json(gap.se)));
    }
    return values;
}

char *rf_label_position(struct labelling labelling, const struct deal *deal,
                        const riffle_gongzhu_table *table, int play)
{
    const struct position position = position_before(table, deal->hands, play);
    const uint32_t number = (uint32_t)((deal->match ? deal->match->deals : 0) * PACK_SIZE + play);
    const struct philox_block bits =
        rf_philox(labelling.seed, deal->number, number, STREAM_LABELS, 0);
    riffle_gongzhu_view view = in_match(view_of(&position), deal->match);
    view.pack = deal->number;
    view.seed = (uint64_t)bits.word[0] << 21 | bits.word[1] >> 11;
    json_t *line = rf_view_as_json(&view);
    rf_set(&line, "card",
           json_string(rf_card_name(card_at(table->bit_of_play[play]), AS_NUMBERS).text));
    rf_set(&line, "model",
           json_pack("{ss si sI}", "player", PLAYER_NAMES[EXPERT_PLAYER], "version",
                     PLAYER_VERSIONS[EXPERT_PLAYER], "samples", (json_int_t)labelling.samples));
    rf_set(&line, "values", values_of(labelling, &view));
    char *text = rf_json_line(line);
    json_decref(line);
    return text;
}
