// libFuzzer's way in. tools/fuzz names the reader, and the folder of its corpus, in the
// environment.
#include <absl/strings/str_format.h>

#include <cstdlib>
#include <optional>

#include "gamestate/scenario/files.h"
#include "tests/fuzz/mutator.h"
#include "tests/fuzz/readers.h"
#include "tests/support/check.h"
#include "tools/common/output_file.h"

namespace {

using vedette::testing::Mutator;
using vedette::testing::Reader;

const Reader* chosen = nullptr;
std::optional<Mutator> mutator;

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* const name = std::getenv("VEDETTE_READER");
  for (const Reader& reader : vedette::testing::readers()) {
    if (name != nullptr && reader.name == name) chosen = &reader;
  }
  if (chosen == nullptr) throw std::invalid_argument("VEDETTE_READER names no reader");
  const std::vector<std::string> samples = chosen->samples();
  mutator.emplace(samples);
  const char* const corpus = std::getenv("VEDETTE_CORPUS");
  for (std::size_t i = 0; corpus != nullptr && i < samples.size(); ++i) {
    vedette::testing::must(
        vedette::write_file(absl::StrFormat("%s/sample-%d", corpus, i), samples[i]));
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
  vedette::Random random(seed);
  if (random.chance(0.25)) return LLVMFuzzerMutate(data, size, most);
  return mutator->mutate({data, data + size}, random).copy(reinterpret_cast<char*>(data), most);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->read({data, data + size});
  return 0;
}
}
