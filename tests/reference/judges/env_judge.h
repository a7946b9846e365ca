/* Sets the environments beside the reference. */
#pragma once

#include "reference/judges/picked_settings.h"

/* Each plays a few episodes with some options, and tries an illegal action now and then. They
 * return what was wrong, or NULL. */
typedef const char *env_fault_fn(struct chooser chooser, uint64_t seed);
env_fault_fn gymnasium_env_fault, contest_env_fault, casino_env_fault, gongzhu_env_fault;
