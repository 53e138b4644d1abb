#include "libai/service/session/correction.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/edits.h"
#include "libai/rule_sets.h"

namespace vedette::session {
namespace {

using absl::StrFormat;

using Words = std::vector<std::string>;

Words typed_words(std::string_view text) {
  return absl::StrSplit(absl::AsciiStrToLower(std::string(text)), absl::ByAnyChar(" \t="),
                        absl::SkipEmpty());
}

/// Alters a battle's snapshot, and says what it did. Throws a `Refusal` if it cannot.
class Corrector {
 public:
  Corrector(const Battle& battle, Scenario& snapshot)
      : chart_(battle.chart()), scene_(battle.scene()), scenario_(snapshot) {}

  std::string apply(const Words& words) {
    if (words[1] == "general" && words[0] != "set") return move_general(words);
    const std::optional<int> unit = unit_on(scene_, parse_square(words[1]));
    if (!unit) Entry().fail("there is no unit on " + in_quotes(words[1]));
    if (words[0] == "put") return put(*unit, words[2]);
    return words[0] == "set" ? set(*unit, words[2], words[3]) : remove(*unit);
  }

 private:
  std::string named(std::size_t unit) const {
    return chart_.units[unit].name + " on " + name_of(scene_.units[unit].at);
  }
  bool stands_on(const Piece& general, std::optional<Square> at) const {
    return scenario_.whereabouts(general) == Whereabouts::on_field && general.at == at;
  }

  std::string put(std::size_t unit, const std::string& to) {
    Regiment& regiment = regiment_of(scenario_, unit);
    amend_unit(scenario_, regiment, Entry().set("at", to));
    for (Piece& general : scenario_.armies[chart_.units[unit].side].generals) {
      if (stands_on(general, scene_.units[unit].at)) general.at = regiment.at;
    }
    return StrFormat("%s is put on %s", named(unit), to);
  }

  std::string set(std::size_t unit, const std::string& key, const std::string& word) {
    if (key == "name" || key == "at") Entry().fail(in_quotes(key) + " cannot be set");
    if (key == "hits" && word == std::to_string(chart_.units[unit].strength)) return remove(unit);
    amend_unit(scenario_, regiment_of(scenario_, unit), keys_for({key}, word));
    const std::string shown = key == "facing" ? absl::AsciiStrToUpper(word) : word;
    return StrFormat("%s now has %s = %s", named(unit), key, shown);
  }

  std::string remove(std::size_t unit) {
    regiment_of(scenario_, unit).hits = 0;
    regiment_of(scenario_, unit).gone = Whereabouts::lost;
    return named(unit) + " is removed";
  }

  std::string move_general(const Words& words) {
    const bool removed = words[0] == "remove";
    for (Army& army : scenario_.armies.values) {
      for (Piece& general : army.generals) {
        if (!stands_on(general, parse_square(words[2]))) continue;
        amend_general(scenario_, general,
                      removed ? Entry().set("lost", true) : Entry().set("at", words[3]));
        return StrFormat("The general on %s is %s", words[2],
                         removed ? "removed" : "put on " + words[3]);
      }
    }
    Entry().fail("there is no general on " + in_quotes(words[2]));
  }

  const Chart& chart_;
  Scene scene_;
  Scenario& scenario_;
};

bool is_well_formed(const Words& words) {
  if (words.size() < 2) return false;
  const std::size_t general = words[1] == "general" ? 1 : 0;
  if (words[0] == "put") return words.size() == 3 + general;
  return words[0] == "set" ? words.size() == 4
                           : words[0] == "remove" && words.size() == 2 + general;
}

/// A shot or a combat that is under way is a table within the position.
void call_off_fighting(Scenario& scenario) {
  const Entry keys = scenario.position->own;
  for (const Entry& member : keys.members()) {
    if (member.is_table()) scenario.position->own.erase(member.key());
  }
}

}  // namespace

bool is_correction(std::string_view text) {
  const Words words = typed_words(text);
  return !words.empty() && find_name(words[0], {"put", "set", "remove"}).has_value();
}

absl::StatusOr<Corrected> corrected(const Battle& battle, std::string_view correction) {
  if (printable(correction) != correction) return bad_input("a correction is one line of text");
  const Words words = typed_words(correction);
  if (!is_well_formed(words)) {
    return bad_input(
        R"(a correction is like "put c2 c4", "set c2 hits 1", "set c2 facing E", "remove c2", )"
        R"("put general d2 d4" or "remove general d2")");
  }
  Scenario scenario = battle.snapshot();
  std::string sentence;
  if (const auto refusal =
          refusal_in([&] { sentence = Corrector(battle, scenario).apply(words); })) {
    return bad_input("%s", refusal->cause);
  }
  absl::StatusOr<std::unique_ptr<Battle>> result = edited(scenario, [](Scenario& /*as_it_is*/) {});
  if (!result.ok()) {
    const std::string cause = message_of(result.status());
    result = edited(scenario, call_off_fighting);
    if (!result.ok()) return bad_input("that cannot be: %s", cause);
    sentence += ", which calls off the fighting in hand";
  }
  return Corrected{*std::move(result), absl::StrJoin(words, " "), sentence};
}

}  // namespace vedette::session
