// The one table of requests, which the engine, the server, the site and Python all serve.
#pragma once

#include <functional>
#include <stop_token>

#include "gamestate/scenario/document.h"
#include "libai/service/json_forms.h"
#include "libai/service/page/kept_weights.h"
#include "libai/service/page/storage.h"

namespace vedette::service {

inline constexpr int kProtocol = 1;
/// From a page. It may hold a whole file, in base64.
inline constexpr std::size_t kLargestRequest = 2 * kLargestDocument;

/// What a front end gives the service to work with.
struct Host {
  page::Storage& storage;
  /// For studies.
  int threads = 1;
  /// Whether a request may name a file: a scenario, weights or a book. A page's never may.
  bool opens_files = false;
};

/// What comes with one request, besides its fields. All of it is optional.
struct Caller {
  /// Cuts a search or a study short.
  std::stop_token stop;
  /// Is given the answers that come before the last, if the request has `progress`.
  std::function<void(const Json&)> interim;
  page::KeptWeights* weights = nullptr;
};

/// As in HTTP, whatever carries it.
struct Reply {
  int code = 0;
  std::string body;
};

struct Desk;

/// Any number of threads may use it.
class Service {
 public:
  explicit Service(Host host);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service();

  /// A request that fails changes nothing, and its error is `blamed_on` any field that is at fault.
  /// What a person does in a game is in the storage before it is answered.
  absl::StatusOr<Json> answer(const std::string& op, const Json& fields, const Caller& caller = {});
  /// The same for a page, which sends and is sent text.
  Reply reply(const std::string& op, std::string_view body, const Caller& caller = {});

 private:
  std::unique_ptr<Desk> desk_;
};

}  // namespace vedette::service
