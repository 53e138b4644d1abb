#include "evaluators/network/weights.h"

#include <bit>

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

}  // namespace

std::string encode(const Weights& weights, const Layout& layout, bool pack) {
  std::string body;
  weights.append_to(body);
  return seal("weights", pack ? kPackedFormat : kPlainFormat,
              absl::StrFormat("%s %d", layout.rules, layout.version), pack ? packed(body) : body);
}

absl::StatusOr<Weights> decode(std::string_view bytes, const Layout& layout,
                               std::string_view origin) {
  absl::StatusOr<Sealed> file = unseal(bytes, "weights", kWeightsFormat, origin);
  VEDETTE_TRY(file.status());
  file->heading.resize(2);
  if (file->heading[0] != layout.rules) {
    return bad_input("%s: these weights are for the rules %s, not %s", printable(origin),
                     in_quotes(file->heading[0]), in_quotes(layout.rules));
  }
  const std::string plain = file->format == kPackedFormat ? unpacked(file->body) : "";
  if (file->format == kPackedFormat) file->body = plain;
  Weights weights(layout);
  const std::string& version = file->heading[1];
  const bool read =
      version == "1" ? weights.take_old_from(file->body, layout)
                     : version == std::to_string(layout.version) && weights.take_from(file->body);
  if (!read || !file->body.empty()) {
    return bad_input("%s: these weights do not fit this Vedette's features (version %d)",
                     printable(origin), layout.version);
  }
  return weights;
}

absl::StatusOr<Weights> load_weights(const std::string& path, const Layout& layout) {
  const absl::StatusOr<std::string> bytes = read_file(path, std::size_t{16} << 20);
  VEDETTE_TRY(bytes.status());
  return decode(*bytes, layout, path);
}

}  // namespace vedette::network
