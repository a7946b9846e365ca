/* The shuffle as docs/shuffle.md gives it, by one wide product and division. */
#include "reference/plain/casino.h"
#include "reference/plain/reference.h"

#include <Random123/philox.h>
#include <string.h>

static const int SIDES[8][8] = {
    {52, 50, 3, 46, 45, 14},      {51, 44, 21, 42, 35, 31},    {49, 13, 10, 7, 43, 40, 28},
    {48, 37, 24, 22, 20},         {47, 36, 29, 39, 17, 11, 6}, {41, 33, 4, 2, 32, 25, 16},
    {38, 34, 27, 19, 18, 15, 12}, {30, 9, 8, 26, 23, 5},
};

static uint64_t random_word(uint64_t seed, uint64_t number, uint32_t stream, uint32_t word,
                            uint32_t retry)
{
    philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    philox4x32_ctr_t counter = {
        {(uint32_t)number, (uint32_t)(number >> 32), word / 4, stream + (retry << 16)}};
    return philox4x32(counter, key).v[word % 4];
}

/* The number that one word's dice are the digits of. */
static int64_t outcome_below(uint64_t outcomes, uint64_t seed, uint64_t number, uint32_t stream,
                             uint32_t word, int *redrawn)
{
    const uint64_t words = UINT64_C(1) << 32;
    uint32_t retry = 0;
    while (random_word(seed, number, stream, word, retry) * outcomes % words < words % outcomes)
        retry++;
    *redrawn += (int)retry;
    return (int64_t)(random_word(seed, number, stream, word, retry) * outcomes / words);
}

int reference_pack(uint64_t seed, uint64_t number, int cards[52])
{
    int dice[52] = {0}, redrawn = 0;
    for (uint32_t word = 0; word < 8; word++) {
        uint64_t outcomes = 1;
        int count = 0;
        while (SIDES[word][count])
            outcomes *= (uint64_t)SIDES[word][count++];
        int64_t outcome = outcome_below(outcomes, seed, number, 0, word, &redrawn);
        while (count--) {
            dice[52 - SIDES[word][count]] = (int)(outcome % SIDES[word][count]);
            outcome /= SIDES[word][count];
        }
    }

    bool dealt[52] = {false};
    for (int t = 0; t < 52; t++) {
        int card = 0;
        for (int to_pass = dice[t]; dealt[card] || to_pass-- > 0;)
            card++;
        dealt[card] = true;
        cards[t] = card;
    }
    return redrawn;
}

void reference_letters(uint64_t seed, uint64_t number, char letters[53])
{
    int cards[52];
    reference_pack(seed, number, cards);
    for (int t = 0; t < 52; t++)
        letters[t] = "A23456789TJQK"[cards[t] / 4];
    letters[52] = '\0';
}

static void bring_forward(int cards[], int64_t position)
{
    int card = cards[position];
    memmove(cards + 1, cards, (size_t)position * sizeof *cards);
    cards[0] = card;
}

void reference_shuffle_shoe(uint64_t seed, uint64_t number, int reshuffle, int cards[], int size)
{
    for (int t = 0; t + 1 < size; t += 2) {
        int sides = size - t, next_sides = sides - 1;
        int64_t outcome = outcome_below((uint64_t)sides * (uint64_t)next_sides, seed, number,
                                        16 + (uint32_t)reshuffle, (uint32_t)t / 2, &(int){0});
        bring_forward(cards + t, outcome / next_sides);
        bring_forward(cards + t + 1, outcome % next_sides);
    }
}
