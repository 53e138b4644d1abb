#include "tools/session/save_folder.h"

#include <absl/strings/numbers.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/errors.h"

namespace vedette::session {
namespace {

std::filesystem::path usual_folder() {
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::filesystem::path(value == nullptr ? "" : value);
  };
  const std::filesystem::path data = variable("XDG_DATA_HOME");
  return (data.empty() ? variable("HOME") / ".local" / "share" : data) / "vedette" / "games";
}

}  // namespace

SaveFolder::SaveFolder(const std::optional<std::string>& folder)
    : folder_(folder ? std::filesystem::path(*folder) : usual_folder()) {}

std::string SaveFolder::path_of(Number number) const {
  return folder_ / absl::StrFormat("game-%d.toml", number);
}

std::vector<SaveFolder::Number> SaveFolder::numbers() const {
  std::vector<std::pair<std::filesystem::file_time_type, Number>> found;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(folder_, ignored)) {
    const std::string stem = file.path().stem();
    Number number = 0;
    if (absl::SimpleAtoi(stem.substr(stem.find('-') + 1), &number) && number > 0 &&
        number < INT32_MAX && file.path() == path_of(number)) {
      found.emplace_back(file.last_write_time(ignored), number);
    }
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<Number> numbers(found.size());
  for (std::size_t i = 0; i < found.size(); ++i) numbers[i] = found[i].second;
  return numbers;
}

absl::StatusOr<SaveFolder::Number> SaveFolder::add(const Session& session) const {
  std::error_code ignored;
  create_directories(folder_, ignored);
  Number number = 1;
  for (const Number taken : numbers()) number = std::max(number, taken + 1);
  for (;; ++number) {
    if (std::FILE* const claim = std::fopen(path_of(number).c_str(), "wx")) {
      std::fclose(claim);
      break;
    }
    if (errno != EEXIST) {
      const std::string cause = last_system_error().message();
      return absl::UnavailableError(
          absl::StrFormat("games cannot be saved in %s: %s", printable(folder_.string()), cause));
    }
  }
  absl::Status saved = save(number, session);
  if (saved.ok()) return number;
  std::filesystem::remove(path_of(number), ignored);
  return saved;
}

absl::Status SaveFolder::save(Number number, const Session& session) const {
  return write_file(path_of(number), write_save(session));
}

absl::StatusOr<Session> SaveFolder::load(Number number) const {
  const std::string path = path_of(number);
  const absl::StatusOr<std::string> text = scenario_text(path);
  VEDETTE_TRY(text.status());
  absl::StatusOr<Opened> opened = open_text(*text, path);
  VEDETTE_TRY(opened.status());
  if (!opened->saved) return bad_input("%s: it has no [saved_game] table", printable(path));
  return *std::move(opened->saved);
}

}  // namespace vedette::session
