#include "tools/engine/engine.h"

#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>

#include "libai/service/json_forms.h"
#include "libai/service/json_lines.h"

namespace vedette {
namespace {

/// The requests that have been read and not yet answered.
class Inbox {
 public:
  struct Letter {
    std::string request;
    std::stop_token stop;
  };

  /// Nothing marks the end.
  void put(std::optional<Letter> letter) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return letters_.size() < kMost; });
    letters_.push_back(std::move(letter));
    changed_.notify_all();
  }

  std::optional<Letter> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !letters_.empty(); });
    std::optional<Letter> letter = std::move(letters_.front());
    letters_.pop_front();
    changed_.notify_all();
    return letter;
  }

 private:
  static constexpr std::size_t kMost = 64;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::optional<Letter>> letters_;
};

bool is_stop(std::string_view request) {
  const absl::StatusOr<Json> fields = parse_json_line(request);
  return fields.ok() && fields->contains("op") && (*fields)["op"] == "stop";
}

}  // namespace

void serve_engine(std::istream& requests, std::ostream& answers, int threads) {
  // Or the reader would flush the answers while they are being written.
  requests.tie(nullptr);
  Inbox inbox;
  const std::jthread clerk([&] {
    Engine engine(threads);
    const Engine::Say say = [&](const std::string& line) { answers << line << '\n' << std::flush; };
    while (const std::optional<Inbox::Letter> letter = inbox.take())
      say(engine.answer(letter->request, letter->stop, say));
  });
  std::stop_source searches;
  for (std::string line; read_json_line(requests, line);) {
    if (is_stop(line)) std::exchange(searches, {}).request_stop();
    inbox.put(Inbox::Letter{std::move(line), searches.get_token()});
  }
  inbox.put(std::nullopt);
}

}  // namespace vedette
