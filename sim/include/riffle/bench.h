/* Measuring a machine on riffle's own jobs. */
#ifndef RIFFLE_BENCH_H
#define RIFFLE_BENCH_H

#include <riffle/settings.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The settings are those of "bench". Of the options it reads `watch`, `context` and `stop`; a stop
 * is RIFFLE_STOPPED. It fails if any batch of any job gives a wrong answer. */
riffle_result *riffle_bench(const riffle_settings *settings, const riffle_run_options *options,
                            riffle_error *error);

/* Sets saved results of riffle_bench side by side. */
riffle_result *riffle_bench_compare(const riffle_merge_options *options, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
