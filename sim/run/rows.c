/* Each thread plays the next chunk of packs, waits for its turn to write the chunk's text or to
 * claim room for its rows, and then copies them there. */
#include "run/rows.h"

#include "core/dice.h"
#include "core/stop.h"
#include "format/data/row_text.h"
#include "run/workers.h"

#include <fnmatch.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    CHUNK_ROWS = 1 << 15, /* at most, unless one block of packs may have more */
    COPIED_ROWS = 512,    /* at a time, which stay in the first-level cache for every column */
};

struct desk {
    struct played_row *row;
    struct row_writer *writer; /* these two are only for text */
    char *text;
};

struct riffle_rows {
    const riffle_study *study;
    struct workers *workers;
    struct packs left;
    riffle_stop stop;
    struct row_limits limits;
    uint64_t chunk;
    int threads;
    struct desk desk[];
};

/* The rows go to an output, or else into arrays. */
struct reading {
    riffle_rows *rows;
    struct packs packs;
    struct output *output;
    void *const *columns;
    size_t room, count;

    atomic_uint_fast64_t taken; /* in chunks */
    atomic_bool has_ended;
    uint64_t turn;
    pthread_mutex_t lock;
    pthread_cond_t turn_passed;
};

const riffle_column *riffle_column_at(const riffle_study *study, size_t index)
{
    const struct row_form *form = study ? study->kind->rows : NULL;
    return form && index < MOST_COLUMNS && form->column[index].name ? &form->column[index] : NULL;
}

uint64_t riffle_rows_packs_left(const riffle_rows *rows)
{
    return rows ? rows->left.count : 0;
}

void riffle_rows_free(riffle_rows *rows)
{
    if (!rows)
        return;
    for (struct desk *desk = rows->desk; desk < rows->desk + rows->threads; desk++) {
        free(desk->row);
        free(desk->writer);
        free(desk->text);
    }
    rf_stop_workers(rows->workers);
    free(rows);
}

/* Most of it is room for the longest of packs, which malloc leaves untouched. */
static void *room_for_chunk(const riffle_rows *rows, size_t a_row, riffle_error *error)
{
    void *room = malloc(rows->chunk * rows->limits.rows_a_pack * a_row);
    if (!room)
        (void)rf_out_of_memory(error);
    return room;
}

riffle_rows *riffle_rows_new(const riffle_study *study, const riffle_run_options *options,
                             riffle_error *error)
{
    riffle_run_options run;
    enum kernel kernel;
    if (!study || !study->kind->rows) {
        rf_fail(error, RIFFLE_BAD_SETTING, "%s has no rows", study ? study->kind->name : "NULL");
        return NULL;
    }
    if (!rf_read_range(options, &run, &kernel, error) || !rf_check_threads(run.threads, error) ||
        !rf_check_range(run.first, run.packs, error))
        return NULL;
    const struct row_limits limits = study->kind->rows->limits(study);
    const uint64_t blocks = CHUNK_ROWS / BLOCK_PACKS / limits.rows_a_pack,
                   usual = BLOCK_PACKS * (blocks ? blocks : 1),
                   chunk = usual < run.packs ? usual : run.packs,
                   chunks = (run.packs - 1) / chunk + 1,
                   wanted = (uint64_t)(run.threads ? run.threads : rf_default_threads()),
                   threads = chunks < wanted ? chunks : wanted;
    riffle_rows *rows = rf_allocate(sizeof *rows + threads * sizeof *rows->desk, error);
    if (!rows)
        return NULL;
    *rows = (riffle_rows){study, NULL,        {run.seed, run.first, run.packs}, run.stop, limits,
                          chunk, (int)threads};
    bool is_ready = (rows->workers = rf_start_workers(
                         study, rows->threads, (struct execution){kernel, run.stop, NULL}, error));
    for (struct desk *desk = rows->desk; is_ready && desk < rows->desk + threads; desk++)
        is_ready = (desk->row = room_for_chunk(rows, sizeof *desk->row, error));
    if (!is_ready)
        riffle_rows_free(rows);
    return is_ready ? rows : NULL;
}

static void copy_rows(const struct reading *reading, const struct played_row *restrict rows,
                      size_t count, uint64_t first, size_t to)
{
    const riffle_column *column = reading->rows->study->kind->rows->column;
    const double parts = reading->rows->limits.parts;
    for (size_t i = 0; column[i].name; i++) {
#define COPY(type, value)                                                                          \
    _Pragma("GCC unroll 4") for (size_t row = 0; row < count;                                      \
                                 row++)((type *)reading->columns[i])[to + row] = (value)
        if (column[i].type == RIFFLE_COLUMN_UINT64)
            COPY(uint64_t, first + (uint64_t)rows[row].of[i]);
        else if (column[i].type == RIFFLE_COLUMN_INT32)
            COPY(int32_t, rows[row].of[i]);
        else if (column[i].type == RIFFLE_COLUMN_INT16)
            COPY(int16_t, rows[row].of[i]);
        else
            COPY(double, rows[row].of[i] / parts);
    }
}

/* Returns how many of a chunk's rows are wanted: those of the whole packs that fit. */
static size_t claim_room(struct reading *reading, const struct played_row rows[], size_t count,
                         struct packs *chunk)
{
    if (count > reading->room - reading->count) {
        count = reading->room - reading->count;
        chunk->count = (uint64_t)*rows[count].of;
        while (count && (uint64_t)*rows[count - 1].of == chunk->count)
            count--;
        reading->has_ended = true;
    }
    reading->count += count;
    return count;
}

static void read_chunk(struct reading *reading, size_t thread, uint64_t number)
{
    riffle_rows *rows = reading->rows;
    const struct desk *desk = &rows->desk[thread];
    struct packs rest = reading->packs, chunk, block;
    next_packs(&rest, number * rows->chunk, &chunk);
    next_packs(&rest, rows->chunk, &chunk);
    size_t count = 0;
    for (rest = chunk; next_packs(&rest, BLOCK_PACKS, &block);)
        count +=
            rows->study->kind->rows->play(rows->study, rf_worker_at(rows->workers, thread), block,
                                          (int)(block.first - chunk.first), desk->row + count);
    const char *end = reading->output
                          ? rf_write_rows(desk->writer, desk->row, count, chunk.first, desk->text)
                          : NULL;

    pthread_mutex_lock(&reading->lock);
    while (reading->turn != number)
        pthread_cond_wait(&reading->turn_passed, &reading->lock);
    const size_t to = reading->count;
    if (reading->has_ended)
        chunk.count = count = 0;
    else if (reading->output)
        rf_put_directly(reading->output, desk->text, (size_t)(end - desk->text));
    else
        count = claim_room(reading, desk->row, count, &chunk);
    next_packs(&rows->left, chunk.count, &block);
    if (must_stop(rows->stop) || (reading->output && reading->output->failed))
        reading->has_ended = true;
    reading->turn++;
    pthread_cond_broadcast(&reading->turn_passed);
    pthread_mutex_unlock(&reading->lock);

    for (size_t done = 0; !reading->output && done < count; done += COPIED_ROWS)
        copy_rows(reading, desk->row + done,
                  count - done < COPIED_ROWS ? count - done : COPIED_ROWS, chunk.first, to + done);
}

static uint64_t chunks_of(const struct reading *reading)
{
    return reading->packs.count ? (reading->packs.count - 1) / reading->rows->chunk + 1 : 0;
}

static void work(void *context, size_t thread)
{
    struct reading *reading = context;
    for (uint64_t number; !reading->has_ended && (number = reading->taken++) < chunks_of(reading);)
        read_chunk(reading, thread, number);
}

static bool read_packs(struct reading *reading, uint64_t packs, riffle_error *error)
{
    const riffle_rows *rows = reading->rows;
    next_packs(&(struct packs){rows->left.seed, rows->left.first, rows->left.count}, packs,
               &reading->packs);
    const int threads = chunks_of(reading) > 1 ? rows->threads : 1;
    pthread_mutex_init(&reading->lock, NULL);
    pthread_cond_init(&reading->turn_passed, NULL);
    rf_share_jobs((size_t)threads, threads, work, reading);
    pthread_cond_destroy(&reading->turn_passed);
    pthread_mutex_destroy(&reading->lock);
    return !must_stop(rows->stop) || rf_fail(error, RIFFLE_STOPPED, "stopped before the last row");
}

bool riffle_rows_read(riffle_rows *rows, uint64_t packs, void *const columns[], size_t room,
                      size_t *count, riffle_error *error)
{
    bool has_arrays = rows && columns && count && *count <= room;
    for (size_t i = 0; has_arrays && riffle_column_at(rows->study, i); i++)
        has_arrays = columns[i];
    if (!has_arrays)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "reading rows needs a reader, an array for each column and a count within "
                       "their room");
    struct reading reading = {rows, .columns = columns, room, *count};
    const bool is_read = read_packs(&reading, packs, error);
    *count = reading.count;
    return is_read;
}

static bool wants_json(const riffle_settings *settings)
{
    const char *path = riffle_get_text(settings, "output", 0);
    return riffle_is_set(settings, "format")
               ? riffle_get_whole(settings, "format")
               : path && fnmatch("*.@(json|jsonl|ndjson)", path, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

bool rf_replay_rows(const riffle_study *study, const riffle_run_options *options,
                    riffle_writer writer, riffle_error *error)
{
    const bool is_json = wants_json(study->settings);
    riffle_rows *rows = riffle_rows_new(study, options, error);
    struct output output;
    bool is_fine = rows != NULL;
    for (int i = 0; is_fine && i < rows->threads; i++)
        is_fine = (rows->desk[i].writer =
                       rf_new_row_writer(study->kind->rows, rows->limits.parts, is_json, error)) &&
                  (rows->desk[i].text = room_for_chunk(rows, ROW_TEXT_ROOM, error));
    if ((is_fine = is_fine && rf_open_output(&output, writer, error))) {
        if (!is_json)
            rf_put_row_header(study->kind->rows, &output);
        is_fine = read_packs(&(struct reading){rows, .output = &output}, UINT64_MAX, error);
        is_fine &= rf_finish_output(&output, error);
    }
    riffle_rows_free(rows);
    return is_fine;
}
