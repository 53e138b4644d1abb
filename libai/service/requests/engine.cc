#include "libai/service/requests/engine.h"

#include <map>
#include <mutex>

#include "libai/service/json_lines.h"
#include "libai/service/requests/service.h"

namespace vedette {
namespace {

class SavesInMemory final : public page::Storage {
 public:
  std::vector<Number> numbers() const override {
    const std::scoped_lock lock(mutex_);
    std::vector<Number> all;
    all.reserve(saves_.size());
    for (const auto& [number, save] : saves_) all.push_back(number);
    return all;
  }
  std::int64_t last_played(Number /*number*/) const override { return 0; }
  std::string name_of(Number number) const override { return "game " + std::to_string(number); }
  absl::StatusOr<std::optional<std::string>> read(Number number) const override {
    const std::scoped_lock lock(mutex_);
    const auto found = saves_.find(number);
    return found == saves_.end() ? std::nullopt : std::optional(found->second);
  }
  absl::StatusOr<Number> add(const std::string& save) override {
    const std::scoped_lock lock(mutex_);
    saves_[++last_] = save;
    return last_;
  }
  /// Nobody else has these games.
  absl::StatusOr<std::shared_ptr<void>> hold(Number /*number*/) override {
    return std::shared_ptr<void>();
  }
  absl::Status write(Number number, const std::string& save) override {
    const std::scoped_lock lock(mutex_);
    saves_[number] = save;
    return absl::OkStatus();
  }
  absl::Status discard(Number number) override {
    const std::scoped_lock lock(mutex_);
    saves_.erase(number);
    return absl::OkStatus();
  }

 private:
  mutable std::mutex mutex_;
  std::map<Number, std::string, std::greater<>> saves_;
  Number last_ = 0;
};

/// A list has nowhere to put an id, so it comes as `answer`.
std::string line_of(Json heading, const Json& answer) {
  heading.update(answer.is_object() ? answer : Json{{"answer", answer}});
  return json_line(heading);
}

}  // namespace

Engine::Engine(int threads)
    : storage_(std::make_unique<SavesInMemory>()),
      service_(std::make_unique<service::Service>(
          service::Host{.storage = *storage_, .threads = threads, .opens_files = true})) {}
Engine::~Engine() = default;

std::string Engine::answer(std::string_view request, const std::stop_token& stop,
                           const Say& interim) {
  const absl::StatusOr<Json> fields = parse_json_line(request);
  if (!fields.ok()) return line_of({{"id", nullptr}}, error_json(fields.status(), ""));
  const Json id = fields->value("id", Json());
  const Json op = fields->value("op", Json());
  service::Caller caller{stop};
  if (interim) {
    caller.interim = [&](const Json& so_far) {
      interim(line_of({{"id", id}, {"interim", true}}, so_far));
    };
  }
  const absl::StatusOr<Json> json =
      op.is_string()
          ? service_->answer(op, *fields, caller)
          : bad_input(R"("op" %s a string)", op.is_null() ? "is missing; it is" : "must be");
  return line_of({{"id", id}}, json.ok() ? *json : error_json(json.status(), "op"));
}

}  // namespace vedette
