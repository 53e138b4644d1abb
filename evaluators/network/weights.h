#pragma once

#include <absl/status/statusor.h>
#include <absl/types/span.h>

#include <cstring>
#include <string>

#include "evaluators/network/shape.h"

namespace vedette::network {

inline constexpr int kWeightsFormat = 2;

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
  /// For the chance of winning, and for the margin.
  std::vector<Number> output = std::vector<Number>(kHidden);
  std::vector<Number> margin = std::vector<Number>(kHidden);

  /// What it was read from, if that was of version 1. A run that began from it is known by these.
  std::string old_bytes;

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
                      absl::MakeSpan(self.output),
                      absl::MakeSpan(self.margin)};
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
      if (size > 0) std::memcpy(table.data(), bytes.data(), size);
      bytes.remove_prefix(size);
    }
    return true;
  }

  /// The same for the tables of version 1, which had no rows for the mission and no margin. Those
  /// are left at zero, and so change nothing.
  bool take_old_from(std::string_view& bytes, const Layout& layout) {
    Tables old({.piece_rows = layout.old_pieces.rows, .order_rows = layout.old_orders.rows});
    old.margin.clear();
    const std::string_view all = bytes;
    if (!old.take_from(bytes)) return false;
    *this = Tables(layout);
    old_bytes = all.substr(0, all.size() - bytes.size());
    const auto keep = [](const auto& from, auto& to, Layout::Old rows) {
      std::copy(from.begin() + 1, from.begin() + rows.kept, to.begin() + 1 + rows.moved);
    };
    keep(old.pieces, pieces, layout.old_pieces);
    keep(old.orders, orders, layout.old_orders);
    keep(old.order_bias, order_bias, layout.old_orders);
    std::tie(hidden, hidden_bias, output) = std::tie(old.hidden, old.hidden_bias, old.output);
    return true;
  }
};

using Weights = Tables<std::int16_t>;

/// To `pack` is worth while only for weights that have been rounded to multiples of 4.
std::string encode(const Weights& weights, const Layout& layout, bool pack = false);

/// Refuses bytes that are damaged, or that were trained on other features. `origin` names them.
absl::StatusOr<Weights> decode(std::string_view bytes, const Layout& layout,
                               std::string_view origin);

absl::StatusOr<Weights> load_weights(const std::string& path, const Layout& layout);

}  // namespace vedette::network
