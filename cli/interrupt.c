/* Stopping in good order on Ctrl-C, a hang-up or a request to terminate. */
#include "interrupt.h"

#include "core/error.h"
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
        now - first > SOONEST_REPEAT)
        die_of(SIGINT);
    caught = number;
}

void catch_interrupts(void)
{
    static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    /* One that is ignored stays so: nohup does that, and so does a script for a background job. */
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++) {
        struct sigaction inherited;
        if (sigaction(INTERRUPTS[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(INTERRUPTS[i], &action, NULL);
    }
}

int caught_signal(void)
{
    return caught;
}

int die_of(int number)
{
    signal(number, SIG_DFL);
    raise(number);
    return EXIT_SIGNALLED + number;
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
