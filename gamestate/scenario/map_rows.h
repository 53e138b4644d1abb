// A layer of a map as people type it, or paste it from a spreadsheet.
#pragma once

#include "gamestate/scenario/entry.h"

namespace vedette {

/// The rows from the top, all of one length, with a character for each cell. An empty cell is
/// `blank`, and any letters and numbers round the edge are left out. Throws a `Refusal`.
std::vector<Entry::Line> rows_of(const Entry& layer, char blank);

}  // namespace vedette
