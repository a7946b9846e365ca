/* How the players of stored results are read and compared. */
#pragma once

#include "settings/table.h"

extern const struct stored_hooks RF_PLAYER_HOOKS;
