/* Writing a file so that it is either whole or as it was before. */
#ifndef RIFFLE_FILE_H
#define RIFFLE_FILE_H

#include <riffle/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riffle_file riffle_file;

/* Opens a temporary file beside `path`. A device or a pipe is opened itself. */
riffle_file *riffle_file_new(const char *path, riffle_error *error);

riffle_writer riffle_file_writer(riffle_file *file);

/* Fails, with the cause, if any write has. */
bool riffle_file_is_sound(const riffle_file *file, riffle_error *error);

/* Syncs what was written and puts it in place. Fails, with the cause, if any write did. It never
 * replaces the checkpoint of a run that is under way: it then fails, and what was written goes to a
 * new file beside it, which the error names. */
bool riffle_file_commit(riffle_file *file, riffle_error *error);

/* Drops whatever was not committed. Accepts NULL. */
void riffle_file_free(riffle_file *file);

/* Commits it if `is_whole`, and frees it. A failed write's cause replaces the
 * error. Accepts NULL. */
bool riffle_file_close(riffle_file *file, bool is_whole, riffle_error *error);

/* Opens, writes and closes it in one step. */
bool riffle_file_save(const char *path, const char *bytes, size_t size, riffle_error *error);

/* A name that no file has yet, such as "run.LABEL.json" or "run.LABEL-2.json" for "run.json". Fails
 * if it would not fit in `size` bytes. */
bool riffle_file_name_beside(const char *path, const char *label, char *beside, size_t size);

/* Whether `path` could be written now, and is no running job's checkpoint. It leaves nothing
 * behind. */
bool riffle_file_check(const char *path, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
