/* Any bytes as a player's command: hiding its values twice changes nothing more, and a value of any
 * bytes, once it is quoted, leaves no trace. */
#include "fuzz.h"
#include "settings/players.h"
#include "settings/shell_command.h"

static void require_no_trace(const char *value, bool is_in_single_quotes)
{
    char *command = malloc(4 * strlen(value) + sizeof "env KEY='' ./p"),
         *end = stpcpy(command, is_in_single_quotes ? "env KEY='" : "env KEY=\"");
    for (; *value; value++) {
        if (is_in_single_quotes ? *value == '\'' : strchr("\"\\$`", *value) != NULL)
            end = stpcpy(end, is_in_single_quotes ? "'\\'" : "\\");
        *end++ = *value;
    }
    stpcpy(end, is_in_single_quotes ? "' ./p" : "\" ./p");
    char *hidden = rf_hide_values(command);
    REQUIRE(strcmp(hidden, "env KEY=${KEY?} ./p") == 0);
    free(hidden);
    free(command);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size), *hidden = rf_hide_values(text),
         *again = rf_hide_values(hidden);
    REQUIRE(strcmp(hidden, again) == 0);
    REQUIRE(strchr(text, '=') || strcmp(hidden, text) == 0);
    require_no_trace(text, true);
    require_no_trace(text, false);

    json_t *typed = json_pack("[o s]", json_string_nocheck(text), "exec:KEY=1 ./p"),
           *shown = rf_shown_players(typed), *reread = rf_shown_players(shown);
    REQUIRE(json_equal(shown, reread));
    json_decref(typed);
    json_decref(shown);
    json_decref(reread);
    free(text);
    free(hidden);
    free(again);
    return 0;
}
