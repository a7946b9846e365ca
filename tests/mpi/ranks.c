/* riffle-mpi on one machine. */
#include "support/shell.h"
#include "support/test.h"

#define MPIRUN                                                                                     \
    "timeout 100 mpirun --allow-run-as-root --oversubscribe --bind-to none --quiet --mca pml ob1 " \
    "--mca oob_tcp_if_include lo --mca btl_tcp_if_include lo"
#define SHARED MPIRUN " --mca btl self,vader --mca btl_vader_single_copy_mechanism none"
#define STUDY " blackjack compare stick:16 best --seed 1 --threads 2 --format json"
#define BARE " | jq 'del(.run)'"

TEST(any_ranks_and_transport_give_the_result_of_one_process)
{
    output_of("riffle" STUDY " --precision 0.002" BARE " >one; for ranks in 1 2 3; do " SHARED
              " -n $ranks riffle-mpi" STUDY " --precision 0.002" BARE
              " | cmp - one || exit; done;" MPIRUN " --mca btl self,tcp -n 3 riffle-mpi" STUDY
              " --precision 0.002" BARE " | cmp - one");
    output_of("riffle gongzhu sim --seed 1 --packs 2 >one;" SHARED
              " -n 3 riffle-mpi gongzhu sim --seed 1 --packs 2 | cmp - one");
}

TEST(a_run_resumes_on_another_number_of_ranks_with_one_drawn_seed)
{
    output_of("run='blackjack sim --checkpoint c.json --format json';" SHARED
              " -n 3 riffle-mpi $run --packs 30001 &&" SHARED
              " -n 2 riffle-mpi $run --precision 0.001" BARE
              " >spread && riffle blackjack sim --precision 0.001 --format json"
              " --seed $(jq -r .seed c.json)" BARE " | cmp - spread");
}

static void assert_one_message(const char *command, int status, const char *message)
{
    struct ran ran = shell("%s", command);
    assert_int_equal(ran.status, status);
    assert_contains(ran.err, message);
    assert_null(strstr(strstr(ran.err, "riffle: ") + 1, "riffle: "));
    assert_string_equal(ran.out, "");
}

TEST(a_failure_on_any_rank_ends_all_with_one_message)
{
#define APART(arguments)                                                                           \
    SHARED " -n 1 --wdir a riffle-mpi " arguments " : -n 2 --wdir b riffle-mpi " arguments
    output_of("mkdir a b; riffle blackjack solve --chart a/only.csv; tee a/other.csv <a/only.csv | "
              "sed s/,S/,H/ "
              ">b/other.csv; cp \"$SOURCE/examples/lowest-card.sh\" a/p");
    assert_one_message(SHARED " -n 3 riffle-mpi blackjack sim --strategy stick:0", 2,
                       "not a strategy");
    assert_one_message(SHARED " -n 3 riffle-mpi blackjack sim --output nowhere/r", 1,
                       "cannot write");
    assert_one_message(APART("blackjack sim --seed 1 --strategy only.csv"), 1,
                       "rank 1: cannot read only.csv");
    assert_one_message(APART("blackjack sim --seed 1 --strategy other.csv"), 1,
                       "rank 1: its settings or charts differ");
    assert_one_message(APART("gongzhu sim --seed 1 --strategy exec:./p --threads 1"), 1,
                       "or its players' files do");
}

/* Each rank runs under xargs, which tells a death by a signal from an exit. */
TEST(a_signal_to_any_rank_has_rank_0_save_and_all_die_of_it)
{
    struct ran ran = shell(
        "for rank in 0 1; do rm -f s.json cut.json; LC_ALL=C " SHARED " -n 2 sh -c 'xargs \"$@\""
        " </dev/null; :' sh sh -c 'echo $$ >pid-$OMPI_COMM_WORLD_RANK; exec riffle-mpi blackjack "
        "sim"
        " --packs 1e13 --threads 1 --checkpoint s.json --output cut.json' 2>err &"
        "await '[ -f s.json ]'; kill $(cat pid-$rank); wait;"
        "jq .run.partial cut.json; grep -c 'terminated by signal 15' err; done");
    assert_string_equal(ran.out, "true\n2\ntrue\n2\n");
}

TEST(only_rank_0_prints_and_plain_riffle_has_no_mpi)
{
    assert_string_equal(output_of(SHARED " -n 3 riffle-mpi blackjack deal --seed 1 | wc -l"),
                        "3\n");
    output_of(
        "ldd $(command -v riffle-mpi) | grep libmpi && ! ldd $(command -v riffle) | grep libmpi");
}
