#include "tools/cli/console.h"

#include <unistd.h>

#include <utility>

#include "gamestate/battle/battle.h"
#include "gamestate/core/status.h"
#include "tools/common/cores.h"
#include "tools/common/output_file.h"

namespace vedette::cli {
namespace {

constexpr std::string_view kClearLine = "\r\033[K";

}  // namespace

void print_json(const Json& json) {
  std::cout << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void remark(std::string_view text) { std::cerr << text << '\n'; }

absl::StatusOr<Position> open_scenario(const std::string& name_or_path) {
  absl::StatusOr<Position> position = Position::load(name_or_path);
  if (!position.ok()) return position;
  for (const std::string& warning : position->battle().briefing().warnings) {
    remark("warning: " + warning);
  }
  return position;
}

absl::StatusOr<Claim> claim_output(const std::string& path) {
  VEDETTE_TRY(check_writable(path));
  absl::StatusOr<Claim> claim = Claim::on(path);
  if (claim.ok() && !claim->caveat().empty()) remark("warning: " + claim->caveat());
  return claim;
}

int thread_count(std::optional<int> asked) { return asked.value_or(usable_cores()); }

Progress::Progress(std::int64_t total, std::string unit)
    : total_(total), unit_(std::move(unit)), terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::clear() {
  if (terminal_ && std::exchange(shown_, false)) std::cerr << kClearLine;
}

double Progress::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::show(std::int64_t done, std::string_view news) {
  const double left = seconds() * static_cast<double>(total_ - done) /
                      static_cast<double>(std::max<std::int64_t>(done - inherited_, 1));
  const std::string forecast =
      done > inherited_ ? absl::StrFormat(", about %.0f s to go", left) : "";
  const std::string part = total_ > 0 ? absl::StrFormat("%d of %d ", done, total_) : "";
  std::cerr << absl::StrFormat("%s%s%s, %s%s%s", terminal_ ? kClearLine : "", part, unit_, news,
                               forecast, terminal_ ? "" : "\n");
  shown_ = true;
  due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(terminal_ ? 250 : 15'000);
}

}  // namespace vedette::cli
