/* What a pile scores under each scoring. */
#include "gongzhu/score/pile.h"

#include "core/error.h"

const char *const SCORING_NAMES[] = {
    [RIFFLE_SCORING_P1148] = "p1148",
    [RIFFLE_SCORING_COMMON] = "common",
    [RIFFLE_SCORING_SCROFAZERO] = "scrofazero",
};

static const struct scoring SCORINGS[] = {
    [RIFFLE_SCORING_P1148] = {{-2, -3, -4, -5, -6, -7, -8, -9, -10, -20, -30, -40, -50}, 500, 1000},
    [RIFFLE_SCORING_COMMON] = {{0, 0, 0, -10, -10, -10, -10, -10, -10, -20, -30, -40, -50},
                               200,
                               800},
    [RIFFLE_SCORING_SCROFAZERO] = {{0, 0, 0, -10, -10, -10, -10, -10, -10, -20, -30, -40, -50},
                                   200,
                                   400},
};

bool rf_choose_scoring(const char *name, riffle_scoring *scoring, riffle_error *error)
{
    int chosen =
        name ? rf_choose("the scoring", name, SCORING_NAMES, COUNT_OF(SCORING_NAMES), error) : 0;
    *scoring = chosen < 0 ? RIFFLE_SCORING_P1148 : (riffle_scoring)chosen;
    return chosen >= 0;
}

bool rf_check_exposure(bool exposes, riffle_scoring scoring, riffle_error *error)
{
    return !exposes || scoring == RIFFLE_SCORING_COMMON ||
           rf_fail(error, RIFFLE_BAD_SETTING, "--expose needs --scoring common");
}

static bool is_scoring(riffle_scoring scoring)
{
    return (unsigned)scoring < (unsigned)COUNT_OF(SCORINGS);
}

const struct scoring *rf_scoring(riffle_scoring scoring)
{
    return &SCORINGS[scoring];
}

riffle_pile riffle_pile_of_card(riffle_card card)
{
    switch (card) {
    case RIFFLE_CARD(RIFFLE_SPADES, 12):
        return RIFFLE_PILE_PIG;
    case RIFFLE_CARD(RIFFLE_DIAMONDS, 11):
        return RIFFLE_PILE_SHEEP;
    case RIFFLE_CARD(RIFFLE_CLUBS, 10):
        return RIFFLE_PILE_DOUBLER;
    default:
        if (card >= RIFFLE_PACK_SIZE || RIFFLE_SUIT(card) != RIFFLE_HEARTS)
            return 0;
        return (riffle_pile)(1 << (RIFFLE_RANK(card) + HEART_COUNT - 2) % HEART_COUNT);
    }
}

riffle_card rf_card_of_bit(int bit)
{
    riffle_card card = 0;
    while (riffle_pile_of_card(card) != 1 << bit)
        card++;
    return card;
}

int riffle_pile_score(riffle_pile pile, riffle_scoring scoring)
{
    if (!is_scoring(scoring))
        return RIFFLE_NO_SCORE;
    const struct scoring *rules = rf_scoring(scoring);
    if (pile == RIFFLE_PILE_DOUBLER)
        return LONE_DOUBLER_POINTS;
    if (pile == WHOLE_DEAL)
        return rules->full_house;
    if (pile == (WHOLE_DEAL & ~RIFFLE_PILE_DOUBLER))
        return rules->slam;

    int points = 0;
    unsigned hearts = pile & RIFFLE_PILE_HEARTS;
    if (hearts == RIFFLE_PILE_HEARTS)
        points = ALL_HEARTS_POINTS;
    else
        for (; hearts; hearts &= hearts - 1)
            points += rules->heart[__builtin_ctz(hearts)];
    points += pile & RIFFLE_PILE_PIG ? PIG_POINTS : 0;
    points += pile & RIFFLE_PILE_SHEEP ? SHEEP_POINTS : 0;
    return pile & RIFFLE_PILE_DOUBLER ? 2 * points : points;
}

int riffle_pile_score_exposed(riffle_pile pile, riffle_pile exposed)
{
    if (exposed & ~RIFFLE_PILE_EXPOSABLE)
        return RIFFLE_NO_SCORE;
    const int doubler = exposed & RIFFLE_PILE_DOUBLER ? 2 : 1;
    if (pile == RIFFLE_PILE_DOUBLER)
        return doubler * LONE_DOUBLER_POINTS;
    int points = riffle_pile_score(pile & RIFFLE_PILE_HEARTS, RIFFLE_SCORING_COMMON) *
                 (exposed & RIFFLE_PILE_ACE ? 2 : 1);
    /* In the pile that has all 16 cards, the pig counts for its owner. */
    if (pile & RIFFLE_PILE_PIG)
        points +=
            (pile == WHOLE_DEAL ? -PIG_POINTS : PIG_POINTS) * (exposed & RIFFLE_PILE_PIG ? 2 : 1);
    if (pile & RIFFLE_PILE_SHEEP)
        points += SHEEP_POINTS * (exposed & RIFFLE_PILE_SHEEP ? 2 : 1);
    return pile & RIFFLE_PILE_DOUBLER ? 2 * doubler * points : points;
}

void riffle_pile_scores(const riffle_pile *piles, size_t count, riffle_scoring scoring,
                        int16_t *scores)
{
    if (!scores)
        return;
    if (!piles || !is_scoring(scoring)) {
        for (size_t i = 0; i < count; i++)
            scores[i] = RIFFLE_NO_SCORE;
        return;
    }
    enum kernel kernel;
    rf_choose_kernel(NULL, &kernel, NULL);
    KERNEL_PICK(kernel, rf_score_piles)(piles, count, scoring, scores);
}
