/* A table for the policy's traits, which the compiler works out. */
#include "gongzhu/players/policy.h"

#define AT(set, rank)                                                                              \
    (__builtin_popcount((set) % (1 << (rank))) + 16 * __builtin_popcount((set) >> (rank) >> 1))
#define AT_4(set, rank) AT(set, rank), AT(set, (rank) + 1), AT(set, (rank) + 2), AT(set, (rank) + 3)
#define ROW(set) {AT_4(set, 0), AT_4(set, 4), AT_4(set, 8), AT(set, 12)},
#define ROWS_4(set, step)                                                                          \
    ROW(set) ROW((set) + (step)) ROW((set) + 2 * (step)) ROW((set) + 3 * (step))
#define ROWS_16(set, step)                                                                         \
    ROWS_4(set, step)                                                                              \
    ROWS_4((set) + 4 * (step), step)                                                               \
    ROWS_4((set) + 8 * (step), step) ROWS_4((set) + 12 * (step), step)
#define ROWS_64(set, step)                                                                         \
    ROWS_16(set, step)                                                                             \
    ROWS_16((set) + 16 * (step), step)                                                             \
    ROWS_16((set) + 32 * (step), step) ROWS_16((set) + 48 * (step), step)

const uint8_t RF_CARDS_AROUND[][ROW_WEIGHTS] = {ROWS_64(0, 1) ROWS_64(64, 1) ROWS_64(0, LOW_SETS)};
