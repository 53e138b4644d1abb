#include <poll.h>
#include <unistd.h>

#include <iostream>

#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/play_terminal.h"
#include "tools/common/environment.h"
#include "tools/session/save_folder.h"

namespace vedette::cli {
namespace {

bool wants_colour() {
  return isatty(STDOUT_FILENO) != 0 && environment_variable("NO_COLOR").empty() &&
         environment_variable("TERM") != "dumb";
}

bool has_input() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0;
}

/// A later option overrides an earlier one.
std::string with_option(const std::string& player, const std::string& option) {
  return player + (player.find(':') == std::string::npos ? ':' : ',') + option;
}

struct Play {
  std::string scenario = "skirmish";
  std::optional<std::string> side;
  std::optional<std::string> level;
  std::optional<std::string> style;
  std::optional<std::string> dice;
  std::optional<std::string> save;
  std::optional<std::uint64_t> seed;
  std::optional<int> threads;
  Force force = Force::no;

  void declare(Options options) {
    options.option("scenario", scenario, "A scenario file, a saved game or a built-in name")
        .showing_default();
    options.option("--side", side, "Yours: blue (default), red, both, or none to watch");
    options
        .option("--level,--player", level,
                "recruit, regular, veteran, marshal (default), or any player")
        .called("PLAYER");
    options.option("--style", style, "The AI's: cautious, balanced (default) or rash");
    options.option("--dice", dice, "auto (default), or manual to throw real ones");
    options.option("--save", save, "Keep the game in this file, as it goes").called("FILE");
    options.force(force);
    options.seed(seed);
    options.threads(threads, "For the AI (default: 1)");
  }

  /// Those of a saved game stand, except where an option says otherwise.
  absl::StatusOr<session::Arrangements> amended(session::Arrangements arrangements) const {
    if (seed) arrangements.seed = *seed;
    if (dice) {
      const absl::StatusOr<int> kind = choice_of("dice", *dice, {"auto", "manual"});
      VEDETTE_TRY(kind.status());
      arrangements.manual_dice = *kind == 1;
    }
    std::string ai(session::kLevels.back());
    BySide<bool> human;
    for (const Side each : kSides) {
      human[each] = arrangements.players[each] == session::kHuman;
      if (!human[each]) ai = arrangements.players[each];
    }
    if (side) {
      const absl::StatusOr<int> own = choice_of("side", *side, {"none", "blue", "red", "both"});
      VEDETTE_TRY(own.status());
      human = {{(*own & 1) != 0, (*own & 2) != 0}};
    }
    for (const Side each : kSides) {
      std::string& player = arrangements.players[each];
      player = level.value_or(player == session::kHuman ? ai : player);
      if (style) player = with_option(player, "style=" + *style);
      if (threads) player = with_option(player, "threads=" + std::to_string(*threads));
      if (human[each]) player = session::kHuman;
    }
    return arrangements;
  }

  absl::Status run() const {
    const absl::StatusOr<std::string> text = whole_scenario_text(scenario);
    VEDETTE_TRY(text.status());
    const absl::StatusOr<session::Opened> opened = session::open_text(*text, scenario);
    VEDETTE_TRY(opened.status());
    for (const std::string& warning : opened->battle->briefing().warnings) {
      std::cerr << "warning: " << warning << '\n';
    }
    const session::Arrangements usual{
        {{std::string(session::kHuman), std::string(session::kLevels.back())}},
        false,
        session::fresh_seed()};
    absl::StatusOr<session::Session> game =
        opened->saved ? *opened->saved : session::Session::begin(opened->battle, usual);
    const absl::StatusOr<session::Arrangements> arrangements = amended(game->arrangements());
    VEDETTE_TRY(arrangements.status());
    VEDETTE_TRY(game->set_arrangements(*arrangements));

    TerminalOptions options{.colour = wants_colour(),
                            .typed = isatty(STDIN_FILENO) != 0,
                            .has_input = has_input,
                            .force = force};
    std::error_code ignored;
    if (opened->saved && (!save || std::filesystem::equivalent(*save, scenario, ignored))) {
      options.file.emplace(scenario, *text, game->steps().size());
    } else if (save) {
      options.file.emplace(*save);
    } else if (options.typed) {
      // A person's game is never lost. A script leaves no files unless it asks to.
      session::SaveFolder folder(std::nullopt);
      const absl::StatusOr<session::SaveFolder::Number> number =
          folder.add(session::write_save(*game));
      if (number.ok()) options.file.emplace(folder.name_of(*number));
      if (!number.ok()) std::cerr << "warning: " << number.status().message() << '\n';
    }
    options.autosave = options.file && (save || options.typed);
    const absl::StatusOr<Claim> claim =
        options.autosave ? claim_output(options.file->path()) : Claim();
    VEDETTE_TRY(claim.status());
    return play_in_terminal(*std::move(game), options, std::cin, std::cout);
  }
};

}  // namespace

void add_play_command(CommandLine& line) {
  line.add<Play>({"play", "Play against the AI in the terminal, or beside a real table",
                  "play cryslers-farm --side red --level veteran --dice manual"});
}

}  // namespace vedette::cli
