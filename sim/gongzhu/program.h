/* Someone's program in a seat: one JSON line to it for each decision, and one line back. */
#pragma once

#include "gongzhu/players/players.h"
#include "run/process.h"

#include <riffle/gongzhu_studies.h>

/* Starts zeroed, but for the first six. The process starts at its first decision, at the latest. */
struct program {
    const char *command;
    double timeout, load_timeout;
    riffle_stop stop;
    const riffle_gongzhu_agent *agent; /* that answers in place of a command; or NULL */
    bool is_probed;                    /* its deals are fixed ones, and no part of a run */
    struct process process;
    int socket, its_end; /* we hold the second until it has loaded */
    bool is_loading;
    bool wants_end;   /* of this deal */
    bool is_told_end; /* and may still be busy with it */
};

bool rf_start_program(struct program *program, riffle_error *error);

/* An outside player's functions. */
riffle_cards rf_ask_program(void *program, const riffle_gongzhu_view *view, riffle_error *error);
bool rf_ask_program_to_expose(void *program, const riffle_gongzhu_view *view, riffle_cards *cards,
                              riffle_error *error);
bool rf_tell_program_the_end(void *program, const riffle_gongzhu_view *view, riffle_error *error);

/* Ends its input, and then it and whatever it started. */
void rf_end_program(struct program *program);

/* These return a line without its end, to be freed; or NULL. A request that has cards which may be
 * exposed is also a request for a move, so a program that knows nothing of that can answer it. */
char *rf_request(const riffle_gongzhu_view *view, riffle_cards may_expose, bool is_probe);
char *rf_end_notice(const riffle_gongzhu_view *view);

struct reply {
    riffle_cards card, exposed;
    bool wants_end;
};

/* Reads a reply up to and with its line end. */
bool rf_read_reply(const char *text, size_t size, bool is_for_move, struct reply *reply,
                   riffle_error *error);
