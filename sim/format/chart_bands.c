/* A chart's table as people are shown it. */
#include "format/chart_bands.h"

#include <stdio.h>
#include <string.h>

static bool have_same_plays(const struct row *a, const struct row *b)
{
    bool same = *a->cell->text == *b->cell->text && *a->cell->text != 'P';
    for (int cell = 1; same && cell < a->cells; cell++)
        same = strcmp(a->cell[cell].text, b->cell[cell].text) == 0;
    return same;
}

bool rf_next_band(struct rows *rest, struct chart_band *band)
{
    const struct row *first = rest->first, *last = first;
    if (first == rest->end)
        return false;
    while (last + 1 < rest->end && have_same_plays(first, last + 1))
        last++;
    band->row = first;
    snprintf(band->hands, sizeof band->hands, "%s%s%s", first->cell->text, last > first ? "-" : "",
             last > first ? last->cell->text + 1 : "");
    rest->first = last + 1;
    return true;
}

int rf_play_kind(const char *play)
{
    static const char LETTERS[PLAY_KINDS] = "HSDPR";
    return (int)(strchrnul(LETTERS, *play) - LETTERS);
}

const char *rf_chart_legend(struct rows rows)
{
    for (const struct row *row = rows.first; row < rows.end; row++)
        for (int cell = 1; cell < row->cells; cell++)
            if (!strchr("HS", *row->cell[cell].text))
                return "Rows: H hard, S soft, P pair. H hit, S stand, D double, R surrender, P "
                       "split,\n"
                       "N do not split; a small letter is the play when the first is not allowed.";
    return "Rows: H hard, S soft. Plays: H hit, S stand.";
}
