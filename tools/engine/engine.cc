#include "tools/engine/engine.h"

#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>

#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "libai/core/blame.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/json_forms.h"
#include "libai/service/json_lines.h"

namespace vedette {
namespace {

/// Never leaves this file.
struct BadRequest {
  std::string field;
  std::string cause;
};

void require(const absl::Status& status, const std::string& field) {
  if (!status.ok()) throw BadRequest{field_blamed(status, field), message_of(status)};
}

template <class T>
T require(absl::StatusOr<T> result, const std::string& field) {
  require(result.status(), field);
  return *std::move(result);
}

Json summary_of(const Position& position) {
  Json json{{"actor", kActorNames[static_cast<int>(position.actor())]},
            {"turn", position.turn()},
            {"headline", position.headline()}};
  if (position.score()) json["score"] = *position.score();
  return json;
}

}  // namespace

/// One request, and the making of its answer.
class Engine::Exchange {
 public:
  Exchange(Engine& engine, const Json& request, std::stop_token stop, const Say& interim)
      : engine_(engine), request_(request), stop_(std::move(stop)), interim_(interim) {}

  Json run() {
    constexpr std::array<std::string_view, 13> kOps{
        "hello", "load", "position", "scene",   "orders", "play", "roll",
        "undo",  "odds", "evaluate", "rollout", "best",   "stop"};
    constexpr std::array kHandlers{&Exchange::hello,    &Exchange::load,     &Exchange::describe,
                                   &Exchange::scene,    &Exchange::orders,   &Exchange::play,
                                   &Exchange::roll,     &Exchange::undo,     &Exchange::odds,
                                   &Exchange::evaluate, &Exchange::play_out, &Exchange::best,
                                   &Exchange::stopped};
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

  Json scene() {
    allow({});
    Json json = summary_of(position());
    json.update(battlefield_json(position().battle()));
    return json;
  }

  Json orders() {
    allow({});
    Json json = summary_of(position());
    json["orders"] = Json::array();
    json["outcomes"] = list_of(position().outcomes(), [](const Chance& roll) -> Json {
      return {{"text", roll.text}, {"probability", roll.probability}, {"sentence", roll.sentence}};
    });
    if (is_side(position().actor())) json.update(decisions_json(position().battle()));
    return json;
  }

  Json move_to(const Position& next) {
    engine_.position_ = next;
    return summary_of(next);
  }

  Json play() {
    allow({"actions"});
    Position next = position();
    require(next.play_all(texts("actions")), "actions");
    Json json = move_to(next);
    json["events"] = events_json(next.events());
    return json;
  }

  Json roll() {
    allow({"seed"});
    Position next = position();
    if (has("seed")) engine_.dice_ = Random(substream(count("seed", UINT64_MAX), 0));
    const std::vector<std::string> rolls = next.roll(engine_.dice_);
    Json json = move_to(next);
    json["rolls"] = rolls;
    json["events"] = events_json(next.events());
    return json;
  }

  Json undo() {
    allow({"steps"});
    Position next = position();
    require(next.undo(has("steps") ? static_cast<int>(count("steps", INT32_MAX)) : 1), "steps");
    return move_to(next);
  }

  Json evaluate() {
    allow({});
    return {{"win_probability", position().evaluate()}};
  }

  Json play_out() {
    allow({"games", "player", "seed"});
    Schedule schedule{.games = static_cast<std::int64_t>(count("games", INT32_MAX)), .stop = stop_};
    if (has("seed")) schedule.seed = count("seed", UINT64_MAX);
    const std::string player = has("player") ? text("player") : std::string(kRolloutPlayer);
    return to_json(require(rollout(position(), schedule, player), "op"));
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
    if (has("order")) {
      allow({"order"});
      return to_json(require(position().odds(text("order")), "order"));
    }
    const Battle& battle = position().battle();
    if (has("shot")) {
      allow({"shot"});
      return to_json(require(battle.shot_odds(text("shot")), "shot"));
    }
    allow({"melee", "reaction", "order", "shot", "rules"});
    const Odds unopposed = require(battle.melee_odds(text("melee"), "none"), "melee");
    return to_json(has("reaction")
                       ? require(battle.melee_odds(text("melee"), text("reaction")), "reaction")
                       : unopposed);
  }

  Json best() {
    allow({"player", "milliseconds", "nodes", "seed", "only", "avoid", "lines", "progress"});
    Question question{{.stop = stop_}};
    Limits& limits = question.limits;
    if (has("nodes")) limits.nodes = count("nodes", 4'000'000'000);
    if (has("milliseconds"))
      limits.time = std::chrono::milliseconds(count("milliseconds", 86'400'000));
    if (!limits.nodes && !limits.time) limits.time = std::chrono::seconds(1);
    if (has("seed")) limits.seed = count("seed", UINT64_MAX);
    if (has("player")) question.player = text("player");
    if (has("only")) question.only = texts("only");
    if (has("avoid")) question.avoid = texts("avoid");
    if (has("lines")) question.lines = static_cast<int>(count("lines", kMostLines));
    if (has("progress") && value("progress", &Json::is_boolean, "true or false") == true &&
        interim_) {
      question.progress = [&](const Advice& so_far) {
        Json json{{"id", request_.value("id", Json())}, {"interim", true}};
        json.update(advice_json(so_far, position().battle()));
        interim_(json_line(json));
      };
    }
    return advice_json(require(analyse(position(), question), "op"), position().battle());
  }

  Json stopped() {
    allow({});
    return Json::object();
  }

  Engine& engine_;
  const Json& request_;
  std::stop_token stop_;
  const Say& interim_;
};

std::string Engine::answer(std::string_view request, const std::stop_token& stop,
                           const Say& interim) {
  Json reply{{"id", nullptr}};
  try {
    const Json fields = require(parse_json_line(request), "");
    if (fields.contains("id")) reply["id"] = fields["id"];
    reply.update(Exchange(*this, fields, stop, interim).run());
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
    const Engine::Say say = [&](const std::string& line) { answers << line << '\n' << std::flush; };
    while (const std::optional<Inbox::Letter> letter = inbox.take())
      say(engine.answer(letter->request, letter->stop, say));
  });
  std::stop_source searches;
  for (std::string line; read_json_line(requests, line);) {
    if (is_stop(line)) std::exchange(searches, {}).request_stop();
    inbox.put(Inbox::Letter{std::move(line), searches.get_token()});
  }
  inbox.put(std::nullopt);
}

}  // namespace vedette
