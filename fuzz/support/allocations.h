/* Stands between the library and the allocator. */
#pragma once

#include <stdbool.h>

/* Lets so many allocations succeed, and fails the next. */
void fail_allocation_after(int count);

/* Fails no more. Returns whether one has failed. */
bool stop_failing_allocations(void);
