#pragma once

#include <gtest/gtest.h>

#include "gamestate/scenario/files.h"
#include "tests/support/check.h"
#include "tools/common/output_file.h"

namespace vedette::testing {

/// A golden file is only ever compared. What differs is left in a scratch file, for a person to
/// judge.
inline void expect_golden(const std::string& name, const std::string& actual) {
  const absl::StatusOr<std::string> golden = read_file(data_path("golden/" + name), 1 << 22);
  if (golden.ok() && *golden == actual) return;
  const std::string path = ::testing::TempDir() + name;
  must(write_file(path, actual));
  ADD_FAILURE() << "tests/data/golden/" << name << " differs from " << path;
}

}  // namespace vedette::testing
