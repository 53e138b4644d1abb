// One request, as the function that answers it sees it.
#pragma once

#include <mutex>

#include "libai/core/blame.h"
#include "libai/service/page/games.h"
#include "libai/service/page/studies.h"
#include "libai/service/page/tutor.h"
#include "libai/service/requests/service.h"

namespace vedette::service {

/// Ends a request. It goes no further than `Service::answer`.
struct Failure {
  absl::Status status;
};

/// An error that is not yet blamed on any field is blamed on that one.
inline void require(const absl::Status& status, const std::string& field = "") {
  if (status.ok()) return;
  const std::string blamed = field_blamed(status, field);
  throw Failure{blamed.empty() ? status : blamed_on(blamed, status)};
}

template <class T>
T require(absl::StatusOr<T> result, const std::string& field = "") {
  require(result.status(), field);
  return *std::move(result);
}

[[noreturn]] inline void refuse(const std::string& field, const std::string& cause) {
  throw Failure{blamed_on(field, absl::InvalidArgumentError(cause))};
}

/// All that lasts from one request to the next.
struct Desk {
  explicit Desk(Host given) : host(given), games(host.storage), studies(host.threads) {}

  Host host;
  page::Games games;
  page::Studies studies;
  page::Tutor tutor;

  /// For the members after it.
  std::mutex mutex;
  std::optional<Position> loaded;
  Random dice{substream(1, 0)};
  /// For the requests in hand.
  std::stop_source stop;
};

/// Whatever reads a field throws a `Failure` if it is missing or of the wrong kind.
class Request {
 public:
  Request(Desk& desk, const Json& fields, const Caller& caller);

  Desk& desk() const { return desk_; }
  page::KeptWeights* kept_weights() const { return caller_.weights; }
  /// The caller sets it off, or a later `stop`.
  std::stop_token stop() const { return stop_.get_token(); }

  /// Refuses any field but these, which have spaces between them.
  void allow_only(std::string_view fields) const;
  bool has(const std::string& field) const { return fields_.contains(field); }
  const Json& json(const std::string& field) const;
  std::string text(const std::string& field) const;
  std::string text_or(const std::string& field, std::string_view usual) const;
  std::vector<std::string> texts(const std::string& field) const;
  std::uint64_t count(const std::string& field, std::uint64_t most = INT32_MAX) const;
  std::uint64_t seed_or(std::uint64_t usual) const;
  /// False if it is missing.
  bool flag(const std::string& field) const;

  // Only these two take a name that could be a file's, and only if the host opens files.
  std::string player_or(std::string_view usual) const;
  Position scenario() const;

  /// Where to send interim answers. Empty unless they are wanted.
  std::function<void(const Json&)> progress() const;

 private:
  using Relay = std::stop_callback<std::function<void()>>;

  const Json& value(const std::string& field, bool (Json::*is_right)() const noexcept,
                    const std::string& kind) const;

  Desk& desk_;
  const Json& fields_;
  const Caller& caller_;
  std::stop_source stop_;
  Relay from_caller_;
  Relay from_desk_;
};

/// The text of the built-in scenario that the field names.
std::string built_in_named(const Request& request, const std::string& field);

}  // namespace vedette::service
