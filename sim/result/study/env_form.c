/* What the environments share. */
#include "result/study/env_form.h"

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
