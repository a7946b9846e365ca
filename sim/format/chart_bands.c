/* A chart's table as people are shown it. */
#include "format/chart_bands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool continues_band(const struct row *a, const struct row *b)
{
    char *cards_of_a, *cards_of_b; /* such as "/4+" */
    bool same = *a->cell->text == *b->cell->text && *a->cell->text != 'P' &&
                strtol(a->cell->text + 1, &cards_of_a, 10) + 1 ==
                    strtol(b->cell->text + 1, &cards_of_b, 10) &&
                strcmp(cards_of_a, cards_of_b) == 0;
    for (int cell = 1; same && cell < a->cells; cell++)
        same = strcmp(a->cell[cell].text, b->cell[cell].text) == 0;
    return same;
}

bool rf_next_band(struct rows *rest, struct chart_band *band)
{
    const struct row *first = rest->first, *last = first;
    if (first == rest->end)
        return false;
    while (last + 1 < rest->end && continues_band(last, last + 1))
        last++;
    band->row = first;
    snprintf(band->hands, sizeof band->hands, "%.*s%s%s",
             (int)strcspn(first->cell->text, last > first ? "/" : ""), first->cell->text,
             last > first ? "-" : "", last > first ? last->cell->text + 1 : "");
    rest->first = last + 1;
    return true;
}

int rf_play_kind(const char *play)
{
    static const char LETTERS[PLAY_KINDS] = "HSDPR";
    return (int)(strchrnul(LETTERS, *play) - LETTERS);
}

#define FULL_LEGEND                                                                                \
    "Rows: H hard, S soft, P pair. H hit, S stand, D double, R surrender, P split,\n"              \
    "N do not split; a small letter is the play when the first is not allowed."

const char *rf_chart_legend(struct rows rows)
{
    const char *slash = strchr(rows.end[-1].cell->text, '/');
    if (slash && strchr(slash, '+'))
        return FULL_LEGEND
            "\nH16/4+ is hard 16 of four cards or more, where - plays as with fewer.";
    if (slash)
        return FULL_LEGEND
            "\nH16/4+ has four cards or more, and H16/free a free bet; - is the usual play.\n"
            "In H16/doubled, R is a rescue.";
    for (const struct row *row = rows.first; row < rows.end; row++)
        for (int cell = 1; cell < row->cells; cell++)
            if (!strchr("HS", *row->cell[cell].text))
                return FULL_LEGEND;
    return "Rows: H hard, S soft. Plays: H hit, S stand.";
}

int rf_room_for_hands(struct rows rows)
{
    const char *slash = strchr(rows.end[-1].cell->text, '/');
    return (int)strlen("H12-16") + (!slash ? 2 : strlen(slash) < 4 ? 4 : (int)strlen(slash));
}
