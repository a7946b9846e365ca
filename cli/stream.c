/* The commands that write text for a range of packs as they go. */
#include "stream.h"

#include "interrupt.h"
#include "messages.h"
#include "results.h"
#include "study.h"

#include <inttypes.h>
#include <riffle/file.h>

static bool write_until_interrupted(void *context, const char *bytes, size_t size)
{
    const riffle_writer *writer = context;
    return !interrupted() && writer->write(writer->context, bytes, size);
}

int run_stream(write_stream_fn *write_stream, const struct arguments *arguments)
{
    const struct option_value *value = arguments->value;
    const char *path = output_path(arguments);
    riffle_writer writer = STANDARD_OUTPUT;
    struct stream stream = {arguments,
                            {write_until_interrupted, &writer},
                            .first = value[OPTION_FIRST].count,
                            .packs = value[OPTION_PACKS].given ? value[OPTION_PACKS].count : 1};
    riffle_error error, unwritten;
    riffle_file *file = NULL;
    if (!overwrites_nothing(arguments, false, &error) ||
        !choose_seed(arguments, &stream.seed, &error) ||
        (value[OPTION_SHARD].given &&
         !riffle_shard(value[OPTION_SHARD].count, value[OPTION_SHARD].parts, &stream.first,
                       &stream.packs, &error)) ||
        (path && !(file = riffle_file_new(path, &error))))
        return fail(&error);
    if (!value[OPTION_SEED].given)
        say("seed %" PRIu64, stream.seed);
    if (file) {
        writer = riffle_file_writer(file);
        catch_interrupts();
    }

    bool is_written = write_stream(&stream, &error);
    int status = interrupted();
    if (status && file)
        say("interrupted: %s was not written", path);
    else if (!status && file &&
             !(is_written ? riffle_file_commit(file, &unwritten)
                          : riffle_file_is_sound(file, &unwritten)))
        status = fail(&unwritten);
    else if (!status && !is_written)
        status = fail(&error);
    riffle_file_free(file);
    return status;
}
