/* Any text makes well-formed XML. */
#include "format/markup.h"

#include "support/test.h"

#define REPLACED "\uFFFD"

static void assert_escaped(const char *text, const char *wanted)
{
    struct capture capture;
    struct output output;
    assert_true(rf_open_output(&output, open_capture(&capture), NULL));
    rf_put_escaped(&output, text);
    assert_true(rf_finish_output(&output, NULL));
    close_capture(&capture);
    assert_string_equal(capture.bytes, wanted);
    free(capture.bytes);
}

TEST(the_ends_of_every_range_that_xml_allows_are_kept)
{
    static const char ENDS[] = "\t\n\r ~\xC2\xA0\xDF\xBF\xE0\xA0\x80\xED\x9F\xBF\xEE\x80\x80"
                               "\xEF\xBF\xBD\xF0\x90\x80\x80\xF4\x8F\xBF\xBF";
    assert_escaped(ENDS, ENDS);
    assert_escaped("<&>\"'", "&#60;&#38;&#62;&#34;&#39;");
}

TEST(every_character_that_xml_forbids_is_replaced)
{
    for (int control = 1; control < ' '; control++)
        if (!strchr("\t\n\r", control))
            assert_escaped((char[]){(char)control, '\0'}, REPLACED);
    assert_escaped("\xEF\xBF\xBE-\xEF\xBF\xBF", REPLACED "-" REPLACED);
    assert_escaped("\xED\xA0\x80-\xED\xBF\xBF", REPLACED "-" REPLACED); /* surrogates */
    assert_escaped("\xF4\x90\x80\x80", REPLACED);                       /* past Unicode */
}

TEST(what_is_not_utf8_is_replaced)
{
    assert_escaped("x\xE2\x82", "x" REPLACED);
    assert_escaped("\xC3<", REPLACED "&#60;");
    assert_escaped("\x80-\xFF", REPLACED "-" REPLACED);
    assert_escaped("\xC0\xBC", REPLACED); /* '<', too long */
}

TEST(what_cannot_be_seen_is_replaced_unless_a_script_needs_it)
{
    assert_escaped("\x7F-\xC2\x80", REPLACED "-" REPLACED);
    assert_escaped("a\u202Ez\u202C\u2028", "a" REPLACED "z" REPLACED REPLACED);
    assert_escaped("\u06CC\u200C\u062E", "\u06CC\u200C\u062E");
}
