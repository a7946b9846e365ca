/* Control variates, by least squares on the sample itself. That has a bias of the same order as a
 * ratio's own, 1/n. */
#include "stats/controls.h"

#include "core/moments.h"

#include <math.h>

static const int64_t *sums_of(const struct sample *sample, struct controls controls, int control)
{
    return controls.sums + (ptrdiff_t)control * control_sums(sample->variables, controls.count);
}

bool rf_are_controls_possible(const struct sample *sample, struct controls controls, int64_t most)
{
    const int variables = sample->variables;
    bool is_sound = true;
    for (int control = 0; control < controls.count; control++) {
        const int64_t *sums = sums_of(sample, controls, control),
                      squares = sums[variables + 1 + control];
        is_sound &= squares >= 0 && squares <= (__int128)most * most * sample->packs;
        for (int i = 0; is_sound && i < control_sums(variables, controls.count); i++) {
            const __int128 others =
                i < variables    ? sample->tally[moments_product_index(variables, i, i)]
                : i == variables ? (__int128)sample->packs
                                 : sums_of(sample, controls, i - variables - 1)[i];
            is_sound &= (__int128)sums[i] * sums[i] <= squares * others;
        }
    }
    return is_sound;
}

/* By Cholesky's method, each control is made independent of those before it. */
struct explained rf_explained(const struct sample *sample, struct controls controls,
                              const double top[], const double bottom[])
{
    const int variables = sample->variables;
    const double packs = (double)sample->packs;
    double over = 0, under = 0, factor[MOST_CONTROLS][MOST_CONTROLS] = {0},
           off[MOST_CONTROLS] = {0};
    struct explained explained = {0};
    for (int i = 0; i < variables; i++) {
        over += top[i] * (double)sample->tally[i];
        under += bottom[i] * (double)sample->tally[i];
    }
    for (int a = 0; sample->packs >= LEAST_PACKS_FOR_CONTROLS && a < controls.count; a++) {
        const int64_t *sums = sums_of(sample, controls, a);
        double with_ratio = 0, own = (double)sums[variables], spread = 0;
        for (int i = 0; i < variables; i++)
            with_ratio += (top[i] - over / under * bottom[i]) * (double)sums[i] / under;
        for (int b = 0; b <= a; b++) {
            spread =
                (double)sums[variables + 1 + b] -
                (double)sums[variables] * (double)sums_of(sample, controls, b)[variables] / packs;
            for (int c = 0; c < b; c++)
                spread -= factor[a][c] * factor[b][c];
            if (b < a && factor[b][b] > 0) {
                factor[a][b] = spread / factor[b][b];
                with_ratio -= factor[a][b] * explained.part[b];
                own -= factor[a][b] * off[b];
            }
        }
        /* One that varies by less than its rounding adds nothing. */
        if (!(spread > packs))
            continue;
        factor[a][a] = sqrt(spread);
        explained.part[a] = with_ratio / factor[a][a];
        off[a] = own / factor[a][a];
        explained.shift += explained.part[a] * off[a];
    }
    return explained;
}
