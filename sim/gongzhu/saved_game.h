/* A person's game, as far as it has got, and the file that keeps it. */
#pragma once

#include "gongzhu/record.h"
#include "result/study/study.h"

struct saved_game {
    struct packs packs; /* none, unless there was a file */
    struct records deals;
};

/* Reads the settings' checkpoint if it exists, and gives them those of its own that they lack. */
bool rf_load_game(riffle_settings *settings, struct saved_game *game, riffle_error *error);

/* The same for the file's text. */
bool rf_read_game(const char *text, size_t size, riffle_settings *settings, struct saved_game *game,
                  riffle_error *error);

/* `deals` is a list of records. The caller frees the text; it is NULL if memory ran out. */
char *rf_game_text(const riffle_settings *settings, struct packs packs, json_t *deals);
