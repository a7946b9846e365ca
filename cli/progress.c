/* The progress bar on a terminal. */
#include "progress.h"

#include "messages.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static const double QUIET_SET_UP_SECONDS = 0.5;

struct phrase {
    char text[32];
};

static struct phrase amount(double count)
{
    static const char *const UNITS[] = {"", "k", "M", "G", "T"};
    int unit = 0;
    for (; count >= 999.5 && unit < 4; unit++)
        count /= 1000;
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.3g%s", count, UNITS[unit]);
    return phrase;
}

static struct phrase duration(double seconds)
{
    struct phrase phrase;
    double whole = ceil(seconds), minutes = floor(whole / 60);
    if (whole < 60)
        snprintf(phrase.text, sizeof phrase.text, "%.0f s", whole);
    else if (minutes < 60)
        snprintf(phrase.text, sizeof phrase.text, "%.0f min %02.0f s", minutes, fmod(whole, 60));
    else
        snprintf(phrase.text, sizeof phrase.text, "%.0f h %02.0f min", floor(minutes / 60),
                 fmod(minutes, 60));
    return phrase;
}

struct progress_bar start_progress(void)
{
    return (struct progress_bar){.is_on = is_terminal(STDERR_FILENO)};
}

static double rate(const riffle_progress *progress)
{
    return (double)(progress->packs - progress->resumed_packs) / fmax(progress->seconds, 1e-9);
}

static const double DRAWING_SECONDS = 0.08;

static void draw_bar(double share, const char *detail)
{
    static const char FULL[] = "########################", EMPTY[] = "........................";
    const int filled = (int)(share * (sizeof FULL - 1));
    char line[200];
    snprintf(line, sizeof line, "[%.*s%s] %3d%%  %s", filled, FULL, EMPTY + filled,
             (int)(100 * share), detail);

    /* A line that wraps cannot be drawn over. */
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, CLEAR_LINE "%.*s", window.ws_col ? window.ws_col - 1 : 79, line);
}

void show_progress(struct progress_bar *bar, const riffle_progress *progress)
{
    bar->last = *progress;
    if (!bar->is_on || (progress->set_up_unit && progress->seconds < QUIET_SET_UP_SECONDS) ||
        (progress->seconds < bar->next_drawing && progress->packs < progress->expected_packs))
        return;
    bar->next_drawing = progress->seconds + DRAWING_SECONDS;
    char detail[100];
    if (progress->set_up_unit)
        snprintf(detail, sizeof detail, "%" PRIu64 " of %" PRIu64 " %ss", progress->packs,
                 progress->expected_packs, progress->set_up_unit);
    else
        snprintf(
            detail, sizeof detail, "%s packs/s  %s left", amount(rate(progress)).text,
            duration((double)(progress->expected_packs - progress->packs) / rate(progress)).text);
    draw_bar((double)progress->packs / (double)progress->expected_packs, detail);
}

void end_progress(struct progress_bar *bar)
{
    const riffle_progress *last = &bar->last;
    if (last->set_up_unit && bar->next_drawing > 0)
        fputs(CLEAR_LINE, stderr);
    if (!last->set_up_unit && bar->is_on && last->packs)
        fprintf(stderr, CLEAR_LINE "%s packs in %.2f s, %s packs/s\n",
                amount((double)(last->packs - last->resumed_packs)).text, last->seconds,
                amount(rate(last)).text);
    *bar = start_progress();
}

struct fuzz_bar start_fuzz_progress(double seconds)
{
    const bool is_on = is_terminal(STDERR_FILENO);
    if (is_on)
        draw_bar(0, "building");
    return (struct fuzz_bar){is_on, seconds, .next_drawing = is_on ? DRAWING_SECONDS : 1};
}

void show_fuzz_progress(void *context, const riffle_fuzz_progress *progress)
{
    enum { SECONDS_A_LINE = 10 };
    struct fuzz_bar *bar = context;
    if (progress->seconds < bar->next_drawing)
        return;
    bar->next_drawing = progress->seconds + (bar->is_on ? DRAWING_SECONDS : SECONDS_A_LINE);
    char detail[128];
    snprintf(detail, sizeof detail, "%s runs  %s runs/s  %s left",
             amount((double)progress->runs).text,
             amount((double)progress->runs / progress->seconds).text,
             duration(fmax(0, bar->seconds - progress->seconds)).text);
    if (bar->is_on)
        draw_bar(fmin(1, progress->seconds / bar->seconds), detail);
    else
        say("%s", detail);
}

void end_fuzz_progress(const struct fuzz_bar *bar)
{
    if (bar->is_on)
        fputs(CLEAR_LINE, stderr);
}
