#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "libai/report/handout.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/position_options.h"
#include "tools/common/output_file.h"
#include "tools/common/paths.h"
#include "tools/common/report_kinds.h"

namespace vedette::cli {
namespace {

struct HandoutCommand {
  std::string scenario;
  std::string out;
  std::optional<std::string> side;
  Force force = Force::no;

  void declare(Options options) {
    options.scenario(scenario).required();
    options.option("--out", out, "The HTML file to write (default: standard output)")
        .called("FILE");
    options.option("--side", side, "Only what that player may see: blue or red (default: all)")
        .called("SIDE");
    options.force(force);
  }

  absl::Status run() const {
    const absl::StatusOr<Position> position = open_scenario(scenario);
    VEDETTE_TRY(position.status());
    std::optional<Side> reader;
    if (side) {
      const absl::StatusOr<Side> named = side_named(*side);
      VEDETTE_TRY(named.status());
      reader = *named;
    }
    const std::string page = report::handout_page(position->battle(), reader);
    if (out.empty()) {
      print("%s", page);
      return absl::OkStatus();
    }
    if (std::error_code ignored; std::filesystem::equivalent(scenario, out, ignored))
      return bad_input("--out %s is the scenario itself", printable(out));
    const absl::StatusOr<Claim> claim = claim_output(out);
    VEDETTE_TRY(claim.status());
    VEDETTE_TRY(check_output(out, handout_kind(), force));
    VEDETTE_TRY(write_file(out, page));
    if (!is_stream(out)) remark("Open " + printable(out) + " in a browser, and print it");
    return absl::OkStatus();
  }
};

}  // namespace

void add_handout_command(CommandLine& line) {
  line.add<HandoutCommand>({"handout",
                            "Make a page to print: the map, the forces and how each side wins",
                            "handout bunker-hill --out handout.html"});
}

}  // namespace vedette::cli
