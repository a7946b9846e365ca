/* Gongzhu positions as the engine and the reference each hold them, and the policy held to its
 * reference. */
#pragma once

#include "gongzhu/rules/position.h"
#include "reference/judges/samples.h"
#include "reference/plain/heuristic.h"

struct twin_position {
    struct position position;
    struct reference_deal dealt, deal; /* before the first lead, and now */
    struct reference_view plain;
};

/* From 0 and below the limit. */
typedef int pick_fn(void *source, int limit);

/* Any rules, exposed cards and legal plays, up to the last trick. */
struct twin_position twin_position(pick_fn *pick, void *source);

enum { JUDGED_LANES = 40 };

/* What the policy's kernels do otherwise than the reference, or NULL. The lanes before `lane` hold
 * other deals. */
const char *policy_fault(const struct twin_position *twins, unsigned random_seats, uint64_t luck,
                         int lane);

/* Whether each way to expose the seat's cards leads, in one sample, to the reference's outcome. */
bool exposing_agrees(enum kernel kernel, pick_fn *pick, void *source);

/* Whether the reference allows the plays so far, had the cards that are left been these. */
bool could_be_dealt(const riffle_gongzhu_table *table, const riffle_cards left[GONGZHU_SEATS]);
