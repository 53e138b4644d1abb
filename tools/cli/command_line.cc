#include "tools/cli/command_line.h"

#include <absl/strings/numbers.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/common/claim.h"

namespace vedette::cli {
namespace {

int report(const absl::Status& status) {
  constexpr int kFailure = 1;
  constexpr int kBadInput = 2;
  if (status.ok()) return 0;
  std::cerr << "vedette: " << status.message() << '\n';
  return absl::IsInvalidArgument(status) ? kBadInput : kFailure;
}

}  // namespace

Option Option::required() { return Option(option_->required()); }
Option Option::needs(Option other) { return Option(option_->needs(other.option_)); }
Option Option::excludes(Option other) { return Option(option_->excludes(other.option_)); }
Option Option::called(const std::string& name) { return Option(option_->type_name(name)); }
Option Option::showing_default() { return Option(option_->capture_default_str()); }
Option Option::one_at_a_time() { return Option(option_->allow_extra_args(false)); }

template <class Value>
Option Options::option(const std::string& name, Value& value, const std::string& help) {
  return Option(command_->add_option(name, value, help));
}

using Text = const std::string&;
template Option Options::option(Text, std::string&, Text);
template Option Options::option(Text, std::optional<std::string>&, Text);
template Option Options::option(Text, std::vector<std::string>&, Text);
template Option Options::option(Text, double&, Text);
template Option Options::option(Text, std::optional<double>&, Text);
template Option Options::option(Text, std::pair<double, double>&, Text);

Option Options::flag(const std::string& name, bool& value, const std::string& help) {
  return Option(command_->add_flag(name, value, help));
}

Option Options::force(Force& value) {
  return Option(command_->add_flag_callback(
      "--force", [&value] { value = Force::yes; },
      "Replace a file that would otherwise be left alone"));
}

/// CLI11 would wrap -1 round to a huge seed, read 010 as octal, and quote its own type names.
Option Options::whole_number(const std::string& name, std::uint64_t low, std::uint64_t high,
                             const std::string& help,
                             const std::function<void(std::uint64_t)>& store) {
  const auto read = [=](const std::string& text) {
    std::uint64_t value = 0;
    if (!absl::SimpleAtoi(text, &value) || value < low || value > high) {
      throw CLI::ValidationError(name, absl::StrFormat("%s is not a whole number from %d to %d",
                                                       in_quotes(text), low, high));
    }
    store(value);
  };
  return Option(command_->add_option_function<std::string>(name, read, help)->type_name("N"));
}

CommandLine::CommandLine()
    : app_(std::make_unique<CLI::App>(
          "Vedette: an opponent and analyst for horse-and-musket wargames.", "vedette")) {
  app_->set_version_flag("--version", VEDETTE_VERSION);
  app_->require_subcommand(0, 1);
  app_->footer(
      "A PLAYER is a name with options, like best:time=100ms or mcts:nodes=2000,threads=2.\n"
      "With no command, the AI plays a battle against itself.\n"
      "Example: vedette best chessboard --points 5");
}

CommandLine::~CommandLine() = default;

Options CommandLine::add(const Help& help, Run run) {
  CLI::App* const command = app_->add_subcommand(help.name, help.summary);
  command->footer("Example: vedette " + help.example);
  names_.push_back(help.name);
  runs_.push_back(std::move(run));
  return Options(*command);
}

int CommandLine::run(int argc, char** argv, const std::string& usual) {
  const std::vector<std::string_view> names(names_.begin(), names_.end());
  if (argc > 1 && argv[1][0] != '-' && std::count(names.begin(), names.end(), argv[1]) == 0) {
    return report(bad_input("%s", unknown_name("command", argv[1], names)));
  }
  try {
    app_->parse(argc, argv);
    const std::vector<CLI::App*> given = app_->get_subcommands();
    const std::string command = given.empty() ? usual : given.front()->get_name();
    sign_claims_as("vedette " + command);
    const absl::Status status = runs_[find_name(command, names).value()]();
    if (status.ok() && !std::cout.flush()) {
      return report(absl::UnavailableError("standard output cannot be written"));
    }
    return report(status);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app_->exit(error);
    return report(bad_input("%s (see --help)", printable(error.what())));
  } catch (const std::exception& error) {
    return report(absl::InternalError(printable(error.what())));
  }
}

}  // namespace vedette::cli
