/* Where a sweep's stored settings have its points. */
#pragma once

/* A sweep stores the settings that its points share, and under this key the rest: "vary" and
 * "given" as they were typed, and the whole settings of its "points". Only those make its identity.
 */
#define SWEEP_KEY "sweep"
