// How a command declares its options. Only command_line.cc has to compile CLI11.
#pragma once

#include <absl/status/status.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/common/replacing.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace vedette::cli {

class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option required();
  Option needs(Option other);
  Option excludes(Option other);
  /// What the help calls its value.
  Option called(const std::string& name);
  Option showing_default();
  /// For a list: one value each time that the option is given.
  Option one_at_a_time();

 private:
  CLI::Option* option_;
};

/// The values must outlive the parsing.
class Options {
 public:
  explicit Options(CLI::App& command) : command_(&command) {}

  /// For text, optional text, lists of text, numbers with fractions, and pairs of those.
  template <class Value>
  Option option(const std::string& name, Value& value, const std::string& help);
  Option flag(const std::string& name, bool& value, const std::string& help);

  template <class Integer>
  Option number(const std::string& name, Integer& value, std::uint64_t low, std::uint64_t high,
                const std::string& help) {
    return whole_number(name, low, high, help, [&value](std::uint64_t read) { value = read; });
  }

  // Those that several commands share.
  Option scenario(std::string& value) {
    return option("scenario", value, "A scenario file, or a built-in name");
  }
  Option player(const std::string& name, std::string& value, const std::string& help) {
    return option(name, value, help).called("PLAYER").showing_default();
  }
  Option json(bool& value) { return flag("--json", value, "Answer in JSON"); }
  Option force(Force& value);
  Option seed(auto& value) {
    return number("--seed", value, 0, UINT64_MAX, "For the dice and the players");
  }
  Option threads(std::optional<int>& value,
                 const std::string& help = "How many threads in all (default: one for each core)") {
    return number("--threads", value, 1, 256, help);
  }

 private:
  Option whole_number(const std::string& name, std::uint64_t low, std::uint64_t high,
                      const std::string& help, const std::function<void(std::uint64_t)>& store);

  CLI::App* command_;
};

struct Help {
  std::string name;
  std::string summary;
  /// Without "vedette".
  std::string example;
};

class CommandLine {
 public:
  CommandLine();
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;
  ~CommandLine();

  /// A command is a struct of its arguments, with `void declare(Options)` and
  /// `absl::Status run() const`.
  template <class Command>
  void add(const Help& help) {
    const auto command = std::make_shared<Command>();
    command->declare(add(help, [command] { return command->run(); }));
  }

  /// Returns the exit code. With no command, it runs `usual`.
  int run(int argc, char** argv, const std::string& usual);

 private:
  using Run = std::function<absl::Status()>;

  Options add(const Help& help, Run run);

  std::unique_ptr<CLI::App> app_;
  std::vector<std::string> names_;
  std::vector<Run> runs_;
};

}  // namespace vedette::cli
