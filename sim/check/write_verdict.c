/* Writes a check's verdict as text, JSON or JUnit's XML. */
#include "check/buffer.h"
#include "format/markup.h"
#include "format/writers.h"
#include "result/report/figures.h"
#include "settings/c_locale.h"
#include "settings/json.h"
#include "text/printable.h"

#include <inttypes.h>
#include <math.h>
#include <riffle/check.h>
#include <stdlib.h>
#include <string.h>

static const char *const KINDS[] = {[RIFFLE_WRONG_ANSWER] = "wrong_answer",
                                    [RIFFLE_CRASH] = "crash",
                                    [RIFFLE_TIMEOUT] = "timeout",
                                    [RIFFLE_ENDLESS_OUTPUT] = "endless_output",
                                    [RIFFLE_SANITIZER] = "sanitizer"};

static const char *verb_of(const riffle_verdict *verdict)
{
    return verdict->engine ? "fuzz" : "check";
}

/* The bar keeps a line from passing for riffle's own, or for a command to a CI runner. */
static void write_block(const char *heading, riffle_bytes text, int most_lines,
                        struct output *output)
{
    enum { WIDEST = 200 };
    rf_print(output, "\n%s:%s\n", heading, text.size ? "" : " nothing");
    int lines = 0;
    for (const char *at = text.bytes, *end = at + text.size; at < end; lines++) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        const size_t size = (size_t)((line_end ? line_end : end) - at);
        if (lines < most_lines) {
            rf_print(output, size ? "  | " : "  |");
            rf_put_visible(output, rf_start_of((struct text){at, at + size}, WIDEST));
            rf_print(output, size > WIDEST ? "...\n" : "\n");
        }
        at += size + 1;
    }
    if (lines > most_lines)
        rf_print(output, "  and more\n");
}

static void write_figures(const riffle_verdict *verdict, struct output *output)
{
    locale_t callers = rf_use_c_locale();
    if (verdict->engine)
        rf_print(output, "Runs: %s, at %s a second\nCorpus: %s files\n",
                 rf_grouped(verdict->runs).text,
                 rf_grouped((uint64_t)verdict->runs_per_second).text,
                 rf_grouped(verdict->corpus_files).text);
    else
        rf_print(output, "Speed: %s cases a second\nPeak memory: %.1f MiB\n",
                 rf_grouped((uint64_t)ceil(verdict->cases_per_second)).text,
                 (double)verdict->peak_memory / (1 << 20));
    if (verdict->unconfirmed)
        rf_print(output, "Failures that did not recur when the program ran by itself: %s\n",
                 rf_grouped(verdict->unconfirmed).text);
    rf_restore_locale(callers);
}

static bool write_text(const riffle_verdict *verdict, struct output *output)
{
    enum { FEW_LINES = 20, MANY_LINES = 100 };
    rf_print(output, "%s\n", verdict->summary);
    if (verdict->failure) {
        rf_print(output, "Kind of case: %s\n", verdict->found_in);
        write_block("Input", verdict->input, FEW_LINES, output);
        write_block("Expected", verdict->expected, FEW_LINES, output);
        write_block("Got", verdict->got, FEW_LINES, output);
        if (verdict->errors.size)
            write_block("Standard error", verdict->errors, MANY_LINES, output);
        write_block("Working", verdict->working, MANY_LINES, output);
        rf_print(output, "\n");
    }
    write_figures(verdict, output);
    rf_print(output, "Seed: %" PRIu64 "\n", verdict->seed);
    return true;
}

/* JSON can hold only UTF-8. Anything else is escaped as it is on a terminal. */
static json_t *string_of(riffle_bytes text)
{
    json_t *string = json_stringn(text.bytes, text.size);
    char *shown = string ? NULL : malloc(ESCAPE_SIZE * text.size + 1);
    if (shown)
        string = json_string(rf_visible(text.bytes, text.size, shown));
    free(shown);
    return string;
}

static bool write_json(const riffle_verdict *verdict, struct output *output)
{
    json_t *top = json_pack("{ss ss so sb sI sI}", "game", verdict->game, "command",
                            verb_of(verdict), "seed", json_sprintf("%" PRIu64, verdict->seed),
                            "passed", !verdict->failure, "cases", (json_int_t)verdict->cases,
                            "shuffled_cases", (json_int_t)verdict->shuffled_cases);
    if (verdict->engine) {
        rf_set(&top, "engine", json_string(verdict->engine));
        rf_set(&top, "runs", json_integer((json_int_t)verdict->runs));
        rf_set(&top, "runs_per_second", json_real(verdict->runs_per_second));
        rf_set(&top, "corpus_files", json_integer((json_int_t)verdict->corpus_files));
        rf_set(&top, "unconfirmed", json_integer((json_int_t)verdict->unconfirmed));
    } else {
        rf_set(&top, "cases_per_second", json_real(verdict->cases_per_second));
        rf_set(&top, "peak_memory", json_integer((json_int_t)verdict->peak_memory));
    }
    if (verdict->failure)
        rf_set(
            &top, "failure",
            json_pack("{ss so ss so so so so so}", "kind", KINDS[verdict->failure], "message",
                      string_of((riffle_bytes){(char *)verdict->summary, strlen(verdict->summary)}),
                      "found_in", verdict->found_in, "input", string_of(verdict->input), "expected",
                      string_of(verdict->expected), "got", string_of(verdict->got), "stderr",
                      string_of(verdict->errors), "working", string_of(verdict->working)));
    rf_set(&top, "run",
           json_pack("{sf ss}", "seconds", round(verdict->seconds * 1e6) / 1e6, "version",
                     riffle_version()));
    /* Jansson would otherwise leave the controls from U+0080 as they are. */
    const bool is_written = top && rf_put_json(top, JSON_INDENT(2) | JSON_ENSURE_ASCII, output);
    json_decref(top);
    return is_written;
}

static bool write_junit(const riffle_verdict *verdict, struct output *output)
{
    struct buffer text = {0};
    if (!riffle_verdict_write(verdict, "text", rf_buffer_writer(&text), NULL)) {
        free(text.bytes);
        return false;
    }
    locale_t callers = rf_use_c_locale();
    rf_print(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    rf_print(output,
             "<testsuite name=\"riffle\" tests=\"1\" failures=\"%d\" errors=\"0\" time=\"%.3f\">\n"
             "<testcase classname=\"riffle\" name=\"%s %s\" time=\"%.3f\">\n",
             verdict->failure != RIFFLE_PASSED, verdict->seconds, verdict->game, verb_of(verdict),
             verdict->seconds);
    rf_restore_locale(callers);
    if (verdict->failure) {
        rf_print(output, "<failure type=\"%s\" message=\"", KINDS[verdict->failure]);
        rf_put_escaped(output, verdict->summary);
        rf_print(output, "\">");
        rf_put_escaped(output, text.bytes);
        rf_print(output, "</failure>\n");
    } else {
        rf_put_element(output, "system-out", text.bytes);
    }
    rf_print(output, "</testcase>\n</testsuite>\n</testsuites>\n");
    free(text.bytes);
    return true;
}

bool riffle_verdict_write(const riffle_verdict *verdict, const char *format, riffle_writer output,
                          riffle_error *error)
{
    static const char *const FORMATS[] = {"text", "json", "junit"};
    static bool (*const WRITERS[])(const riffle_verdict *,
                                   struct output *) = {write_text, write_json, write_junit};
    if (!verdict)
        return rf_fail(error, RIFFLE_BAD_SETTING, "there is no verdict to write");
    const int choice =
        rf_choose("the format", format ? format : "", FORMATS, COUNT_OF(FORMATS), error);
    struct output buffered;
    if (choice < 0 || !rf_open_output(&buffered, output, error))
        return false;
    const bool is_whole = WRITERS[choice](verdict, &buffered) || rf_out_of_memory(error);
    return rf_finish_output(&buffered, error) && is_whole;
}
