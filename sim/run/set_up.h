/* Making a study for one run, which watches its set-up and keeps that work in its checkpoint. */
#pragma once

#include "result/study/study.h"

/* Whether the study has had the lock of this checkpoint since before its set-up. */
bool rf_holds_checkpoint(const riffle_study *study, const char *path);
