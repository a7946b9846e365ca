/* Changes a text by moving whole words, and the letters within one. That is moving a card, which
 * changes a case least. The engines' own mutations seldom do it and nothing else. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct draft {
    uint8_t *bytes;
    size_t size, room;
    unsigned random;
};

struct span {
    size_t start, end;
};

static inline size_t below(struct draft *draft, size_t limit)
{
    return (size_t)rand_r(&draft->random) % limit;
}

/* It may be empty. */
static inline struct span word_at(const struct draft *draft, size_t at)
{
    struct span word = {at, at};
    while (word.start && draft->bytes[word.start - 1] > ' ')
        word.start--;
    while (word.end < draft->size && draft->bytes[word.end] > ' ')
        word.end++;
    return word;
}

/* With the blank before it. A line's first word stays, since it may be a count. */
static inline struct span later_word(struct draft *draft)
{
    enum { TRIES = 64 };
    for (int try = 0; try < TRIES; try++) {
        const size_t at = below(draft, draft->size);
        if (draft->bytes[at] == ' ' && at + 1 < draft->size && draft->bytes[at + 1] > ' ')
            return (struct span){at, word_at(draft, at + 1).end};
    }
    return (struct span){0, 0};
}

static inline void reverse(uint8_t *start, uint8_t *end)
{
    for (; start + 1 < end; start++) {
        const uint8_t byte = *start;
        *start = *--end;
        *end = byte;
    }
}

/* Two spans that do not overlap change places. If one is empty, the other moves to it. */
static inline void exchange(struct draft *draft, struct span a, struct span b)
{
    const struct span first = a.start < b.start ? a : b, second = a.start < b.start ? b : a;
    uint8_t *bytes = draft->bytes;
    if (first.end > second.start)
        return;
    reverse(bytes + first.start, bytes + first.end);
    reverse(bytes + first.end, bytes + second.start);
    reverse(bytes + second.start, bytes + second.end);
    reverse(bytes + first.start, bytes + second.end);
}

static inline void repeat(struct draft *draft, struct span span, size_t times)
{
    const size_t size = span.end - span.start;
    for (; times && draft->size + size <= draft->room; times--, draft->size += size)
        memmove(draft->bytes + span.end, draft->bytes + span.start, draft->size - span.start);
}

static inline void widen_blanks(struct draft *draft, size_t times)
{
    for (size_t at = draft->size; at--;)
        if (draft->bytes[at] == ' ' && (!at || draft->bytes[at - 1] != ' '))
            repeat(draft, (struct span){at, at + 1}, times);
}

static inline void change(struct draft *draft)
{
    const size_t at = below(draft, draft->size), way = below(draft, 16);
    const struct span word = word_at(draft, at), letter = {at, at + 1};
    const size_t other = word.start + below(draft, word.end - word.start + 1);
    const bool is_long = word.end - word.start > 8;
    if (way == 0 && below(draft, 8) == 0)
        widen_blanks(draft, 1 + below(draft, 8));
    else if (way == 0)
        repeat(draft, letter, 1 + below(draft, 64));
    else if (way == 1 && below(draft, 4))
        repeat(draft, later_word(draft), 1);
    else if (way == 1)
        repeat(draft, (struct span){0, draft->size}, 1);
    else if (is_long)
        exchange(draft, letter, (struct span){other, other + (way > 4 && other < word.end)});
    else
        exchange(draft, later_word(draft),
                 way % 2 ? later_word(draft) : (struct span){word.end, word.end});
}

/* The draft must not be empty. Returns its new size. */
static inline size_t mutate(struct draft *draft)
{
    do
        change(draft);
    while (below(draft, 3) == 0);
    return draft->size;
}
