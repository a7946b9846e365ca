/* Feeding a scorer a long text on several threads.
 *
 * The results and the error are those of riffle_scorer_feed, whatever the threads, and memory does
 * not grow with the text. Call riffle_scorer_finish afterwards.
 *
 * With 0 threads there is one a core, up to eight. A short text starts none. The scorer's writer is
 * called from any of them, but from one at a time. */
#ifndef RIFFLE_FEED_H
#define RIFFLE_FEED_H

#include <riffle/score.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes the next bytes of the text, cut anywhere. */
bool riffle_feed_text(riffle_scorer *scorer, const void *bytes, size_t size, int threads,
                      riffle_error *error);

/* Reads an open file, pipe or terminal up to its end, the terminator or a failure, and perhaps some
 * way past the last two. It answers every case that has arrived before it waits for more. It may
 * enlarge a pipe. `name` is for the message if a read fails, and may be NULL. */
bool riffle_feed_file(riffle_scorer *scorer, int descriptor, const char *name, int threads,
                      riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
