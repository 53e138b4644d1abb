#include "tools/migrations/checkpoints.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include "evaluators/migrations/old_weights.h"
#include "gamestate/migrations/old_identity.h"
#include "gamestate/scenario/files.h"

namespace vedette::migrations {
namespace {

/// The starting weights, as that version of the features had them in memory.
std::string start_in(int version, const OldRun& run) {
  if (version == 1) {
    const std::string file = read_file(run.start_file, network::kLargestFile).value_or("");
    const auto sealed = network::unseal(file, "weights", network::kWeightsFormat, "");
    return sealed.ok() ? std::string(sealed->body) : "";
  }
  std::string bytes;
  run.start->reshaped(old_shape(run.rules.layout.rules, 2).value_or(run.start->shape))
      .append_to(bytes);
  return bytes;
}

std::string digest_in(int version, const OldRun& run) {
  std::string settings =
      absl::StrFormat("%s %d %d %d", run.rules.layout.rules, version, run.seed, run.generated);
  for (const auto& scenario : run.scenarios) settings += old_text_of(*scenario);
  if (run.missions) settings += "missions";
  if (run.start) {
    const bool is_shipped = run.start == weights_for(run.rules, "").value_or(nullptr);
    settings += is_shipped ? "shipped" : start_in(version, run);
  }
  return network::checksum(settings);
}

}  // namespace

std::optional<OldCheckpoint> old_checkpoint_in(const network::Sealed& file, const OldRun& run) {
  const int version = file.heading[0] == digest_in(1, run) ? 1 : 2;
  if (file.heading[0] != digest_in(version, run)) return std::nullopt;
  const network::Layout& layout = run.rules.layout;
  std::string_view body = file.body;
  auto model = take_old_tables<float>(body, layout, version);
  const bool has_moments = take_old_tables<float>(body, layout, version) &&
                           take_old_tables<float>(body, layout, version);
  auto champion = take_old_tables<std::int16_t>(body, layout, version);
  if (!model || !has_moments || !champion) return std::nullopt;
  return OldCheckpoint{
      *std::move(model), *std::move(champion),
      absl::StrReplaceAll(std::string(body.substr(body.find('\n') + 1)), {{"\n", ",\n"}})};
}

}  // namespace vedette::migrations
