// Weights of formats 1 and 2, whose bodies are not deflated; and the tables of versions 1 and 2 of
// the features, whose files did not state their shapes.
#pragma once

#include <optional>

#include "evaluators/network/sealed.h"
#include "evaluators/network/weights.h"

namespace vedette::migrations {

/// Requires version 1 or 2. Nothing, for rules that did not exist then.
inline std::optional<network::Shape> old_shape(std::string_view rules, int version) {
  using network::Shape;
  const auto shape = [&](std::array<int, 2> pieces, std::array<int, 2> orders) {
    return version == 1 ? Shape{64, 32, {1, pieces[0]}, {1, orders[0]}}
                        : Shape{64, 32, {4606, pieces[1]}, {687, orders[1]}};
  };
  // Version 2 dropped the last rows of H&M, so none may be added there without leaving those out.
  if (rules == "hm") return shape({10803, 9607}, {1320, 915});
  if (rules == "ecw") return shape({6511, 6535}, {2240, 2240});
  if (rules == "1846" || rules == "featherstone") return shape({996, 5316}, {467, 467});
  return std::nullopt;
}

/// Off the front of `bytes`, and with the rows of today's layout.
template <class Number>
std::optional<network::Tables<Number>> take_old_tables(std::string_view& bytes,
                                                       const network::Layout& layout, int version) {
  const std::optional<network::Shape> shape = old_shape(layout.rules, version);
  if (!shape) return std::nullopt;
  network::Tables<Number> tables(*shape);
  if (version == 1) tables.margin.clear();
  if (!tables.take_from(bytes)) return std::nullopt;
  tables.margin.resize(shape->hidden);
  return tables.reshaped(layout.shape(shape->width, shape->hidden));
}

/// Requires a heading of at least two words. Nothing, if they do not fit the layout.
std::optional<network::Weights> old_weights_in(const network::Sealed& file,
                                               const network::Layout& layout);

}  // namespace vedette::migrations
