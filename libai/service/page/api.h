// What the page may ask, and the answers, in JSON. It is private to the page, which is built with
// it; tools/web/page/types.d.ts has the shapes.
#pragma once

#include <absl/status/statusor.h>

#include <memory>
#include <string>

#include "gamestate/scenario/document.h"
#include "libai/service/page/storage.h"

namespace vedette::page {

/// It may hold a whole file, in base64.
inline constexpr std::size_t kLargestRequest = 2 * kLargestDocument;

class Games;
class Studies;
class Tutor;

class Api {
 public:
  /// Its studies may use so many threads.
  explicit Api(Storage& storage, int threads = 1);
  Api(const Api&) = delete;
  Api& operator=(const Api&) = delete;
  ~Api();

  /// Any number of threads may call this. What a person does is in the storage before it is
  /// answered.
  absl::StatusOr<std::string> answer(const std::string& verb, const std::string& request);
  Tutor& tutor() { return *tutor_; }

 private:
  std::unique_ptr<Games> games_;
  std::unique_ptr<Studies> studies_;
  std::unique_ptr<Tutor> tutor_;
};

std::string error_json(const std::string& cause);
/// As in HTTP, whatever carries it.
int code_of(const absl::Status& error);

}  // namespace vedette::page
