/* The files that a player's command names. */
#include "gongzhu/program_files.h"

#include "core/fnv.h"
#include "core/stop.h"
#include "settings/shell_command.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

static bool is_word(struct text word, const char *wanted)
{
    return text_size(word) == strlen(wanted) && memcmp(word.start, wanted, text_size(word)) == 0;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Removes the quotes, and expands ~ and $NAME. It declines whatever could have an effect. */
static bool expand(struct text word, char text[PATH_MAX])
{
    wordexp_t words = {0};
    if (text_size(word) >= PATH_MAX)
        return false;
    snprintf(text, PATH_MAX, "%.*s", (int)text_size(word), word.start);
    if (strpbrk(text, "(`[?*") || (strchr(text, '{') && strchr(text, '=')) ||
        wordexp(text, &words, WRDE_NOCMD) != 0)
        return false;
    const bool is_one =
        words.we_wordc == 1 && snprintf(text, PATH_MAX, "%s", *words.we_wordv) < PATH_MAX;
    wordfree(&words);
    return is_one;
}

static bool find_in(const char *folder, size_t length, const char *name, mode_t type,
                    char real[PATH_MAX])
{
    char path[PATH_MAX];
    struct stat status;
    return snprintf(path, sizeof path, "%.*s/%s", *name == '/' ? 0 : (int)length, folder, name) <
               PATH_MAX &&
           realpath(path, real) && stat(real, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

static bool find_file(const char *folder, const char *name, char real[PATH_MAX])
{
    if (starts_with(name, "-") && strchr(name, '='))
        name = strchr(name, '=') + 1;
    if (find_in(folder, strlen(folder), name, S_IFREG, real))
        return true;
    for (const char *path = strchr(name, '/') ? NULL : getenv("PATH"); path && *path;) {
        const size_t length = strcspn(path, ":");
        if (find_in(path, length, name, S_IFREG, real))
            return true;
        path += length + (path[length] == ':');
    }
    return false;
}

/* An interpreter differs from one machine to the next, and is upgraded. */
static bool belongs_to_system(const char *path)
{
    static const char *const FOLDERS[] = {"/usr/bin/", "/usr/lib/", "/bin/",
                                          "/dev/",     "/proc/",    "/sys/"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        if (starts_with(path, FOLDERS[i]))
            return true;
    return false;
}

/* A file that the shell reads in, or that is named as .env is, sets variables. */
static bool may_hold_secrets(struct text before, const char *name)
{
    const char *ending = strrchr(name, '.');
    return is_word(before, ".") || is_word(before, "source") ||
           (ending && strcmp(ending, ".env") == 0);
}

static bool add_file(struct program_files *files, int word, const char *path, riffle_error *error)
{
    static const uint32_t WRITING = IN_MODIFY | IN_CLOSE_WRITE | IN_DELETE_SELF | IN_MOVE_SELF;
    struct program_file *file = &files->of[files->count++];
    *file =
        (struct program_file){word, inotify_add_watch(files->watcher, path, WRITING), strdup(path)};
    return file->path || rf_out_of_memory(error);
}

bool rf_watch_program_files(const char *command, struct program_files *files, riffle_error *error)
{
    char folder[PATH_MAX] = ".", name[PATH_MAX], real[PATH_MAX];
    struct text before = {command, command}, word;
    *files =
        (struct program_files){FNV_64.basis, .watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    for (int number = 1; rf_next_shell_word(&command, &word); number++, before = word) {
        const bool may_be_path = !is_word(before, ">") && !rf_value_in_word(word) &&
                                 expand(word, name) && !may_hold_secrets(before, name);
        if (may_be_path && is_word(before, "cd") &&
            find_in(folder, strlen(folder), name, S_IFDIR, real)) {
            memcpy(folder, real, sizeof folder);
        } else if (may_be_path && files->count < MAX_PROGRAM_FILES &&
                   find_file(folder, name, real) && !belongs_to_system(real)) {
            if (!add_file(files, number, real, error))
                return false;
            /* The name of an option still counts. */
            const char *sign = *word.start == '-' ? memchr(word.start, '=', text_size(word)) : NULL;
            files->other_words = fnv_add(FNV_64, files->other_words, word.start,
                                         sign ? (size_t)(sign - word.start) : 0);
        } else {
            files->other_words = fnv_add(FNV_64, files->other_words, word.start, text_size(word));
        }
        files->other_words = fnv_add(FNV_64, files->other_words, "", 1);
    }
    return true;
}

static bool hash_file(const char *path, riffle_stop stop, uint64_t *hash)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char chunk[BUFSIZ];
    *hash = FNV_64.basis;
    while (!feof(file) && !ferror(file) && !must_stop(stop))
        *hash = fnv_add(FNV_64, *hash, chunk, fread(chunk, 1, sizeof chunk, file));
    const bool is_whole = feof(file);
    fclose(file);
    return is_whole;
}

json_t *rf_hash_program_files(struct program_files *files, bool only_code, riffle_stop stop)
{
    struct program_file *end = files->of + files->count;
    /* An event of a file has no name after it. */
    for (struct inotify_event event; read(files->watcher, &event, sizeof event) > 0;)
        for (struct program_file *file = files->of; file < end; file++)
            file->word = file->watch == event.wd ? 0 : file->word;
    json_t *hashes = json_object();
    for (const struct program_file *file = files->of; file < end; file++) {
        char word[16];
        uint64_t hash;
        snprintf(word, sizeof word, "%d", file->word);
        const bool is_code = file == files->of || access(file->path, X_OK) == 0;
        if (file->word && (is_code || !only_code) && hash_file(file->path, stop, &hash))
            rf_set(&hashes, word, json_sprintf("%016" PRIx64, hash));
    }
    return hashes;
}

void rf_close_program_files(struct program_files *files)
{
    for (int i = 0; i < files->count; i++)
        free(files->of[i].path);
    if (files->watcher >= 0)
        close(files->watcher);
}
