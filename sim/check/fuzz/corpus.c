/* The inputs that are kept between runs. An engine works on copies, so it can harm none. */
#include "check/fuzz/corpus.h"

#include "core/fnv.h"
#include "settings/input_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool find_usual_folder(struct corpus *corpus, const char *source, riffle_error *error)
{
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    const bool has_cache = cache && *cache == '/';
    char whole[PATH_MAX], name[NAME_SIZE];
    if (!(has_cache || (home && *home)) || !realpath(source, whole))
        return rf_fail(error, RIFFLE_BAD_SETTING, "there is no cache folder, so give --corpus");
    snprintf(name, sizeof name, "%sriffle/%s/%.64s-%08" PRIx32, has_cache ? "" : ".cache/",
             corpus->problem->game, strrchr(whole, '/') + 1,
             (uint32_t)fnv_of(FNV_32, whole, strlen(whole)));
    corpus->folder = rf_path_in(has_cache ? cache : home, name);
    return true;
}

bool rf_open_corpus(struct corpus *corpus, const char *source, riffle_error *error)
{
    const char *named = riffle_get_text(corpus->settings, "corpus", 0);
    if (named)
        snprintf(corpus->folder.text, sizeof corpus->folder.text, "%s", named);
    return (named || find_usual_folder(corpus, source, error)) &&
           rf_make_folder(corpus->folder.text, error) &&
           (access(corpus->folder.text, W_OK) == 0 ||
            rf_fail(error, RIFFLE_IO_FAILED, "cannot write in %.512s", corpus->folder.text));
}

static bool add_file(struct corpus *corpus, struct batch_of_cases batch, riffle_error *error)
{
    struct buffer input = {0};
    rf_write_input(batch, &input);
    if (corpus->is_for_engine && !input.failed)
        input.size -= strlen(batch.problem->terminator);
    char name[32];
    snprintf(name, sizeof name, "%016" PRIx64 ".in", fnv_of(FNV_64, input.bytes, input.size));
    const struct path path = rf_path_in(corpus->folder.text, name);
    const bool is_new = access(path.text, F_OK) != 0,
               is_kept = input.failed
                             ? rf_out_of_memory(error)
                             : !is_new || rf_write_scratch(path.text, text_of(&input), error);
    corpus->files += is_kept && is_new;
    free(input.bytes);
    return is_kept;
}

bool rf_keep_input(struct corpus *corpus, struct text bytes, riffle_error *error)
{
    struct buffer cases = {0};
    const struct batch_of_cases batch =
        rf_mend_cases(corpus->problem, corpus->settings, bytes, MOST_CASES_A_RUN, &cases);
    const bool is_kept = cases.failed ? rf_out_of_memory(error) : add_file(corpus, batch, error);
    free(cases.bytes);
    return is_kept;
}

static bool keep_file(void *corpus, const char *path, const char *name, riffle_error *error)
{
    struct stat status;
    size_t size;
    if (*name == '.' || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    char *bytes = rf_read_file(path, LONGEST_ENGINE_INPUT - 1, &size, error);
    const bool is_kept = bytes && rf_keep_input(corpus, (struct text){bytes, bytes + size}, error);
    free(bytes);
    return is_kept;
}

bool rf_keep_finds(struct corpus *corpus, const struct path *finds, riffle_error *error)
{
    return access(finds->text, F_OK) != 0 ||
           rf_for_each_entry(finds->text, keep_file, corpus, error);
}

/* An engine shares its time among its seeds, so it gets only a few of each kind. */
static bool add_corners(void *seeds, struct batch_of_cases batch, riffle_error *error)
{
    enum { FEW = 4 };
    struct batch_of_cases one = batch;
    one.count = 1;
    for (size_t i = 0; batch.count < LONGEST_BATCH && i < batch.count; i += 1 + batch.count / FEW) {
        one.cases = case_at(batch, i);
        if (!add_file(seeds, one, error))
            return false;
    }
    return true;
}

bool rf_lay_out_seeds(struct corpus *corpus, const struct path *scratch, riffle_error *error)
{
    struct corpus seeds = *corpus;
    seeds.is_for_engine = true;
    seeds.folder = rf_path_in(scratch->text, SEEDS_FOLDER);
    if (!rf_make_folder(seeds.folder.text, error) ||
        !rf_for_each_entry(corpus->folder.text, keep_file, &seeds, error))
        return false;
    corpus->files = seeds.files;
    return rf_for_each_corner(corpus->problem, add_corners, &seeds, error);
}
