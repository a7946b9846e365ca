/* Making a verdict. */
#pragma once

#include "check/trial.h"

/* It has the settings' seed, or a fresh one. */
riffle_verdict *rf_new_verdict(const struct problem *problem, const riffle_settings *settings,
                               riffle_error *error);

/* Takes the texts out of the trial. If memory runs out, the verdict is left as it was. */
void rf_record_failure(struct batch_of_cases batch, struct trial *trial, riffle_verdict *verdict,
                       riffle_error *error);
