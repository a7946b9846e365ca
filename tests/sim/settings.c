/* Studies by name, and what must hold of every row in the table of settings. */
#include "result/store/saved.h"
#include "support/shell.h"
#include "support/studies.h"

/* Pairs of a name and a value, which end with NULL. */
static riffle_settings *settings_of(const char *command, const char *const *words)
{
    riffle_error error;
    riffle_settings *settings = riffle_settings_new(command, &error);
    assert_non_null(settings);
    for (; *words; words += 2)
        if (!riffle_set(settings, words[0], words[1], &error))
            fail_msg("%s", error.message);
    return settings;
}

#define SETTINGS(command, ...) settings_of(command, (const char *const[]){__VA_ARGS__, NULL})

/* Frees the settings. */
static riffle_result *run_by_name(riffle_settings *settings)
{
    riffle_error error;
    riffle_run_options options = {.size = sizeof options};
    riffle_study *study = riffle_study_new(settings, &error);
    if (!study || !riffle_run_options_of(settings, study, &options, &error))
        fail_msg("%s", error.message);
    riffle_result *result = run_once(study, options);
    riffle_settings_free(settings);
    return result;
}

/* Frees the result. */
static json_t *json_of(riffle_result *result)
{
    char *text = riffle_result_string(result, RIFFLE_JSON, NULL);
    json_t *json = json_loads(text, 0, NULL);
    assert_int_equal(json_object_del(json, "run"), 0);
    free(text);
    riffle_result_free(result);
    return json;
}

static void assert_same_json(json_t *a, json_t *b)
{
    assert_true(json_equal(a, b));
    json_decref(a);
    json_decref(b);
}

static riffle_result *read_restamped(json_t *json, riffle_error *error)
{
    json_object_set_new(json, "checksum", rf_checksum(json, ALL_DIGITS));
    char *text = json_dumps(json, 0);
    riffle_result *result = riffle_result_read(text, strlen(text), error);
    free(text);
    return result;
}

TEST(names_structs_and_the_command_give_one_result)
{
    const riffle_casino_options options = {sizeof options,
                                           (const char *[]){"stick:17"},
                                           1,
                                           .decks = 2,
                                           .h17 = true,
                                           .no_das = true,
                                           .surrender = "late",
                                           .count = "zen"};
    json_t *by_name = json_of(run_by_name(SETTINGS(
        "casino sim", "strategy", "stick:17", "decks", "2", "h17", NULL, "no_das", "yes", "no-peek",
        "false", "surrender", "LATE", "count", "zen", "shoes", "1k", "seed", "1")));
    assert_same_json(json_incref(by_name),
                     json_of(run_once(riffle_casino_sim_new(&options, NULL),
                                      (riffle_run_options){.seed = 1, .packs = 1000})));
    assert_same_json(
        by_name, json_loads(output_of("riffle casino sim --strategy stick:17 --decks 2 --h17 "
                                      "--no-das --surrender late --count zen --shoes 1k --seed 1 "
                                      "--format json | sed '/^  \"run\"/,$d' | sed '$s/,$/}/'"),
                            0, NULL));
}

TEST(a_wrong_name_or_value_is_refused_with_the_remedy)
{
    static const char *const WRONG[][3] = {{"deks", "2", "did you mean decks?"},
                                           {"decks", "9", "from 1 to 8, not '9'"},
                                           {"decks", NULL, "--decks is empty"},
                                           {"h17", "maybe", "true or false"},
                                           {"scoring", "common", "takes no scoring"},
                                           {"peek", "true", "peek is the default"},
                                           {"charts", "x", "unknown option"},
                                           {"double", "8-11", "any, 9-11, 10-11 or any-cards"},
                                           {"penetration", "75", "from 0 to 1"},
                                           {"precision", "0", "above 0"}};
    riffle_error error;
    riffle_settings *settings = riffle_settings_new("casino sim", NULL);
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(riffle_set(settings, WRONG[i][0], WRONG[i][1], &error));
        assert_contains(error.message, WRONG[i][2]);
    }
    assert_int_equal(riffle_get_whole(settings, "decks"), 6);
    assert_null(riffle_solve(settings, &error));
    assert_contains(error.message, "not a solver");
    riffle_settings_free(settings);
    assert_null(riffle_settings_new("casino", &error));
    assert_contains(error.message, "no command 'casino'");
}

TEST(every_study_takes_each_default_that_it_lists)
{
    size_t studies = 0;
    for (const char *command; (command = riffle_study_name(studies)); studies++) {
        const riffle_setting *setting;
        for (size_t i = 0; (setting = riffle_setting_at(command, i)); i++) {
            riffle_settings *settings = riffle_settings_new(command, NULL);
            const double usual = riffle_get_number(settings, setting->name);
            assert_ptr_equal(&rf_setting_named(command, setting->name)->shown, setting);
            if (setting->usual && strcmp(setting->name, "seat") != 0)
                assert_true(riffle_set(settings, setting->name, setting->usual, NULL));
            assert_true(riffle_get_number(settings, setting->name) == usual);
            riffle_settings_free(settings);
        }
    }
    assert_int_equal(studies, 15);
}

static const char *const *quick_words(const char *command)
{
    static const char *const ONE[] = {"strategy", "stick:17", "packs", "9", "seed", "1", NULL};
    return strncmp(command, "gongzhu", strlen("gongzhu")) == 0 ? ONE + 2 : ONE;
}

static const char *const SIMS[] = {"blackjack sim", "gongzhu sim", "casino sim"};

/* An identity drops labels by name, whatever the command. A comparison's "indices" and a
 * review's "top" may go, since the plays that they stand for are kept. */
TEST(no_label_has_the_name_of_a_setting_that_tells_studies_apart)
{
    FOR_EACH_SETTING (label)
        FOR_EACH_SETTING (row)
            if (label->is_label && !row->is_label && row->shown.decides_outcomes &&
                strcmp(row->shown.name, "indices") != 0 && strcmp(row->shown.name, "top") != 0)
                assert_string_not_equal(label->shown.name, row->shown.name);
}

/* So a new row is held to all this without a test of its own. */
TEST(every_flag_and_choice_that_decides_outcomes_is_stored_paged_and_told_apart)
{
    int tried = 0;
    for (int sim = 0; sim < COUNT_OF(SIMS); sim++) {
        FOR_EACH_SETTING (row) {
            const riffle_setting *setting = &row->shown;
            const bool is_flag = setting->type == RIFFLE_SETTING_FLAG;
            if (!rf_takes(SIMS[sim], row) || !setting->decides_outcomes || row->needs ||
                row->is_label || !(is_flag || setting->type == RIFFLE_SETTING_CHOICE))
                continue;
            riffle_settings *settings = settings_of(SIMS[sim], quick_words(SIMS[sim]));
            if (strcmp(setting->name, "expose") == 0)
                riffle_set(settings, "scoring", "common", NULL);
            riffle_study *usual = riffle_study_new(settings, NULL);
            assert_true(riffle_set(settings, setting->name,
                                   !is_flag         ? setting->choices[1]
                                   : setting->usual ? "false"
                                                    : NULL,
                                   NULL));
            riffle_result *result = run_by_name(settings);
            char *json = written(result, RIFFLE_JSON), *page = written(result, RIFFLE_HTML),
                 option[64];
            riffle_error error;
            /* These stand for others too, of which a message names the first. */
            const struct setting *told =
                strcmp(setting->name, "game") == 0 ? rf_setting_named(NULL, "double")
                : strcmp(setting->name, "suited-bonus") == 0
                    ? rf_setting_named(NULL, "three-card-bonus")
                : strcmp(setting->name, "match") == 0 ? rf_setting_named(NULL, "lead")
                                                      : row;
            snprintf(option, sizeof option, "<span>--%s%s</span>", setting->usual ? "no-" : "",
                     strcmp(setting->name, "game") == 0 ? "spanish-decks" : setting->name);
            assert_contains(page, option);
            assert_null(rf_read_result(json, strlen(json), &usual, "the usual", &error));
            assert_contains(error.message, rf_key_of(told).text);
            assert_same_json(json_of(riffle_result_read(json, strlen(json), NULL)),
                             json_of(result));
            riffle_study_free(usual);
            free(json);
            free(page);
            tried++;
        }
    }
    assert_in_range(tried, 11, 99);
}

TEST(a_setting_that_a_result_lacks_has_the_value_that_it_had_and_an_unknown_one_is_named)
{
    for (int sim = 0; sim < COUNT_OF(SIMS); sim++) {
        riffle_settings *settings = settings_of(SIMS[sim], quick_words(SIMS[sim]));
        FOR_EACH_SETTING (row)
            if (row->if_absent && !row->needs && rf_takes(SIMS[sim], row))
                assert_true(riffle_set(settings, row->shown.name, row->if_absent, NULL));
        json_t *whole = json_of(run_by_name(settings)), *older = json_deep_copy(whole);
        json_t *strategies = json_object_get(json_object_get(whole, "settings"), "strategies");
        riffle_error error;
        json_object_set_new(older, "settings", json_pack("{sO}", "strategies", strategies));
        assert_same_json(json_of(read_restamped(older, NULL)), whole);

        json_object_set_new(json_object_get(older, "settings"), "jokers", json_true());
        assert_null(read_restamped(older, &error));
        assert_contains(error.message, "'jokers', which this version of riffle does not know");
        json_decref(older);
    }
}

static bool has_field(const riffle_result *result, const char *table, size_t row, const char *name,
                      riffle_field_kind kind)
{
    return kind == RIFFLE_FIELD_COUNT ? riffle_result_count(result, table, row, name, &(int64_t){0})
           : kind == RIFFLE_FIELD_NUMBER
               ? riffle_result_number(result, table, row, name, &(double){0})
           : kind == RIFFLE_FIELD_TEXT
               ? riffle_result_text(result, table, row, name) != NULL
               : riffle_result_estimate(result, table, row, name, &(riffle_estimate){0});
}

TEST(the_tables_and_fields_that_are_listed_are_those_of_the_json)
{
    riffle_result *result = run_by_name(SETTINGS("gongzhu sim", "teams", NULL, "packs", "200"));
    char *text = written(result, RIFFLE_JSON), names[200] = "";
    json_t *json = json_loads(text, 0, NULL);
    const char *table, *name;
    size_t rows, fields;
    for (size_t i = 0; riffle_result_table(result, i, &table, &rows); i++) {
        riffle_field_kind kind;
        bool is_key;
        snprintf(strchr(names, '\0'), 32, " %s", table ? table : "-");
        for (fields = 0; riffle_result_field(result, table, fields, &name, &kind, &is_key);
             fields++) {
            assert_true(has_field(result, table, rows - 1, name, kind) &&
                        !has_field(result, table, rows, name, kind));
            snprintf(strchr(names, '\0'), 32, is_key ? ":%s" : "%.0s", name);
        }
        assert_true(!table || fields == json_object_size(json_array_get(
                                            json_object_get(json, table), rows - 1)));
    }
    assert_string_equal(names,
                        " seats:seat teams:team - seat_scores:seat:from team_scores:team:from");
    json_decref(json);
    free(text);
    riffle_result_free(result);
}

static riffle_cards lowest_card(void *moves, const riffle_gongzhu_view *view)
{
    ++*(int *)moves;
    return view->legal & -view->legal;
}

TEST(an_agent_is_seated_by_its_name_and_must_give_its_size)
{
    int moves = 0;
    riffle_gongzhu_agent agent = {0, "lowest", lowest_card, .context = &moves};
    riffle_settings *settings =
        SETTINGS("gongzhu sim", "strategy", "lowest", "packs", "2", "threads", "1");
    assert_false(riffle_add_agent(settings, &agent, NULL));
    agent.size = sizeof agent;
    assert_true(riffle_add_agent(settings, &agent, NULL));
    riffle_result_free(run_by_name(settings));
    /* Before the run, it plays 16 fixed deals in one seat, three times each. */
    assert_int_equal(moves, 16 * 3 * 13 + 2 * 52);
}
