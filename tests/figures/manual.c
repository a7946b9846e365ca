/* The README and the manual show what riffle prints. */
#include "support/shell.h"
#include "support/test.h"

/* A line of "..." stands for any lines. */
static bool matches(const char *shown, const char *printed)
{
    if (!*shown)
        return !*printed;
    const size_t length = strcspn(shown, "\n") + 1;
    if (strncmp(shown, "...\n", length) != 0)
        return strncmp(shown, printed, length) == 0 && matches(shown + length, printed + length);
    while (!matches(shown + length, printed)) {
        printed = strchr(printed, '\n');
        if (!printed++)
            return false;
    }
    return true;
}

/* Runs each "$ command" of a console block. Returns how many there were. */
static int run_block(char *block)
{
    int commands = 0;
    for (char *next; block; block = next, commands++) {
        char *shown = strchr(block, '\n') + 1;
        next = strstr(shown - 1, "\n$ ");
        char *command = strndup(block + strlen("$ "), (size_t)(shown - block) - strlen("$ \n"));
        shown = next ? strndup(shown, (size_t)(++next - shown)) : strdup(shown);
        const char *printed = output_of(command);
        if (!matches(shown, printed))
            fail_msg("%s\nis shown with other output than this:\n%s", command, printed);
        free(command);
        free(shown);
    }
    return commands;
}

TEST(every_console_block_shows_what_its_commands_print)
{
    static const char OPENING[] = "```console\n";
    char *manual = strdup(output_of("cat \"$SOURCE/README.md\" \"$SOURCE\"/docs/*.md"));
    output_of("ln -s \"$SOURCE/examples\" .");
    int commands = 0;
    for (char *block = manual, *end; (block = strstr(block, OPENING)); block = end + 1) {
        block += strlen(OPENING);
        end = strstr(block, "```");
        *end = '\0';
        commands += run_block(block);
    }
    assert_true(commands >= 10);
    free(manual);
}

TEST(the_picture_is_what_the_readme_says_made_it)
{
    output_of("mkdir docs && grep -o 'riffle [^`]*docs/count.svg' \"$SOURCE/README.md\" | sh &&"
              " cmp docs/count.svg \"$SOURCE/docs/count.svg\"");
}

TEST(every_link_leads_to_a_file_and_a_heading)
{
    assert_string_equal(
        output_of(
            "cd \"$SOURCE\"; for page in README.md docs/*.md; do"
            " grep -o '](.[^):]*)' $page | tr -d '])(' | while IFS='#' read -r file heading; do"
            " target=$(dirname $page)/${file:-$(basename $page)}; [ -e $target ] && { [ -z "
            "\"$heading\" ] ||"
            " grep -qiE \"^#+ \\`?$(echo $heading | sed 's/-/[^a-z]+/g')\\`?$\" $target; } ||"
            " echo $page: $file $heading; done; done"),
        "");
}
