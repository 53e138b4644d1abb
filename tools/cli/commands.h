// Each of these is in the file of its name, with the commands that it adds.
#pragma once

#include "tools/cli/command_line.h"

namespace vedette::cli {

void add_play_command(CommandLine& line);
void add_serve_command(CommandLine& line);
void add_position_commands(CommandLine& line);
void add_rules_command(CommandLine& line);
void add_odds_command(CommandLine& line);
void add_match_command(CommandLine& line);
void add_balance_command(CommandLine& line);
void add_compare_command(CommandLine& line);
void add_openings_command(CommandLine& line);
void add_handout_command(CommandLine& line);
void add_merge_command(CommandLine& line);
void add_game_commands(CommandLine& line);
void add_engine_command(CommandLine& line);
void add_train_command(CommandLine& line);

}  // namespace vedette::cli
