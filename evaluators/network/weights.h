#pragma once

#include <absl/status/statusor.h>
#include <absl/types/span.h>

#include <cstring>
#include <string>

#include "evaluators/network/shape.h"

namespace vedette::network {

inline constexpr int kWeightsFormat = 1;

template <class Number>
struct alignas(64) LanesOf : std::array<Number, kWidth> {};
using Lanes = LanesOf<std::int16_t>;

/// The same tables serve in fixed point for play, and in floating point for learning.
template <class Number>
struct Tables {
  explicit Tables(const Layout& layout)
      : pieces(layout.piece_rows), orders(layout.order_rows), order_bias(layout.order_rows) {}

  std::vector<LanesOf<Number>> pieces;
  std::vector<LanesOf<Number>> orders;
  std::vector<Number> order_bias;
  /// `kPools` rows for each hidden unit.
  std::vector<LanesOf<Number>> hidden = std::vector<LanesOf<Number>>(kHidden * kPools);
  std::vector<Number> hidden_bias = std::vector<Number>(kHidden);
  std::vector<Number> output = std::vector<Number>(kHidden);

  /// Each table as a flat span, in the order of the file. The first is `pieces`.
  template <class Self>
  static auto spans(Self& self) {
    const auto flat = [](auto& rows) {
      return absl::MakeSpan(rows[0].data(), rows.size() * kWidth);
    };
    return std::array{flat(self.pieces),
                      flat(self.orders),
                      absl::MakeSpan(self.order_bias),
                      flat(self.hidden),
                      absl::MakeSpan(self.hidden_bias),
                      absl::MakeSpan(self.output)};
  }

  void append_to(std::string& bytes) const {
    for (const auto table : spans(*this)) {
      bytes.append(reinterpret_cast<const char*>(table.data()), table.size() * sizeof(Number));
    }
  }

  /// Takes its numbers off the front of `bytes`. Returns false if there are too few.
  bool take_from(std::string_view& bytes) {
    for (const auto table : spans(*this)) {
      const std::size_t size = table.size() * sizeof(Number);
      if (bytes.size() < size) return false;
      std::memcpy(table.data(), bytes.data(), size);
      bytes.remove_prefix(size);
    }
    return true;
  }
};

using Weights = Tables<std::int16_t>;

std::string encode(const Weights& weights, const Layout& layout);

/// Refuses bytes that are damaged, or that were trained on other features. `origin` names them.
absl::StatusOr<Weights> decode(std::string_view bytes, const Layout& layout,
                               std::string_view origin);

absl::StatusOr<Weights> load_weights(const std::string& path, const Layout& layout);

}  // namespace vedette::network
