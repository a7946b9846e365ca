/* Someone's program in a seat: one JSON line to it for each move, and one card back. */
#pragma once

#include "gongzhu/players.h"
#include "run/process.h"

/* Starts zeroed, but for the first three. The process starts at its first move. */
struct program {
    const char *command;
    double timeout;
    riffle_stop stop;
    struct process process;
    int socket;
};

/* An outside player's `choose`. */
riffle_cards rf_ask_program(void *program, const riffle_gongzhu_view *view, riffle_error *error);

/* Ends its input, and then it and whatever it started. */
void rf_end_program(struct program *program);

/* The request, without its line end, to be freed; or NULL. */
char *rf_move_request(const riffle_gongzhu_view *view);

/* Reads a reply up to and with its line end. Returns 0 unless it is one card. */
riffle_cards rf_read_reply(const char *reply, size_t size, riffle_error *error);
