/* A stored tally can be read by its named axes alone. */
#include "support/kinds.h"
#include "support/shell.h"
#include "support/test.h"

/* cells gives the start of each cell of a block, and sums the indices of all its sums. */
#define JQ                                                                                         \
    "jq -e 'def cells: reduce .by[] as $a ([.start]; [.[] + $a.stride * range($a.size)]) | .[];"   \
    " def variables: reduce .crossed[].size as $n (1; . * $n);"                                    \
    " def sums: cells + range(if .crossed == [] then 1 else variables * (variables + 3) / 2 end);" \
    " def block($name): .tally_axes[] | select(.block == $name);"                                  \
    " def at($i): .tallies[$i] | tonumber; "

SLOW_TEST(the_blocks_of_every_study_cover_each_sum_once)
{
    save_every_kind();
    assert_string_equal(output_of("for file in $(grep -l '\"tallies\"' kind-*.json); do " JQ
                                  "([.tally_axes[] | sums] | sort) == [range(.tallies | length)]' "
                                  "$file; done | uniq -c | tr -d ' '"),
                        "25true\n");
}

TEST(a_count_is_found_by_its_axis)
{
    output_of(
        "riffle casino sim --strategy stick:17 --count ko --shoes 500 --seed 1 --format json | " JQ
        "block(\"shoes\") as $b | .by_count[3] as $row | ($b.crossed | map(.axis)) == "
        "[\"strategy\", \"count\", \"variable\"]"
        " and at($b.start + 3 * ($row.count - $b.crossed[1].first)) == $row.rounds'");
}

TEST(the_seats_of_a_casino_are_tallied_apart_and_add_up)
{
    output_of("run='riffle casino sim --strategy stick:17 --players 3 --seed 1 --shoes 3';"
              "$run --explain | awk '/Net:/ {a += $2; b += $3; c += $4} END {print a, b, c}' >told;"
              "$run --format json | " JQ "block(\"seats\").start as $s | .format_version == 2 and"
              " [at($s + (0, 3, 6)) * 3] == [.rounds, .rounds, .rounds] and"
              " [at($s + (1, 4, 7)) / 2] == $told' --slurpfile told told");
}
