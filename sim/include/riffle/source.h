/* The caller's own chart, index plays or ramp, in either Black Jack game: a function, or a text in
 * memory. Its name may stand wherever the path of such a file, or a ramp, would. */
#ifndef RIFFLE_SOURCE_H
#define RIFFLE_SOURCE_H

#include <riffle/settings.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Cards run from 1, the ace, to 10. A ramp's case has only the count. Later versions add fields at
 * the end. */
typedef struct riffle_case {
    int total, soft;
    int pair; /* its card, or 0 */
    int up;
    int count;
    char legal[8]; /* of "SHDPR", the actions that the hand may take as it is dealt */
} riffle_case;

typedef struct riffle_source {
    size_t size;
    const char *name;
    const char *text; /* of a file, if there is no function */

    /* Writes a chart's cell such as "Dh", or a bet such as "4" or "2x4". An index play may be left
     * empty, to follow the chart. On failure it returns false, and writes why. It is called while a
     * study is made, on that thread, and must answer a case the same way each time. */
    bool (*answer)(void *context, const riffle_case *asked, char *reply, size_t room);
    void *context;
} riffle_source;

/* The struct is copied. What it points to must outlive the settings and their studies. */
bool riffle_add_source(riffle_settings *settings, const riffle_source *source, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
