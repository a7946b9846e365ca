/* The commands that write text for a range of packs as they go. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "results.h"

#include <inttypes.h>
#include <riffle/riffle.h>

struct stream {
    const struct arguments *arguments;
    const riffle_study *study; /* if it is replayed */
    riffle_run_options run;
    riffle_writer output;
};

typedef bool write_stream_fn(const struct stream *stream, riffle_error *error);

static bool write_until_interrupted(void *context, const char *bytes, size_t size)
{
    const riffle_writer *writer = context;
    return !interrupted() && writer->write(writer->context, bytes, size);
}

static int run_stream(write_stream_fn *write_stream, const struct arguments *arguments,
                      const riffle_study *study)
{
    const char *path = output_path(arguments);
    riffle_writer writer = STANDARD_OUTPUT;
    struct stream stream = {arguments,
                            study,
                            {sizeof stream.run, .stop = WHEN_INTERRUPTED},
                            {write_until_interrupted, &writer}};
    riffle_run_options *run = &stream.run;
    riffle_error error, unwritten;
    riffle_file *file = NULL;
    if (!overwrites_nothing(arguments, false, &error) ||
        !riffle_run_options_of(arguments->settings, NULL, run, &error) ||
        (run->shards && !riffle_shard(run->shard, run->shards, &run->first, &run->packs, &error)) ||
        (path && !(file = riffle_file_new(path, &error))))
        return fail(&error);
    run->shards = 0;
    if (!has_option(arguments, "seed"))
        say("seed %" PRIu64, run->seed);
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

static bool deal_blackjack(const struct stream *stream, riffle_error *error)
{
    riffle_blackjack_deal_options options = {
        sizeof options,    stream->output,
        stream->run.seed,  stream->run.first,
        stream->run.packs, (int)riffle_get_whole(stream->arguments->settings, "players")};
    return riffle_blackjack_deal(&options, error);
}

int blackjack_deal(const struct arguments *arguments)
{
    return run_stream(deal_blackjack, arguments, NULL);
}

static bool deal_gongzhu(const struct stream *stream, riffle_error *error)
{
    riffle_gongzhu_deal_options options = {sizeof options, stream->output, stream->run.seed,
                                           stream->run.first, stream->run.packs};
    return riffle_gongzhu_deal(&options, error);
}

int gongzhu_deal(const struct arguments *arguments)
{
    return run_stream(deal_gongzhu, arguments, NULL);
}

static bool replay_packs(const struct stream *stream, riffle_error *error)
{
    return riffle_replay(stream->study, &stream->run, stream->output, error);
}

int replay(const struct arguments *arguments)
{
    riffle_error error;
    riffle_study *study = riffle_study_new(arguments->settings, &error);
    if (study && riffle_study_note(study))
        say("note: %s", riffle_study_note(study));
    const int status = study ? run_stream(replay_packs, arguments, study) : fail(&error);
    riffle_study_free(study);
    return status;
}
