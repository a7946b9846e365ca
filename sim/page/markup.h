/* Text in HTML and SVG. */
#pragma once

#include "text/output.h"

/* Whatever it holds, it stays text: in an element, or in a quoted attribute. */
void rf_put_escaped(struct output *output, const char *text);

/* <tag>text</tag> */
void rf_put_element(struct output *output, const char *tag, const char *text);
