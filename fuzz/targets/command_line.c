/* Any lines as a command's arguments: they are read within range, or refused with a message. */
#include "commands.h"
#include "fuzz.h"

static void require_in_range(const char *command, const struct arguments *arguments, int argc)
{
    const riffle_settings *settings = arguments->settings;
    const riffle_setting *setting;
    REQUIRE(arguments->operand_count < argc && !arguments->operands[arguments->operand_count]);
    FOR_EACH_OPTION (setting, command) {
        const uint64_t whole = riffle_get_whole(settings, setting->name);
        const double number = riffle_get_number(settings, setting->name);
        if (!riffle_is_set(settings, setting->name))
            continue;
        if (setting->type == RIFFLE_SETTING_WHOLE)
            REQUIRE(whole >= setting->least && whole <= setting->most);
        else if (setting->type == RIFFLE_SETTING_NUMBER)
            REQUIRE(number >= setting->lowest && number <= setting->highest);
        else if (setting->type == RIFFLE_SETTING_CHOICE)
            REQUIRE(whole < (uint64_t)setting->choice_count);
        else
            REQUIRE(setting->argument ? *option_text(arguments, setting->name) != 0 : whole == 1);
    }
}

static void read_as(const char *command, int argc, const char **argv)
{
    struct capture said;
    struct arguments arguments;
    FILE *real_stderr = stderr;
    open_capture(&said);
    stderr = said.stream;
    bool is_read = read_arguments(command, argc, argv, &arguments);
    stderr = real_stderr;
    close_capture(&said);

    REQUIRE(is_read == (said.size == 0));
    REQUIRE(!strpbrk(said.bytes, "\a\b\r\033\177"));
    if (is_read)
        require_in_range(command, &arguments, argc);
    free_arguments(&arguments);
    free(said.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size), *rest = text;
    const char *argv[16] = {"riffle"};
    int argc = 1;
    while (argc < COUNT_OF(argv) - 1 && rest)
        argv[argc++] = strsep(&rest, "\n");

    for (const struct command *command = COMMANDS; command->name; command++)
        read_as(command->name, argc, argv);
    free(text);
    return 0;
}
