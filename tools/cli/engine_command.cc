#include <iostream>

#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/engine/engine.h"

namespace vedette::cli {
namespace {

struct EngineCommand {
  static void declare(Options /*options*/) {}

  static absl::Status run() {
    serve_engine(std::cin, std::cout, thread_count(std::nullopt));
    return absl::OkStatus();
  }
};

}  // namespace

void add_engine_command(CommandLine& line) {
  line.add<EngineCommand>({"engine", "Answer another program: one JSON object a line, in and out",
                           R"(engine <<< '{"id": 1, "op": "load", "scenario": "chessboard"}')"});
}

}  // namespace vedette::cli
