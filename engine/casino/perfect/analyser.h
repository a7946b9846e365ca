/* What one thread needs to value any shoe or hand. Once it is made, nothing can fail. */
#pragma once

#include "casino/perfect/extension.h"
#include "casino/solve/best_play.h"

enum { EXTENSIONS = 4 };

struct analyser {
    enum kernel kernel;
    struct holding *holdings;
    struct valuer *valuer;

    /* Only for expectations. */
    struct expectation_plan *plan[EXTENSIONS];
    bool owns_plans;
    void *room;
};

/* The rules must outlive it. So must `first`, unless that is NULL: it shares that one's plans. */
struct analyser *rf_new_analyser(const struct casino_rules *rules, enum kernel kernel,
                                 bool finds_expectations, const struct analyser *first,
                                 riffle_error *error);

/* Accepts NULL. */
void rf_free_analyser(struct analyser *analyser);

/* A round's expectation, without insurance, by the very cards held: within 1e-5, or NaN for a shoe
 * that might not finish the round. Each depends only on its own shoe, and not on the kernel. */
void rf_find_expectations(struct analyser *analyser, const struct cards shoes[], int count,
                          double expectations[]);
