/* Stopping in good order on Ctrl-C, a hang-up or a request to terminate. */
#include "interrupt.h"

#include "messages.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_int caught; /* any thread may take the signal */

static void note_signal(int number)
{
    caught = number;
}

/* The handler stays in place, because timeout(1) and batch systems send their signal twice. */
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
