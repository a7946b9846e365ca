/* What a chart does with the first two cards. */
#include "casino/rules.h"

const char *const ACTION_NAMES[] = {"stand", "hit", "double", "split", "surrender"};

enum action rf_first_action(const struct casino_rules *rules, const struct chart *chart, int first,
                            int second, int up)
{
    static const uint8_t WITHOUT_DOUBLING[PLAY_COUNT] = {
        [SPLIT_OR_HIT] = HIT, [SPLIT_OR_DOUBLE] = DOUBLE_OR_HIT, [SPLIT_OR_STAND] = STAND};
    struct hand hand = hand_with(hand_with((struct hand){0}, first), second);
    enum play play =
        first == second ? chart->play[PAIR][first == ACE ? ACE + ACE_BONUS : first][up] : NO_SPLIT;
    if (play == SURRENDER_OR_SPLIT && rules->surrender)
        return SURRENDERS;
    if (WITHOUT_DOUBLING[play] && !rules->doubles_after_split)
        play = WITHOUT_DOUBLING[play];
    if (play > NO_SPLIT && rules->max_hands > 1)
        return SPLITS;
    return action_of(play >= NO_SPLIT ? play_by_total(chart, hand, up) : play,
                     may_double(rules, hand), rules->surrender);
}
