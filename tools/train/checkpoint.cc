#include "tools/train/checkpoint.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>

#include <filesystem>

#include "evaluators/network/old_tables.h"
#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/output_file.h"

namespace vedette {
namespace {

/// Its optimiser was of another kind, and starts afresh.
bool take_format_1(Checkpoint& checkpoint, std::string_view body, const network::Layout& layout,
                   int version) {
  auto model = network::take_old_tables<float>(body, layout, version);
  const bool has_moments = network::take_old_tables<float>(body, layout, version) &&
                           network::take_old_tables<float>(body, layout, version);
  auto champion = network::take_old_tables<std::int16_t>(body, layout, version);
  if (!model || !has_moments || !champion) return false;
  checkpoint.learner = network::Learner(layout, *std::move(model));
  checkpoint.champion = *std::move(champion);
  checkpoint.curve = absl::StrCat(
      std::string(kCurveHeading),
      absl::StrReplaceAll(std::string(body.substr(body.find('\n') + 1)), {{"\n", ",\n"}}));
  return true;
}

bool take_format_2(Checkpoint& checkpoint, network::Sealed file, const network::Layout& layout) {
  const auto shape = network::shape_in(absl::MakeSpan(file.heading).subspan(2), layout);
  if (!shape || *shape != layout.shape(shape->width, shape->hidden)) return false;
  checkpoint.learner = network::Learner(layout, network::Tables<float>(*shape));
  checkpoint.champion = network::Weights(*shape);
  if (!checkpoint.learner.take_from(file.body) || !checkpoint.champion.take_from(file.body))
    return false;
  checkpoint.curve = file.body;
  return true;
}

bool take(Checkpoint& checkpoint, const network::Sealed& file, const RunDigest& digest,
          const network::Layout& layout) {
  const std::string& run = file.heading[0];
  if (file.format == 2) return run == checkpoint.run && take_format_2(checkpoint, file, layout);
  const int version = run == digest(1) ? 1 : 2;
  return run == digest(version) && take_format_1(checkpoint, file.body, layout, version);
}

}  // namespace

absl::Status save(const Checkpoint& checkpoint, const network::Layout& layout,
                  const std::string& folder) {
  VEDETTE_TRY(make_folder(folder));
  std::string body;
  checkpoint.learner.append_to(body);
  checkpoint.champion.append_to(body);
  const std::string heading = absl::StrFormat("%s %d %s", checkpoint.run, checkpoint.games,
                                              network::words_for(checkpoint.champion.shape));
  VEDETTE_TRY(
      write_file(folder + "/checkpoint.bin",
                 network::seal("checkpoint", kCheckpointFormat, heading, body + checkpoint.curve)));
  VEDETTE_TRY(write_file(folder + "/best.weights", network::encode(checkpoint.champion, layout)));
  return write_file(folder + "/curve.csv", checkpoint.curve);
}

absl::Status resume(Checkpoint& checkpoint, const RunDigest& digest, const network::Layout& layout,
                    const std::string& folder) {
  const std::string path = folder + "/checkpoint.bin";
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    for (const char* name : {"/best.weights", "/curve.csv"}) {
      if (!std::filesystem::exists(folder + name, ignored)) continue;
      return bad_input("%s would be overwritten; train into another folder",
                       printable(folder + name));
    }
    return absl::OkStatus();
  }
  const absl::StatusOr<std::string> bytes = read_file(path, std::size_t{256} << 20);
  VEDETTE_TRY(bytes.status());
  absl::StatusOr<network::Sealed> file =
      network::unseal(*bytes, "checkpoint", kCheckpointFormat, path);
  VEDETTE_TRY(file.status());
  file->heading.resize(std::max<std::size_t>(file->heading.size(), 2));
  if (!take(checkpoint, *file, digest, layout) ||
      !absl::SimpleAtoi(file->heading[1], &checkpoint.games) || checkpoint.games < 0) {
    return bad_input(
        "%s is from a run with other scenarios, seed or starting weights; repeat that "
        "run's command, or train into another folder",
        printable(path));
  }
  return absl::OkStatus();
}

}  // namespace vedette
