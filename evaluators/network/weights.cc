#include "evaluators/network/weights.h"

#include <absl/strings/numbers.h>

#include "evaluators/migrations/old_weights.h"
#include "evaluators/network/deflated.h"
#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"

namespace vedette::network {

namespace {

constexpr std::size_t kWordsOfAShape = 6;
constexpr std::string_view kEachOrder = "each-order";

std::optional<BySide<mission::Intent>> intents_in(absl::Span<const std::string> words) {
  if (words.empty()) return BySide<mission::Intent>();
  if (words.size() != kSides.size()) return std::nullopt;
  const std::optional<int> blue = find_name(words.front(), mission::kIntentNames);
  const std::optional<int> red = find_name(words.back(), mission::kIntentNames);
  if (!blue || !red) return std::nullopt;
  return BySide<mission::Intent>{
      {static_cast<mission::Intent>(*blue), static_cast<mission::Intent>(*red)}};
}

std::optional<Weights> weights_in(const Sealed& file, const Layout& layout) {
  auto words = absl::MakeSpan(file.heading).subspan(2);
  const bool values_each_order = file.heading.back() == kEachOrder && !words.empty();
  if (values_each_order) words.remove_suffix(1);
  const std::optional<Shape> shape = shape_in(words.subspan(0, kWordsOfAShape), layout);
  if (file.heading[1] != std::to_string(kFeaturesVersion) || !shape) return std::nullopt;
  const auto intents = intents_in(words.subspan(kWordsOfAShape));
  if (!intents) return std::nullopt;
  Weights weights(*shape);
  weights.intents = *intents;
  weights.values_each_order = values_each_order;
  std::size_t size = 0;
  for (const auto table : Weights::spans(weights)) size += table.size() * sizeof table[0];
  const std::optional<std::string> plain = inflated(file.body, size);
  if (!plain) return std::nullopt;
  std::string_view body = *plain;
  weights.take_from(body);
  return weights;
}

}  // namespace

std::string words_for(Shape shape) {
  return absl::StrFormat("%d %d %d %d %d %d", shape.width, shape.hidden, shape.pieces.mission,
                         shape.pieces.own, shape.orders.mission, shape.orders.own);
}

std::string words_for(BySide<mission::Intent> intents) {
  if (intents == BySide<mission::Intent>()) return "";
  return absl::StrFormat(" %s %s", mission::kIntentNames[static_cast<int>(intents[Side::blue])],
                         mission::kIntentNames[static_cast<int>(intents[Side::red])]);
}

std::optional<Shape> shape_in(absl::Span<const std::string> words, const Layout& layout) {
  const std::array most{kMostWidth,        kMostHidden,           layout.pieces.mission,
                        layout.pieces.own, layout.orders.mission, layout.orders.own};
  std::array<int, kWordsOfAShape> sizes{};
  if (words.size() != sizes.size()) return std::nullopt;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (!absl::SimpleAtoi(words[i], &sizes[i]) || sizes[i] < 1 || sizes[i] > most[i])
      return std::nullopt;
  }
  if (sizes[0] % kWidthStep != 0) return std::nullopt;
  return Shape{sizes[0], sizes[1], {sizes[2], sizes[3]}, {sizes[4], sizes[5]}};
}

std::string encode(const Weights& weights, const Layout& layout) {
  std::string body;
  weights.append_to(body);
  std::string heading = absl::StrFormat("%s %d %s%s", layout.rules, kFeaturesVersion,
                                        words_for(weights.shape), words_for(weights.intents));
  if (weights.values_each_order) absl::StrAppendFormat(&heading, " %s", kEachOrder);
  return seal("weights", kWeightsFormat, heading, deflated(body));
}

absl::StatusOr<Weights> decode(std::string_view bytes, const Layout& layout,
                               std::string_view origin) {
  absl::StatusOr<Sealed> file = unseal(bytes, "weights", kWeightsFormat, origin);
  VEDETTE_TRY(file.status());
  file->heading.resize(std::max<std::size_t>(file->heading.size(), 2));
  if (file->heading[0] != layout.rules) {
    return bad_input("%s: these weights are for the rules %s, not %s", printable(origin),
                     in_quotes(file->heading[0]), in_quotes(layout.rules));
  }
  std::optional<Weights> weights = file->format == kWeightsFormat
                                       ? weights_in(*file, layout)
                                       : migrations::old_weights_in(*file, layout);
  if (!weights) {
    return bad_input("%s: these weights do not fit this Vedette's features (version %d)",
                     printable(origin), kFeaturesVersion);
  }
  // A file with fewer rows is a network that knows less.
  const Shape whole = layout.shape(weights->shape.width, weights->shape.hidden);
  if (whole != weights->shape) return weights->reshaped(whole);
  return *std::move(weights);
}

absl::StatusOr<Weights> load_weights(const std::string& path, const Layout& layout) {
  const absl::StatusOr<std::string> bytes = read_file(path, kLargestFile);
  VEDETTE_TRY(bytes.status());
  return decode(*bytes, layout, path);
}

}  // namespace vedette::network
