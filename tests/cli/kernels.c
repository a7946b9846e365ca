/* Every study gives one result on every kernel, wherever in a block its last pack falls. */
#include "casino/shoe/shoes.h"
#include "support/shell.h"
#include "support/test.h"

static void assert_kernels_agree(const char *study, int block)
{
    for (int packs = block + 1; packs >= block - 1; packs -= (int)case_step()) {
        FOR_EACH_KERNEL (kernel) {
            const char *id = rf_kernel_id(kernel);
            struct ran ran = shell("riffle %s --seed 1 --packs %d --kernel %s --output %s.json",
                                   study, packs, id, id);
            if (ran.status)
                fail_msg("%s, %d packs, on %s: %s", study, packs, id, ran.err);
        }
        /* One jq serves them all, since it is slower to start than a run is to finish. */
        struct ran ran =
            shell("jq -r --slurpfile first portable.json 'def text: del(.run) | tojson;"
                  " select(text != ($first[0] | text)) | input_filename' *.json && rm *.json");
        if (ran.status || *ran.out)
            fail_msg("%s, %d packs, differs in %s%s", study, packs, ran.out, ran.err);
    }
}

TEST(one_pack_under_on_and_over_a_block)
{
    assert_kernels_agree("blackjack sim --players 2 --detail", BLOCK_PACKS);
    assert_kernels_agree("blackjack compare stick:15 stick:15/18", BLOCK_PACKS);
    assert_kernels_agree("gongzhu compare heuristic random", BLOCK_PACKS);
    assert_kernels_agree("gongzhu sim", BLOCK_PACKS);
    assert_kernels_agree("casino sim --strategy stick:17 --no-variance-reduction", SHOE_LANES);
    assert_kernels_agree(
        "casino sim --strategy stick:17 --count hi-lo --indices both --no-variance-reduction",
        SHOE_LANES);
}

/* A vector holds 2, 4 or 8 deals, and a search plays 16 samples together. */
TEST(a_search_may_leave_lanes_empty)
{
    assert_kernels_agree("gongzhu sim --strategy search:17", 2);
}
