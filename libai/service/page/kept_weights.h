#pragma once

#include <string>

namespace vedette::page {

/// For a host that has no cache on a disk and keeps tuned weights itself, as the site does. Each is
/// a file of weights, or empty.
struct KeptWeights {
  /// They come with a request, and are for its game or its study.
  std::string lent;
  /// They go with its answer.
  std::string learnt;
};

}  // namespace vedette::page
