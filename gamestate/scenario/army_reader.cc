// A scenario's [blue] and [red].
#include <absl/strings/str_format.h>

#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

/// Away from the edge of the map that it enters by.
int facing_inwards(const Scenario& scenario, const Area& enters, int otherwise) {
  const auto all = [&](auto&& is_so) { return std::all_of(enters.begin(), enters.end(), is_so); };
  const int facings = facings_of(scenario.tiling());
  const int eastwards = otherwise == 0 ? 1 : facings / 2 - 1;
  if (all([](Square at) { return at.rank == 0; })) return 0;
  if (all([&](Square at) { return at.rank == scenario.map.ranks - 1; })) return facings / 2;
  if (all([](Square at) { return at.file == 0; })) return eastwards;
  return all([&](Square at) { return at.file == scenario.map.files - 1; }) ? facings - eastwards
                                                                           : otherwise;
}

Tether read_tether(const Entry& table, const Scenario& scenario, std::optional<Tether> was) {
  table.allow({"to", "within"});
  Tether tether = was.value_or(Tether());
  if (const Entry* post = table.find("to")) tether.to = read_stand(*post, scenario);
  if (!was || table.find("within"))
    tether.within = table.at("within").integer(0, 2 * kMaxBoardSide);
  return tether;
}

std::vector<std::string> read_names(const Entry* entry) {
  constexpr std::size_t kMostNames = 100;
  std::vector<std::string> names;
  if (entry == nullptr) return names;
  for (const Entry& name : entry->one_or_more(kMostNames)) names.push_back(name.text());
  if (names.empty()) entry->fail(in_quotes(entry->key()) + " names nothing");
  return names;
}

void amend_piece(const Scenario& scenario, Piece& piece, const Entry& keys,
                 std::string_view lost_key) {
  piece.name = keys.text("name", piece.name);
  if (keys.find("at") && keys.find("enters"))
    keys.at("enters").fail(R"("enters" stands in place of "at"; give one or the other)");
  if (const Entry* at = keys.find("at")) {
    piece.at = read_stand(*at, scenario);
    piece.enters.clear();
  }
  if (const Entry* cells = keys.find("enters")) {
    piece.enters = read_area(*cells, scenario);
    piece.at.reset();
  }
  piece.enters_at_random = keys.choice("entry", {"chosen", "random"}, piece.enters_at_random);
  piece.in_sight = keys.flag("in_sight", piece.in_sight);
  if (const Entry* score = keys.find("arrives_on")) piece.arrives_on = score->score();
  piece.arrives = keys.integer("arrives", 1, scenario.vocabulary->most_turns + 1,
                               std::max(piece.arrives, piece.is_diced_for() ? 2 : 1));
  piece.placed = keys.flag("placed", piece.placed);
  piece.arrives_after = keys.text("arrives_after", piece.arrives_after);
  if (keys.flag("left")) piece.gone = Whereabouts::left;
  if (keys.flag(lost_key)) piece.gone = Whereabouts::lost;
}

/// A side that deploys may give just their number.
void read_generals(const Entry& entry, const Scenario& scenario, Army& army) {
  const bool counted = entry.kind() == Entry::Kind::integer;
  const std::size_t count = counted ? entry.integer(0, kMaxGenerals) : entry.one_or_more().size();
  if (count > 0 && scenario.vocabulary->most_generals == 0) {
    entry.fail("these rules have no generals");
  }
  if (count > kMaxGenerals) entry.fail("a side has at most 4 generals");
  if (counted && count > 0 && army.deployment.empty()) {
    entry.fail(R"(a side with no "deployment" gives each general's cell, as in generals = ["c2"])");
  }
  army.generals.assign(count, {});
  for (std::size_t i = 0; i < count; ++i) {
    const Entry& item = counted ? entry : entry.one_or_more()[i];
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

void amend_command(const Vocabulary& vocabulary, Army& army, const Entry& keys) {
  const int units = vocabulary.most_units;
  if (const Entry* most = keys.find("most_orders")) army.most_orders = most->integer(1, units);
  if (const Entry* most = keys.find("arrivals_a_turn"))
    army.arrivals_a_turn = most->integer(1, units);
  army.extra_points =
      keys.integer("extra_points", -kMaxExtraPoints, kMaxExtraPoints, army.extra_points);
  if (army.extra_points != 0 && !vocabulary.has_activation_dice) {
    keys.at("extra_points")
        .fail(R"(these rules have no activation dice to add to; "most_orders" limits command)");
  }
  army.exhausted = keys.flag("exhausted", army.exhausted);
  army.orders_given = keys.integer("orders_given", 0, units, army.orders_given);
}

/// The keys that a way to win and an event's `if` have in common. It allows the `others` too.
void amend_terms(Condition& condition, const Entry& keys, NameList others) {
  constexpr int kMostUnits = 200;
  others.insert(others.begin(), {"holds", "for_turns", "exited", "destroyed", "survives",
                                 "happened", "at_end", "by_turn", "held_for"});
  Entry none;
  sort_keys(keys, others, {}, none, condition.source);
  if (keys.find("happened")) condition.happened = read_names(keys.find("happened"));
  if (keys.find("holds")) condition.holds = read_names(keys.find("holds"));
  if (keys.find("survives")) condition.survivors = read_names(keys.find("survives"));
  if (const Entry* losses = keys.find("destroyed")) {
    if (losses->kind() == Entry::Kind::real) losses->fail(kDestroyedIsACount);
    const bool counted = losses->kind() == Entry::Kind::integer;
    condition.destroyed = counted ? losses->integer(1, kMostUnits) : 0;
    condition.victims = read_names(counted ? nullptr : losses);
  }
  condition.for_turns = keys.integer("for_turns", 1, kMaxTurns, condition.for_turns);
  condition.held_for = keys.integer("held_for", 0, condition.for_turns, condition.held_for);
  condition.exited = keys.integer("exited", 1, kMostUnits, condition.exited);
  condition.at_end = keys.flag("at_end", condition.at_end);
  if (const Entry* turn = keys.find("by_turn")) condition.by_turn = turn->integer(1, kMaxTurns);
  if (keys.find("for_turns") && condition.holds.empty()) keys.fail(R"("for_turns" needs "holds")");
}

}  // namespace

void amend_condition(Condition& condition, const Entry& keys) {
  amend_terms(condition, keys, {"name", "worth"});
  condition.name = keys.text("name", condition.name);
  if (keys.find("worth")) condition.worth = read_worth(keys);
}

Condition read_trigger(const Scenario& scenario, const Entry& keys) {
  Condition trigger;
  amend_terms(trigger, keys, {"enters"});
  if (const Entry* cells = keys.find("enters")) trigger.enters = read_area(*cells, scenario);
  return trigger;
}

void amend_general(const Scenario& scenario, Piece& general, const Entry& keys) {
  sort_keys(keys,
            {"at", "name", "arrives", "arrives_on", "enters", "entry", "lost", "left", "placed",
             "in_sight", "arrives_after"},
            scenario.vocabulary->general_keys, general.own, general.source);
  amend_piece(scenario, general, keys, "lost");
}

void amend_unit(const Scenario& scenario, Regiment& regiment, const Entry& keys) {
  constexpr int kMostHits = 99;
  sort_keys(keys,
            {"type",       "at",        "facing",     "name",        "hits",        "arrives",
             "arrives_on", "enters",    "entry",      "exit_points", "waits_until", "tether",
             "expendable", "destroyed", "left",       "placed",      "in_sight",    "arrives_after",
             "waits_for",  "hidden",    "present_on", "absent"},
            scenario.vocabulary->unit_keys, regiment.own, regiment.source);
  regiment.type = keys.choice("type", names_of(scenario.types), regiment.type);
  amend_piece(scenario, regiment, keys, "destroyed");
  if (keys.find("enters"))
    regiment.facing = facing_inwards(scenario, regiment.enters, regiment.facing);
  if (const Entry* way = keys.find("facing"))
    regiment.facing = read_facing(*way, scenario.tiling());
  regiment.hits = keys.integer("hits", 0, kMostHits, regiment.hits);
  regiment.exit_points = keys.integer("exit_points", 0, kMaxAward, regiment.exit_points);
  regiment.waits_until = keys.integer("waits_until", 1, kMaxTurns + 1, regiment.waits_until);
  if (const Entry* tether = keys.find("tether"))
    regiment.tether = read_tether(*tether, scenario, regiment.tether);
  regiment.expendable = keys.flag("expendable", regiment.expendable);
  regiment.waits_for = keys.text("waits_for", regiment.waits_for);
  regiment.hidden = keys.flag("hidden", regiment.hidden);
  if (const Entry* scores = keys.find("present_on")) regiment.present_on = read_scores(*scores);
  if (keys.flag("absent")) regiment.gone = Whereabouts::absent;
}

void amend_army(Scenario& scenario, Side side, const Entry& keys) {
  constexpr int kMostLost = 100;
  Army& army = scenario.armies[side];
  sort_keys(keys, kArmyKeys, scenario.vocabulary->army_keys, army.own, army.source);
  army.name = keys.text("name", army.name);
  army.lost = keys.integer("lost", 0, kMostLost, army.lost);
  if (const Entry* share = keys.find("break_point")) army.break_point = share->share();
  if (const Entry* exits = keys.find("exits")) army.exits = read_area(*exits, scenario);
  if (const Entry* zone = keys.find("deployment")) army.deployment = read_area(*zone, scenario);
  if (const Entry* cells = keys.find("blinds")) army.blinds = read_area(*cells, scenario);
  if (const Entry* cells = keys.find("turned_up")) army.turned_up = read_area(*cells, scenario);
  if (const Entry* words = keys.find("briefing")) army.briefing = words->paragraph();
  army.when_broken = keys.choice("when_broken", kWhenBrokenNames, army.when_broken);
  if (const Entry* ways = keys.find("wins_if")) {
    for (const Entry& way : ways->one_or_more(kMaxConditions))
      amend_condition(army.wins_if.emplace_back(), way);
  }
  amend_command(*scenario.vocabulary, army, keys);
  if (const Entry* generals = keys.find("generals")) read_generals(*generals, scenario, army);
  if (const Entry* units = keys.find("units")) read_units(*units, scenario, side);
}

}  // namespace vedette
