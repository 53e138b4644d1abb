// A search's allocations must not grow with its nodes.
#include <absl/base/config.h>
#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "libai/best_orders.h"
#include "tests/support/check.h"

namespace {
std::atomic<long> allocations = 0;
}

// The sanitizers have an allocator of their own.
#ifndef ABSL_HAVE_ADDRESS_SANITIZER
void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
#endif

namespace vedette::testing {
namespace {

TEST(Searches, AllocateNothingPerNode) {
  for (const char* scenario : {"chessboard", "grand-battle"}) {
    Position position = must(Position::load(scenario));
    if (allocations == 0) GTEST_SKIP() << "allocations cannot be counted in this build";
    must(position.begin_orders(4));
    for (const char* player : {"best", "mcts", "expectimax"}) {
      const auto allocations_for = [&](std::int64_t nodes) {
        const long before = allocations;
        const Advice advice = must(best_orders(position, {.nodes = nodes}, player));
        EXPECT_GT(advice.nodes, nodes / 4) << scenario << " " << player;
        return allocations - before;
      };
      const long for_a_short_search = allocations_for(5'000);
      EXPECT_LT(allocations_for(50'000) - for_a_short_search, 300) << scenario << " " << player;
    }
  }
}

}  // namespace
}  // namespace vedette::testing
