/* Axes with round ticks. */
#include "format/scale.h"

#include <math.h>
#include <stdio.h>

struct scale rf_scale_for(struct rows rows, int cell)
{
    enum { MOST_STEPS = 4 };
    const unsigned style = rows.first->cell[cell].metric.style;
    double low = style & (AS_BAR | AS_INTERVAL) ? 0 : NAN, high = low;
    for (const struct row *row = rows.first; row < rows.end; row++) {
        if (is_left_out(row))
            continue;
        riffle_estimate its = row->cell[cell].estimate;
        low = fmin(low, fmin(its.low, its.mean));
        high = fmax(high, fmax(its.high, its.mean));
    }
    if (!isfinite(high - low))
        low = high = 0;
    const double least_step =
        high - low > 1e-9 * fmax(fabs(high), 1) ? (high - low) / MOST_STEPS : 0.1;
    const double power = pow(10, floor(log10(least_step))), times = least_step / power;
    const double step = power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
    const int64_t first = (int64_t)floor(low / step), last = (int64_t)ceil(high / step);
    return (struct scale){step, first, last + (last == first), style};
}

double rf_along(struct scale scale, double value)
{
    return fmax((value / scale.step - (double)scale.first) / (double)(scale.last - scale.first), 0);
}

struct figure rf_tick_figure(struct scale scale, int64_t tick)
{
    struct figure figure;
    const double step = scale.step * (scale.style & PERCENT ? 100 : 1);
    snprintf(figure.text, sizeof figure.text, "%.*f%s",
             tick ? (int)fmax(ceil(-log10(step) - 1e-9), 0) : 0, (double)tick * step,
             scale.style & PERCENT ? "%" : "");
    return figure;
}
