#pragma once

#include <iosfwd>

#include "libai/service/requests/engine.h"

namespace vedette {

/// Answers requests in order until the input ends. It reads ahead, so that a `stop` reaches the
/// searches that were asked for before it.
void serve_engine(std::istream& requests, std::ostream& answers, int threads);

}  // namespace vedette
