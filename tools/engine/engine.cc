#include "tools/engine/engine.h"

#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>

#include "gamestate/core/status.h"
#include "libai/rule_sets.h"
#include "tools/common/errors.h"
#include "tools/selfplay/json_forms.h"
#include "tools/selfplay/json_lines.h"

namespace vedette {
namespace {

/// Never leaves this file.
struct BadRequest {
  std::string field;
  std::string cause;
};

void require(const absl::Status& status, const std::string& field) {
  if (!status.ok()) throw BadRequest{field, message_of(status)};
}

template <class T>
T require(absl::StatusOr<T> result, const std::string& field) {
  require(result.status(), field);
  return *std::move(result);
}

Json summary_of(const Position& position) {
  constexpr std::array kActors{"blue", "red", "dice", "nobody"};
  Json json{{"actor", kActors[static_cast<int>(position.actor())]},
            {"turn", position.battle().moment().turn},
            {"headline", position.battle().headline()}};
  if (position.score()) json["score"] = *position.score();
  return json;
}

}  // namespace

/// One request, and the making of its answer.
class Engine::Exchange {
 public:
  Exchange(Engine& engine, const Json& request, std::stop_token stop)
      : engine_(engine), request_(request), stop_(std::move(stop)) {}

  Json run() {
    constexpr std::array<std::string_view, 9> kOps{"hello", "load", "position", "orders", "play",
                                                   "roll",  "odds", "best",     "stop"};
    constexpr std::array kHandlers{&Exchange::hello,  &Exchange::load, &Exchange::describe,
                                   &Exchange::orders, &Exchange::play, &Exchange::roll,
                                   &Exchange::odds,   &Exchange::best, &Exchange::stopped};
    const auto* const op = std::find(kOps.begin(), kOps.end(), text("op"));
    if (op == kOps.end()) throw BadRequest{"op", unknown_name("op", text("op"), kOps)};
    return (this->*kHandlers[op - kOps.begin()])();
  }

 private:
  void allow(std::vector<std::string_view> fields) const {
    fields.insert(fields.end(), {"id", "op"});
    for (const auto& item : request_.items()) {
      if (std::find(fields.begin(), fields.end(), item.key()) != fields.end()) continue;
      throw BadRequest{item.key(), unknown_name("field", item.key(), fields)};
    }
  }

  bool has(const std::string& field) const { return request_.contains(field); }

  const Json& value(const std::string& field, bool (Json::*is_right)() const noexcept,
                    const std::string& kind) const {
    if (has(field) && (request_[field].*is_right)()) return request_[field];
    throw BadRequest{field,
                     in_quotes(field) + (has(field) ? " must be " : " is missing; it is ") + kind};
  }
  std::string text(const std::string& field) const {
    return value(field, &Json::is_string, "a string");
  }
  std::uint64_t count(const std::string& field, std::uint64_t most) const {
    const std::string kind = absl::StrFormat("a whole number from 0 to %d", most);
    const std::uint64_t number = value(field, &Json::is_number_unsigned, kind);
    if (number > most) throw BadRequest{field, in_quotes(field) + " must be " + kind};
    return number;
  }
  std::vector<std::string> texts(const std::string& field) const {
    const Json& list = value(field, &Json::is_array, "a list of strings");
    if (std::all_of(list.begin(), list.end(), [](const Json& item) { return item.is_string(); }))
      return list;
    throw BadRequest{field, in_quotes(field) + " must be a list of strings"};
  }

  const Position& position() const {
    if (!engine_.position_) throw BadRequest{"op", "there is no position yet; send \"load\" first"};
    return *engine_.position_;
  }

  Json hello() {
    allow({});
    return {{"name", "Vedette"}, {"protocol", kEngineProtocol}, {"rules", rule_set_names()}};
  }

  Json load() {
    allow({"scenario", "toml", "points", "side"});
    if (has("scenario") && has("toml"))
      throw BadRequest{"toml", R"(give "scenario" or "toml", not both)"};
    Position loaded = has("toml") ? require(Position::parse(text("toml"), "toml"), "toml")
                                  : require(Position::load(text("scenario")), "scenario");
    std::optional<Side> side;
    if (has("side")) side = require(side_named(text("side")), "side");
    if (side || has("points"))
      require(loaded.begin_orders(static_cast<int>(count("points", 100)), side), "points");
    engine_.position_ = loaded;
    Json json = summary_of(loaded);
    json["warnings"] = loaded.battle().briefing().warnings;
    return json;
  }

  Json describe() {
    allow({});
    Json json = summary_of(position());
    json["toml"] = position().to_toml();
    json["diagram"] = position().diagram();
    return json;
  }

  Json orders() {
    allow({});
    Json json = summary_of(position());
    json["orders"] = json["outcomes"] = Json::array();
    const Battle& battle = position().battle();
    if (is_side(battle.actor())) json.update(decisions_json(position()));
    if (battle.actor() != Actor::dice) return json;
    const OutcomeList outcomes = battle.outcomes();
    for (const Outcome& outcome : outcomes) {
      json["outcomes"].push_back({{"text", battle.text(outcome.action)},
                                  {"probability", probability_of(outcome, total_weight(outcomes))},
                                  {"sentence", battle.sentence(outcome.action)}});
    }
    return json;
  }

  Json play() {
    allow({"actions"});
    Position next = position();
    int index = 0;
    for (const std::string& action : texts("actions")) {
      require(next.play(action), absl::StrFormat("actions[%d]", index++));
    }
    engine_.position_ = next;
    return summary_of(next);
  }

  Json roll() {
    allow({"seed"});
    Position next = position();
    if (has("seed")) engine_.dice_ = Random(substream(count("seed", UINT64_MAX), 0));
    const std::vector<std::string> rolls = next.roll(engine_.dice_);
    engine_.position_ = next;
    Json json = summary_of(next);
    json["rolls"] = rolls;
    return json;
  }

  Json odds() {
    if (has("rules")) {
      allow({"rules", "event"});
      const std::vector<Resolver> resolvers = all_resolvers();
      const bool known = std::any_of(
          resolvers.begin(), resolvers.end(),
          [&](const Resolver& resolver) { return resolver.rules == canonical(text("rules")); });
      return to_json(require(resolve(resolvers, text("rules"), texts("event"), nullptr),
                             known ? "event" : "rules")
                         .odds);
    }
    const Battle& battle = position().battle();
    if (has("shot")) {
      allow({"shot"});
      return to_json(require(battle.shot_odds(text("shot")), "shot"));
    }
    allow({"melee", "reaction", "shot", "rules"});
    const Odds unopposed = require(battle.melee_odds(text("melee"), "none"), "melee");
    return to_json(has("reaction")
                       ? require(battle.melee_odds(text("melee"), text("reaction")), "reaction")
                       : unopposed);
  }

  Json best() {
    allow({"player", "milliseconds", "nodes", "seed"});
    Limits limits{.stop = stop_};
    if (has("nodes")) limits.nodes = count("nodes", 4'000'000'000);
    if (has("milliseconds"))
      limits.time = std::chrono::milliseconds(count("milliseconds", 86'400'000));
    if (!limits.nodes && !limits.time) limits.time = std::chrono::seconds(1);
    if (has("seed")) limits.seed = count("seed", UINT64_MAX);
    return to_json(require(best_orders(position(), limits, has("player") ? text("player") : "best"),
                           is_side(position().actor()) ? "player" : "op"));
  }

  Json stopped() {
    allow({});
    return Json::object();
  }

  Engine& engine_;
  const Json& request_;
  std::stop_token stop_;
};

std::string Engine::answer(std::string_view request, const std::stop_token& stop) {
  Json reply{{"id", nullptr}};
  try {
    const Json fields = require(parse_json_line(request), "");
    if (fields.contains("id")) reply["id"] = fields["id"];
    reply.update(Exchange(*this, fields, stop).run());
  } catch (const BadRequest& refusal) {
    reply["error"] = refusal.cause;
    reply["field"] = refusal.field;
  }
  return json_line(reply);
}

namespace {

/// The requests that have been read and not yet answered.
class Inbox {
 public:
  struct Letter {
    std::string request;
    std::stop_token stop;
  };

  /// Nothing marks the end.
  void put(std::optional<Letter> letter) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return letters_.size() < kMost; });
    letters_.push_back(std::move(letter));
    changed_.notify_all();
  }

  std::optional<Letter> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !letters_.empty(); });
    std::optional<Letter> letter = std::move(letters_.front());
    letters_.pop_front();
    changed_.notify_all();
    return letter;
  }

 private:
  static constexpr std::size_t kMost = 64;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::optional<Letter>> letters_;
};

bool is_stop(std::string_view request) {
  const absl::StatusOr<Json> fields = parse_json_line(request);
  return fields.ok() && fields->contains("op") && (*fields)["op"] == "stop";
}

}  // namespace

void serve_engine(std::istream& requests, std::ostream& answers) {
  // Or the reader would flush the answers while they are being written.
  requests.tie(nullptr);
  Inbox inbox;
  const std::jthread clerk([&] {
    Engine engine;
    while (const std::optional<Inbox::Letter> letter = inbox.take()) {
      answers << engine.answer(letter->request, letter->stop) << '\n' << std::flush;
    }
  });
  std::stop_source searches;
  for (std::string line; read_json_line(requests, line);) {
    if (is_stop(line)) std::exchange(searches, {}).request_stop();
    inbox.put(Inbox::Letter{std::move(line), searches.get_token()});
  }
  inbox.put(std::nullopt);
}

}  // namespace vedette
