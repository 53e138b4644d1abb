// Working out which correction a person means. A save keeps the result, so this may change freely.
#include <absl/strings/str_join.h>

#include "gamestate/battle/places.h"
#include "gamestate/battle/wording.h"
#include "gamestate/core/status.h"
#include "libai/service/session/correction.h"
#include "libai/service/session/correction_words.h"

namespace vedette::session {
namespace {

using absl::StrFormat;

/// Its number in the chart, from 1.
absl::StatusOr<std::string> lost_unit_named(const Battle& battle, const std::string& name) {
  const Scene scene = battle.scene();
  Words gone;
  for (std::size_t i = 0; i < scene.units.size(); ++i) {
    if (scene.units[i].whereabouts < Whereabouts::lost) continue;
    std::string number = std::to_string(i + 1);
    const Chart::Unit& unit = battle.chart().units[i];
    if (name == number || canonical(name) == canonical(unit.name)) return number;
    gone.push_back(StrFormat("%s (%s)", unit.name, number));
  }
  return gone.empty() ? bad_input("no unit has gone")
                      : bad_input("%s has not gone; these have: %s", in_quotes(name),
                                  absl::StrJoin(gone, ", "));
}

/// Puts a general's number in place of any name that the correction ends with. It need have none
/// unless it could mean several who can be told apart.
absl::Status number_general(const Battle& battle, Words& words) {
  const std::size_t fixed = words_before_general(words);
  if (words.size() < fixed) return absl::OkStatus();
  const std::string name = absl::StrJoin(words.begin() + fixed, words.end(), " ");
  words.resize(fixed);
  const Scenario snapshot = battle.snapshot();
  const std::optional<Square> at = parse_square(words[2]);
  const std::optional<int> host = unit_on(battle.scene(), at);
  Words choices;
  bool named = false;
  for (const Side side : kSides) {
    for (int count = 0; const Piece& general : snapshot.armies[side].generals) {
      const std::string number = std::to_string(++count);
      const bool fits =
          words[0] == "restore"
              ? general.gone && host && battle.chart().units[*host].side == side
              : snapshot.whereabouts(general) == Whereabouts::on_field && general.at == at;
      if (!fits) continue;
      if (!name.empty() && (name == number || canonical(name) == canonical(general.name))) {
        words.push_back(number);
        return absl::OkStatus();
      }
      named = named || !general.name.empty();
      choices.push_back(StrFormat("%s (%s)", name_or(general, "a general"), number));
    }
  }
  if (choices.empty() || (name.empty() && (choices.size() == 1 || !named))) return absl::OkStatus();
  return bad_input("say which general, after the rest: %s", absl::StrJoin(choices, ", "));
}

/// While the halves are moving, a unit that is put in the other one must still move with its own,
/// or it could miss its move.
std::string keeping_its_half(const Battle& battle, const Words& put) {
  std::string plain = absl::StrJoin(put, " ");
  const Vocabulary& vocabulary = *battle.scenario().vocabulary;
  const int phase = battle.snapshot().position->phase.value_or(-1);
  if (!find_name(kHalf, vocabulary.unit_keys) || phase < 0 ||
      !find_name(vocabulary.phases[phase], {"orders", "interval"}))
    return plain;
  const auto hash_after = [&](const std::string& correction) {
    const absl::StatusOr<Corrected> trial = corrected(battle, correction);
    return trial.ok() ? trial->battle->hash() : 0;
  };
  const bool is_east = hash_after(StrFormat("set %s %s true", put[1], kHalf)) ==
                       hash_after(StrFormat("put %s %s", put[1], put[1]));
  const std::string kept = StrFormat("%s %s %s", plain, kHalf, is_east ? "true" : "false");
  return hash_after(kept) == hash_after(plain) ? plain : kept;
}

}  // namespace

absl::StatusOr<std::string> correction_meant(const Battle& battle, std::string_view typed) {
  if (printable(typed) != typed) return std::string(typed);
  Words words = typed_words(typed);
  if (words.size() >= 3 && words[0] == "restore" && words[1] != "general") {
    const auto number = lost_unit_named(battle, absl::StrJoin(words.begin() + 2, words.end(), " "));
    VEDETTE_TRY(number.status());
    words = {words[0], words[1], *number};
  }
  if (words.size() >= 3 && words[0] != "set" && words[1] == "general")
    VEDETTE_TRY(number_general(battle, words));
  if (!is_well_formed(words)) return std::string(typed);
  if (words[0] == "put" && words.size() == 3) return keeping_its_half(battle, words);
  const Scene scene = battle.scene();
  if (words[0] == "put" && words[1] == "general" &&
      battle.scenario().vocabulary->generals_keep_to_units) {
    const auto general =
        std::ranges::find(scene.generals, parse_square(words[2]), &Scene::General::at);
    const std::optional<int> host = unit_on(scene, parse_square(words[3]));
    if (general != scene.generals.end() &&
        (!host || battle.chart().units[*host].side != general->side))
      return bad_input(
          "under these rules a general is always with one of his units, and there is none on %s",
          in_quotes(words[3]));
  }
  // Its losses made it retire, and the rules will have it do so again if they still warrant it.
  const std::optional<int> unit = unit_on(scene, parse_square(words[1]));
  if (unit && words.size() == 4 && words[0] == "set" && words[2] == "hits" &&
      scene.units[*unit].formation == "retiring") {
    std::string steadied = absl::StrJoin(words, " ") + " status steady";
    const absl::StatusOr<Corrected> trial = corrected(battle, steadied);
    if (trial.ok() && trial->battle->scene().units[*unit].formation != "retiring") return steadied;
  }
  return absl::StrJoin(words, " ");
}

}  // namespace vedette::session
