#include "libai/report/openings_report.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/text.h"
#include "libai/report/board.h"
#include "libai/report/csv.h"
#include "libai/report/plots.h"

namespace vedette::report {
namespace {

using absl::StrFormat;

std::string method_of(const Setting& setting, const Analysis& analysis) {
  const std::string length = analysis.turns == 0
                                 ? "to the end"
                                 : "for " + counted(analysis.turns, "turn") + " and then judged";
  return StrFormat("Scores for %s with 95%% intervals, from games played by %s %s, luck subtracted",
                   setting.battle->briefing().armies[analysis.side], describe(setting.player),
                   length);
}

std::string value_of(const Analysis& analysis) {
  return StrFormat(
      "The whole position is worth %s, in games from the start that assume nothing. "
      "The tables, weighted by their chances, give %s.",
      as_percent(*analysis.value), as_percent(analysis.mean_of_tables()));
}

std::string summary_of(const OpeningTable& table) {
  const Standings& standings = table.standings;
  const std::size_t ties = standings.ranked.front().level_with.size();
  std::string text =
      StrFormat("%s in %s, from %s, each scored on %s. ", counted(standings.ideas().size(), "idea"),
                counted(standings.ranked.size(), "opening"),
                counted(standings.entered, "candidate"), counted(standings.games, "fresh game"));
  if (standings.ideas().size() == 1) return text + "There is no other idea.";
  if (ties == 0) return text + "The leading idea is clearly the best.";
  return text + StrFormat("%d cannot be told apart from the leading idea.", ties);
}

std::string chance_of(const OpeningTable& table) {
  const double chance = table.situation.probability;
  return chance < 0.0005 ? "under 0.1%" : StrFormat("%.1f%%", 100 * chance);
}

std::string heading_of(const OpeningTable& table) {
  if (table.kind != OpeningTable::Kind::orders) return table.title;
  return StrFormat("%s (%s of games)", table.title, chance_of(table));
}

std::string gap_of(const OpeningTable& table, std::size_t place) {
  if (place == 0) return "the leader";
  const Ranked& ranked = table.standings.ranked[place];
  return StrFormat("%.1f behind (%.1f to %.1f)", 100 * ranked.gap.mean, 100 * ranked.gap.low,
                   100 * ranked.gap.high);
}

const Ranked& best_of(const OpeningTable& table, const Idea& idea) {
  return table.standings.ranked[idea.openings.front()];
}

/// "; cannot be told from 1 and 3", by their numbers among the ideas.
std::string ties_of(const OpeningTable& table, const std::vector<Idea>& ideas, const Idea& idea) {
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < ideas.size(); ++i) {
    if (best_of(table, idea).level_with.contains(ideas[i].name)) numbers.push_back(i + 1);
  }
  return numbers.empty() ? "" : "; cannot be told from " + absl::StrJoin(numbers, ", ");
}

std::string orders_of(const Candidate& candidate) {
  return (candidate.tried ? "Yours: " : "") + candidate.text();
}

/// The rest of an idea's openings, a line to each.
std::vector<std::string> variations_of(const OpeningTable& table, const Idea& idea) {
  std::vector<std::string> lines;
  for (const std::size_t place : absl::MakeSpan(idea.openings).subspan(1)) {
    const Ranked& ranked = table.standings.ranked[place];
    lines.push_back(StrFormat("%s: %s; %s%s", orders_of(ranked.candidate), as_percent(ranked.score),
                              gap_of(table, place), ranked.ties() ? ", too close to call" : ""));
  }
  return lines;
}

std::string reply_of(const OpeningTable::Reply& reply) {
  if (reply.orders.orders.empty()) return "";
  return StrFormat("Best reply%s%s: %s", reply.assumed.empty() ? "" : ", after ",
                   absl::StrJoin(reply.assumed, "; "), reply.orders.text());
}

/// A line to each passage.
std::vector<std::string> main_line_of(const OpeningTable::Account& account) {
  std::vector<std::string> lines;
  lines.reserve(account.line.size());
  for (const Passage& passage : account.line)
    lines.push_back(StrFormat("Turn %d. %s [%s]", passage.turn, passage.words,
                              absl::StrJoin(passage.steps, "; ")));
  return lines;
}

std::unique_ptr<Battle> position_after(const OpeningTable& table, const Candidate& candidate) {
  if (table.kind == OpeningTable::Kind::guns) return table.position().clone();
  return after(table.position(), candidate.actions);
}

Markup picture_of(const OpeningTable& table, const Candidate& candidate) {
  BoardPicture picture(table.position().chart());
  picture.troops(*position_after(table, candidate));
  for (const Gesture& gesture : candidate.gestures) {
    if (table.kind == OpeningTable::Kind::deployments) break;
    picture.arrow(gesture, side_of(table.position().actor()));
  }
  return picture.draw(candidate.text());
}

Markup section_of(const OpeningTable& table, std::size_t number) {
  const int width = table.position().chart().files > 12 ? 440 : 300;
  IntervalPlot plot{.axis = "Score, %", .mark = table.standings.ranked.front().score.mean};
  Row cards;
  const std::vector<Idea> ideas = table.standings.ideas();
  for (const Idea& idea : ideas) {
    const Ranked& best = best_of(table, idea);
    const std::string label = StrFormat("%d. %s", cards.size() + 1, idea.name);
    const OpeningTable::Account& account = table.accounts[cards.size()];
    plot.lines.push_back(score_line(label, best.score, best.ties() ? kInk : kGrey));
    cards.push_back(figure(
        picture_of(table, best.candidate),
        Markup::of(
            "<b>%s</b><br><code>%s</code><br>%s; %s%s<br>%s<br><i>%s</i>"
            "<details><summary>The main line, with the likeliest dice</summary>%s</details>%s",
            label, orders_of(best.candidate), as_percent(best.score),
            gap_of(table, idea.openings.front()), ties_of(table, ideas, idea), account.why,
            reply_of(table.replies[idea.openings.front()]), bullets(main_line_of(account)),
            bullets(variations_of(table, idea)))));
  }
  return Markup::of(R"(<h2 id="table-%d">%s</h2>)", number, heading_of(table)) +
         paragraph(summary_of(table)) + note(table.assumptions()) + plot.draw() +
         gallery(cards, width);
}

Markup contents_of(const Analysis& analysis) {
  std::vector<Row> rows;
  for (const OpeningTable& table : analysis.tables) {
    const Ranked& best = table.standings.ranked.front();
    rows.push_back({Markup::of(R"(<a href="#table-%d">%s</a>)", rows.size() + 1, table.title),
                    best.candidate.idea,
                    table.kind == OpeningTable::Kind::orders ? chance_of(table) : "",
                    as_percent(best.score)});
  }
  return table({"Table", "The leading idea", "Chance", "Score"}, rows, 2);
}

/// The part of the board around the side's own army, in letters.
class Sketch {
 public:
  Sketch(const OpeningTable& table, const Candidate& candidate)
      : chart_(table.position().chart()),
        before_(table.position().scene()),
        now_(position_after(table, candidate)->scene()),
        marks_moves_(table.kind == OpeningTable::Kind::orders) {
    for (std::size_t i = 0; i < now_.units.size(); ++i) {
      if (chart_.units[i].side != side_of(table.position().actor())) continue;
      for (const Scene::Unit& unit : {before_.units[i], now_.units[i]}) {
        if (!is_present(unit)) continue;
        low_ = std::min(low_, unit.at.rank);
        high_ = std::max(high_, unit.at.rank);
      }
    }
  }

  std::string draw() const {
    const bool hexes = chart_.tiling == Tiling::hexes;
    std::string text;
    for (int rank = high_; rank >= low_; --rank) {
      if (hexes) text += "       " + row(rank, 1);
      text += StrFormat("    %2d ", rank + 1) + row(rank, hexes ? 0 : -1);
    }
    text += "      ";
    for (int file = 0; file < chart_.files; ++file) text += StrFormat(" %c", 'a' + file);
    return text + '\n';
  }

 private:
  /// Of the columns with that parity, or with -1 of all.
  std::string row(int rank, int parity) const {
    std::string text;
    for (int file = 0; file < chart_.files; ++file) {
      text += parity < 0 || file % 2 == parity ? cell({file, rank}) : "  ";
    }
    absl::StripTrailingAsciiWhitespace(&text);
    return text + '\n';
  }

  std::string cell(Square place) const {
    const std::optional<int> unit = unit_on(now_, place);
    if (!unit) return ". ";
    const char letter = "FSCGW"[static_cast<int>(chart_.units[*unit].branch)];
    const bool moved = marks_moves_ && before_.units[*unit].at != place;
    return {chart_.units[*unit].side == Side::blue ? letter : absl::ascii_tolower(letter),
            moved ? '*' : ' '};
  }

  const Chart& chart_;
  Scene before_;
  Scene now_;
  bool marks_moves_;
  int low_ = kMaxBoardSide;
  int high_ = 0;
};

std::string text_of(const OpeningTable& table, std::size_t most) {
  std::string text =
      StrFormat("\n== %s\n%s\n%s\n", heading_of(table), table.assumptions(), summary_of(table));
  const std::vector<Idea> ideas = table.standings.ideas();
  for (std::size_t i = 0; i < std::min(most, ideas.size()); ++i) {
    const std::size_t place = ideas[i].openings.front();
    const Ranked& best = best_of(table, ideas[i]);
    absl::StrAppendFormat(&text, "\n%d. %s\n   %s\n   %s; %s%s\n", i + 1, ideas[i].name,
                          orders_of(best.candidate), as_percent(best.score), gap_of(table, place),
                          ties_of(table, ideas, ideas[i]));
    text += "   " + table.accounts[i].why + '\n';
    if (const std::string reply = reply_of(table.replies[place]); !reply.empty())
      text += "   " + reply + '\n';
    if (table.kind != OpeningTable::Kind::guns) text += Sketch(table, best.candidate).draw();
    text += "   The main line, with the likeliest dice:\n";
    for (const std::string& line : main_line_of(table.accounts[i])) text += "     " + line + '\n';
    for (const std::string& line : variations_of(table, ideas[i])) text += "   Or " + line + '\n';
  }
  return text;
}

}  // namespace

std::string openings_page(const Setting& setting, const Analysis& analysis) {
  Markup body;
  if (analysis.value) body += paragraph(value_of(analysis));
  if (analysis.tables.size() > 2) body += contents_of(analysis);
  body += board_key();
  for (std::size_t i = 0; i < analysis.tables.size(); ++i)
    body += section_of(analysis.tables[i], i + 1);
  return page(setting.battle->briefing().name + ": openings",
              StrFormat("%s; seed %d", method_of(setting, analysis), setting.seed), body);
}

std::string openings_csv(const Analysis& analysis) {
  std::string csv =
      "table,probability,rank,name,orders,yours,games,score,low,high,gap,gap_low,gap_high,"
      "reply,idea\r\n";
  for (const OpeningTable& table : analysis.tables) {
    for (std::size_t i = 0; i < table.standings.ranked.size(); ++i) {
      const Ranked& ranked = table.standings.ranked[i];
      CsvLine line;
      line.text(table.title).number(table.situation.probability).number(i + 1);
      line.text(ranked.candidate.name).text(ranked.candidate.text());
      line.number(ranked.candidate.tried ? 1 : 0).number(table.standings.games);
      for (const auto [mean, low, high] : {ranked.score, ranked.gap}) {
        line.number(mean).number(low).number(high);
      }
      csv += line.text(table.replies[i].orders.text()).text(ranked.candidate.idea).end();
    }
  }
  return csv;
}

std::string openings_text(const Setting& setting, const Analysis& analysis) {
  const bool many = analysis.tables.size() > 2;
  std::string text = StrFormat(
      "%s\n%s.\nF foot, S skirmishers, C cavalry, G guns, W wagons; red's are small; * has "
      "moved.\n",
      setting.battle->briefing().name, method_of(setting, analysis));
  for (const OpeningTable& table : analysis.tables) {
    text += text_of(table, many && table.kind == OpeningTable::Kind::orders ? 1 : SIZE_MAX);
  }
  if (many) text += "\nOnly the leaders are shown here; --out and --json give every candidate.\n";
  return analysis.value ? text + '\n' + value_of(analysis) + '\n' : text;
}

}  // namespace vedette::report
