#include "evaluators/migrations/old_weights.h"

namespace vedette::migrations {
namespace {

/// In format 2, a weight is a signed byte that counts fours, or else 0x80 and its two bytes.
std::string unpacked_weights(std::string_view body) {
  std::string plain;
  plain.reserve(2 * body.size());
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (body[i] == '\x80') {
      plain += body.substr(i + 1, 2);
      i += 2;
    } else {
      const auto word = static_cast<std::int16_t>(static_cast<std::int8_t>(body[i]) * 4);
      plain += {static_cast<char>(word & 0xff), static_cast<char>(word >> 8)};
    }
  }
  return plain;
}

std::optional<network::Weights> take_old_weights(absl::Span<const std::string> words,
                                                 std::string_view& body,
                                                 const network::Layout& layout) {
  if (words[0] == "1" || words[0] == "2") {
    auto weights = take_old_tables<std::int16_t>(body, layout, words[0][0] - '0');
    if (weights) weights->values_each_order = true;
    return weights;
  }
  const std::optional<network::Shape> shape = network::shape_in(words.subspan(1), layout);
  if (words[0] != "3" || !shape) return std::nullopt;
  network::Weights weights(*shape);
  if (!weights.take_from(body)) return std::nullopt;
  return weights;
}

}  // namespace

std::optional<network::Weights> old_weights_in(const network::Sealed& file,
                                               const network::Layout& layout) {
  const std::string plain = file.format == 2 ? unpacked_weights(file.body) : std::string(file.body);
  std::string_view body = plain;
  std::optional<network::Weights> weights =
      take_old_weights(absl::MakeSpan(file.heading).subspan(1), body, layout);
  if (!body.empty()) weights.reset();
  return weights;
}

}  // namespace vedette::migrations
