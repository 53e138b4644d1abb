#include "libai/service/session/correction.h"

#include <absl/strings/str_join.h>

#include "gamestate/battle/places.h"
#include "gamestate/battle/wording.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/edits.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/session/correction_words.h"

namespace vedette::session {
namespace {

using absl::StrFormat;

/// "guns lost: 1", "disordered: yes".
std::string setting_in_words(std::string key, const std::string& value) {
  std::ranges::replace(key, '_', ' ');
  if (value == "true" || value == "false") return key + (value == "true" ? ": yes" : ": no");
  return key + ": " + value;
}

/// Alters a battle's snapshot, and says what it did. Throws a `Refusal` if it cannot.
class Corrector {
 public:
  Corrector(const Battle& battle, Scenario& snapshot)
      : chart_(battle.chart()), scene_(battle.scene()), scenario_(snapshot) {}

  std::string apply(const Words& words) {
    if (words[0] == "restore")
      return words[1] == "general" ? restore_general(words) : restore(words[1], words[2]);
    if (words[1] == "general" && words[0] != "set") return move_general(words);
    const std::optional<int> unit = unit_on(scene_, parse_square(words[1]));
    if (!unit) Entry().fail("there is no unit on " + in_quotes(words[1]));
    if (words[0] == "put") return put(*unit, words);
    return words[0] == "set" ? set(*unit, absl::MakeSpan(words).subspan(2)) : remove(*unit);
  }

 private:
  std::string named(std::size_t unit) const {
    return chart_.units[unit].name + " on " + name_of(scene_.units[unit].at);
  }
  bool stands_on(const Piece& general, std::optional<Square> at) const {
    return scenario_.whereabouts(general) == Whereabouts::on_field && general.at == at;
  }

  /// Whether a correction that has the words for it, and perhaps a number after them, means him.
  static bool is_meant(const Army& army, const Piece& general, const Words& words) {
    return words.size() == words_before_general(words) ||
           words.back() == std::to_string(&general - army.generals.data() + 1);
  }

  std::string put(std::size_t unit, const Words& words) {
    const std::string& to = words[2];
    Regiment& regiment = regiment_of(scenario_, unit);
    if (words.size() > 3) amend_unit(scenario_, regiment, keys_for({words[3]}, words[4]));
    amend_unit(scenario_, regiment, Entry().set("at", to));
    for (Piece& general : scenario_.armies[chart_.units[unit].side].generals) {
      if (stands_on(general, scene_.units[unit].at)) general.at = regiment.at;
    }
    return StrFormat("%s is put on %s", named(unit), to);
  }

  std::string set(std::size_t unit, absl::Span<const std::string> pairs) {
    Words said;
    for (; !pairs.empty(); pairs.remove_prefix(2)) {
      const auto [key, word] = std::tie(pairs[0], pairs[1]);
      if (key == "name" || key == "at") Entry().fail(in_quotes(key) + " cannot be set");
      if (key == "hits" && word == std::to_string(chart_.units[unit].strength)) return remove(unit);
      amend_unit(scenario_, regiment_of(scenario_, unit), keys_for({key}, word));
      const std::string facing(facing_names(chart_.tiling)[regiment_of(scenario_, unit).facing]);
      said.push_back(setting_in_words(key, key == "facing" ? facing : word));
    }
    return StrFormat("%s is set right (%s)", named(unit), absl::StrJoin(said, ", "));
  }

  static void bring_back(Piece& piece) {
    piece.gone.reset();
    piece.arrives = piece.arrives_on = 1;
    piece.enters_at_random = false;
  }

  std::string restore(const std::string& at, const std::string& number) {
    const std::size_t unit = value_of(number).integer(1, static_cast<int>(chart_.units.size())) - 1;
    Regiment& regiment = regiment_of(scenario_, unit);
    if (!regiment.gone) Entry().fail(chart_.units[unit].name + " has not gone");
    bring_back(regiment);
    regiment.hits = 0;
    for (const Key& key : scenario_.vocabulary->state_keys) regiment.own.erase(key.name);
    amend_unit(scenario_, regiment, Entry().set("at", at));
    return StrFormat("%s is brought back on %s, unhurt", chart_.units[unit].name, at);
  }

  std::string restore_general(const Words& words) {
    const std::string& at = words[2];
    const std::optional<int> unit = unit_on(scene_, parse_square(at));
    if (!unit)
      Entry().fail("a general comes back with a unit, and there is none on " + in_quotes(at));
    Army& army = scenario_.armies[chart_.units[*unit].side];
    for (Piece& general : army.generals) {
      if (!general.gone || !is_meant(army, general, words)) continue;
      bring_back(general);
      amend_general(scenario_, general, Entry().set("at", at));
      return name_or(general, "A general") + " is brought back on " + at;
    }
    Entry().fail("that side has lost no general");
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
        if (!stands_on(general, parse_square(words[2])) || !is_meant(army, general, words))
          continue;
        amend_general(scenario_, general,
                      removed ? Entry().set("lost", true) : Entry().set("at", words[3]));
        return StrFormat("%s on %s is %s", name_or(general, "The general"), words[2],
                         removed ? "removed" : "put on " + words[3]);
      }
    }
    Entry().fail("there is no general on " + in_quotes(words[2]));
  }

  const Chart& chart_;
  Scene scene_;
  Scenario& scenario_;
};

/// A shot or a combat that is under way is a table within the position.
void call_off_fighting(Scenario& scenario) {
  const Entry keys = scenario.position->own;
  for (const Entry& member : keys.members()) {
    if (!member.is_table()) continue;
    scenario.position->own.erase(member.key());
    if (const auto lull = scenario.vocabulary->phase_between_combats)
      scenario.position->phase = lull;
  }
}

std::int64_t units_in_melee(const Scene& scene) {
  return std::ranges::count_if(scene.units, [](const Scene::Unit& unit) {
    return std::ranges::count(unit.markers, "melee") > 0;
  });
}

/// A rule set may itself drop a shot or a contact that no longer finds its target.
bool has_lapsed(const Battle& before, const Battle& now) {
  const bool goes_on = now.actor() == before.actor() &&
                       now.snapshot().position->phase == before.snapshot().position->phase;
  return now.actor() != Actor::nobody &&
         (!goes_on || units_in_melee(now.scene()) < units_in_melee(before.scene()));
}

Words values_of(const Key& key) {
  if (key.is_flag) return {"false", "true"};
  Words values = key.words;
  for (int number = key.low; key.words.empty() && number <= key.high; ++number)
    values.push_back(std::to_string(number));
  return values;
}

std::string present_value(const Key& key, const Regiment& regiment, const Scene::Unit& standing) {
  if (key.is_flag) return regiment.own.flag(key.name) ? "true" : "false";
  if (key.words.empty())
    return std::to_string(regiment.own.integer(key.name, key.low, key.high, key.low));
  const bool shown = std::ranges::count(key.words, standing.formation) > 0;
  return regiment.own.text(key.name, shown ? standing.formation : key.words.front());
}

}  // namespace

bool is_correction(std::string_view text) {
  const Words words = typed_words(text);
  return !words.empty() && find_name(words[0], {"put", "set", "remove", "restore"}).has_value();
}

std::vector<Setting> settings_for(const Battle& battle, int unit) {
  const Scenario snapshot = battle.snapshot();
  const Scene::Unit standing = battle.scene().units[unit];
  std::vector<Setting> settings;
  for (const Key& key : snapshot.vocabulary->state_keys) {
    Setting setting{std::string(key.name), values_of(key),
                    present_value(key, regiment_of(snapshot, unit), standing)};
    std::erase_if(setting.values, [&](const std::string& value) {
      return !corrected(battle, StrFormat("set %s %s %s", name_of(standing.at), key.name, value))
                  .ok();
    });
    if (setting.values.size() > 1) settings.push_back(std::move(setting));
  }
  return settings;
}

absl::StatusOr<Corrected> corrected(const Battle& battle, std::string_view correction) {
  if (printable(correction) != correction) return bad_input("a correction is one line of text");
  const Words words = typed_words(correction);
  if (!is_well_formed(words)) {
    return bad_input(
        R"(a correction is like "put c2 c4", "set c2 hits 1", "set c2 facing E", "remove c2", )"
        R"("restore c2 49th Foot", "put general d2 d4", "remove general d2" or "restore general d2")");
  }
  Scenario scenario = battle.snapshot();
  std::string sentence;
  if (const auto refusal =
          refusal_in([&] { sentence = Corrector(battle, scenario).apply(words); })) {
    return bad_input("%s", refusal->cause);
  }
  absl::StatusOr<std::unique_ptr<Battle>> result = edited(scenario, [](Scenario& /*as_it_is*/) {});
  const bool called_off = !result.ok() || has_lapsed(battle, **result);
  if (!result.ok()) {
    const std::string cause = message_of(result.status());
    result = edited(scenario, call_off_fighting);
    if (!result.ok()) return bad_input("that cannot be: %s", cause);
  }
  if (called_off) sentence += ", which calls off the fighting in hand";
  return Corrected{*std::move(result), absl::StrJoin(words, " "), sentence};
}

}  // namespace vedette::session
