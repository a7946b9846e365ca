/* What a reader is shown of any bytes, and how wide it is. */
#include "support/test.h"
#include "text/printable.h"
#include "text/wrap.h"

static struct text whole(const char *text)
{
    return (struct text){text, text + strlen(text)};
}

static const char *visible(const char *text)
{
    static char shown[256];
    return rf_visible(text, strlen(text), shown);
}

static char *encode(uint32_t code, char *to)
{
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *to++ = (char)(more ? 0xFF80 >> more | code >> 6 * more : code);
    for (int i = more - 1; i >= 0; i--)
        *to++ = (char)(0x80 | (code >> 6 * i & 0x3F));
    return to;
}

TEST(controls_direction_marks_separators_and_fillers_are_escaped)
{
    static const uint32_t UNSEEN[][2] = {
        {0x01, 0x1F},     {0x7F, 0x9F},       {0xAD, 0xAD},      {0x61C, 0x61C},   {0x115F, 0x1160},
        {0x180E, 0x180E}, {0x200B, 0x200B},   {0x200E, 0x200F},  {0x2028, 0x202E}, {0x2060, 0x206F},
        {0x3164, 0x3164}, {0xD800, 0xD800},   {0xFEFF, 0xFEFF},  {0xFFA0, 0xFFA0}, {0xFFF9, 0xFFFB},
        {0xFFFE, 0xFFFF}, {0x1D173, 0x1D17A}, {0xE0000, 0xE007F}};
    for (int i = 0; i < COUNT_OF(UNSEEN); i++)
        for (uint32_t code = UNSEEN[i][0]; code <= UNSEEN[i][1]; code++) {
            char text[16] = "é", wanted[32] = "é";
            const char *end = encode(code, text + strlen(text));
            for (const char *at = text + strlen("é"); at < end; at++)
                snprintf(wanted + strlen(wanted), ESCAPE_SIZE + 1, "\\x%02X", (uint8_t)*at);
            assert_string_equal(visible(text), wanted);
            assert_int_equal(rf_visible_width(whole(text)), strlen(wanted) - 1);
        }
}

TEST(joiners_and_selectors_are_kept_only_where_they_shape_a_character)
{
    static const char *const KEPT[] = {"\u0645\u06CC\u200C\u062E", "❤\uFE0F\u200D🔥", "葛\U000E0100",
                                       "e\u0301"};
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        assert_string_equal(visible(KEPT[i]), KEPT[i]);
    assert_string_equal(visible("0\u200D"), "0\\xE2\\x80\\x8D");
    assert_string_equal(visible("\uFE0F"), "\\xEF\\xB8\\x8F");
    assert_string_equal(visible("é\u200D\u200D"), "é\u200D\\xE2\\x80\\x8D");
}

TEST(what_is_not_utf8_is_escaped_and_what_follows_it_is_kept)
{
    assert_string_equal(visible("\xE6\x98明\xC0\xBC-\xFF"), "\\xE6\\x98明\\xC0\\xBC-\\xFF");
}

TEST(a_width_is_in_the_columns_of_a_terminal)
{
    assert_int_equal(rf_visible_width(whole("1.5% ± 0.1")), 10);
    assert_int_equal(rf_visible_width(whole("拱猪Ａ😀")), 8);
    assert_int_equal(rf_visible_width(whole("e\u0301")), 1);
    assert_int_equal(rf_visible_width(whole("\u1112\u1161\u11AB")), 2);
    assert_int_equal(rf_visible_width(whole("कि")), 2);
}

TEST(text_is_wrapped_by_its_width)
{
    struct capture capture;
    struct output output;
    assert_true(rf_open_output(&output, open_capture(&capture), NULL));
    rf_put_wrapped(&output, "明明 明明 e\u0301e\u0301e\u0301 b\033", (struct margins){.width = 8});
    assert_true(rf_finish_output(&output, NULL));
    close_capture(&capture);
    assert_string_equal(capture.bytes, "明明\n明明 e\u0301e\u0301e\u0301\nb\\x1B\n");
    free(capture.bytes);
}
