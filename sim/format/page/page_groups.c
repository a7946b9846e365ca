/* The results on a page that are of one command, and differ in a few settings. */
#include "format/page/page_groups.h"

#include "result/sweep/join.h"
#include "settings/vary.h"

#include <stdlib.h>
#include <string.h>

bool rf_find_group(const riffle_result *const *results, size_t count, const riffle_result *of,
                   struct group *group)
{
    bool is_named = false;
    *group = (struct group){0, rf_allocate(count * sizeof *group->member, NULL)};
    if (!group->member)
        return false;
    for (size_t i = 0; i < count && group->count < MAX_POINTS; i++)
        if (!results[i]->points && strcmp(results[i]->name, of->name) == 0)
            group->member[group->count++].result = (riffle_result *)results[i]; /* only read */
    const bool is_whole =
        group->count < 2 || rf_tell_points_apart(group->member, group->count, &is_named, NULL);
    if (!is_whole || !is_named)
        rf_free_group(group);
    return is_whole;
}

json_t *rf_values_in_group(const struct group *group, const riffle_result *result)
{
    for (size_t i = 0; i < group->count; i++)
        if (group->member[i].result == result)
            return group->member[i].values;
    return NULL;
}

void rf_free_group(struct group *group)
{
    for (size_t i = 0; i < group->count; i++)
        json_decref(group->member[i].values);
    free(group->member);
    *group = (struct group){0};
}
