/* A short run of each kind of result, between them using most settings. */
#pragma once

/* Leaves kind-*.json in the scratch folder, the first time that it is called. */
void save_every_kind(void);

/* Leaves names-*.json, whose strategies are named to do harm in HTML, a shell and a spreadsheet. */
void save_hostile_names(void);
