#include "libai/report/handout.h"

#include <absl/strings/ascii.h>

#include <map>

#include "gamestate/battle/mission_words.h"
#include "gamestate/battle/surprise_words.h"
#include "gamestate/battle/wording.h"
#include "gamestate/scenario/edits.h"
#include "libai/report/board.h"
#include "libai/report/plots.h"

namespace vedette::report {
namespace {

std::string start_of(const Scenario& snapshot, const Piece& piece) {
  switch (snapshot.whereabouts(piece)) {
    case Whereabouts::on_field: return name_of(*piece.at);
    case Whereabouts::hidden: return "Hidden behind a blind" + chance_of_taking_part(piece);
    case Whereabouts::to_come:
      return (piece.opens_the_battle() ? name_of(*piece.at) : "Arrives " + arrival_of(piece)) +
             chance_of_taking_part(piece);
    case Whereabouts::absent: return "Absent";
    default: return "Gone";
  }
}

Markup ways_to_win(const Briefing& briefing, Side side) {
  std::vector<std::string> ways = briefing.aims[side];
  for (std::string& way : ways) way = capitalised(way);
  return Markup::of("<h3>Ways to win for %s</h3>", briefing.armies[side]) + bullets(ways);
}

/// Unless it is `whole`, it has only those on the table.
Markup order_of_battle(const Battle& battle, const Scenario& snapshot, const Primer& primer,
                       Side side, bool whole) {
  const Chart& chart = battle.chart();
  const auto is_shown = [&](const Piece& piece) {
    return whole || snapshot.whereabouts(piece) == Whereabouts::on_field;
  };
  std::vector<Row> rows;
  for (const Piece& general : snapshot.armies[side].generals) {
    if (is_shown(general))
      rows.push_back({name_or(general, "A general"), "general", start_of(snapshot, general), ""});
  }
  std::map<std::string, std::string> figures;
  for (std::size_t i = 0; i < chart.units.size(); ++i) {
    const Chart::Unit& unit = chart.units[i];
    if (unit.side != side || !is_shown(regiment_of(snapshot, i))) continue;
    const Regiment& regiment = regiment_of(snapshot, i);
    const std::string kind = unit.type + ", " + unit.quality;
    std::string start = start_of(snapshot, regiment);
    if (snapshot.whereabouts(regiment) == Whereabouts::on_field && snapshot.vocabulary->has_facing)
      absl::StrAppendFormat(&start, ", facing %s", facing_letters(chart.tiling)[regiment.facing]);
    std::string boxes;
    for (int hit = 0; hit < unit.strength; ++hit) boxes += hit < regiment.hits ? "☒" : "☐";
    rows.push_back({capitalised(unit.name), kind, start, boxes});
    figures[kind] = primer.units[i];
  }
  std::vector<std::string> lines;
  lines.reserve(figures.size());
  for (const auto& [kind, facts] : figures)
    lines.push_back(absl::StrFormat("%s: %s.", capitalised(kind), facts));
  return table({"Unit", "Kind", "Starts", "Hits"}, rows, 4) + bullets(lines, "note");
}

Markup sheet_for(const Battle& battle, const Scenario& snapshot, const Primer& primer, Side side) {
  const Briefing& briefing = battle.briefing();
  const Area& zone = snapshot.armies[side].deployment;
  return Markup::of(R"(<h2 class="sheet">%s</h2>)",
                    swatch(kSideColours[side], briefing.armies[side])) +
         Markup::of("<p><i>%s</i></p>", briefing.orders[side]) + ways_to_win(briefing, side) +
         (zone.empty() ? Markup()
                       : paragraph("Before turn 1, those that start in the deployment zone may be "
                                   "placed anywhere in it: " +
                                   area_text(zone) + ".")) +
         order_of_battle(battle, snapshot, primer, side, /*whole=*/true);
}

Markup enemy_in_sight(const Battle& battle, const Scenario& snapshot, const Primer& primer,
                      Side enemy) {
  return heading("On the table for " +
                 swatch(kSideColours[enemy], battle.briefing().armies[enemy])) +
         order_of_battle(battle, snapshot, primer, enemy, /*whole=*/false);
}

/// Nobody takes an objective until both sides have deployed, here as they are drawn.
Scene once_deployed(const Battle& battle) {
  const std::unique_ptr<Battle> begun = battle.clone();
  while (is_side(begun->actor()) && begun->moment().deploying)
    begun->apply(parse_action(*begun, "end").value());
  return begun->scene();
}

Markup objectives_of(const Battle& battle) {
  const Scene scene = once_deployed(battle);
  const bool scored = points_count(battle.scenario());
  std::vector<Row> rows;
  for (std::size_t i = 0; const Chart::Objective& objective : battle.chart().objectives) {
    const std::optional<Side> holder = scene.holders[i++];
    rows.push_back(
        {capitalised(objective.name), area_text(objective.places),
         holder ? swatch(kSideColours[*holder], battle.briefing().armies[*holder]) : "nobody",
         scored ? std::to_string(objective.points) : ""});
  }
  return rows.empty()
             ? Markup()
             : table({"Objective", "Where", "Held at first by", scored ? "Worth" : ""}, rows, 3);
}

/// The zones in which the enemy comes on and leaves would give its plan away.
Markup map_for(const Battle& battle, std::optional<Side> reader) {
  Chart chart = battle.chart();
  std::erase_if(chart.zones, [&](const Chart::Zone& zone) {
    return reader && zone.side != reader && zone.purpose != "deployment";
  });
  return Markup::of(R"(<div class="map">%s</div>)",
                    BoardPicture(chart).troops(battle).names().draw("The field")) +
         ground_key(chart) + board_key();
}

Markup rules_in_brief(const Battle& battle, const Primer& primer) {
  Markup rules = Markup::of(R"(<h2 class="sheet">The rules in brief</h2>)");
  for (const std::string& words : primer.guide) rules += paragraph(words);
  const Scenario& scenario = battle.scenario();
  std::map<std::string, std::string> ground;
  for (const Tile& tile : scenario.map.ground) {
    ground[scenario.terrains[tile.terrain].name] = primer.terrains[tile.terrain];
    if (tile.height > 0) ground["high ground"] = primer.heights;
    if (tile.road) ground["road"] = primer.roads;
  }
  std::vector<Row> rows;
  for (const auto& [name, effect] : ground) {
    if (!effect.empty()) rows.push_back({capitalised(name), capitalised(effect)});
  }
  return rows.empty() ? rules : rules + table({"Ground", "Effect"}, rows, 2);
}

}  // namespace

std::string handout_page(const Battle& battle, std::optional<Side> reader) {
  const Briefing& briefing = battle.briefing();
  const Scenario snapshot = battle.snapshot();
  const Primer primer = battle.primer();
  std::vector<std::string> notes = mission_notes(snapshot, /*with_conditions=*/false, reader);
  for (std::string& line : notes) line = capitalised(line);
  Markup body = paragraph(briefing.description) + map_for(battle, reader) + objectives_of(battle) +
                bullets(notes);
  for (const Side side : kSides) {
    if (reader.value_or(side) == side) body += sheet_for(battle, snapshot, primer, side);
  }
  if (reader) body += enemy_in_sight(battle, snapshot, primer, enemy_of(*reader));
  return page(briefing.name,
              absl::StrFormat("%s. %s.", primer.credit, counted(snapshot.turns, "turn")),
              body + rules_in_brief(battle, primer));
}

}  // namespace vedette::report
