#include "tools/cli/commands.h"

int main(int argc, char** argv) {
  using namespace vedette::cli;
  CommandLine line;
  add_serve_command(line);
  add_play_command(line);
  add_position_commands(line);
  add_odds_command(line);
  add_match_command(line);
  add_balance_command(line);
  add_compare_command(line);
  add_openings_command(line);
  add_merge_command(line);
  add_game_commands(line);
  add_engine_command(line);
  add_train_command(line);
  return line.run(argc, argv, "watch");
}
