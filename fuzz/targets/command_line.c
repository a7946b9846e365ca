/* Any lines as a command's arguments: they are read within range, or refused with a message. */
#include "allocations.h"
#include "commands.h"
#include "typed.h"

static bool is_opposite_given(const riffle_settings *settings, const char *flag)
{
    struct typed negated = {""};
    type(&negated, "no-%s", flag);
    const char *opposite = strncmp(flag, "no-", 3) == 0 ? flag + 3 : negated.text;
    return riffle_is_set(settings, opposite) && riffle_get_whole(settings, opposite) == 1;
}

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
        else if (setting->type == RIFFLE_SETTING_NUMBER || setting->type == RIFFLE_SETTING_INTEGER)
            REQUIRE(number >= setting->lowest && number <= setting->highest);
        else if (setting->type == RIFFLE_SETTING_CHOICE)
            REQUIRE(whole < (uint64_t)setting->choice_count);
        else if (setting->argument)
            REQUIRE(*option_text(arguments, setting->name) != 0);
        else
            REQUIRE(whole == 1 || (whole == 0 && is_opposite_given(settings, setting->name)));
    }
}

static const char *past_notes(const char *said)
{
    static const char NOTE[] = "riffle: note: ";
    while (strncmp(said, NOTE, strlen(NOTE)) == 0)
        said = strchr(said, '\n') + 1;
    return said;
}

static bool read_as(const char *command, int argc, const char **argv, int allocations)
{
    struct capture said;
    struct arguments arguments;
    FILE *real_stderr = stderr;
    open_capture(&said);
    stderr = said.stream;
    fail_allocation_after(allocations);
    bool is_read = read_arguments(command, argc, argv, &arguments);
    REQUIRE(!stop_failing_allocations() || !is_read);
    stderr = real_stderr;
    close_capture(&said);

    REQUIRE(is_read == !*past_notes(said.bytes));
    REQUIRE(!strpbrk(said.bytes, "\a\b\r\033\177"));
    if (is_read)
        require_in_range(command, &arguments, argc);
    free_arguments(&arguments);
    free(said.bytes);
    return is_read;
}

/* As --exposed becomes --expose. */
static bool is_another_if_cut(const char *command, const char *name)
{
    const riffle_setting *other;
    FOR_EACH_OPTION (other, command)
        if (strlen(other->name) + 1 == strlen(name) &&
            strncmp(other->name, name, strlen(other->name)) == 0)
            return true;
    return false;
}

/* An option is taken only in full, and with a value just if it needs one. */
static void require_option_read(const char *command, struct picker *picker)
{
    const riffle_setting *setting;
    for (size_t position = (size_t)pick(picker, 48);
         !(setting = riffle_setting_at(command, position));)
        position /= 2;
    const char *value = setting->choice_count ? *setting->choices : setting->usual;
    const bool is_cut = !pick(picker, 4) && !is_another_if_cut(command, setting->name),
               has_value = pick(picker, 2);
    struct typed word = {""};
    type(&word, "--%.*s", (int)strlen(setting->name) - is_cut, setting->name);
    if (has_value)
        type(&word, "=%s", value ? value : "1");
    const bool is_read = read_as(command, 2, (const char *[]){"riffle", word.text, NULL}, -1);
    const bool is_flag = !setting->argument;
    if (is_cut || (is_flag == has_value && !(is_flag && setting->is_rule)))
        REQUIRE_FOR(word.text, !is_read);
    else if (is_flag || setting->choice_count)
        REQUIRE_FOR(word.text, is_read);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size), *rest = text;
    const char *argv[16] = {"riffle"};
    int argc = 1;
    while (argc < COUNT_OF(argv) - 1 && rest)
        argv[argc++] = strsep(&rest, "\n");

    struct picker picker = start_picking(data, size);
    picker.input.size = 0;
    int commands = 0;
    while (COMMANDS[commands].name)
        commands++;
    const char *command = COMMANDS[pick(&picker, commands)].name;
    if (pick(&picker, 4))
        read_as(command, argc, argv, pick(&picker, 200));
    else
        require_option_read(command, &picker);
    free(text);
    return 0;
}
