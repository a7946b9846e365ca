/* Starting someone's program, and ending it with all that it has started. */
#pragma once

#include <poll.h>
#include <riffle/base.h>
#include <sys/types.h>

struct process {
    pid_t pid, group; /* the group is led by a watchdog; the pid is 0 unless it is running */
    int watchdog_socket;
    uint64_t peak_memory; /* resident, in bytes, as far as it is known */
};

/* The command ends with NULL, and is looked for on the path. `streams` become its descriptors from
 * 0 up; for -1 it shares ours. It runs in the folder, unless that is "". Returns an errno, or 0. */
enum { STREAMS = 4 };
int rf_start_process(struct process *process, const char *const command[],
                     const int streams[STREAMS], const char *folder);

/* Whether it has exited or been killed. It must still be ended. */
bool rf_has_exited(const struct process *process);

/* Brings `peak_memory` up to date while it runs. */
void rf_sample_memory(struct process *process);

/* Kills it and its group, and returns its wait status. */
int rf_end_process(struct process *process);

/* The clock for a program's time limits, in seconds. It stands still while riffle is suspended, as
 * by Ctrl-Z. Each thread has its own, which keeps time only while it is read every few hundredths
 * of a second, as it is in rf_is_ready_by. */
double rf_time_awake(void);

/* poll(), until a time of rf_time_awake() or a stop. */
bool rf_is_ready_by(struct pollfd wanted[], int count, double deadline, riffle_stop stop);
