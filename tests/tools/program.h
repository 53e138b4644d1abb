// The program, run as a user runs it, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "gamestate/scenario/files.h"
#include "tests/support/check.h"

namespace vedette::testing {

class InAFolder : public ::testing::Test {
 protected:
  struct Outcome {
    int exit_code;
    std::string out;
    std::string err;
  };

  InAFolder() { std::filesystem::create_directories(folder); }
  ~InAFolder() override { std::filesystem::remove_all(folder); }

  std::string contents(const std::string& name) const {
    return must(read_file(folder + name, 1 << 24));
  }

  /// In `script`, $V is the program.
  Outcome shell(const std::string& script) const {
    const std::string command =
        "cd '" + folder + "' && V='" + testing::program_path() + "' && (" + script + ") >out 2>err";
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), contents("out"), contents("err")};
  }

  Outcome run(const std::string& arguments) const { return shell("\"$V\" " + arguments); }

  /// The JSON as it was printed, so that two answers can be compared to the last digit.
  std::string printed(const std::string& arguments) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    return outcome.out;
  }

  nlohmann::json answer(const std::string& arguments) const {
    return nlohmann::json::parse(printed(arguments));
  }

  void expect_refusal(const std::string& arguments, const std::string& cause) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << arguments;
    EXPECT_THAT(outcome.err, ::testing::HasSubstr(cause)) << arguments;
  }

  std::string folder = ::testing::TempDir() + "vedette-run-" + std::to_string(getpid()) + "/";
};

}  // namespace vedette::testing
