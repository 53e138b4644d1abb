#include "gamestate/migrations/old_identity.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "gamestate/battle/mission_words.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/writer.h"

namespace vedette::migrations {
namespace {

/// Each rule set had a writer of its own at first, and 0.2 kept their ways.
struct OldLayout {
  // The keys that came first.
  const char* army;
  const char* unit;
  const char* general;
  /// The key for the holder of a plain objective.
  enum class Holder : std::uint8_t { held_by, held, owner } holder;
  /// Objectives had a line each, an empty list of generals was left out, and nobody was "none".
  bool is_loose;
};

OldLayout old_layout_of(std::string_view rules) {
  if (rules == "hm") {
    return {"name generals units",
            "type destroyed left at facing quality name arrives arrives_on exit_points placed hits "
            "formation square fired ordered smoke entered_woods fought exploited defensive_fire",
            "at moved rallied ordered", OldLayout::Holder::held_by, false};
  }
  if (rules == "ecw") {
    return {"name generals units lost counters banners",
            "type destroyed at facing formation class bases name arrives hits duty fired",
            "at lost name ordered moved", OldLayout::Holder::held, false};
  }
  return {
      "name nation break_point lost generals units",
      "type name class quality weapon destroyed at facing formation arrives status foe way hits "
      "square guns_lost carry gallops run volley ordered moved faced fired has_fired charging "
      "fought beaten unready east galloped disordered stopped hit_in_flank hit_in_rear victor "
      "pursuing standard_lost abandoned fled must_deploy compelled reforming declared",
      "at ordered moved", OldLayout::Holder::owner, true};
}

// The order of whatever keys were left.
constexpr const char* kRestOfArmy =
    " break_point lost exits deployment briefing wins_if when_broken most_orders arrivals_a_turn "
    "extra_points exhausted orders_given";
constexpr const char* kRestOfPiece =
    " left lost at name arrives arrives_on enters entry in_sight placed exit_points waits_until "
    "tether expendable";

void put_in_order(Entry& table, const char* first, const char* rest) {
  if (!table.is_table()) return;
  const std::vector<std::string> order = absl::StrSplit(absl::StrCat(first, rest), ' ');
  std::ranges::stable_sort(table.parts(), {}, [&](const Entry& member) {
    return std::ranges::find(order, member.key()) - order.begin();
  });
}

std::optional<Side> side_on(const Scenario& position, Square at) {
  for (const Side side : kSides) {
    for (const Regiment& unit : position.armies[side].units) {
      if (unit.at == at && position.whereabouts(unit) == Whereabouts::on_field) return side;
    }
  }
  return std::nullopt;
}

void restate_holder(Objective& objective, OldLayout::Holder key, std::optional<Side> occupant) {
  using Holder = Objective::Holder;
  if (objective.control || objective.area.size() > 1) return;
  std::optional<Side> holder;
  if (objective.holder < Holder::nobody) holder = static_cast<Side>(objective.holder);
  if (key == OldLayout::Holder::held) {
    if (!holder) objective.holder = Holder::unsaid;
    if (holder && occupant == holder && objective.counts_for(*holder))
      objective.holder = Holder::occupant;
  } else if (key == OldLayout::Holder::owner) {
    objective.owner = holder;
    if (!occupant || occupant == holder) objective.holder = Holder::unsaid;
  }
}

void lay_out_objectives(Entry& objectives, const OldLayout& layout) {
  objectives.spread(layout.is_loose || objectives.list()[0].find("name") != nullptr);
  for (Entry& objective : objectives.parts()) {
    if (layout.is_loose && objective.text("held_by", "") == "nobody")
      objective.set("held_by", "none");
  }
}

void lay_out_army(Entry& army, const OldLayout& layout) {
  for (Entry& unit : army.open("units").parts()) put_in_order(unit, layout.unit, kRestOfPiece);
  if (!layout.is_loose || army.find("generals") != nullptr) {
    for (Entry& general : army.open("generals", Entry::Kind::list).parts()) {
      // H&M wrote both or neither.
      if (general.is_table() && (general.flag("moved") || general.flag("rallied")))
        general.set("moved", general.flag("moved")).set("rallied", general.flag("rallied"));
      put_in_order(general, layout.general, kRestOfPiece);
    }
  }
  put_in_order(army, layout.army, kRestOfArmy);
}

}  // namespace

std::string old_text_of(const Battle& battle) {
  Scenario position = battle.snapshot();
  position.ends_as_in_0_2 = false;
  const OldLayout layout = old_layout_of(position.vocabulary->rules);
  for (Objective& objective : position.objectives)
    restate_holder(objective, layout.holder, side_on(position, objective.area.front()));
  Entry file = file_for(position);
  if (!position.objectives.empty()) lay_out_objectives(file.open("map").open("objectives"), layout);
  for (const Side side : kSides) lay_out_army(file.open(name_of(side)), layout);
  put_in_order(file.open("position"), "turn side phase", " move unit target");
  return document_text(file);
}

std::string old_chart_of(const Battle& battle) {
  const Chart& chart = battle.chart();
  std::string text = absl::StrFormat("%s %d %d", battle.briefing().rules, chart.files, chart.turns);
  for (const Chart::Ground& ground : chart.ground) {
    absl::StrAppendFormat(&text, " %s %d %d", ground.terrain, ground.height, ground.road);
  }
  for (const Chart::Unit& unit : chart.units) {
    absl::StrAppendFormat(&text, " %s %s %s", name_of(unit.side), unit.type, unit.quality);
  }
  for (const Chart::Objective& objective : chart.objectives) {
    absl::StrAppendFormat(&text, " %s %d", area_text(objective.places), objective.points);
  }
  for (const Army& army : battle.scenario().armies.values) {
    for (const Condition& condition : army.wins_if) text += words_for(battle.scenario(), condition);
  }
  Entry house_rules = file_for(battle.scenario());
  std::erase_if(house_rules.parts(), [](const Entry& table) {
    return !find_name(table.key(), {"options", "types", "terrain"});
  });
  return text + document_text(house_rules);
}

}  // namespace vedette::migrations
