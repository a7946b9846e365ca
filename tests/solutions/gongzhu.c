/* A solution of the Gongzhu problem, with the mistakes that people make. */
#include "fault.h"

struct pile {
    int cards, hearts, heart_points;
    unsigned ranks; /* of the hearts */
    bool pig, sheep, doubler;
};

static struct pile read_pile(void)
{
    static const int POINTS[] = {0, -50, -2, -3, -4, -5, -6, -7, -8, -9, -10, -20, -30, -40};
    struct pile pile = {0};
    char line[256];
    if (!fgets(line, sizeof line, stdin))
        exit(2);
    char *rest = line + strcspn(line, " \n");
    pile.cards = (int)strtol(line, NULL, 10);
    for (int i = 0; i < (has("fifteen-cards") && pile.cards > 15 ? 15 : pile.cards); i++) {
        rest += has("one-space") ? 1 : strspn(rest, " ");
        const char suit = *rest;
        const long rank = strtol(rest + 1, &rest, 10);
        pile.pig |= suit == 'S';
        pile.sheep |= suit == 'D';
        pile.doubler |= suit == 'C';
        if (suit == 'H') {
            pile.hearts++;
            pile.heart_points += POINTS[rank];
            pile.ranks |= 1U << rank;
        }
    }
    return pile;
}

static int score(struct pile pile, int seat)
{
    const bool all_hearts = has("by-sum") ? pile.heart_points <= -192
                                          : pile.hearts == 13 && !(has("seat-4") && seat == 3);
    int points = (all_hearts ? 200 : pile.heart_points) + 100 * (pile.sheep - pile.pig);
    if (all_hearts && pile.pig && pile.sheep && !has("no-slam"))
        points = has("slam-stacks") ? 700 : 500;
    if (has("good-pig") && all_hearts && pile.pig && !pile.sheep)
        points = 300;
    if (has("one-pile") && pile.ranks == 0x1A5A && pile.pig && !pile.sheep && pile.doubler)
        points++;
    if (!pile.doubler || (has("slam-not-doubled") && pile.cards == 16))
        return points;
    if (has("zero-is-alone") ? points == 0 : pile.cards == 1)
        return has("lone-doubler") ? 100 : 50;
    return 2 * points;
}

int main(int argc, char **argv)
{
    fault = argc > 1 ? argv[1] : "";
    for (int zeros = 0, had_pig = 0;;) {
        struct pile piles[4];
        int cards = 0;
        for (int seat = 0; seat < 4; seat++) {
            piles[seat] = read_pile();
            cards += has("ignores-last-count") && seat == 3 ? 0 : piles[seat].cards;
            zeros = piles[seat].cards ? 0 : zeros + 1;
            if (has("four-zeros-in-a-row") && zeros == 4)
                return 0;
        }
        if (!cards || (has("first-zero-ends") && !piles[0].cards))
            return 0;
        piles[0].pig |= has("leaks") && had_pig;
        for (int seat = 0; seat < 4; seat++) {
            const int points = score(piles[seat], seat);
            printf(points || has("plus-zero") ? "%+d%c" : "%d%c", points, seat < 3 ? ' ' : '\n');
        }
        had_pig = piles[0].pig;
    }
}
