// A little of what tools/fuzz does at length, with fixed seeds.
#include "tests/fuzz/readers.h"

#include <gtest/gtest.h>

#include "tests/fuzz/mutator.h"

namespace vedette::testing {
namespace {

class EveryReader : public ::testing::TestWithParam<Reader> {};

TEST_P(EveryReader, AcceptsItsSamplesAndSurvivesChangesToThem) {
  const Reader& reader = GetParam();
  const std::vector<std::string> samples = reader.samples();
  for (const std::string& sample : samples) EXPECT_TRUE(reader.read(sample)) << sample;

  const Mutator mutator(samples);
  Random random(1);
  int refused = 0;
  for (int i = 0; i < 40; ++i) {
    const std::string input = mutator.mutate(random.pick(samples), random);
    EXPECT_NO_THROW(refused += reader.read(input) ? 0 : 1) << input;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, EveryReader, ::testing::ValuesIn(readers()),
                         [](const auto& test) { return std::string(test.param.name); });

}  // namespace
}  // namespace vedette::testing
