// The engine protocol: one JSON object a line, each way. docs/engine.md describes it.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

namespace vedette {

namespace page {
class Storage;
}
namespace service {
class Service;
}

/// The service, for a program that runs with its user's own rights. Its games are kept in memory.
class Engine {
 public:
  using Say = std::function<void(const std::string& line)>;

  /// Its studies may use so many threads.
  explicit Engine(int threads = 1);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// One line for one line. A request that fails changes nothing. `stop` cuts a search short, and
  /// `interim` is given the answers that come before the last, if they were asked for.
  std::string answer(std::string_view request, const std::stop_token& stop = {},
                     const Say& interim = {});

 private:
  std::unique_ptr<page::Storage> storage_;
  std::unique_ptr<service::Service> service_;
};

}  // namespace vedette
