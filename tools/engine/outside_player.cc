#include "tools/engine/outside_player.h"

#include <absl/strings/str_split.h>
#include <absl/time/time.h>

#include <deque>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/choice.h"
#include "libai/service/json_forms.h"
#include "libai/service/json_lines.h"
#include "tools/engine/child_process.h"

namespace vedette {
namespace {

constexpr std::string_view kPrefix = "engine:";

struct Arrangements {
  std::string command;
  /// For each answer, on top of the time that it is given to think.
  std::chrono::nanoseconds timeout = std::chrono::seconds(10);
};

constexpr std::size_t kLongestAnswer = std::size_t{4} << 20;

class OutsidePlayer final : public Player {
 public:
  OutsidePlayer(const Arrangements& terms, std::uint64_t seed)
      : timeout_(terms.timeout), seed_(seed), process_(terms.command) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    // The harness ends a side's orders unasked when it can give no more.
    const bool planned = battle.moment().ordering && battle.hash() == expected_ && !plan_.empty();
    const std::int64_t nodes = planned ? 0 : consult(battle, budget);
    const Action action = or_forfeit(parse_action(battle, plan_.front()));
    plan_.pop_front();
    expected_ = after(battle, {action})->hash();
    return {.action = action, .nodes = nodes};
  }

  bool plans_ahead() const override { return true; }

 private:
  template <class T>
  static T or_forfeit(absl::StatusOr<T> result) {
    if (!result.ok()) throw Forfeit(message_of(result.status()));
    return *std::move(result);
  }

  Json ask(Json request, Clock::time_point deadline) {
    request["id"] = ++last_id_;
    const absl::Status sent = process_.send(json_line(request), deadline);
    if (!sent.ok()) throw Forfeit(message_of(sent));
    Json answer =
        or_forfeit(parse_json_line(or_forfeit(process_.receive(kLongestAnswer, deadline))));
    if (answer.contains("error"))
      throw Forfeit("it refused a request: " + in_quotes(json_line(answer["error"])));
    if (answer.contains("id") && answer["id"] != last_id_)
      throw Forfeit("its answer has the wrong id");
    return answer;
  }

  /// Returns the nodes that it was allowed.
  std::int64_t consult(const Battle& battle, const Budget& budget) {
    const Clock::duration thinking =
        budget.deadline ? std::max(*budget.deadline - Clock::now(), Clock::duration())
                        : Clock::duration();
    ask({{"op", "load"}, {"toml", battle.write()}}, Clock::now() + timeout_);
    const Position position(battle.clone());
    Json request{{"op", "best"}, {"seed", seed_}};
    if (budget.nodes != kUnlimitedNodes) request["nodes"] = budget.nodes;
    if (budget.deadline) request["milliseconds"] = thinking / std::chrono::milliseconds(1);
    request["scene"] = scene_answer(position);
    request["orders"] = orders_answer(position);
    const Json orders = ask(request, Clock::now() + thinking + timeout_)["orders"];
    const auto is_text = [](const Json& order) { return order.is_string(); };
    if (!orders.is_array() || orders.empty() ||
        !std::all_of(orders.begin(), orders.end(), is_text)) {
      throw Forfeit("its answer has no orders");
    }
    plan_ = orders.get<std::deque<std::string>>();
    return budget.nodes == kUnlimitedNodes ? 0 : budget.nodes;
  }

  std::chrono::nanoseconds timeout_;
  std::uint64_t seed_;
  ChildProcess process_;
  std::int64_t last_id_ = 0;
  std::deque<std::string> plan_;
  std::uint64_t expected_ = 0;
};

}  // namespace

bool is_outside_player(std::string_view text) {
  return text.starts_with(kPrefix) || text == "engine";
}

absl::StatusOr<Guest> parse_outside_player(std::string_view text) {
  const std::string rest(text.substr(std::min(text.size(), kPrefix.size())));
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(rest, absl::MaxSplits("command=", 1));
  if (parts.second.empty())
    return bad_input("player %s: it needs command=PROGRAM, as its last option", in_quotes(text));
  Arrangements terms{parts.second};
  std::string budget = "best:";
  const std::vector<std::string> options = absl::StrSplit(parts.first, ',', absl::SkipWhitespace());
  for (const std::string& option : options) {
    const std::pair<std::string, std::string> setting =
        absl::StrSplit(option, absl::MaxSplits('=', 1));
    const absl::StatusOr<int> key =
        choice_of("option", setting.first, {"timeout", "time", "nodes"});
    if (!key.ok()) return bad_input("player %s: %s", in_quotes(text), key.status().message());
    absl::Duration timeout;
    if (*key > 0) {
      budget += option + ",";
    } else if (absl::ParseDuration(setting.second, &timeout) && timeout > absl::ZeroDuration() &&
               timeout <= absl::Hours(24)) {
      terms.timeout = absl::ToChronoNanoseconds(timeout);
    } else {
      return bad_input("player %s: the timeout is a duration of up to 24 hours, like 5s",
                       in_quotes(text));
    }
  }
  absl::StatusOr<PlayerSpec> spec = parse_player(budget);
  VEDETTE_TRY(spec.status());
  spec->text = text;
  return Guest{
      *spec, [terms](std::uint64_t seed) { return std::make_unique<OutsidePlayer>(terms, seed); }};
}

}  // namespace vedette
