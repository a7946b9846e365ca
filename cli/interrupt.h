/* Stopping in good order on Ctrl-C or a request to terminate. */
#pragma once

#include <riffle/base.h>

void catch_interrupts(void);

/* The exit status for the signal that has arrived, or 0. */
int interrupted(void);

extern const riffle_stop WHEN_INTERRUPTED;
