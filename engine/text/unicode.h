/* Decoding UTF-8, and what a reader sees of each character. */
#pragma once

#include "text/line.h"

enum { NOT_UTF8 = -1, LONGEST_CHARACTER = 4 /* bytes */ };

/* Takes a character off the front of a text that is not empty, and returns its code. Bytes that are
 * NOT_UTF8 are taken up to where a character could start. */
int32_t rf_next_character(struct text *rest);

/* Whether it has no shape, and could hide text, reorder it or act on a terminal. The joiners and
 * selectors that scripts and emoji need are seen in what they do to the character `before`, which
 * is 0 at the start of a text. */
bool rf_is_unseen(int32_t code, int32_t before);

/* The columns that it takes on a terminal: 0, 1 or 2. */
int rf_character_width(int32_t code);

/* Takes a character with the accents and whatever else is drawn as one with it. */
struct text rf_next_grapheme(struct text *rest);

/* The text with wide and other variant forms made plain, and without what is never seen. It lies in
 * the room. Returns NULL if it is not UTF-8, or has as many characters as that holds. */
const char *rf_fold(struct text text, int32_t room[], size_t size);
