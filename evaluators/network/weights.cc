#include "evaluators/network/weights.h"

#include <absl/strings/numbers.h>

#include <bit>

#include "evaluators/network/old_tables.h"
#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"

namespace vedette::network {

namespace {

constexpr int kPlainFormat = 1;
constexpr int kPackedFormat = 2;
constexpr int kPackedUnit = 4;
constexpr char kEscape = '\x80';

std::string packed(std::string_view plain) {
  std::string body;
  for (; !plain.empty(); plain.remove_prefix(2)) {
    const auto word = std::bit_cast<std::int16_t>(std::array{plain[0], plain[1]});
    if (word % kPackedUnit == 0 && std::abs(word / kPackedUnit) <= INT8_MAX) {
      body += static_cast<char>(word / kPackedUnit);
    } else {
      body += {kEscape, plain[0], plain[1]};
    }
  }
  return body;
}

std::string unpacked(std::string_view body) {
  std::string plain;
  plain.reserve(2 * body.size());
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (body[i] == kEscape) {
      plain += body.substr(i + 1, 2);
      i += 2;
    } else {
      const auto word = static_cast<std::int16_t>(static_cast<std::int8_t>(body[i]) * kPackedUnit);
      plain += {static_cast<char>(word & 0xff), static_cast<char>(word >> 8)};
    }
  }
  return plain;
}

/// `words` are the heading's, from the version on.
std::optional<Weights> take_weights(absl::Span<const std::string> words, std::string_view& body,
                                    const Layout& layout) {
  if (words[0] == "1" || words[0] == "2")
    return take_old_tables<std::int16_t>(body, layout, words[0][0] - '0');
  const std::optional<Shape> shape = shape_in(words.subspan(1), layout);
  if (words[0] != std::to_string(kFeaturesVersion) || !shape) return std::nullopt;
  Weights weights(*shape);
  if (!weights.take_from(body)) return std::nullopt;
  const Shape whole = layout.shape(shape->width, shape->hidden);
  if (whole == *shape) return weights;
  return weights.reshaped(whole);
}

}  // namespace

std::string words_for(Shape shape) {
  return absl::StrFormat("%d %d %d %d %d %d", shape.width, shape.hidden, shape.pieces.mission,
                         shape.pieces.own, shape.orders.mission, shape.orders.own);
}

std::optional<Shape> shape_in(absl::Span<const std::string> words, const Layout& layout) {
  const std::array most{kMostWidth,        kMostHidden,           layout.pieces.mission,
                        layout.pieces.own, layout.orders.mission, layout.orders.own};
  std::array<int, most.size()> sizes{};
  if (words.size() != sizes.size()) return std::nullopt;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (!absl::SimpleAtoi(words[i], &sizes[i]) || sizes[i] < 1 || sizes[i] > most[i])
      return std::nullopt;
  }
  if (sizes[0] % kWidthStep != 0) return std::nullopt;
  return Shape{sizes[0], sizes[1], {sizes[2], sizes[3]}, {sizes[4], sizes[5]}};
}

std::string encode(const Weights& weights, const Layout& layout, bool pack) {
  std::string body;
  weights.append_to(body);
  return seal("weights", pack ? kPackedFormat : kPlainFormat,
              absl::StrFormat("%s %d %s", layout.rules, kFeaturesVersion, words_for(weights.shape)),
              pack ? packed(body) : body);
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
  const std::string plain = file->format == kPackedFormat ? unpacked(file->body) : "";
  if (file->format == kPackedFormat) file->body = plain;
  std::optional<Weights> weights =
      take_weights(absl::MakeSpan(file->heading).subspan(1), file->body, layout);
  if (!weights || !file->body.empty()) {
    return bad_input("%s: these weights do not fit this Vedette's features (version %d)",
                     printable(origin), kFeaturesVersion);
  }
  return *std::move(weights);
}

absl::StatusOr<Weights> load_weights(const std::string& path, const Layout& layout) {
  const absl::StatusOr<std::string> bytes = read_file(path, kLargestFile);
  VEDETTE_TRY(bytes.status());
  return decode(*bytes, layout, path);
}

}  // namespace vedette::network
