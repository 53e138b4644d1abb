#include "tools/train/checkpoint.h"

#include <absl/strings/numbers.h>

#include <filesystem>

#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/output_file.h"

namespace vedette {

absl::Status save(const Checkpoint& checkpoint, const network::Layout& layout,
                  const std::string& folder) {
  VEDETTE_TRY(make_folder(folder));
  std::string body;
  checkpoint.learner.append_to(body);
  checkpoint.champion.append_to(body);
  const std::string heading = absl::StrFormat("%s %d", checkpoint.run, checkpoint.games);
  VEDETTE_TRY(
      write_file(folder + "/checkpoint.bin",
                 network::seal("checkpoint", kCheckpointFormat, heading, body + checkpoint.curve)));
  VEDETTE_TRY(write_file(folder + "/best.weights", network::encode(checkpoint.champion, layout)));
  return write_file(folder + "/curve.csv", checkpoint.curve);
}

absl::Status resume(Checkpoint& checkpoint, const network::Layout& layout,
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
  file->heading.resize(2);
  std::string_view& body = file->body;
  const bool taken = file->heading[0] == checkpoint.old_run
                         ? checkpoint.learner.take_old_from(body) &&
                               checkpoint.champion.take_old_from(body, layout)
                         : file->heading[0] == checkpoint.run &&
                               checkpoint.learner.take_from(body) &&
                               checkpoint.champion.take_from(body);
  if (!taken || !absl::SimpleAtoi(file->heading[1], &checkpoint.games) || checkpoint.games < 0) {
    return bad_input(
        "%s is from a run with other scenarios, seed or starting weights; repeat that "
        "run's command, or train into another folder",
        printable(path));
  }
  checkpoint.curve = file->body;
  return absl::OkStatus();
}

}  // namespace vedette
