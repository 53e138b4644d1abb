#include "tools/cli/study_progress.h"

namespace vedette::cli {

void StudyProgress::note(const std::string& title, std::int64_t done, std::int64_t of,
                         std::int64_t played) {
  const std::scoped_lock lock(mutex_);
  // The forecast of a run to a precision wavers, and the clock should not restart at each waver.
  const bool revised = done > total_ || std::abs(of - total_) > total_ / 3;
  if (!progress_ || title != title_ || revised)
    progress_.emplace(total_ = of, title_ = title).start_from(done);
  done_ = done;
  played_ = played;
}

void StudyProgress::clear() {
  const std::scoped_lock lock(mutex_);
  progress_.reset();
}

void StudyProgress::tick(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!stopped_.wait_for(lock, stop, std::chrono::milliseconds(250),
                            [&] { return stop.stop_requested(); })) {
    if (!progress_ || !progress_->is_due()) continue;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    progress_->show(done_, absl::StrFormat("%d played in %.0f s", played_, spent.count()));
  }
}

}  // namespace vedette::cli
