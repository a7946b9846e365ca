/* Finds the command that was asked for, and runs it. */
#pragma once

#include <riffle/cluster.h>

/* Returns the exit status. In a cluster, ranks above 0 take part only in studies. */
int dispatch(int argc, const char **argv, riffle_cluster *cluster);
