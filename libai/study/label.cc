#include "libai/study/label.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/fingerprint.h"
#include "gamestate/scenario/identity.h"
#include "libai/book/book.h"

namespace vedette {
namespace {

constexpr std::string_view kLabelHeading = "Vedette study, format ";

std::string in_hex(std::uint64_t mark) { return absl::StrFormat("%016x", mark); }

}  // namespace

Label Label::of(const std::string& text) {
  Label label{.format = 0};
  for (const auto part : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    const std::string line(part);
    if (line.starts_with(kLabelHeading) &&
        absl::SimpleAtoi(line.substr(kLabelHeading.size()), &label.format))
      continue;
    const std::pair<std::string, std::string> sides =
        absl::StrSplit(line, absl::MaxSplits(": ", 1));
    const auto& [what, which] = sides;
    if (std::int64_t games = 0; what == "tuning" && absl::SimpleAtoi(which, &games)) {
      label.tuning = games;
    } else if (what != "engine" || !absl::SimpleHexAtoi(which, &label.engine)) {
      label.add(what, which);
    }
  }
  return label;
}

std::string Label::text() const {
  std::string lines = absl::StrFormat("%s%d\n", kLabelHeading, format);
  for (const Line& line : subject) lines += line.what + ": " + line.which + '\n';
  if (tuning) absl::StrAppendFormat(&lines, "tuning: %d\n", *tuning);
  return lines + "engine: " + in_hex(engine) + '\n';
}

void Label::add(std::string what, std::string which) {
  subject.push_back({std::move(what), std::move(which)});
}

void Label::add(std::shared_ptr<const Battle> battle) {
  subject.push_back(label_line(*battle, identity_of(*battle)));
  battles.push_back(std::move(battle));
}

void Label::add_files_of(const PlayerSpec& player) {
  if (!player.weights_file.empty()) {
    const std::string bytes = read_file(player.weights_file, network::kLargestFile).value_or("");
    add("player's weights", in_hex(fingerprint(bytes)));
  }
  if (player.book) add("player's book", in_hex(fingerprint(player.book->text())));
}

std::uint64_t identity_of(const Battle& battle) { return identity_of(battle.snapshot()); }

Label::Line label_line(const Battle& battle, std::uint64_t mark) {
  return {"scenario", battle.briefing().name + ", " + in_hex(mark)};
}

absl::Status check_same_study(const std::string& place, const Label& held, const Label& wanted) {
  if (held.text() == wanted.text()) return absl::OkStatus();
  const std::vector<std::string> old_lines = absl::StrSplit(held.text(), '\n');
  const std::vector<std::string> new_lines = absl::StrSplit(wanted.text(), '\n');
  // The format is named only if it is all that differs, since the user cannot choose it.
  const int first = held.is_by_another_release(wanted) ? 0 : 1;
  const auto [was, is] = std::mismatch(old_lines.begin() + first, old_lines.end(),
                                       new_lines.begin() + first, new_lines.end());
  return bad_input("%s holds a different study (it has \"%s\", and this has \"%s\")",
                   printable(place), was == old_lines.end() ? "" : printable(*was),
                   is == new_lines.end() ? "" : printable(*is));
}

}  // namespace vedette
