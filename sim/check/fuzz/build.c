/* Builds a user's sources twice over: as the program that they are, on which every failure is
 * confirmed, and with the driver as a fuzz target. */
#include "check/fuzz/build.h"

#include "run/workers.h"

#include <stdio.h>

static const struct tool CLANG = {"clang", "clang"}, OBJCOPY = {"objcopy", "binutils"};

#define SANITIZERS "-fsanitize=address,undefined"
#define CANNOT_LINK "the program does not link"

/* One of the two builds. They go side by side. */
struct build {
    const struct engine *engine; /* NULL for the plain program */
    const riffle_fuzz_options *options;
    const struct path *scratch;
    const char *name;
    struct words words;
    bool is_built;
    riffle_error error;
};

static bool run(struct build *build, struct tool tool, const char *blame, const char *folder)
{
    const struct path log =
        rf_path_in(build->scratch->text, build->engine ? "target.log" : "solution.log");
    return rf_run_tool(tool, &build->words, blame, &log, folder, build->options->stop,
                       &build->error);
}

static void add_path(struct build *build, const char *name)
{
    ADD_WORDS(&build->words, rf_path_in(build->scratch->text, name).text);
}

static void add_object(struct build *build, size_t source)
{
    rf_add_word(&build->words, "%s/%s-%zu.o", build->scratch->text, build->name, source);
}

static void add_objects(struct build *build)
{
    for (size_t i = 0; build->options->sources[i]; i++)
        add_object(build, i);
}

static void add_users_flags(struct build *build)
{
    ADD_WORDS(&build->words, "-Qunused-arguments", "-fno-color-diagnostics");
    rf_add_words(&build->words, build->options->flags);
}

static bool is_c(const char *source)
{
    const char *dot = strrchr(source, '.');
    return dot && strcmp(dot, ".c") == 0;
}

/* The optimiser can drop a faulty access, and only C++ is too slow without it. A variable that is
 * never set holds the same nonsense on every run. */
static bool compile(struct build *build, size_t index)
{
    struct words *words = &build->words;
    const char *source = build->options->sources[index];
    rf_add_words(words, build->engine ? build->engine->compile : (const char *[]){"clang", NULL});
    ADD_WORDS(words, SANITIZERS, "-fno-sanitize-recover=all", "-w", "-fPIE", "-DONLINE_JUDGE",
              "-ftrivial-auto-var-init=pattern", build->engine ? "-g0" : "-gline-tables-only");
    if (!is_c(source))
        ADD_WORDS(words, "-std=gnu++17", "-D_GLIBCXX_ASSERTIONS", build->engine ? "-O1" : "-O0");
    add_users_flags(build);
    ADD_WORDS(words, "-c", "-x", is_c(source) ? "c" : "c++");
    rf_add_word(words, "%s%s", *source == '/' ? "" : "./", source);
    ADD_WORDS(words, "-o");
    add_object(build, index);
    return run(build, build->engine ? build->engine->compiler : CLANG,
               "the program does not compile", "");
}

static bool link_as(struct build *build, struct tool tool)
{
    ADD_WORDS(&build->words, SANITIZERS, "-o");
    add_path(build, build->name);
    add_users_flags(build);
    return run(build, tool, CANNOT_LINK, "");
}

static bool link_plainly(struct build *build)
{
    ADD_WORDS(&build->words, "clang++");
    add_objects(build);
    return link_as(build, CLANG);
}

static bool compile_driver(struct build *build)
{
    static const struct {
        const char *name, *text;
    } FILES[] = {
#include "driver_files.inc"
    };
    for (int i = 0; i < COUNT_OF(FILES); i++)
        if (!rf_write_scratch(rf_path_in(build->scratch->text, FILES[i].name).text,
                              (struct text){FILES[i].text, strchr(FILES[i].text, '\0')},
                              &build->error))
            return false;
    ADD_WORDS(&build->words, "clang", "-O2", "-fPIC", "-fno-builtin", "-D_GNU_SOURCE",
              build->engine->driver_flag, "-c", "driver.c", "image.c", "mutator.c");
    if (!run(build, CLANG, "the driver does not compile", build->scratch->text))
        return false;
    ADD_WORDS(&build->words, "clang", "-shared", "mutator.o", "-o", MUTATOR);
    return run(build, CLANG, "the driver does not link", build->scratch->text);
}

/* The program's names become its own, so that one such as `read` cannot clash with the engine's. */
static bool link_target(struct build *build)
{
    struct words *words = &build->words;
    ADD_WORDS(words, "clang++", "-r", "-nostdlib", "-no-pie",
              "-Wl,-d,--force-group-allocation,-T,image.ld", "-o", "program.o");
    add_objects(build);
    ADD_WORDS(words, "-l:libstdc++.a");
    if (!run(build, CLANG, CANNOT_LINK, build->scratch->text))
        return false;
    /* The C++ library has "unique" names, which must be weak before they can be local. */
    ADD_WORDS(words, "objcopy", "--redefine-syms=image.names", "--weaken", "program.o");
    if (!run(build, OBJCOPY, CANNOT_LINK, build->scratch->text))
        return false;
    ADD_WORDS(words, "objcopy", "--keep-global-symbol=riffle_image_main", "program.o");
    if (!run(build, OBJCOPY, CANNOT_LINK, build->scratch->text))
        return false;
    rf_add_words(words, build->engine->link);
    ADD_WORDS(words, "-fsanitize=fuzzer");
    add_path(build, "driver.o");
    add_path(build, "image.o");
    add_path(build, "mutator.o");
    add_path(build, "program.o");
    return link_as(build, build->engine->compiler);
}

static void make(void *builds, size_t number)
{
    struct build *build = (struct build *)builds + number;
    bool is_fine = true;
    for (size_t i = 0; is_fine && build->options->sources[i]; i++)
        is_fine = compile(build, i);
    build->is_built = is_fine && (build->engine ? compile_driver(build) && link_target(build)
                                                : link_plainly(build));
}

bool rf_build_program(const struct engine *engine, const riffle_fuzz_options *options,
                      const struct path *scratch, riffle_error *error)
{
    struct build builds[] = {{NULL, options, scratch, .name = "solution"},
                             {engine, options, scratch, .name = "target"}};
    rf_share_jobs(COUNT_OF(builds), COUNT_OF(builds), make, builds);
    const struct build *failed = !builds[0].is_built ? &builds[0] : &builds[1];
    if (!failed->is_built && error)
        *error = failed->error;
    return failed->is_built;
}
