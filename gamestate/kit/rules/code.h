// An order's parts, packed into an `Action` and unpacked again.
#pragma once

#include <algorithm>

#include "gamestate/core/game.h"

namespace vedette::kit {

/// Each part starts at its bit, and runs up to the next part. Stored studies have these codes.
template <int... kFirstBits>
class Code {
 public:
  static constexpr Action pack(auto... parts) {
    return static_cast<Action>(((static_cast<std::uint32_t>(parts) << kFirstBits) | ...));
  }

  /// `Order` has the parts as its members.
  template <class Order>
  static constexpr Order unpack(Action action) {
    return {Part{static_cast<std::uint32_t>(action) >> kFirstBits & kMask<kFirstBits>}...};
  }

 private:
  template <int kFirst>
  static constexpr std::uint32_t kMask =
      (std::uint64_t{1} << (std::min({(kFirstBits > kFirst ? kFirstBits : 32)...}) - kFirst)) - 1;

  struct Part {
    std::uint32_t bits;

    template <class Member>
    // NOLINTNEXTLINE(google-explicit-constructor): it takes the type of the member that it fills.
    constexpr operator Member() const {
      return static_cast<Member>(bits);
    }
  };
};

}  // namespace vedette::kit
