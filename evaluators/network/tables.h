#pragma once

#include <absl/types/span.h>

#include <boost/align/aligned_allocator.hpp>
#include <cstring>
#include <string>

#include "evaluators/mission/intent.h"
#include "evaluators/network/shape.h"

namespace vedette::network {

/// Rows of one width, each aligned for the widest vectors.
template <class Number>
class Matrix {
 public:
  Matrix(int rows, int width)
      : rows_(rows), width_(width), numbers_(static_cast<std::size_t>(rows) * width) {}

  int rows() const { return rows_; }
  int width() const { return width_; }

  Number* operator[](std::size_t row) { return numbers_.data() + row * width_; }
  const Number* operator[](std::size_t row) const { return numbers_.data() + row * width_; }
  absl::Span<Number> flat() { return absl::MakeSpan(numbers_); }
  absl::Span<const Number> flat() const { return numbers_; }

 private:
  int rows_;
  int width_;
  std::vector<Number, boost::alignment::aligned_allocator<Number, 64>> numbers_;
};

template <class Number>
void append_numbers(absl::Span<Number> numbers, std::string& bytes) {
  bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
}

/// Off the front of `bytes`. Returns false if there are too few.
template <class Number>
bool take_numbers(absl::Span<Number> numbers, std::string_view& bytes) {
  const std::size_t size = numbers.size() * sizeof(Number);
  if (bytes.size() < size) return false;
  if (size > 0) std::memcpy(numbers.data(), bytes.data(), size);
  bytes.remove_prefix(size);
  return true;
}

/// A network. The same tables serve in fixed point for play, and in floating point for learning.
template <class Number>
struct Tables {
  explicit Tables(Shape of) : shape(of) {}

  Shape shape;
  Matrix<Number> pieces{shape.pieces.all(), shape.width};
  Matrix<Number> orders{shape.orders.all(), shape.width};
  Matrix<Number> order_bias{shape.orders.all(), 1};
  /// `kPools` rows for each hidden unit.
  Matrix<Number> hidden{shape.hidden * kPools, shape.width};
  std::vector<Number> hidden_bias = std::vector<Number>(shape.hidden);
  /// For the chance of winning, and for the margin.
  std::vector<Number> output = std::vector<Number>(shape.hidden);
  std::vector<Number> margin = std::vector<Number>(shape.hidden);
  /// The plans that tuning found best for its battle. They are no part of the tables' bytes.
  BySide<mission::Intent> intents;
  /// Whether it learnt to value a turn after each order, as those of 0.1 and 0.2 did. Training
  /// teaches it otherwise.
  bool values_each_order = false;

  /// Each table as a flat span, in the order of the file. The first is `pieces`.
  static auto spans(auto& self) {
    return std::array{self.pieces.flat(),
                      self.orders.flat(),
                      self.order_bias.flat(),
                      self.hidden.flat(),
                      absl::MakeSpan(self.hidden_bias),
                      absl::MakeSpan(self.output),
                      absl::MakeSpan(self.margin)};
  }

  void append_to(std::string& bytes) const {
    for (const auto table : spans(*this)) append_numbers(table, bytes);
  }

  /// As `take_numbers`.
  bool take_from(std::string_view& bytes) {
    return std::ranges::all_of(spans(*this),
                               [&](auto table) { return take_numbers(table, bytes); });
  }

  /// All that it gains is zeros, so a larger shape has the same opinions.
  Tables reshaped(Shape to) const {
    Tables other(to);
    other.intents = intents;
    other.values_each_order = values_each_order;
    copy_parts(pieces, shape.pieces, other.pieces, to.pieces);
    copy_parts(orders, shape.orders, other.orders, to.orders);
    copy_parts(order_bias, shape.orders, other.order_bias, to.orders);
    copy_parts(hidden, {hidden.rows()}, other.hidden, {other.hidden.rows()});
    for (const auto layer : {&Tables::hidden_bias, &Tables::output, &Tables::margin})
      std::copy_n((this->*layer).begin(), std::min(shape.hidden, to.hidden),
                  (other.*layer).begin());
    return other;
  }

 private:
  static void copy_parts(const Matrix<Number>& from, RowCount has, Matrix<Number>& to,
                         RowCount wants) {
    const int width = std::min(from.width(), to.width());
    for (int row = 0; row < std::min(has.mission, wants.mission); ++row)
      std::copy_n(from[row], width, to[row]);
    for (int row = 0; row < std::min(has.own, wants.own); ++row)
      std::copy_n(from[has.mission + row], width, to[wants.mission + row]);
  }
};

}  // namespace vedette::network
