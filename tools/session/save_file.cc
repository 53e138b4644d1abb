#include "tools/session/save_file.h"

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/identity.h"
#include "tools/common/output_file.h"

namespace vedette::session {

bool SaveFile::is_as_it_was() const {
  if (!has_contents(path_)) return false;
  const absl::StatusOr<std::string> text = read_file(path_, kLargestDocument);
  return text.ok() && *text == text_;
}

absl::Status SaveFile::check_replaceable(const Session& game) const {
  if (!has_contents(path_) || (!text_.empty() && is_as_it_was())) return absl::OkStatus();
  const absl::StatusOr<Opened> opened =
      open_text(read_file(path_, kLargestDocument).value_or(""), path_);
  const Session* const kept = opened.ok() && opened->saved ? &*opened->saved : nullptr;
  if (kept == nullptr || kept->arrangements().seed != game.arrangements().seed ||
      identity_of(kept->start().snapshot()) != identity_of(game.start().snapshot())) {
    return bad_input(
        "%s is there already; choose another name, or start with --save and --force to replace it",
        printable(path_));
  }
  const auto parting =
      std::ranges::mismatch(kept->steps(), game.steps(), {}, &Step::text, &Step::text);
  if (parting.in1 == kept->steps().end()) return absl::OkStatus();
  return bad_input("%s has steps that this game has not; choose another name", printable(path_));
}

absl::Status SaveFile::write(const Session& game, Force force) {
  if (force == Force::no) VEDETTE_TRY(check_replaceable(game));
  absl::StatusOr<std::string> text = checked_save(game);
  VEDETTE_TRY(text.status());
  if (*text != text_ || !is_as_it_was()) VEDETTE_TRY(write_file(path_, *text));
  text_ = *std::move(text);
  steps_ = game.steps().size();
  return absl::OkStatus();
}

absl::Status SaveFile::keep_up(const Session& game, bool waits_for_a_person) {
  return !waits_for_a_person && save_can_wait(game, steps_) ? absl::OkStatus() : write(game);
}

}  // namespace vedette::session
