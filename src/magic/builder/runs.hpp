// The builder's second stage: puts runs of consecutive values in the same row, so that many swaps
// of near values touch four lines, not six, and brings the errors down again without losing them.
#pragma once

#include "magic/builder/arrangement.hpp"
#include "magic/builder/meter.hpp"
#include "search/random.hpp"

namespace sixfold::magic {

// Sorts each `window` consecutive values by row. No value moves further than that.
void form_runs(Arrangement& grid, int window, MoveMeter& meter);

// Anneals away the errors that form_runs left. More `effort`, from 1 up, cools more slowly.
void anneal_runs(Arrangement& grid, int window, int effort, search::Random& random,
                 MoveMeter& meter);

}  // namespace sixfold::magic
