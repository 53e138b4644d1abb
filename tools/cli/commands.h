// What each command does once its arguments are read. Only main.cc knows how they are spelt.
#pragma once

#include <absl/status/status.h>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace vedette::cli {

/// The arguments of all commands; each command sets only its own.
struct Arguments {
  std::vector<std::string> scenarios;
  bool json = false;
  std::optional<std::uint64_t> seed;
  std::optional<int> threads;

  std::optional<int> points;
  std::optional<std::string> side;
  std::vector<std::string> after;

  std::string player = "best";
  std::string a = "best";
  std::string b = "best";
  std::optional<std::int64_t> games;
  std::string record;

  std::string shot;
  std::string melee;
  std::string reaction = "none";

  std::optional<std::int64_t> game;
  bool all = false;
  bool toml = false;
  bool sprt = false;
  std::pair<double, double> hypotheses{0.5, 0.55};

  std::string out;
  std::string from = "shipped";
  std::optional<int> generated;
  std::int64_t training_games = 50'000;
  std::int64_t games_a_round = 10'000;
  std::int64_t gate_games = 400;
};

// position_commands.cc
absl::Status scenarios(const Arguments& arguments);
absl::Status check(const Arguments& arguments);
absl::Status orders(const Arguments& arguments);
absl::Status best(const Arguments& arguments);
absl::Status odds(const Arguments& arguments);

// match_commands.cc
absl::Status match(const Arguments& arguments);
absl::Status balance(const Arguments& arguments);

// train_command.cc
absl::Status train(const Arguments& arguments);

// game_commands.cc
absl::Status watch(const Arguments& arguments);
absl::Status replay(const Arguments& arguments);

}  // namespace vedette::cli
