/* The whole library. */
#ifndef RIFFLE_RIFFLE_H
#define RIFFLE_RIFFLE_H

#include <riffle/bench.h>
#include <riffle/blackjack.h>
#include <riffle/blackjack_studies.h>
#include <riffle/casino.h>
#include <riffle/check.h>
#include <riffle/envs.h>
#include <riffle/feed.h>
#include <riffle/file.h>
#include <riffle/gongzhu_studies.h>
#include <riffle/rows.h>
#include <riffle/score.h>
#include <riffle/settings.h>
#include <riffle/source.h>

#endif
