/* The inputs that are kept between runs. Each is a valid contest file, named by its hash. */
#pragma once

#include "check/fuzz/engines.h"
#include "check/problem.h"

/* More cases would only slow a run. The shuffled files are long. */
enum { MOST_CASES_A_RUN = 4 };

struct corpus {
    const struct problem *problem;
    const riffle_settings *settings;
    struct path folder;
    uint64_t files;
    bool is_for_engine; /* which would only waste its time on the terminators */
};

/* Makes the folder that the settings name, or else one for this source in the user's cache. */
bool rf_open_corpus(struct corpus *corpus, const char *source, riffle_error *error);

/* Puts its files, and some of the corner cases, in the engine's folder of seeds. */
bool rf_lay_out_seeds(struct corpus *corpus, const struct path *scratch, riffle_error *error);

/* These add the file that some bytes stand for, or one for each of an engine's finds. */
bool rf_keep_input(struct corpus *corpus, struct text bytes, riffle_error *error);
bool rf_keep_finds(struct corpus *corpus, const struct path *finds, riffle_error *error);
