/* exp and log, with the same bits everywhere. Those of C libraries differ in the last bit, even
 * between processors under one glibc. */
#pragma once

double rf_exp(double x);

/* For x above 0. */
double rf_log(double x);
