/* What a learner's seat does in one step. */
#pragma once

enum seat_move { STICKS, DRAWS_ONE, WAITS = 0xFE, DEALS = 0xFF };
