/* Ending the processes that leave a checked program's group, as a daemon does. */
#pragma once

/* From now on, a descendant that loses its parent becomes a child of this process. */
void adopt_orphans(void);

/* Kills them, and their own children in turn. */
void end_orphans(void);
