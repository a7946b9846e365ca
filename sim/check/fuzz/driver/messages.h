/* What the driver and riffle say to each other. For each run the driver sends BYTES, gets a reply,
 * runs the program and sends OUTPUT. */
#pragma once

#include <stdint.h>

enum {
    RIFFLE_SOCKET = 3,        /* the driver's descriptor, which keeps messages apart */
    LONGEST_TEXT = 16 * 1024, /* in a message */
    FEATURES_SENT = 1024,
};

struct request {
    enum { BYTES, OUTPUT_OF_SUCCESS, OUTPUT_OF_FAILURE } kind;
    char text[LONGEST_TEXT]; /* as much as the message's size says */
};

struct reply {
    uint8_t features[FEATURES_SENT];
    uint8_t forks;           /* each run needs a process of its own */
    char text[LONGEST_TEXT]; /* the input file */
};
