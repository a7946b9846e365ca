/* Wrapping words into lines. */
#include "text/wrap.h"

#include "text/printable.h"

#include <string.h>

void rf_put_wrapped(struct output *output, const char *text, struct margins margins)
{
    for (int column = margins.column; *text; text += *text == ' ') {
        struct text word = {text, text + strcspn(text, " ")};
        if (strncmp(word.end, " ± ", strlen(" ± ")) == 0)
            word.end += strlen(" ± ") + strcspn(word.end + strlen(" ± "), " ");
        const int width = rf_visible_width(word);
        if (column > margins.indent && column + 1 + width > margins.width) {
            rf_put(output, "\n", 1);
            column = 0;
        }
        const int gap = column < margins.indent ? margins.indent - column : column > 0;
        rf_print(output, "%*s", gap, "");
        rf_put_visible(output, word);
        column += gap + width;
        text = word.end;
    }
    rf_put(output, "\n", 1);
}
