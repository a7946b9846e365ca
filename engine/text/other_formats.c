/* Tells a file that is no table of text by its first bytes. */
#include "text/other_formats.h"

#include <string.h>
#include <strings.h>

#define SAVE "save the table as CSV"
#define TYPE "type the table into a CSV file"

static const struct {
    const char *start, *name, *remedy;
} FORMATS[] = {
    {"PK\3\4", "a workbook or another zip archive", "save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", "a workbook or another Office file", "save the sheet as CSV"},
    {"%PDF-", "a PDF", TYPE},
    {"\x89PNG", "a picture", TYPE},
    {"\xFF\xD8\xFF", "a picture", TYPE},
    {"GIF8", "a picture", TYPE},
    {"<svg", "a picture", TYPE},
    {"\x1F\x8B", "compressed with gzip", "unpack it"},
    {"\x28\xB5\x2F\xFD", "compressed with zstd", "unpack it"},
    {"\xFD\x37zXZ", "compressed with xz", "unpack it"},
    {"BZh9", "compressed with bzip2", "unpack it"},
    {"SQLite format", "an SQLite database", SAVE},
    {"\x93NUMPY", "a NumPy array", SAVE},
    {"\x80", "a Python pickle or other binary data", SAVE},
    {"PAR1", "a Parquet file", SAVE},
    {"{\\rtf", "rich text", "save it as plain text"},
    {"<!doctype", "HTML", SAVE},
    {"<html", "HTML", SAVE},
    {"<table", "HTML", SAVE},
    {"<?xml", "XML", SAVE},
};

static bool starts_with(struct text text, const char *start)
{
    return text_size(text) >= strlen(start) && strncasecmp(text.start, start, strlen(start)) == 0;
}

static struct text after_spaces(struct text text)
{
    while (text.start < text.end && *text.start && strchr(" \t\r\n", *text.start))
        text.start++;
    return text;
}

/* A heading may be in brackets too, but a letter follows them. */
static bool is_json(struct text text)
{
    if (!starts_with(text, "{") && !starts_with(text, "["))
        return false;
    const struct text rest = after_spaces((struct text){text.start + 1, text.end});
    return rest.start == rest.end || (*rest.start && strchr("{}[]\"'", *rest.start)) ||
           (*text.start == '{' && is_digit(*rest.start));
}

bool rf_check_format(struct text file, const char *for_json, riffle_error *error)
{
    file.start += mark_size(file.start, text_size(file));
    file = after_spaces(file);
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (starts_with(file, FORMATS[i].start))
            return rf_fail(error, RIFFLE_BAD_INPUT, "it is %s: %s", FORMATS[i].name,
                           FORMATS[i].remedy);
    return !is_json(file) || rf_fail(error, RIFFLE_BAD_INPUT, "it is JSON: %s", for_json);
}
