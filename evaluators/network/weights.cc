#include "evaluators/network/weights.h"

#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"

namespace vedette::network {

std::string encode(const Weights& weights, const Layout& layout) {
  std::string body;
  weights.append_to(body);
  return seal("weights", kWeightsFormat, absl::StrFormat("%s %d", layout.rules, layout.version),
              body);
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
