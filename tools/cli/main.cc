#include <csignal>
#include <iostream>

#include "tools/cli/commands.h"
#include "tools/common/signals.h"

int main(int argc, char** argv) {
  using namespace vedette::cli;
  CommandLine line;
  add_serve_command(line);
  add_play_command(line);
  add_position_commands(line);
  add_rules_command(line);
  add_odds_command(line);
  add_match_command(line);
  add_balance_command(line);
  add_compare_command(line);
  add_openings_command(line);
  add_handout_command(line);
  add_merge_command(line);
  add_game_commands(line);
  add_engine_command(line);
  add_train_command(line);
  // A limit on the size of files is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  const int exit_code = line.run(argc, argv, "watch");
  std::cout.flush();
  vedette::end_if_interrupted();
  return exit_code;
}
