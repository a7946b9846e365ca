/* Stopping in good order on Ctrl-C or a request to terminate. */
#pragma once

#include <riffle/base.h>

void catch_interrupts(void);

/* The exit status for the signal that has arrived, or 0. */
int interrupted(void);

/* Its number, or 0. */
int caught_signal(void);

/* A shell stops its script only for a command that died of Ctrl-C, and not for one that exited.
 * The first process of a container cannot die so, and for it this returns the exit status. */
int die_of(int number);

extern const riffle_stop WHEN_INTERRUPTED;
