/* Stopping in good order on Ctrl-C or a request to terminate. */
#pragma once

void catch_interrupts(void);

/* The exit status for the signal that has arrived, or 0. */
int interrupted(void);
