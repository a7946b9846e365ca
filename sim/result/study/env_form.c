/* What the environments share. */
#include "result/study/env_form.h"

#include "core/error.h"

#include <stdio.h>

void rf_add_field(riffle_env_shape *shape, const char *name, int most)
{
    shape->most[shape->fields] = most;
    snprintf(shape->field_name[shape->fields++], sizeof *shape->field_name, "%s", name);
}

void rf_add_action(riffle_env_shape *shape, const char *name)
{
    snprintf(shape->action_name[shape->actions++], sizeof *shape->action_name, "%s", name);
}

const riffle_card *rf_pack_ahead(struct packs_ahead *ahead, uint64_t seed, uint64_t number)
{
    if (seed != ahead->seed || number - ahead->first >= ahead->count) {
        ahead->seed = seed;
        ahead->first = number;
        ahead->count = COUNT_OF(ahead->pack);
        riffle_packs(seed, number, ahead->count, (riffle_card *)ahead->pack, NULL);
    }
    return ahead->pack[number - ahead->first];
}
