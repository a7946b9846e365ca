/* Fits a line through a question's mean gains. They bend a little over the whole range of counts,
 * so it is fitted again and again through those near its last crossing. */
#include "casino/crossing.h"

#include <math.h>

enum { REFITS = 4, LEAST_TIMES_A_SIDE = 100 };

/* How far from zero a slope must be, in errors of single occurrences and in those of shoes. */
enum { LEAST_SINGLE_ERRORS = 5, LEAST_SHOE_ERRORS = 4 };

struct fit {
    int first, end; /* the buckets that it goes through */
    double times, mean_level, level_squares, slope, crossing;
};

/* The mean of the exact counts that fell at one bucket. */
static double level_at(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                       int bucket)
{
    return sums[bucket][TIMES]
               ? (double)sums[bucket][LEVELS] / LEVELS_A_COUNT / (double)sums[bucket][TIMES]
               : system->least + bucket;
}

static struct fit fit_line(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                           double centre, double reach)
{
    struct fit fit = {.first = system->counts};
    double gains = 0, products = 0;
    for (int bucket = 0; bucket < system->counts; bucket++) {
        if (!(fabs(level_at(system, sums, bucket) - centre) <= reach))
            continue;
        fit.first = bucket < fit.first ? bucket : fit.first;
        fit.end = bucket + 1;
    }
    for (int bucket = fit.first; bucket < fit.end; bucket++) {
        fit.times += (double)sums[bucket][TIMES];
        fit.mean_level += (double)sums[bucket][LEVELS] / LEVELS_A_COUNT;
        gains += (double)sums[bucket][GAINS];
    }
    fit.mean_level /= fit.times;
    for (int bucket = fit.first; bucket < fit.end; bucket++) {
        double apart = level_at(system, sums, bucket) - fit.mean_level;
        fit.level_squares += (double)sums[bucket][TIMES] * apart * apart;
        products += (double)sums[bucket][GAINS] * apart;
    }
    fit.slope = products / fit.level_squares;
    fit.crossing = fit.mean_level - gains / fit.times / fit.slope;
    return fit;
}

double rf_design_effect(const int64_t by_shoe[SHOE_SUMS])
{
    const double gains = (double)by_shoe[SHOE_GAINS], mean = gains / (double)by_shoe[SHOE_TIMES];
    const double of_shoes = (double)by_shoe[GAINS_BY_GAINS] -
                            2 * mean * (double)by_shoe[TIMES_BY_GAINS] +
                            mean * mean * (double)by_shoe[TIMES_BY_TIMES];
    const double of_singles = (double)by_shoe[SINGLE_SQUARES] - mean * gains;
    return of_shoes > 0 && of_singles > 0 ? of_shoes / of_singles : NAN;
}

bool rf_find_crossing(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                      double design_effect, struct crossing *crossing)
{
    struct fit fit = fit_line(system, sums, 0, HUGE_VAL);
    /* A crossing far out needs a longer reach, to take in counts that come up often enough. */
    const double usual = fit.mean_level, reach = fmax(1.5 * sqrt(fit.level_squares / fit.times), 2);
    for (int i = 0; i < REFITS; i++)
        fit = fit_line(system, sums, fit.crossing, reach + fabs(fit.crossing - usual) / 2);

    /* Both the slope and the height at the crossing are weighted sums of the gains. */
    double slope_variance = 0, height_variance = 0, below = 0;
    int index = fit.first;
    for (int bucket = fit.first; bucket < fit.end; bucket++) {
        double level = level_at(system, sums, bucket),
               pull = (level - fit.mean_level) / fit.level_squares;
        double weight = 1 / fit.times + (fit.crossing - fit.mean_level) * pull;
        slope_variance += pull * pull * summed_variance(sums[bucket]);
        height_variance += weight * weight * summed_variance(sums[bucket]);
        below += level < fit.crossing ? (double)sums[bucket][TIMES] : 0;
        index = level < fit.crossing ? bucket + 1 : index;
    }
    *crossing = (struct crossing){fit.crossing,
                                  sqrt(design_effect * height_variance) / fabs(fit.slope),
                                  {true, fit.slope > 0, (int16_t)(system->least + index)}};
    const double errors = fmax(LEAST_SINGLE_ERRORS, LEAST_SHOE_ERRORS * sqrt(design_effect));
    return fabs(fit.slope) > errors * sqrt(slope_variance) && isfinite(crossing->se) &&
           fmin(below, fit.times - below) >= LEAST_TIMES_A_SIDE;
}
