/* Any lines as a command's arguments: they are read within range, or refused with a message. */
#include "arguments.h"
#include "fuzz.h"

static void require_in_range(const struct arguments *arguments, int argc)
{
    REQUIRE(arguments->operands.count + arguments->strategies.count < argc);
    for (int option = 0; option < OPTION_COUNT; option++) {
        const struct option_form *form = &OPTIONS[option];
        const struct option_value *value = &arguments->value[option];
        REQUIRE((value->text != NULL) == (value->given && form->argument));
        if (value->given && form->reading == AS_COUNT)
            REQUIRE(value->count >= form->least && value->count <= form->most);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size), *rest = text;
    const char *argv[16] = {"riffle"};
    int argc = 1;
    while (argc < COUNT_OF(argv) - 1 && rest)
        argv[argc++] = strsep(&rest, "\n");

    struct capture said;
    struct arguments arguments;
    FILE *real_stderr = stderr;
    open_capture(&said);
    stderr = said.stream;
    bool is_read = read_arguments(UINT64_MAX, argc, argv, &arguments);
    stderr = real_stderr;
    close_capture(&said);

    REQUIRE(is_read == (said.size == 0));
    REQUIRE(!strpbrk(said.bytes, "\a\b\r\033\177"));
    if (is_read)
        require_in_range(&arguments, argc);
    free_arguments(&arguments);
    free(said.bytes);
    free(text);
    return 0;
}
