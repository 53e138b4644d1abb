// A scenario's [blue] and [red].
#include <absl/strings/str_format.h>

#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

void amend_piece(const Scenario& scenario, Piece& piece, const Entry& keys,
                 std::string_view lost_key) {
  piece.name = keys.text("name", piece.name);
  if (const Entry* at = keys.find("at")) piece.at = read_stand(*at, scenario);
  piece.arrives_on = keys.integer("arrives_on", 1, 6, piece.arrives_on);
  piece.arrives = keys.integer("arrives", 1, scenario.vocabulary->most_turns + 1,
                               std::max(piece.arrives, piece.is_diced_for() ? 2 : 1));
  piece.placed = keys.flag("placed", piece.placed);
  if (keys.flag("left")) piece.gone = Whereabouts::left;
  if (keys.flag(lost_key)) piece.gone = Whereabouts::lost;
}

/// A side that deploys may give just their number.
void read_generals(const Entry& entry, const Scenario& scenario, Army& army) {
  const bool counted = entry.kind() == Entry::Kind::integer && !army.deployment.empty();
  const std::size_t count = counted ? entry.integer(0, kMaxGenerals) : entry.list().size();
  if (count > 0 && scenario.vocabulary->most_generals == 0) {
    entry.fail("these rules have no generals");
  }
  if (count > kMaxGenerals) entry.fail("a side has at most 4 generals");
  army.generals.assign(count, {});
  for (std::size_t i = 0; i < count; ++i) {
    const Entry& item = counted ? entry : entry.list()[i];
    Piece& general = army.generals[i];
    general.source.line = item.line();
    if (item.is_table()) {
      amend_general(scenario, general, item);
    } else if (!counted) {
      general.at = read_stand(item, scenario);
    }
  }
}

void read_units(const Entry& entry, Scenario& scenario, Side side) {
  const std::size_t most = scenario.vocabulary->most_units;
  if (entry.list().size() > most) {
    entry.list()[most].fail(absl::StrFormat("a side has at most %d units", most));
  }
  for (const Entry& unit : entry.list()) {
    amend_unit(scenario, scenario.enlist(side, 0, std::nullopt), unit);
    unit.at("type");
  }
}

double read_break_point(const Entry& entry) {
  const double share = entry.number();
  const bool sensible = share > 0 && share <= 1;
  if (!sensible) entry.fail("\"break_point\" must be a share above 0 and at most 1, like 0.5");
  return share;
}

}  // namespace

void amend_general(const Scenario& scenario, Piece& general, const Entry& keys) {
  KeyOrder language{"at", "name", "lost"};
  if (scenario.vocabulary->has_missions) language.insert(language.end(), {"left", "placed"});
  sort_keys(keys, language, scenario.vocabulary->general_keys, general.own, general.source);
  amend_piece(scenario, general, keys, "lost");
}

void amend_unit(const Scenario& scenario, Regiment& regiment, const Entry& keys) {
  constexpr int kMostHits = 99;
  KeyOrder language{"type", "at", "facing", "name", "hits", "arrives", "destroyed"};
  if (scenario.vocabulary->has_missions) {
    language.insert(language.end(), {"arrives_on", "exit_points", "left", "placed"});
  }
  sort_keys(keys, language, scenario.vocabulary->unit_keys, regiment.own, regiment.source);
  regiment.type = keys.choice("type", names_of(scenario.types), regiment.type);
  amend_piece(scenario, regiment, keys, "destroyed");
  if (const Entry* way = keys.find("facing"))
    regiment.facing = read_facing(*way, scenario.tiling());
  regiment.hits = keys.integer("hits", 0, kMostHits, regiment.hits);
  regiment.exit_points = keys.integer("exit_points", 0, kMaxAward, regiment.exit_points);
}

void amend_army(Scenario& scenario, Side side, const Entry& keys) {
  constexpr int kMostLost = 100;
  Army& army = scenario.armies[side];
  KeyOrder language{"name", "generals", "units", "lost"};
  if (scenario.vocabulary->break_point) language.emplace_back("break_point");
  if (scenario.vocabulary->has_missions) language.insert(language.end(), {"exits", "deployment"});
  sort_keys(keys, language, scenario.vocabulary->army_keys, army.own, army.source);
  army.name = keys.text("name", army.name);
  army.lost = keys.integer("lost", 0, kMostLost, army.lost);
  if (const Entry* share = keys.find("break_point")) army.break_point = read_break_point(*share);
  if (const Entry* exits = keys.find("exits")) army.exits = read_area(*exits, scenario);
  if (const Entry* zone = keys.find("deployment")) army.deployment = read_area(*zone, scenario);
  if (const Entry* generals = keys.find("generals")) read_generals(*generals, scenario, army);
  if (const Entry* units = keys.find("units")) read_units(*units, scenario, side);
}

}  // namespace vedette
