/* What a player does: the chart's play, unless an index says otherwise. */
#include "casino/strategy.h"

const char *const ACTION_NAMES[] = {"stand", "hit", "double", "split", "surrender"};

static bool has_index(const struct tactics *tactics, struct spot spot)
{
    return tactics->indices && tactics->indices->at[spot_number(spot)].is_set;
}

static inline bool ask(const struct tactics *tactics, const struct counter *counter,
                       struct spot spot, bool answer)
{
    if (!counter)
        return answer;
    if (has_index(tactics, spot)) {
        struct index index = tactics->indices->at[spot_number(spot)];
        answer = count_reaches(tactics->system, counter->exact, index.count) == index.answer;
    }
    struct trial *trial = counter->trial;
    if (trial && trial->reversed < 0)
        trial->list[trial->asked] =
            (struct asking){spot_number(spot), counter->seat, counter->exact, answer};
    return answer != (trial && trial->asked++ == trial->reversed);
}

bool rf_insures(const struct tactics *tactics, const struct counter *counter)
{
    return ask(tactics, counter, INSURANCE, false);
}

static struct chart_row pair_row(int pair)
{
    return (struct chart_row){PAIR, pair == ACE ? ACE + ACE_BONUS : pair};
}

/* A pair's own index comes before that of its total. */
static inline struct spot spot_of(const struct tactics *tactics, struct choice choice,
                                  enum question question)
{
    struct spot spot = {pair_row(choice.pair), choice.up, question};
    if (!choice.pair || !has_index(tactics, spot))
        spot.row =
            (struct chart_row){hand_is_soft(choice.hand) ? SOFT : HARD, hand_value(choice.hand)};
    return spot;
}

/* What the chart says of a hand. */
struct advice {
    bool to[QUESTIONS];
};

static inline struct advice advice_of(const struct tactics *tactics, struct choice choice)
{
    static const uint8_t WITHOUT_DOUBLING[PLAY_COUNT] = {
        [SPLIT_OR_HIT] = HIT, [SPLIT_OR_DOUBLE] = DOUBLE_OR_HIT, [SPLIT_OR_STAND] = STAND};
    enum play as_pair =
        choice.pair ? tactics->chart->play[PAIR][pair_row(choice.pair).total][choice.up] : NO_SPLIT;
    if (WITHOUT_DOUBLING[as_pair] && !tactics->rules->doubles_after_split)
        as_pair = WITHOUT_DOUBLING[as_pair];
    enum play play =
        as_pair < NO_SPLIT ? as_pair : play_by_total(tactics->chart, choice.hand, choice.up);
    bool splits = as_pair > NO_SPLIT && tactics->rules->max_hands > 1;
    bool surrenders =
        as_pair == SURRENDER_OR_SPLIT || (!splits && action_of(play, false, true) == SURRENDERS);
    return (struct advice){{[ASK_SURRENDER] = surrenders,
                            [ASK_SPLIT] = splits,
                            [ASK_DOUBLE] = action_of(play, true, false) == DOUBLES,
                            [ASK_STAND] = !play_draws(play)}};
}

bool rf_usual_answer(const struct tactics *tactics, struct spot spot)
{
    int total = spot.row.total, pair = total == ACE + ACE_BONUS ? ACE : total;
    struct choice choice = {{total, false}, .up = spot.up};
    if (spot.row.kind == SOFT)
        choice.hand = (struct hand){total - ACE_BONUS, true};
    if (spot.row.kind == PAIR)
        choice = (struct choice){hand_of(pair, pair), spot.up, .pair = pair};
    return advice_of(tactics, choice).to[spot.question];
}

/* The index of a total does not speak for a pair that would be split. */
bool rf_surrenders(const struct tactics *tactics, const struct counter *counter,
                   struct choice choice)
{
    struct advice advice = advice_of(tactics, choice);
    return hand_value(choice.hand) < BEST_TOTAL &&
           ask(tactics, counter,
               advice.to[ASK_SPLIT] ? (struct spot){pair_row(choice.pair), choice.up, ASK_SURRENDER}
                                    : spot_of(tactics, choice, ASK_SURRENDER),
               advice.to[ASK_SURRENDER]);
}

enum action rf_decide(const struct tactics *tactics, const struct counter *counter,
                      struct choice choice)
{
    if (hand_value(choice.hand) == BEST_TOTAL)
        return STANDS;
    if (choice.may_surrender && rf_surrenders(tactics, counter, choice))
        return SURRENDERS;
    struct advice advice = advice_of(tactics, choice);
    if (choice.pair && tactics->rules->max_hands > 1 &&
        ask(tactics, counter, (struct spot){pair_row(choice.pair), choice.up, ASK_SPLIT},
            advice.to[ASK_SPLIT]))
        return SPLITS;
    if (choice.may_double &&
        ask(tactics, counter, spot_of(tactics, choice, ASK_DOUBLE), advice.to[ASK_DOUBLE]))
        return DOUBLES;
    return ask(tactics, counter, spot_of(tactics, choice, ASK_STAND), advice.to[ASK_STAND]) ? STANDS
                                                                                            : HITS;
}
