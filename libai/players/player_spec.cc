#include "libai/players/player_spec.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/time/time.h>

#include <vector>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "libai/players/levels.h"

namespace vedette {
namespace {

constexpr std::int64_t kMostNodes = 4'000'000'000;
constexpr int kMostThreads = 256;
constexpr std::uint64_t kMegabyte = 1 << 20;
constexpr std::uint64_t kMostMemory = 65'536 * kMegabyte;
constexpr std::chrono::hours kLongestTime{24};

enum class Option : std::uint8_t { time, nodes, memory, threads, style, weights, book, plan, tune };
constexpr std::array<std::string_view, 9> kOptionNames{
    "time", "nodes", "memory", "threads", "style", "weights", "book", "plan", "tune"};

absl::Status read_time(const std::string& value, Limits& limits) {
  absl::Duration time;
  if (!absl::ParseDuration(value, &time)) {
    return bad_input("time=%s is no duration; write it like 100ms or 2s", in_quotes(value));
  }
  limits.time = absl::ToChronoNanoseconds(time);
  return absl::OkStatus();
}

absl::Status read_memory(const std::string& value, Limits& limits) {
  const bool gigabytes = value.ends_with("gb");
  std::uint32_t count = 0;
  if (!(gigabytes || value.ends_with("mb")) ||
      !absl::SimpleAtoi(value.substr(0, value.size() - 2), &count)) {
    return bad_input("memory=%s is no size; write it like 64MB or 2GB", in_quotes(value));
  }
  limits.memory = std::min<std::uint64_t>(count * kMegabyte * (gigabytes ? 1024 : 1), SIZE_MAX);
  return absl::OkStatus();
}

template <class Integer>
absl::Status read_count(std::string_view key, const std::string& value, Integer& count) {
  if (absl::SimpleAtoi(value, &count)) return absl::OkStatus();
  return bad_input("%s=%s is no whole number", key, in_quotes(value));
}

template <class Enum>
absl::Status read_word(std::string_view key, const std::string& value, Names names, Enum& word) {
  const std::optional<int> index = find_name(value, names);
  if (!index) return bad_input("%s", unknown_name(key, value, names));
  word = static_cast<Enum>(*index);
  return absl::OkStatus();
}

absl::Status read_path(std::string_view key, const std::string& value, std::string& path) {
  path = std::string(absl::StripAsciiWhitespace(value));
  return path.empty() ? bad_input("%s= needs a file", key) : absl::OkStatus();
}

absl::Status read_option(const std::string& option, PlayerSpec& spec) {
  const std::pair<std::string, std::string> parts = absl::StrSplit(option, absl::MaxSplits('=', 1));
  const std::optional<int> index = find_name(parts.first, kOptionNames);
  if (!index) return bad_input("%s", unknown_name("option", parts.first, kOptionNames));
  if (is_baseline(spec.kind) && *index >= static_cast<int>(Option::style)) {
    return bad_input("a baseline's play is fixed, so it takes no %s", kOptionNames[*index]);
  }
  const std::string value = absl::AsciiStrToLower(absl::StripAsciiWhitespace(parts.second));
  switch (static_cast<Option>(*index)) {
    case Option::time: return read_time(value, spec.limits);
    case Option::memory: return read_memory(value, spec.limits);
    case Option::nodes: return read_count("nodes", value, spec.limits.nodes.emplace());
    case Option::style: return read_word("style", value, kStyleNames, spec.style);
    case Option::plan:
      return read_word("plan", value, mission::kIntentNames, spec.intent.emplace());
    case Option::weights: return read_path("weights", parts.second, spec.weights_file);
    case Option::book: return read_path("book", parts.second, spec.book_file);
    case Option::tune: return read_count("tune", value, spec.tune.emplace());
    case Option::threads: break;
  }
  return read_count("threads", value, spec.limits.threads);
}

/// A path runs on through its commas, until the next option.
std::vector<std::string> options_in(const std::string& text) {
  std::vector<std::string> options;
  bool in_path = false;
  const std::vector<std::string> pieces =
      absl::StrSplit(text.substr(0, text.find_last_not_of(", ") + 1), ',');
  for (const std::string& piece : pieces) {
    const std::size_t equals = piece.find('=');
    const bool is_option =
        equals != std::string::npos && find_name(piece.substr(0, equals), kOptionNames);
    if (in_path && !is_option) {
      options.back() += ',' + piece;
    } else if (!canonical(piece).empty()) {
      options.push_back(piece);
      in_path = find_name(piece.substr(0, equals), {"weights", "book"}).has_value();
    }
  }
  return options;
}

absl::Status check(const Limits& limits) {
  if (limits.time && (limits.time->count() < 0 || *limits.time > kLongestTime)) {
    return bad_input("the time must be from 0 to 24 hours");
  }
  if (limits.nodes && (*limits.nodes < 0 || *limits.nodes > kMostNodes)) {
    return bad_input("the nodes must be from 0 to %d", kMostNodes);
  }
  if (const std::uint64_t memory = limits.memory; memory < kMegabyte || memory > kMostMemory) {
    return bad_input("the memory must be from 1MB to 64GB");
  }
  if (limits.threads < 1 || limits.threads > kMostThreads) {
    return bad_input("the threads must be from 1 to %d", kMostThreads);
  }
  return absl::OkStatus();
}

absl::Status read_player(const Limits& defaults, PlayerSpec& spec) {
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(spec.text, absl::MaxSplits(':', 1));
  const std::optional<int> kind = find_name(parts.first, kPlayerNames);
  if (!kind) return bad_input("%s", unknown_name("name", parts.first, kPlayerNames));
  spec.kind = static_cast<PlayerKind>(*kind);
  Limits& limits = spec.limits;
  limits.time.reset();
  limits.nodes.reset();
  for (const std::string& option : options_in(parts.second)) VEDETTE_TRY(read_option(option, spec));
  if (!limits.time && !limits.nodes) {
    limits.time = defaults.time;
    limits.nodes = defaults.time ? defaults.nodes : defaults.nodes.value_or(kDefaultNodes);
  }
  VEDETTE_TRY(check(limits));
  if (spec.tune && (*spec.tune < 0 || *spec.tune > kMostGamesToTune))
    return bad_input("tune is a number of games, from 0 to %d", kMostGamesToTune);
#ifdef __EMSCRIPTEN__
  // A save may ask for more than a browser has to give.
  limits.threads = 1;
  limits.memory = std::min(limits.memory, Limits().memory);
#endif
  if (const auto most = level_of(spec.kind).most_nodes)
    limits.nodes = std::min(limits.nodes.value_or(*most), *most);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<PlayerSpec> parse_player(std::string_view text, const Limits& defaults) {
  PlayerSpec spec{.text = std::string(text), .limits = defaults};
  const absl::Status status = read_player(defaults, spec);
  if (!status.ok()) return bad_input("player %s: %s", in_quotes(text), status.message());
  return spec;
}

}  // namespace vedette
