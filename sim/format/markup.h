/* Text in HTML and SVG. */
#pragma once

#include "text/output.h"

/* Whatever it holds, it stays text: in an element, or in a quoted attribute. A character that XML
 * forbids, or that is unseen, becomes U+FFFD. */
void rf_put_escaped(struct output *output, const char *text);

/* For text that must be copied exactly. It replaces nothing, so it suits only HTML. */
void rf_put_escaped_byte(struct output *output, char byte);

/* <tag>text</tag> */
void rf_put_element(struct output *output, const char *tag, const char *text);
