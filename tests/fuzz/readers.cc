#include "tests/fuzz/readers.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "evaluators/network/sealed.h"
#include "gamestate/book/file/doubts.h"
#include "gamestate/book/file/shelf.h"
#include "gamestate/book/text/primer.h"
#include "gamestate/scenario/files.h"
#include "libai/book/book.h"
#include "libai/rules/made_up_book.h"
#include "libai/service/page/draft.h"
#include "libai/service/session/saved_game.h"
#include "tests/fuzz/exercise.h"
#include "tests/support/check.h"
#include "tests/support/made_up.h"
#include "tools/common/output_file.h"
#include "tools/engine/engine.h"
#include "tools/selfplay/record.h"

namespace vedette::testing {
namespace {

using Texts = std::vector<std::string>;
using Positions = std::vector<std::shared_ptr<const Battle>>;

constexpr std::array kBattles{"skirmish",     "convoy",    "open-field",
                              "ecw-skirmish", "palo-alto", "lindenfeld-tangled",
                              "push-pass"};

std::string kept(const std::string& name) { return must(read_file(data_path(name), 1 << 20)); }

Texts lines_of(const std::string& text) { return absl::StrSplit(text, '\n', absl::SkipEmpty()); }

/// For the readers that take a path.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view bytes) { must(write_file(path, bytes)); }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { std::filesystem::remove(path); }

  const std::string path =
      std::filesystem::temp_directory_path() / ("vedette-fuzz-" + std::to_string(getpid()));
};

std::string step_of(const Battle& battle) {
  const std::string text = battle.write();
  std::string step = battle.moment().turn < 4 ? "early" : "late";
  for (const char* key : {"\nphase = ", "\nstep = "}) {
    const std::size_t at = text.find(key);
    if (at != std::string::npos) step += text.substr(at, text.find('\n', at + 1) - at);
  }
  return step;
}

/// One position at each kind of step that a game of each battle reaches.
const Positions& positions() {
  static const Positions all = [] {
    Positions found;
    for (const char* name : kBattles) {
      std::set<std::string> steps;
      const std::unique_ptr<Battle> battle = must(load_battle(name));
      for (; battle->actor() != Actor::nobody; play_on(*battle, must(parse_player("script")), 1)) {
        if (steps.insert(step_of(*battle)).second) found.push_back(battle->clone());
      }
    }
    return found;
  }();
  return all;
}

Texts scenario_samples() {
  Texts samples;
  for (const EmbeddedFile& file : built_in_scenarios()) samples.emplace_back(file.bytes);
  for (const char* name : {"measured/1846-melee.toml", "measured/featherstone-charges.toml"})
    samples.push_back(kept(name));
  for (const auto& position : positions()) samples.push_back(position->write());
  for (const RuleSet& rules : rule_sets()) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      samples.push_back(made_up_battle(rules.layout.rules, seed));

      samples.push_back(made_up_mission(rules.layout.rules, seed));
    }
  }
  return samples;
}

bool read_scenario(const std::string& input) {
  const absl::StatusOr<std::unique_ptr<Battle>> battle = read_battle(input, "input");
  if (!accepted(battle.status())) return false;
  exercise(**battle);
  return true;
}

/// The first line picks a position, and the second is what a person types.
Texts order_samples() {
  Texts samples;
  Random random(1);
  for (std::size_t i = 0; i < positions().size(); ++i) {
    const Battle& battle = *positions()[i];
    const Action action = battle.actor() == Actor::dice ? draw(battle.outcomes(), random)
                                                        : random.pick(battle.actions());
    samples.push_back(absl::StrFormat("%d\n%s", i, battle.text(action)));
    if (i % 4 != 0) continue;
    const Scene scene = battle.scene();
    const auto unit = std::find_if(scene.units.begin(), scene.units.end(), [](const auto& each) {
      return each.whereabouts == Scene::Whereabouts::on_field;
    });
    if (battle.moment().ordering)
      samples.push_back(absl::StrFormat("%d\nremove %s", i, name_of(unit->at)));
  }
  for (const char* line :
       {"put b1 b2", "set b1 facing E", "mcts:time=1s,nodes=5,memory=2MB,threads=2,style=rash"}) {
    samples.push_back(absl::StrFormat("0\n%s", line));
  }
  for (const std::string& line : lines_of(kept("fuzz/events.txt"))) samples.push_back("0\n" + line);
  return samples;
}

bool read_event(const std::string& line) {
  static const std::vector<Resolver> resolvers = all_resolvers();
  const Texts words = absl::StrSplit(line, ' ');
  Random dice(line.size());
  const absl::StatusOr<Resolution> resolution =
      resolve(resolvers, words.front(), {words.begin() + 1, words.end()}, &dice);
  if (!accepted(resolution.status())) return false;
  double total = 0;
  for (const Odds::Line& outcome : resolution->odds.outcomes) total += outcome.probability;
  insist(std::abs(total - 1) < 1e-9, "the odds do not add up");
  return true;
}

bool read_order(const std::string& input) {
  const std::pair<std::string, std::string> lines = absl::StrSplit(input, absl::MaxSplits('\n', 1));
  const std::string& typed = lines.second;
  const auto& battle =
      positions()[std::strtoul(lines.first.c_str(), nullptr, 10) % positions().size()];
  const session::Session game = must(session::Session::begin(battle, {{{"human", "human"}}, true}));
  int readings = static_cast<int>(read_event(typed));
  for (const absl::Status& status :
       {parse_action(*battle, typed).status(), battle->shot_odds(typed).status(),
        battle->melee_odds(typed, "none").status(), parse_player(typed).status()}) {
    readings += static_cast<int>(accepted(status));
  }
  for (const auto enter : {&session::Session::correct, &session::Session::enter_dice}) {
    session::Session changed = game;
    if (!accepted((changed.*enter)(typed))) continue;
    exercise(changed.battle());
    ++readings;
  }
  return readings > 0;
}

Texts save_samples() {
  Texts samples{kept("saved-game-1.toml")};
  for (const char* name : kBattles) {
    session::Session game =
        must(session::Session::begin(must(load_battle(name)), {{{"script", "script"}}}));
    for (int i = 0; i < 5; ++i) must(game.advance());
    samples.push_back(write_save(game));
  }
  return samples;
}

bool read_save(const std::string& input) {
  absl::StatusOr<session::Opened> opened = session::open_text(input, "input");
  if (!accepted(opened.status()) || !opened->saved) return false;
  session::Session& game = *opened->saved;
  const std::string text = write_save(game);
  insist(write_save(must(session::open_text(text, "written")).saved.value()) == text,
         "it reads back otherwise");
  for (const session::Step& step : game.steps()) step.throws();
  if (game.wait() == session::Wait::real_dice) game.call();
  accepted(game.undo());
  return true;
}

/// No fuzzer could guess a checksum, or reach the length of a whole file. So the first line is the
/// heading, and the rest is repeated to the length of a body and sealed.
Texts weights_samples() {
  Texts samples;
  for (const RuleSet& rules : rule_sets()) {
    const std::string file = network::encode(*must(weights_for(rules, "")), rules.layout);
    // Under the heading of a body that is not deflated, any bytes are weights.
    const std::string heading =
        absl::StrReplaceAll(file.substr(0, file.find('\n') + 1), {{"weights 3", "weights 1"}});
    samples.push_back(heading + file.substr(file.size() / 2, 200));
  }
  return samples;
}

bool read_weights(const std::string& input) {
  const std::pair<std::string, std::string> parts = absl::StrSplit(input, absl::MaxSplits('\n', 1));
  for (const char* name : {"skirmish", "ecw-skirmish", "palo-alto", "lindenfeld", "push-pass"}) {
    static std::map<std::string, std::unique_ptr<Battle>> battles;
    if (!battles[name]) battles[name] = must(load_battle(name));
    const network::Layout& layout = rule_set_of(*battles[name]).layout;
    accepted(network::decode(input, layout, "input").status());
    if (parts.second.empty() || parts.first.find(layout.rules) == std::string::npos) continue;
    std::string body;
    must(weights_for(rule_set_of(*battles[name]), ""))->append_to(body);
    for (std::size_t at = 0; at < body.size(); at += parts.second.size())
      parts.second.copy(&body[at], body.size() - at);
    const std::string file = parts.first + '\n' + body;
    absl::StatusOr<network::Weights> weights =
        network::decode(file + network::checksum(file), layout, "input");
    if (!accepted(weights.status())) continue;
    PlayerSpec player =
        must(parse_player(input.size() % 2 == 0 ? "best:nodes=20" : "mcts:nodes=20"));
    player.weights = std::make_shared<const network::Weights>(*std::move(weights));
    play_on(*battles[name]->clone(), player, 6);
    return true;
  }
  return false;
}

const Battle& book_position() {
  static const std::unique_ptr<Battle> battle = [] {
    std::unique_ptr<Battle> start = must(load_battle("skirmish"));
    must(start->begin_orders(Side::blue, 2));
    return start;
  }();
  return *battle;
}

Texts book_samples() {
  const Battle& battle = book_position();
  Book book(*must(load_battle("skirmish")));
  book.add(battle, "Two points", {{{battle.text(battle.actions()[1]), "end"}, 0.6}, {{"end"}}});
  return {book.text()};
}

bool read_book(const std::string& input) {
  absl::StatusOr<Book> book = Book::load_for(book_position(), ScratchFile(input).path);
  if (!accepted(book.status())) return false;
  PlayerSpec player = must(parse_player("best:nodes=5"));
  player.book = std::make_shared<const Book>(*std::move(book));
  play_on(*book_position().clone(), player, 4);
  return true;
}

Texts rule_book_samples() {
  Texts samples;
  for (const EmbeddedFile& file : built_in_books()) samples.emplace_back(file.bytes);
  for (std::uint64_t seed = 0; seed < 6; ++seed) samples.push_back(book::made_up_book(seed));
  return samples;
}

/// Each of its types then fights in a battle.
bool read_rule_book(const std::string& input) {
  const auto read = book::parse_book(input, "input");
  if (!accepted(read.status())) return false;
  const book::Book& rules = **read;
  book::doubts_about(rules);
  insist(book::sheet_for(*book::book_in(book::text_of(rules))) == book::sheet_for(rules),
         "it reads back otherwise");
  Scenario scenario(rules);
  scenario.map = {std::max(kMinBoardSide, static_cast<int>(rules.types.size())), kMinBoardSide};
  for (const UnitType& type : rules.types) {
    scenario.enlist(Side::blue, type.row, Square{type.row, 1});
    scenario.enlist(Side::red, type.row, Square{type.row, 2});
  }
  exercise(*set_up(scenario));
  return true;
}

Texts record_samples() { return {kept("record-1.jsonl")}; }

bool read_match_record(const std::string& input) {
  return accepted(read_record(ScratchFile(input).path, std::nullopt, [](const RecordedGame& game) {
    const std::unique_ptr<Battle> battle = game.start->clone();
    for (const Action action : game.actions) battle->apply(action);
    insist(!battle->fault(), "the game ends in an unsound state");
  }));
}

Texts protocol_samples() {
  Texts samples{R"({"id":1,"op":"hello"}
{"op":"load","scenario":"skirmish","points":2,"side":"blue"}
{"op":"play","actions":["end"]}
{"id":[1,{"a":null}],"op":"stop"}
{"op":"odds","rules":"ecw","event":["reaction","class=3"]}
)"};
  for (const char* name : kBattles) {
    samples.push_back(absl::StrFormat(R"({"op":"load","scenario":"%s"}
{"op":"roll","seed":7}
{"op":"orders"}
{"op":"best","player":"best","nodes":10,"milliseconds":5,"seed":2}
{"op":"position"}
)",
                                      name));
  }
  return samples;
}

bool read_protocol(const std::string& input) {
  // A request may name a file, and a device would never end.
  if (input.find("dev/") != std::string::npos) return false;
  std::stop_source hurry;
  hurry.request_stop();
  Engine engine;
  bool all_answered = true;
  for (const std::string& line : lines_of(input)) {
    const std::string answer = engine.answer(line, hurry.get_token());
    const auto fields = nlohmann::json::parse(answer);
    insist(fields.contains("id") && answer.find('\n') == std::string::npos, "a malformed answer");
    insist(fields.contains("error") == fields.contains("field"), "an error names no field");
    all_answered &= !fields.contains("error");
  }
  return all_answered;
}

}  // namespace

const std::vector<Reader>& readers() {
  static const std::vector<Reader> all{{"scenarios", scenario_samples, read_scenario},
                                       {"orders", order_samples, read_order},
                                       {"saves", save_samples, read_save},
                                       {"weights", weights_samples, read_weights},
                                       {"books", book_samples, read_book},
                                       {"rules", rule_book_samples, read_rule_book},
                                       {"records", record_samples, read_match_record},
                                       {"protocol", protocol_samples, read_protocol}};
  return all;
}

}  // namespace vedette::testing
