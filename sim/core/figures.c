/* Numbers as people read them. */
#include "core/figures.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct figure rf_grouped(uint64_t count)
{
    char digits[24];
    struct figure figure = {""};
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count), used = 0;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            figure.text[used++] = ',';
        figure.text[used++] = digits[i];
    }
    return figure;
}

struct figure rf_signed_count(int64_t count)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.32s", count < 0 ? "-" : "",
             rf_grouped(count < 0 ? -(uint64_t)count : (uint64_t)count).text);
    return figure;
}

double rf_reach(riffle_estimate estimate)
{
    return fmax(estimate.high - estimate.mean, estimate.mean - estimate.low);
}

static double scale_of(struct metric metric)
{
    return metric.style & PERCENT ? 100 : 1;
}

/* The reach gets two digits when it starts with 1 or 2, and otherwise one. */
int rf_decimals(double reach, struct metric metric)
{
    enum { MOST_DECIMALS = 9 };
    if (!(reach > 0))
        return metric.style & PERCENT ? 1 : 2;
    int decimals = 0;
    reach *= scale_of(metric);
    while (reach < 3 && decimals < MOST_DECIMALS) {
        reach *= 10;
        decimals++;
    }
    return decimals;
}

int rf_exact_decimals(struct metric metric)
{
    return metric.style & COARSE ? 1 : metric.style & FINER ? 3 : 6;
}

struct figure rf_estimate_figure(riffle_estimate estimate, struct metric metric, int decimals)
{
    struct figure figure = {"-"};
    if (isnan(estimate.mean))
        return figure;
    double step = pow(10, decimals), scale = scale_of(metric) * step;
    double mean = round(estimate.mean * scale) / step + 0.0; /* adding zero clears a minus zero */
    int used = snprintf(figure.text, sizeof figure.text, "%.*f%s", decimals, mean,
                        metric.style & PERCENT ? "%" : "");
    /* Rounded up, so that it never claims more than is known. */
    if (rf_reach(estimate) > 0)
        snprintf(figure.text + used, sizeof figure.text - (size_t)used, " ± %.*f", decimals,
                 ceil(rf_reach(estimate) * scale) / step);
    return figure;
}
