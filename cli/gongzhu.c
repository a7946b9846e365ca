/* The Gongzhu commands that deal, play and simulate. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "stream.h"
#include "study.h"

#include <riffle/riffle.h>
#include <strings.h>

static bool deal(const struct stream *stream, riffle_error *error)
{
    riffle_gongzhu_deal_options options = {sizeof options, stream->output, stream->seed,
                                           stream->first, stream->packs};
    return riffle_gongzhu_deal(&options, error);
}

int gongzhu_deal(const struct arguments *arguments)
{
    return run_stream(deal, arguments);
}

static riffle_gongzhu_options table_of(const struct arguments *arguments, const struct words *names)
{
    return (riffle_gongzhu_options){.size = sizeof(riffle_gongzhu_options),
                                    .strategies = (const char *const *)names->word,
                                    .strategy_count = names->count,
                                    .scoring = arguments->value[OPTION_SCORING].text,
                                    .lead = arguments->value[OPTION_LEAD].text,
                                    .teams = arguments->value[OPTION_TEAMS].given,
                                    .timeout = arguments->value[OPTION_TIMEOUT].fraction};
}

static bool has_player(const struct words *names, const char *start, size_t length)
{
    for (int i = 0; i < names->count; i++)
        if (strncasecmp(names->word[i], start, length) == 0)
            return true;
    return false;
}

static bool play(const struct stream *stream, riffle_error *error)
{
    const struct option_value *value = stream->arguments->value;
    riffle_gongzhu_options table = table_of(stream->arguments, &stream->arguments->strategies);
    riffle_gongzhu_play_options options = {sizeof options,
                                           stream->output,
                                           stream->seed,
                                           stream->first,
                                           stream->packs,
                                           value[OPTION_DEALS].text,
                                           value[OPTION_EXPLAIN].given,
                                           WHEN_INTERRUPTED};
    return riffle_gongzhu_play(&table, &options, error);
}

int gongzhu_play(const struct arguments *arguments)
{
    if (arguments->value[OPTION_DEALS].given &&
        (arguments->value[OPTION_PACKS].given || arguments->value[OPTION_SHARD].given)) {
        say("--deals plays the whole file, so it cannot go with --packs or --shard");
        return EXIT_BAD_USAGE;
    }
    return run_stream(play, arguments);
}

static int study(riffle_study *(*new_study)(const riffle_gongzhu_options *, riffle_error *),
                 const struct arguments *arguments, const struct words *names)
{
    riffle_gongzhu_options table = table_of(arguments, names);
    riffle_error error;
    riffle_study *made = new_study(&table, &error);
    bool is_slow = has_player(names, "exec:", 5) || has_player(names, "search", 6);
    return made ? run_study(made, arguments, is_slow ? 200 : 1000000) : fail(&error);
}

int gongzhu_sim(const struct arguments *arguments)
{
    return study(riffle_gongzhu_sim_new, arguments, &arguments->strategies);
}

int gongzhu_compare(const struct arguments *arguments)
{
    return study(riffle_gongzhu_compare_new, arguments, &arguments->operands);
}
