// The network that plays, and its file.
#pragma once

#include <absl/status/statusor.h>

#include <optional>

#include "evaluators/network/tables.h"

namespace vedette::network {

inline constexpr int kWeightsFormat = 3;
inline constexpr int kFeaturesVersion = 3;
inline constexpr std::size_t kLargestFile = std::size_t{16} << 20;

using Weights = Tables<std::int16_t>;

/// As a file's heading has it.
std::string words_for(Shape shape);
/// Each after a space, or nothing if both are natural.
std::string words_for(BySide<mission::Intent> intents);
/// Nothing, unless it is a shape that the layout has room for.
std::optional<Shape> shape_in(absl::Span<const std::string> words, const Layout& layout);

std::string encode(const Weights& weights, const Layout& layout);

/// Refuses bytes that are damaged, or that were trained on other features. `origin` names them.
absl::StatusOr<Weights> decode(std::string_view bytes, const Layout& layout,
                               std::string_view origin);

absl::StatusOr<Weights> load_weights(const std::string& path, const Layout& layout);

}  // namespace vedette::network
