/* Fits a line through a question's mean gains. They bend a little over the whole range of counts,
 * so it is fitted again and again through those near its last crossing. */
#include "casino/indices/crossing.h"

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

/* The second of the polynomials that are orthogonal over a fit's occurrences. */
struct bend {
    double skew, spread, squares, height;
};

static double bend_at(struct bend bend, double apart)
{
    return (apart - bend.skew) * apart - bend.spread;
}

/* Adds a parabola to the line, and moves the crossing to its own by a step of Newton's method. */
static struct bend fit_bend(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                            struct fit *fit)
{
    struct bend bend = {.spread = fit->level_squares / fit->times};
    for (int bucket = fit->first; bucket < fit->end; bucket++) {
        const double apart = level_at(system, sums, bucket) - fit->mean_level;
        bend.skew += (double)sums[bucket][TIMES] * apart * apart * apart / fit->level_squares;
    }
    for (int bucket = fit->first; bucket < fit->end; bucket++) {
        const double its = bend_at(bend, level_at(system, sums, bucket) - fit->mean_level);
        bend.squares += (double)sums[bucket][TIMES] * its * its;
        bend.height += (double)sums[bucket][GAINS] * its;
    }
    bend.height /= bend.squares;
    const double apart = fit->crossing - fit->mean_level;
    fit->slope += bend.height * (2 * apart - bend.skew);
    fit->crossing -= bend.height * bend_at(bend, apart) / fit->slope;
    return bend;
}

/* The height at the crossing is a weighted sum of the gains. */
static double error_of(const struct count_system *system, const int64_t (*sums)[TRIAL_SUMS],
                       struct fit fit, const struct bend *bend, double design_effect)
{
    double variance = 0;
    for (int bucket = fit.first; bucket < fit.end; bucket++) {
        const double apart = level_at(system, sums, bucket) - fit.mean_level,
                     at = fit.crossing - fit.mean_level;
        double weight = 1 / fit.times + at * (apart / fit.level_squares);
        if (bend)
            weight += bend_at(*bend, at) * bend_at(*bend, apart) / bend->squares;
        variance += weight * weight * summed_variance(sums[bucket]);
    }
    return sqrt(design_effect * variance) / fabs(fit.slope);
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
                      double design_effect, bool is_fine, struct crossing *crossing)
{
    struct fit fit = fit_line(system, sums, 0, HUGE_VAL);
    /* A crossing far out needs a longer reach, to take in counts that come up often enough. */
    const double usual = fit.mean_level, reach = fmax(1.5 * sqrt(fit.level_squares / fit.times), 2);
    for (int i = 0; i < REFITS; i++)
        fit = fit_line(system, sums, fit.crossing, reach + fabs(fit.crossing - usual) / 2);

    *crossing = (struct crossing){.level = fit.crossing};
    crossing->se = crossing->line_se = error_of(system, sums, fit, NULL, design_effect);
    if (is_fine) {
        enum { LEAST_REACH = 2 };
        struct fit near =
            fit_line(system, sums, fit.crossing,
                     fmax((reach + fabs(fit.crossing - usual) / 2) * 0.6, LEAST_REACH));
        const struct bend bend = fit_bend(system, sums, &near);
        crossing->level = near.crossing;
        crossing->se = error_of(system, sums, near, &bend, design_effect);
    }

    double slope_variance = 0, below = 0;
    int index = fit.first;
    for (int bucket = fit.first; bucket < fit.end; bucket++) {
        double level = level_at(system, sums, bucket),
               pull = (level - fit.mean_level) / fit.level_squares;
        slope_variance += pull * pull * summed_variance(sums[bucket]);
        below += level < crossing->level ? (double)sums[bucket][TIMES] : 0;
        index = level < crossing->level ? bucket + 1 : index;
    }
    crossing->index = (struct index){true, fit.slope > 0, (int16_t)(system->least + index)};
    const double errors = fmax(LEAST_SINGLE_ERRORS, LEAST_SHOE_ERRORS * sqrt(design_effect));
    return fabs(fit.slope) > errors * sqrt(slope_variance) && isfinite(crossing->se) &&
           fmin(below, fit.times - below) >= LEAST_TIMES_A_SIDE;
}
