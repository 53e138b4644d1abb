// The engine protocol: one JSON object a line, each way. docs/engine.md describes it.
#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <stop_token>

#include "libai/position.h"

namespace vedette {

inline constexpr int kEngineProtocol = 1;

class Engine {
 public:
  using Say = std::function<void(const std::string& line)>;

  /// One line for one line. A request that fails changes nothing. `stop` cuts a search short, and
  /// `interim` is given the answers that come before the last, if they were asked for.
  std::string answer(std::string_view request, const std::stop_token& stop = {},
                     const Say& interim = {});

 private:
  class Exchange;

  std::optional<Position> position_;
  Random dice_{substream(1, 0)};
};

/// Answers requests in order until the input ends. It reads ahead, so that a `stop` reaches the
/// searches that were asked for before it.
void serve_engine(std::istream& requests, std::ostream& answers);

}  // namespace vedette
