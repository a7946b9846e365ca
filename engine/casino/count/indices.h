/* Index plays: counts at which a chart's answer to a question changes. */
#pragma once

#include "hands/chart.h"

/* In the order in which they are asked. A hand that says no to all of them hits. */
enum question { ASK_INSURE, ASK_SURRENDER, ASK_SPLIT, ASK_DOUBLE, ASK_STAND, QUESTIONS };

struct decision {
    struct chart_row row;
    int up;
    enum question question;
};

static const struct decision INSURANCE = {{HARD, 0}, ACE, ASK_INSURE};

enum { DECISIONS = HAND_KINDS * (BEST_TOTAL + 1) * TEN * QUESTIONS, MOST_INDEX = 999 };

static inline int decision_number(struct decision decision)
{
    int row = (int)decision.row.kind * (BEST_TOTAL + 1) + decision.row.total;
    return (row * TEN + decision.up - ACE) * QUESTIONS + (int)decision.question;
}

static inline struct decision decision_numbered(int number)
{
    int cell = number / QUESTIONS, row = cell / TEN;
    return (struct decision){{(enum hand_kind)(row / (BEST_TOTAL + 1)), row % (BEST_TOTAL + 1)},
                             cell % TEN + ACE,
                             (enum question)(number % QUESTIONS)};
}

struct index {
    bool is_set;
    bool answer; /* at or above the count; below it, the answer is the other */
    int16_t count;
};

/* How a play was written, so that one that loses can be blamed on its wording. */
struct index_origin {
    unsigned line : 27;      /* 0 if it was not written in a file, so that its meaning is sure */
    unsigned is_foreign : 1; /* its header is not riffle's */
    unsigned has_header : 1;
    unsigned is_running : 1, is_true : 1; /* the file says that its index is such a count */
    unsigned says_side : 1;               /* of the index on which the action is taken */
};

struct indices {
    struct index at[DECISIONS];
    struct index_origin origin[DECISIONS];
};
