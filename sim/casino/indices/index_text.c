/* Index plays in words, and the published sets. */
#include "casino/indices/index_text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *const ANSWER_NAMES[QUESTIONS][2] = {{"no-insure", "insure"},
                                                {"no-surrender", "surrender"},
                                                {"no-split", "split"},
                                                {"no-double", "double"},
                                                {"hit", "stand"}};

struct index_text rf_decision_hand(struct decision decision)
{
    struct index_text hand = {"insurance"};
    if (decision.question != ASK_INSURE)
        snprintf(hand.text, sizeof hand.text, "%s", rf_row_name(decision.row).text);
    return hand;
}

struct index_text rf_index_line(struct decision decision, struct index index)
{
    struct index_text line;
    snprintf(line.text, sizeof line.text, "%.12s,%s,%s,%d", rf_decision_hand(decision).text,
             UP_CARD_NAMES[decision.up], ANSWER_NAMES[decision.question][index.answer],
             index.count);
    return line;
}

/* Hi-Lo, for a shoe whose dealer stands on soft 17; after Don Schlesinger, "Blackjack Attack". */
static const char *const PUBLISHED[][2] = {
    {"illustrious-18", "insurance A insure 3\n"
                       "H9 2 double 1\n H9 7 double 3\n H10 10 double 4\n H10 A double 4\n"
                       "H11 A double 1\n P10 5 split 5\n P10 6 split 4\n"
                       "H12 2 stand 3\n H12 3 stand 2\n H12 4 stand 0\n H12 5 stand -2\n"
                       "H12 6 stand -1\n H13 2 stand -1\n H13 3 stand -2\n H15 10 stand 4\n"
                       "H16 9 stand 5\n H16 10 stand 0\n"},
    {"fab-4", "H14 10 surrender 3\n H15 9 surrender 2\n H15 10 surrender 0\n H15 A surrender 1\n"},
};

const char *rf_published_indices(const char *name, size_t size)
{
    for (int i = 0; i < COUNT_OF(PUBLISHED); i++)
        if (size == strlen(PUBLISHED[i][0]) && strncasecmp(name, PUBLISHED[i][0], size) == 0)
            return PUBLISHED[i][1];
    return NULL;
}
