#include "libai/report/balance_report.h"

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/text.h"
#include "libai/report/board.h"
#include "libai/report/csv.h"
#include "libai/report/plots.h"
#include "libai/study/findings.h"

namespace vedette::report {
namespace {

using absl::StrFormat;

class BalancePage {
 public:
  BalancePage(const Setting& setting, const Balance& balance,
              std::optional<std::vector<std::string>> files)
      : files_(std::move(files)),
        setting_(setting),
        start_(*setting.battle),
        briefing_(start_.briefing()),
        chart_(start_.chart()),
        balance_(balance),
        census_(balance.census) {}

  std::string write(const std::vector<Suggestion>& suggestions) const {
    return page(briefing_.name,
                StrFormat("A balance study: %s with %s on both sides, seed %d",
                          counted(census_.games, "game"), setting_.player.text, setting_.seed),
                verdict() + remedies(suggestions) + probes() + endings() + objectives() + maps() +
                    units() + notable());
  }

 private:
  const std::string& army(Side side) const { return briefing_.armies[side]; }
  int board_width() const { return chart_.files > 12 ? 440 : 220; }

  Markup verdict() const {
    const Estimate score = balance_.adjusted.score();
    IntervalPlot plot = score_plot(army(Side::blue));
    plot.lines = {score_line("With the luck subtracted", score),
                  score_line("As the games fell", balance_.raw.score(), kGrey)};
    for (const Side side : kSides) {
      if (!balance_.worth_of_going_first()) break;
      plot.lines.push_back(score_line("When " + army(side) + " went first",
                                      balance_.by_first[side].score(), kSideColours[side]));
    }
    std::vector<std::string> warnings;
    for (const Warning& warning : warnings_of(balance_, setting_)) {
      if (warning.kind != "misplayed") warnings.push_back(warning.text);
    }
    return Markup::of(R"(<p class="verdict">%s</p><p>In the AI's games %s scored %s.</p>)",
                      verdict_on(balance_, briefing_), army(Side::blue), as_percent(score)) +
           bullets(warnings, "warnings") + plot.draw() + bullets(findings_of(balance_, setting_)) +
           note(StrFormat(
               "A score counts a draw as half, and each range is a 95%% interval. Luck is what "
               "each roll gave beyond its exact mean; without subtracting it, this interval would "
               "take "
               "%.1f times the games. The figures are those of this AI, and people may differ.",
               balance_.luck_saving()));
  }

  Markup remedies(const std::vector<Suggestion>& suggestions) const {
    if (suggestions.empty()) return {};
    std::vector<Row> rows;
    rows.reserve(suggestions.size());
    for (const Suggestion& suggestion : suggestions) {
      rows.push_back({describe(suggestion),
                      Markup::of("<code>%s</code>", files_ ? files_->at(rows.size()) : ""),
                      standing_of(suggestion), as_percent(suggestion.score),
                      std::to_string(suggestion.games)});
    }
    return heading("What to change") +
           (suggestions.front().reaches_target
                ? Markup()
                : paragraph("Nothing reached the target. This came nearest.")) +
           table({"Changes", "Scenario", "Finding", "Score for " + army(Side::blue), "Games"}, rows,
                 3) +
           note("These scores are from fresh dice, which had no part in choosing the changes.");
  }

  /// Every line is that side's own score.
  Markup ways_to_play(Side side) const {
    const auto own = [&](const Estimate& blue) {
      return side == Side::blue ? blue : blue.reversed();
    };
    IntervalPlot plot = score_plot(army(side));
    plot.lines = {score_line("As the AI plays it", own(balance_.adjusted.score()))};
    for (const Check& check : balance_.checks) {
      if (check.side != side) continue;
      plot.lines.push_back(score_line(StrFormat("%s %s", army(side), describe(check)),
                                      check.scores.score(),
                                      check.refutes() ? kSideColours[side] : kGrey));
    }
    for (const Probe& probe : balance_.probes) {
      const bool both = probe.kind == Probe::Kind::both_second;
      if (!both && probe.side != side) continue;
      plot.lines.push_back(score_line(describe(probe, balance_, briefing_),
                                      both ? own(probe.scores.score()) : probe.scores.score(),
                                      kGrey));
    }
    return Markup::of("<h3>%s</h3>", army(side)) + plot.draw();
  }

  Markup probes() const {
    if (balance_.probes.empty() && balance_.checks.empty()) return {};
    return heading("Which plans win") + ways_to_play(Side::blue) + ways_to_play(Side::red) +
           note(
               "Each side is played in other ways against the same AI. A coloured line does "
               "clearly better than the AI does "
               "with that side, so the AI misplays it. In a good game, sitting still and rushing "
               "do worse.");
  }

  Markup endings() const {
    StackPlot plot{"The turn in which games end",
                   {kSideColours[Side::blue], kGrey, kSideColours[Side::red]}};
    for (const auto& [blue, drawn, red] : census_.ends) {
      plot.columns.push_back(
          {census_.per_game(blue), census_.per_game(drawn), census_.per_game(red)});
    }
    std::vector<Row> rows;
    const auto add = [&](const std::string& what, std::int64_t count) {
      rows.push_back({what, std::to_string(count), as_percent(proportion(count, census_.games))});
    };
    for (const Side side : kSides) add(army(side) + " won", census_.wins[side]);
    add("Drawn", census_.draws);
    for (const auto& [result, games] : census_.decided)
      add(describe(result.first, result.second, briefing_), games);
    for (std::size_t i = 0; i < census_.endings.size(); ++i) {
      if (census_.endings[i] == 0) continue;
      add("Ended when " + describe(static_cast<Ending>(i), briefing_), census_.endings[i]);
    }
    add("The winner came from behind", census_.comebacks);
    add("The armies never met", census_.no_contact);
    const Markup key = "The turn in which games end: " + sides_key(" won") + swatch(kGrey, "drawn");
    return heading("How games end") +
           gallery({figure(plot.draw(), key), table({"", "Games", "Share"}, rows)}, 420);
  }

  Markup sides_key(const std::string& verb) const {
    return swatch(kSideColours[Side::blue], army(Side::blue) + verb) +
           swatch(kSideColours[Side::red], army(Side::red) + verb);
  }

  Markup objectives() const {
    if (chart_.objectives.empty()) return {};
    Row plots;
    for (std::size_t i = 0; i < chart_.objectives.size(); ++i) {
      const Chart::Objective& objective = chart_.objectives[i];
      StackPlot plot{
          .title = (objective.name.empty() ? area_text(objective.places) : objective.name) +
                   ", worth " + counted(objective.points, "point"),
          .colours = {kSideColours[Side::blue], "#e4e0d3", kSideColours[Side::red]},
          .first = std::max(1, start_.moment().turn),
          .width = 250,
          .height = 130};
      for (std::size_t turn = 0; turn < census_.lasted.size(); ++turn) {
        const auto [blue, red] = census_.held[i][turn].values;
        plot.columns.push_back({census_.per_game(blue),
                                census_.per_game(census_.lasted[turn] - blue - red),
                                census_.per_game(red)});
      }
      plots.push_back(figure(plot.draw(), Markup::of("<b>%s</b>", plot.title)));
    }
    return heading("Who holds the objectives") + gallery(plots, 220) +
           note("The share of games at the end of each turn: " + sides_key("") +
                swatch("#e4e0d3", "nobody.") + "A column is short by the games that are over.");
  }

  void add_maps(const BySide<Census::Counts>& counts, std::string_view what, Row& maps) const {
    BySide<std::vector<double>> figures;
    double most = 0;
    for (const Side side : kSides) {
      for (const std::int64_t count : counts[side]) {
        most = std::max(most, figures[side].emplace_back(census_.per_game(count)));
      }
    }
    for (const Side side : kSides) {
      const std::string title = StrFormat("%s: %s", army(side), what);
      maps.push_back(figure(BoardPicture(chart_).heat(figures[side], most, side).draw(title),
                            Markup::of("<b>%s</b><br>The deepest is %.2f a game", title, most)));
    }
  }

  Markup maps() const {
    Row maps;
    add_maps(census_.moves, "where moves end", maps);
    add_maps(census_.falls, "where units fall", maps);
    return heading("Where it is fought") + gallery(maps, board_width()) + ground_key(chart_);
  }

  Markup units() const {
    const auto mean = [&](std::int64_t count) {
      return Markup::of("%.2f", census_.per_game(count));
    };
    std::vector<Row> rows;
    for (std::size_t i = 0; i < chart_.units.size(); ++i) {
      const Chart::Unit& unit = chart_.units[i];
      const Census::Unit& record = census_.units[i];
      const char* const colour = kSideColours[unit.side];
      rows.push_back({swatch(colour, describe_unit(start_, i)), unit.quality,
                      meter(census_.per_game(record.survived), colour), mean(record.hits_given),
                      mean(record.hits_taken), mean(record.orders),
                      percent(census_.per_game(record.mattered))});
    }
    return heading("The units") +
           table(
               {"Unit", "Quality", "Survives", "Hits given", "Hits taken", "Orders", "Matters in"},
               rows, 2) +
           note(
               "Hits and orders are for a game. A unit matters in a game if it gives or takes a "
               "hit, is lost, stands on an objective or leaves by an exit.");
  }

  Markup notable() const {
    Row boards{figure(BoardPicture(chart_).troops(start_).draw("The start"),
                      Markup::of("<b>The start</b>"))};
    for (const auto& [title, game] : balance_.notable) {
      const std::unique_ptr<Battle> end = after(start_, game.trial.actions);
      const Markup command =
          Markup::of("<br><code>vedette replay notable.jsonl --game %d</code>", game.number + 1);
      boards.push_back(figure(
          BoardPicture(chart_).troops(*end).draw(title),
          Markup::of("<b>%s</b><br>%s%s", title, end->headline(), files_ ? command : Markup())));
    }
    return heading("Games to replay") + gallery(boards, std::max(300, board_width())) + board_key();
  }

  std::optional<std::vector<std::string>> files_;
  const Setting& setting_;
  const Battle& start_;
  const Briefing& briefing_;
  const Chart& chart_;
  const Balance& balance_;
  const Census& census_;
};

}  // namespace

std::string balance_page(const Setting& setting, const Balance& balance,
                         const std::vector<Suggestion>& suggestions,
                         const std::optional<std::vector<std::string>>& files) {
  return BalancePage(setting, balance, files).write(suggestions);
}

std::string games_csv_heading() {
  return "game,winner,score,luck,adjusted,turns,ending,first,contact,lead_changes,blue_points,"
         "red_points,blue_losses,red_losses,decided\r\n";
}

std::string games_csv_line(const Briefing& briefing, const StudiedGame& game) {
  const Story& story = game.story;
  CsvLine line;
  line.number(game.number + 1);
  line.text(story.score == 0.5 ? "" : briefing.armies[story.score > 0.5 ? Side::blue : Side::red]);
  line.number(story.score).number(game.trial.luck).number(game.adjusted).number(story.turns);
  line.text(kEndingNames[static_cast<int>(story.ending)]);
  line.text(story.first ? name_of(*story.first) : "");
  line.number(story.contact ? 1 : 0).number(story.lead_changes);
  for (const Side side : kSides) line.number(story.points[side]);
  for (const Side side : kSides) line.number(story.losses[side]);
  line.text(story.decided);
  return line.end();
}

}  // namespace vedette::report
