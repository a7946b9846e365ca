/* Stopping in good order on Ctrl-C, a hang-up or a request to terminate. */
#include "interrupt.h"

#include "messages.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

/* Any thread may take the signal. */
static atomic_int caught;
static atomic_llong caught_at; /* in milliseconds */

/* A second Ctrl-C ends riffle at once. But timeout(1) and batch systems send their signal twice,
 * so no other signal does, and nor does one that comes sooner than a finger could send it. */
static void note_signal(int number)
{
    enum { SOONEST_REPEAT = 100 };
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    long long now = clock.tv_sec * 1000LL + clock.tv_nsec / 1000000, first = 0;
    if (!atomic_compare_exchange_strong(&caught_at, &first, now) && number == SIGINT &&
        now - first > SOONEST_REPEAT) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    caught = number;
}

void catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup it stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

int interrupted(void)
{
    return caught ? EXIT_SIGNALLED + caught : 0;
}

static bool is_interrupted(void *context)
{
    (void)context;
    return caught != 0;
}

const riffle_stop WHEN_INTERRUPTED = {.is_asked = is_interrupted};
