/* Pages in headless Chromium. */
#include "support/kinds.h"
#include "support/shell.h"
#include "support/test.h"

/* Its sandbox refuses to start for root. */
#define CHROMIUM                                                                                   \
    "chromium --headless --disable-gpu --no-first-run --disable-background-networking"             \
    " --disable-component-update --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile"  \
    " $([ $(id -u) != 0 ] || echo --no-sandbox) "

static void write_page(void)
{
    save_every_kind();
    save_hostile_names();
    output_of("riffle report kind-*.json names-*.json --output page.html");
}

TEST(on_a_phone_and_a_desktop_nothing_overflows_overlaps_or_runs)
{
    write_page();
    const char *findings = output_of(
        "cp \"$SOURCE/tests/tools/probe.html\" . && " CHROMIUM "--allow-file-access-from-files"
        " --dump-dom \"file://$PWD/probe.html\" | sed -n '/^<pre id=\"findings\">/,/^<\\/pre>/p'");
    assert_string_equal(findings, "<pre id=\"findings\">Findings:\n"
                                  "360 pixels: 35 results, up to 5 columns\n"
                                  "1024 pixels: 35 results, up to 9 columns\n"
                                  "1400 pixels: 35 results, up to 9 columns\n</pre>\n");
}

TEST(the_longest_card_prints_on_one_sheet)
{
    const char *sheet =
        output_of("riffle casino sim --game spanish-21 --count hi-lo --indices top:18 --spread "
                  "1-12 --seed 1 --output card.html && " CHROMIUM
                  "--no-pdf-header-footer --print-to-pdf=card.pdf \"file://$PWD/card.html\" && "
                  "pdftotext card.pdf - | awk -v RS='\\f' '/^A card to print/' | tr '\\n' ' '");
    assert_contains(sheet, "S17/doubled");
    assert_contains(sheet, "R is a rescue");
    assert_contains(sheet, "The ramp");
    assert_contains(sheet, "Index plays");
}

TEST(a_page_prints_with_its_finding_its_plots_and_its_command)
{
    save_every_kind();
    const char *text =
        output_of("riffle report kind-4.json kind-6.json --output print.html && " CHROMIUM
                  "--no-pdf-header-footer --print-to-pdf=print.pdf \"file://$PWD/print.html\" && "
                  "pdftotext print.pdf -");
    assert_contains(text, "stick:14");
    assert_contains(text, "\fThe best chart for margin");
    assert_contains(text, "H13-16");
    assert_contains(text, "riffle blackjack solve --objective margin");
}
