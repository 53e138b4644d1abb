#include "tools/session/save_folder.h"

#include <absl/strings/numbers.h>

#include <algorithm>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/environment.h"
#include "tools/common/output_file.h"

namespace vedette::session {
namespace {

constexpr std::chrono::seconds kPatience{2};
constexpr const char* kCounter = ".last-number";

std::filesystem::path usual_folder() {
  const std::filesystem::path data = environment_variable("XDG_DATA_HOME");
  const std::filesystem::path home = environment_variable("HOME");
  return (data.empty() ? home / ".local" / "share" : data) / "vedette" / "games";
}

}  // namespace

SaveFolder::SaveFolder(const std::optional<std::string>& folder)
    : folder_(folder ? std::filesystem::path(*folder) : usual_folder()) {}

std::string SaveFolder::name_of(Number number) const {
  return folder_ / absl::StrFormat("game-%d.toml", number);
}

std::vector<SaveFolder::Number> SaveFolder::numbers() const {
  std::vector<std::pair<std::filesystem::file_time_type, Number>> found;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(folder_, ignored)) {
    const std::string stem = file.path().stem();
    Number number = 0;
    if (absl::SimpleAtoi(stem.substr(stem.find('-') + 1), &number) && number > 0 &&
        number < INT32_MAX && file.path() == name_of(number)) {
      found.emplace_back(file.last_write_time(ignored), number);
    }
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<Number> numbers(found.size());
  for (std::size_t i = 0; i < found.size(); ++i) numbers[i] = found[i].second;
  return numbers;
}

std::int64_t SaveFolder::last_played(Number number) const {
  std::error_code error;
  const auto written = std::filesystem::last_write_time(name_of(number), error);
  if (error) return 0;
  const auto since_1970 = std::chrono::file_clock::to_sys(written).time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

absl::Status SaveFolder::prepare() const {
  absl::Status status = make_folder(folder_);
  if (status.ok()) status = check_writable(folder_ / kCounter);
  if (status.ok()) return status;
  return {status.code(), absl::StrFormat("games cannot be saved in %s (%s)",
                                         printable(folder_.string()), status.message())};
}

absl::StatusOr<SaveFolder::Number> SaveFolder::use_numbers(int more) const {
  VEDETTE_TRY(prepare());
  const std::string counter = folder_ / kCounter;
  const absl::StatusOr<Claim> claim = Claim::on(counter, kPatience);
  VEDETTE_TRY(claim.status());
  std::int32_t noted = 0;
  Number last =
      absl::SimpleAtoi(read_file(counter, 1 << 10).value_or(""), &noted) ? std::max(noted, 0) : 0;
  for (const Number taken : numbers()) last = std::max(last, taken);
  VEDETTE_TRY(write_file(counter, std::to_string(last + more) + '\n'));
  return last + more;
}

absl::StatusOr<std::optional<std::string>> SaveFolder::read(Number number) const {
  if (std::error_code ignored; !std::filesystem::exists(name_of(number), ignored))
    return std::nullopt;
  return scenario_text(name_of(number));
}

absl::StatusOr<SaveFolder::Number> SaveFolder::add(const std::string& save) {
  absl::StatusOr<Number> number = use_numbers(1);
  VEDETTE_TRY(number.status());
  VEDETTE_TRY(write(*number, save));
  return number;
}

absl::StatusOr<std::shared_ptr<void>> SaveFolder::hold(Number number) {
  absl::StatusOr<Claim> sole = claim(number);
  VEDETTE_TRY(sole.status());
  return std::make_shared<Claim>(*std::move(sole));
}

absl::Status SaveFolder::write(Number number, const std::string& save) {
  return write_file(name_of(number), save);
}

absl::StatusOr<Claim> SaveFolder::claim(Number number) const {
  return Claim::on(name_of(number), kPatience);
}

absl::Status SaveFolder::discard(Number number) {
  const absl::StatusOr<Claim> sole = claim(number);
  VEDETTE_TRY(sole.status());
  VEDETTE_TRY(use_numbers(0).status());
  std::error_code error;
  std::filesystem::remove(name_of(number), error);
  return error ? absl::UnavailableError("it cannot be deleted: " + error.message())
               : absl::OkStatus();
}

}  // namespace vedette::session
