/* What a Gongzhu pile scores, step by step as the contest's statement tells it. */
#include "reference/plain/reference.h"

#include <string.h>

static int heart_points(int number, bool by_face)
{
    if (number == 1)
        return -50;
    if (number > 10)
        return -10 * (number - 9);
    if (by_face)
        return -number;
    return number <= 4 ? 0 : -10;
}

int reference_pile(const struct reference_card pile[], int size, const char *scoring)
{
    bool is_p1148 = strcmp(scoring, "p1148") == 0, pig = false, sheep = false, doubler = false;
    int hearts = 0, points = 0;
    for (int i = 0; i < size; i++) {
        pig |= pile[i].suit == 'S' && pile[i].number == 12;
        sheep |= pile[i].suit == 'D' && pile[i].number == 11;
        doubler |= pile[i].suit == 'C' && pile[i].number == 10;
        if (pile[i].suit == 'H') {
            hearts++;
            points += heart_points(pile[i].number, is_p1148);
        }
    }
    if (doubler && !hearts && !pig && !sheep)
        return 50;
    if (hearts == 13)
        points = 200;
    points += (sheep ? 100 : 0) - (pig ? 100 : 0);
    if (hearts == 13 && pig && sheep && is_p1148)
        points = 500;
    if (hearts == 13 && pig && sheep && doubler && strcmp(scoring, "common") == 0)
        return 800;
    return doubler ? 2 * points : points;
}

static int times_for(char suit, int number, uint64_t exposed)
{
    return exposed & reference_bit((struct reference_card){suit, number}) ? 2 : 1;
}

int reference_exposed_pile(const struct reference_card pile[], int size, uint64_t exposed)
{
    int hearts = 0, for_hearts = 0, pig = 0, sheep = 0, doubler = 0;
    for (int i = 0; i < size; i++) {
        const char suit = pile[i].suit;
        const int number = pile[i].number, times = times_for(suit, number, exposed);
        hearts += suit == 'H';
        for_hearts += suit == 'H' ? heart_points(number, false) : 0;
        pig += suit == 'S' && number == 12 ? -100 * times : 0;
        sheep += suit == 'D' && number == 11 ? 100 * times : 0;
        doubler += suit == 'C' && number == 10 ? 2 * times : 0;
    }
    if (!hearts && !pig && !sheep)
        return 25 * doubler;
    if (hearts == 13 && sheep && doubler)
        pig = -pig;
    return ((hearts == 13 ? 200 : for_hearts) * times_for('H', 1, exposed) + pig + sheep) *
           (doubler ? doubler : 1);
}
