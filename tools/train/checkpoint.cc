#include "tools/train/checkpoint.h"

#include <absl/strings/numbers.h>

#include <filesystem>

#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/output_file.h"

namespace vedette {
namespace {

bool take_current(Checkpoint& checkpoint, network::Sealed file, const network::Layout& layout) {
  const auto shape = network::shape_in(absl::MakeSpan(file.heading).subspan(2), layout);
  if (!shape || *shape != layout.shape(shape->width, shape->hidden)) return false;
  checkpoint.learner = network::Learner(layout, network::Tables<float>(*shape));
  checkpoint.champion = network::Weights(*shape);
  if (!checkpoint.learner.take_from(file.body) || !checkpoint.champion.take_from(file.body))
    return false;
  checkpoint.curve = file.body;
  return true;
}

bool take(Checkpoint& checkpoint, const network::Sealed& file, const migrations::OldRun& run) {
  if (file.format == kCheckpointFormat)
    return file.heading[0] == checkpoint.run && take_current(checkpoint, file, run.rules.layout);
  std::optional<migrations::OldCheckpoint> old = migrations::old_checkpoint_in(file, run);
  if (!old) return false;
  checkpoint.learner = network::Learner(run.rules.layout, std::move(old->model));
  checkpoint.champion = std::move(old->champion);
  checkpoint.curve = std::string(kCurveHeading) + old->curve_lines;
  return true;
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

absl::Status resume(Checkpoint& checkpoint, const migrations::OldRun& run,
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
  if (!take(checkpoint, *file, run) || !absl::SimpleAtoi(file->heading[1], &checkpoint.games) ||
      checkpoint.games < 0) {
    return bad_input(
        "%s is from a run with other scenarios, seed or starting weights; repeat that "
        "run's command, or train into another folder",
        printable(path));
  }
  return absl::OkStatus();
}

}  // namespace vedette
