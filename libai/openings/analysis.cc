#include "libai/openings/analysis.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <cmath>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/status.h"
#include "libai/openings/surveyor.h"
#include "libai/study/preparation.h"

namespace vedette {
namespace {

absl::StatusOr<Prelude> opening_moves(const Battle& scenario, const std::string& after) {
  Prelude prelude{scenario.clone()};
  const std::vector<std::string> steps = absl::StrSplit(after, ';', absl::SkipWhitespace());
  for (const std::string& step : steps) {
    const absl::StatusOr<Action> action = parse_action(*prelude.position, step);
    if (!action.ok()) return bad_input("--after: %s", action.status().message());
    prelude.play(*action);
  }
  prelude.chance = 1;
  return prelude;
}

std::string title_of(const Situation& situation) {
  const std::string going = situation.first ? "Going first" : "Going second";
  return situation.points ? going + " with " + counted(*situation.points, "point") : going;
}

absl::StatusOr<std::vector<Situation>> chosen(std::vector<Situation> all,
                                              const OpeningsQuestion& question,
                                              const std::string& army) {
  if (all.empty()) return bad_input("the battle is over before %s gives an order", army);
  if (question.second || question.points) {
    const bool first = !question.second && all.front().first;
    std::erase_if(all, [&](const Situation& situation) { return situation.first != first; });
  }
  if (all.empty()) return bad_input("%s always goes first here", army);
  if (!question.points) return all;
  if (!all.front().points) return bad_input("--points: there is no activation roll to come here");
  for (const Situation& situation : all) {
    if (situation.points == question.points) return std::vector{situation};
  }
  return bad_input("--points: %s cannot roll %d; its dice give %d to %d", army, *question.points,
                   *all.front().points, *all.back().points);
}

/// The side's first decision, if that is of shots before any orders.
std::optional<OpeningTable> guns_table(Prelude prelude, Side side) {
  prelude.play_until([](const Battle& now) { return !now.moment().deploying; });
  OpeningTable table{OpeningTable::Kind::guns, "The guns, before the orders", {prelude}};
  table.situation.prelude.play_until(
      [&](const Battle& now) { return next_to_order(now) || now.actor() == actor_for(side); });
  const Battle& position = table.position();
  if (position.actor() != actor_for(side) || !is_shooting(position)) return std::nullopt;
  table.origin = prelude;
  return table;
}

absl::Status lay_out_tables(const Prelude& start, const OpeningsQuestion& question,
                            Analysis& analysis) {
  const Side side = analysis.side;
  const std::string& army = start.position->briefing().armies[side];
  if (question.deployments) {
    OpeningTable table{
        OpeningTable::Kind::deployments, "Deployments", {until_deployment(start, side)}, start};
    if (!is_deploying(table.position(), side)) {
      return bad_input("--deployments: %s has no deployment to make here", army);
    }
    analysis.tables.push_back(table);
    return absl::OkStatus();
  }
  const auto situations = chosen(situations_of(start, side), question, army);
  VEDETTE_TRY(situations.status());
  for (const Situation& situation : *situations) {
    analysis.tables.push_back({OpeningTable::Kind::orders, title_of(situation), situation});
  }
  analysis.is_whole = !question.points && !question.second;
  if (!question.tries.empty() && analysis.tables.size() > 1)
    return bad_input("--try needs --points");
  const std::optional<OpeningTable> guns = guns_table(start, side);
  if (guns && !question.hold_fire) analysis.tables.push_back(*guns);
  return absl::OkStatus();
}

}  // namespace

std::string OpeningTable::assumptions() const {
  const Prelude& prelude = kind == Kind::orders ? situation.prelude : origin;
  std::string text;
  if (!prelude.steps.empty()) text = "After " + absl::StrJoin(prelude.steps, "; ") + ". ";
  if (prelude.chance < 1) {
    absl::StrAppendFormat(&text, "Each shot has its likeliest result; all do in %s of games. ",
                          percent(prelude.chance));
  }
  if (kind == Kind::guns) text += "The shots, the initiative and the points are all rolled. ";
  if (!spread.empty())
    text += "Each meets " + counted(spread.size(), "enemy set-up") + " in turn. ";
  return text.empty() ? "Nothing is assumed." : text.substr(0, text.size() - 1);
}

Estimate Analysis::mean_of_tables() const {
  double mean = 0;
  double squares = 0;
  for (const OpeningTable& table : tables) {
    if (table.kind != OpeningTable::Kind::orders) continue;
    const Estimate& own = table.standings.value;
    mean += table.situation.probability * own.mean;
    squares += std::pow(table.situation.probability * (own.high - own.low) / 2, 2);
  }
  return Estimate{mean, mean - std::sqrt(squares), mean + std::sqrt(squares)}.within(0, 1);
}

Book Analysis::book(const Battle& scenario) const {
  constexpr double kNear = 0.02;
  Book book(scenario);
  for (const OpeningTable& table : tables) {
    if (table.kind == OpeningTable::Kind::guns) continue;
    std::vector<Book::Line> lines;
    for (const Ranked& ranked : table.standings.ranked) {
      if (!ranked.ties() || ranked.gap.mean > kNear) continue;
      lines.push_back({ranked.candidate.orders, ranked.score.mean});
    }
    book.add(table.position(), table.title, std::move(lines));
  }
  return book;
}

absl::StatusOr<Analysis> plan_analysis(const Battle& scenario, const OpeningsQuestion& question) {
  absl::StatusOr<Prelude> start = opening_moves(scenario, question.after);
  VEDETTE_TRY(start.status());
  Analysis analysis{question.side.value_or(next_to_order(*start->position).value_or(Side::blue)),
                    question.turns, start->position};
  if (question.hold_fire) start->holding_fire = analysis.side;
  VEDETTE_TRY(lay_out_tables(*start, question, analysis));
  OpeningTable& table = analysis.tables.front();
  for (const std::string& text : question.tries) {
    const absl::StatusOr<Candidate> tried = parse_candidate(table.position(), text);
    if (!tried.ok()) {
      const bool fired = analysis.tables.back().kind == OpeningTable::Kind::guns &&
                         tried.status().message().find("fired") != std::string::npos;
      return bad_input("--try: %s%s", tried.status().message(),
                       fired ? "; --hold-fire keeps the guns free" : "");
    }
    table.tries.push_back(*tried);
  }
  return analysis;
}

absl::Status fill_analysis(GameSource& source, const Setting& setting,
                           const OpeningsQuestion& question, Analysis& analysis) {
  const absl::StatusOr<Setting> tuned = tuned_to(source, setting, {analysis.start});
  VEDETTE_TRY(tuned.status());
  const Surveyor surveyor(source, *tuned, question, analysis);
  // With tables enough, each shard takes whole ones, and no race is run twice.
  const Shard shard = source.shard();
  const bool by_table = std::ssize(analysis.tables) >= 3 * shard.count;
  if (by_table) source.set_shard({});
  for (int i = 0; i < std::ssize(analysis.tables); ++i) {
    if (!by_table || i % shard.count == shard.index) VEDETTE_TRY(surveyor.fill(analysis.tables[i]));
  }
  source.set_shard(shard);
  if (!analysis.is_whole) return absl::OkStatus();
  const absl::StatusOr<Estimate> value = surveyor.whole_position();
  if (value.ok()) analysis.value = *value;
  return value.status();
}

}  // namespace vedette
