/* Strategies that stick at a threshold, and their names. */
#include "hands/stick.h"

#include "hands/hand.h"

#include <stdio.h>
#include <strings.h>

/* Returns 0 when there is no total from 1 to 21. */
static int read_total(const char **text)
{
    int total = 0;
    while (**text >= '0' && **text <= '9' && total <= BEST_TOTAL)
        total = 10 * total + *(*text)++ - '0';
    return total <= BEST_TOTAL ? total : 0;
}

bool rf_parse_stick(const char *name, struct stick *stick, riffle_error *error)
{
    static const char PREFIX[] = "stick:";
    if (strncasecmp(name, PREFIX, sizeof PREFIX - 1) == 0) {
        const char *rest = name + sizeof PREFIX - 1;
        int hard = read_total(&rest), soft = hard;
        if (*rest == '/') {
            rest++;
            soft = read_total(&rest);
        }
        if (hard && soft && *rest == '\0') {
            *stick = (struct stick){hard, soft};
            return true;
        }
    }
    return rf_fail(error, RIFFLE_BAD_SETTING,
                   "'%.64s' is not a strategy: write stick:17, or stick:15/18 for hard and soft "
                   "hands, with totals from 1 to 21",
                   name);
}

void rf_name_stick(struct stick stick, char name[STRATEGY_NAME_SIZE])
{
    if (stick.hard == stick.soft)
        snprintf(name, STRATEGY_NAME_SIZE, "stick:%d", stick.hard);
    else
        snprintf(name, STRATEGY_NAME_SIZE, "stick:%d/%d", stick.hard, stick.soft);
}
