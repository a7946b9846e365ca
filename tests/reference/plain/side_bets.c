/* Side bets, settled plainly. */
#include "reference/plain/side_bets.h"

#include <stdlib.h>
#include <string.h>

enum { LOSES = -1, SEVEN = 6, QUEEN = 11, QUEEN_OF_HEARTS = 4 * QUEEN + 1 };

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int line_of_three(const char *bet, struct reference_side_cards its)
{
    int rank[] = {its.first / 4, its.second / 4, its.up / 4};
    qsort(rank, 3, sizeof *rank, by_size);
    const bool suited = its.first % 4 == its.up % 4 && its.second % 4 == its.up % 4,
               trips = rank[0] == rank[2],
               run = rank[1] + 1 == rank[2] &&
                     (rank[0] + 1 == rank[1] || (rank[0] == 0 && rank[1] == QUEEN));
    if (strcmp(bet, "21+3") == 0)
        return trips ? (suited ? 0 : 2) : run ? (suited ? 1 : 3) : suited ? 4 : LOSES;
    int total = value_of_face(its.first) + value_of_face(its.second) + value_of_face(its.up);
    for (int i = 0; i < 3 && total > 21 && rank[i] == 0; i++)
        total -= 10;
    if (rank[1] == SEVEN && (trips || run))
        return 2 * !suited + run;
    return total == 21 ? 5 - suited : total == 20 ? 6 : total == 19 ? 7 : LOSES;
}

static int line_of_ladies(struct reference_side_cards its)
{
    if (its.first == QUEEN_OF_HEARTS && its.second == QUEEN_OF_HEARTS)
        return value_of_face(its.up) + value_of_face(its.hole) == 21 ? 0 : 1;
    if (value_of_face(its.first) + value_of_face(its.second) != 20)
        return LOSES;
    return its.first == its.second ? 2 : its.first % 4 == its.second % 4 ? 3 : 4;
}

static int line_of_sevens(struct reference_side_cards its)
{
    if (its.first / 4 != SEVEN || its.second / 4 != SEVEN)
        return its.first / 4 == SEVEN ? 4 : LOSES;
    if (its.third / 4 == SEVEN)
        return its.first == its.second && its.second == its.third ? 0 : 1;
    return its.first == its.second ? 2 : 3;
}

static int line_of(const char *bet, struct reference_side_cards its)
{
    const int a = its.first, b = its.second,
              low = value_of_face(a) % 11 + value_of_face(b) % 11 + (a < 4) + (b < 4);
    if (strcmp(bet, "lucky-ladies") == 0)
        return line_of_ladies(its);
    if (strcmp(bet, "super-sevens") == 0)
        return line_of_sevens(its);
    if (strcmp(bet, "perfect-pairs") == 0)
        return a / 4 != b / 4 ? LOSES : a == b ? 0 : is_red_face(a) == is_red_face(b) ? 1 : 2;
    if (strcmp(bet, "royal-match") == 0)
        return a % 4 != b % 4 ? LOSES : a / 4 >= QUEEN && b / 4 >= QUEEN && a != b ? 0 : 1;
    if (strcmp(bet, "over-13") == 0)
        return low > 13 ? 0 : LOSES;
    if (strcmp(bet, "under-13") == 0)
        return low < 13 ? 0 : LOSES;
    if (strcmp(bet, "buster") == 0)
        return its.dealers_total <= 21 ? LOSES : its.dealers_cards >= 8 ? 0 : 8 - its.dealers_cards;
    return line_of_three(bet, its);
}

double reference_side_pay(const char *bet, const double pays[], struct reference_side_cards its)
{
    if (strcmp(bet, "match-the-dealer") != 0)
        return line_of(bet, its) == LOSES ? -1 : pays[line_of(bet, its)];
    const bool first = its.first / 4 == its.up / 4, second = its.second / 4 == its.up / 4;
    return first || second ? first * pays[its.first != its.up] + second * pays[its.second != its.up]
                           : -1;
}
