#include "libai/study/findings.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <cmath>

#include "gamestate/core/text.h"
#include "gamestate/mission/checks.h"

// Results are told in the past tense, which suits an army's name whether it is singular or plural.
namespace vedette {
namespace {

using absl::StrFormat;

/// With fewer games, "never" means little.
constexpr std::int64_t kFewestToWarn = 30;

std::string endings_line(const Census& census, const Briefing& briefing) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < census.endings.size(); ++i) {
    if (census.endings[i] == 0) continue;
    parts.push_back(describe(static_cast<Ending>(i), briefing) + " in " +
                    percent(census.per_game(census.endings[i])));
  }
  return StrFormat("A game lasted %.1f turns: %s.", census.turns.mean(),
                   absl::StrJoin(parts, ", "));
}

void warn_of_probe(const Probe& probe, const Balance& balance, const Setting& setting,
                   std::vector<Warning>& warnings) {
  constexpr double kWorthTelling = 0.03;
  const BySide<std::string>& armies = setting.battle->briefing().armies;
  const Estimate score = probe.scores.score();
  const std::string player = printable(setting.player.text);
  if (probe.kind == Probe::Kind::both_second) {
    if (probe.change.covers(0) || std::abs(probe.change.mean) < kWorthTelling) return;
    warnings.push_back(
        {"strength",
         StrFormat("The balance depends on who plays: %s scored %s with %s on both sides, but %s "
                   "with %s. One army may be the harder to handle, for people or for the AI.",
                   armies[Side::blue], percent(balance.adjusted.score().mean), player,
                   percent(score.mean), printable(balance.second))});
  } else if (probe.kind != Probe::Kind::one_second && score.low > 0.5) {
    const bool sits = probe.kind == Probe::Kind::sit_still;
    warnings.push_back(
        {sits ? "sit-still" : "rush",
         StrFormat("%s can win by %s, and scored %s that way against %s.", armies[probe.side],
                   sits ? "sitting still" : "rushing headlong", as_percent(score), player)});
  }
}

void warn_of_objectives(const Balance& balance, const Battle& start,
                        std::vector<Warning>& warnings) {
  const Chart& chart = start.chart();
  const Census& census = balance.census;
  for (std::size_t i = 0; i < chart.objectives.size(); ++i) {
    const Objective& objective = start.scenario().objectives[i];
    const std::string name =
        objective.name.empty() ? "the objective at " + area_text(objective.area) : objective.name;
    std::vector<std::string> too_far;
    for (const Side side : kSides) {
      if (!mission::is_out_of_reach(start.scenario(), side, i)) continue;
      too_far.push_back(start.briefing().armies[side]);
    }
    const bool untouched =
        std::all_of(census.held[i].begin(), census.held[i].end(),
                    [](const auto& by) { return by[Side::blue] + by[Side::red] == 0; });
    if (!too_far.empty()) {
      warnings.push_back(
          {"objective", StrFormat("%s cannot reach %s by turn %d, even with the "
                                  "best rolls for orders and an enemy who stands idle.",
                                  absl::StrJoin(too_far, " and "), name,
                                  std::min(chart.turns, objective.until.value_or(kMaxTurns)))});
    } else if (untouched && census.games >= kFewestToWarn) {
      warnings.push_back({"objective", StrFormat("Nobody took %s in any game.", name)});
    }
  }
}

void warn_of_dullness(const Census& census, const Battle& start, std::vector<Warning>& warnings) {
  constexpr double kRarely = 0.05;
  constexpr double kTooOften = 0.25;
  const Scene scene = start.scene();
  for (std::size_t i = 0; i < census.units.size(); ++i) {
    const double share = census.per_game(census.units[i].mattered);
    if (share >= kRarely || scene.units[i].whereabouts == Scene::Whereabouts::lost) continue;
    warnings.push_back(
        {"idle-unit",
         StrFormat("%s %s mattered: it gave or took a hit, or scored, in %s of games.",
                   describe_unit(start, i), share == 0 ? "never" : "hardly ever", percent(share))});
  }
  if (proportion(census.draws, census.games).low > kTooOften) {
    warnings.push_back({"draws", percent(census.per_game(census.draws)) + " of games were drawn."});
  }
  if (proportion(census.no_contact, census.games).low > kTooOften) {
    warnings.push_back({"contact", StrFormat("The armies never met in %s of games.",
                                             percent(census.per_game(census.no_contact)))});
  }
}

std::string misplay_in(const Check& check, const Balance& balance, const Briefing& briefing) {
  return StrFormat("The AI misplays %s, who scored %s by %s, and only %s in its hands.",
                   briefing.armies[check.side], as_percent(check.scores.score()), describe(check),
                   percent(score_for(check.side, balance.adjusted.score().mean)));
}

/// Nothing, for one that is fought to a result.
std::string kind_of_battle(const Census& census) {
  const auto is_usual = [&](std::int64_t count, double share) {
    return census.per_game(count) > share && proportion(count, census.games).low > 0.25;
  };
  const auto in = [&](std::int64_t count) {
    return " in " + percent(census.per_game(count)) + " of games.";
  };
  const bool drawn = is_usual(census.draws, 1.0 / 3);
  if (is_usual(census.bloodless, 0.5))
    return (drawn ? "It is a stand-off" : "It is a race or a walk-over") +
           (": there was no fighting" + in(census.bloodless));
  if (drawn) return "It is a stalemate: nobody won" + in(census.draws);
  return is_usual(census.no_contact, 0.5)
             ? "It is a fire fight: the armies never closed" + in(census.no_contact)
             : "";
}

std::string settling_line(const Census& census) {
  constexpr double kMost = 0.75;
  std::int64_t settled = 0;
  int turn = 0;
  while (census.per_game(settled) < kMost) settled += census.settled[turn++];
  return StrFormat("By the end of turn %d, %s of games were over or as good as won.", turn,
                   percent(census.per_game(settled)));
}

/// The commonest first.
void add_deciders(const Census& census, const Briefing& briefing, std::vector<std::string>& lines) {
  std::vector<std::pair<std::int64_t, std::string>> ways;
  ways.reserve(census.decided.size());
  for (const auto& [result, games] : census.decided)
    ways.emplace_back(games, describe(result.first, result.second, briefing));
  std::ranges::sort(ways, std::greater());
  for (const auto& [games, way] : ways)
    lines.push_back(StrFormat("%s: %s.", way, percent(census.per_game(games))));
}

void add_events(const Census& census, const Battle& start, std::vector<std::string>& lines) {
  for (std::size_t i = 0; const auto& [with, without] : census.events) {
    const ScenarioEvent& event = start.scenario().events[i++];
    std::string line = StrFormat("%s %s in %s of the games", capitalised(event.name),
                                 event.is_demolition ? "was demolished" : "came",
                                 percent(census.per_game(with.count())));
    if (with.count() > 0 && without.count() > 0) {
      line += StrFormat("; %s scored %s in those, and %s in the rest",
                        start.briefing().armies[Side::blue], percent(with.mean()),
                        percent(without.mean()));
    }
    lines.push_back(line + '.');
  }
}

void add_plans(const Balance& balance, const Briefing& briefing, std::vector<std::string>& lines) {
  for (const Side side : kSides) {
    std::vector<Check> checks = balance.checks;
    std::erase_if(checks, [&](const Check& check) { return check.side != side; });
    if (checks.empty()) continue;
    std::ranges::stable_sort(checks, std::greater(),
                             [](const Check& check) { return check.scores.mean(); });
    std::vector<std::string> parts;
    parts.reserve(checks.size());
    for (const Check& check : checks) {
      const auto [mean, low, high] = check.scores.score();
      parts.push_back(StrFormat("%s %.0f%% (%.0f to %.0f)", describe(check), 100 * mean, 100 * low,
                                100 * high));
    }
    lines.push_back(StrFormat("Played in other ways, %s scored: %s.", briefing.armies[side],
                              absl::StrJoin(parts, ", ")));
  }
}

void add_preparation(const Balance& balance, const Briefing& briefing,
                     std::vector<std::string>& lines) {
  const Setting& setting = balance.setting;
  if (setting.player.tune > 0) {
    lines.push_back(StrFormat(
        "The AI first learnt the battle from %s against itself%s.",
        counted(*setting.player.tune, "game"),
        setting.round > 1
            ? ", and then from " + counted(setting.round - 1, "attack") + " that had beaten it"
            : ""));
  }
  if (!balance.attack) return;
  std::vector<std::string> gains;
  for (const Check& check : balance.attack->checks.values) {
    if (check.finding == GainTest::Finding::open) return;
    const auto points = [](double gain) { return std::lround(100 * gain); };
    gains.push_back(StrFormat("%s %d points (%d to %d)", briefing.armies[check.side],
                              points(check.gain.mean), points(check.gain.low),
                              points(check.gain.high)));
  }
  lines.push_back(StrFormat("Training to beat this play gained %s, after %s of it each.",
                            absl::StrJoin(gains, " and "), counted(balance.attack->games, "game")));
}

std::string standing_in(const Balance& balance, const Briefing& briefing) {
  const Estimate score = balance.adjusted.score();
  const std::string kind = kind_of_battle(balance.census);
  const bool level = score.low >= kFairLow && score.high <= kFairHigh;
  if (level || score.covers(0.5)) {
    if (!kind.empty()) return kind + " Neither side is clearly favoured.";
    return level ? "The battle is fair, to within 5 points."
                 : "These games show no clear favourite; more would tell.";
  }
  const bool clear = score.low > kFairHigh || score.high < kFairLow;
  return StrFormat("%sThe battle %s %s.", kind.empty() ? "" : kind + " ",
                   clear ? "favours" : "leans to",
                   briefing.armies[score.mean > 0.5 ? Side::blue : Side::red]);
}

std::string checking_line(const Balance& balance) {
  const auto points = [&](bool by_more_thought) {
    constexpr double kRoundingError = 1e-6;
    return std::ceil(100 * balance.could_miss(by_more_thought).value_or(1) - kRoundingError);
  };
  std::string missed = StrFormat("could have missed a misplay of up to %.0f points", points(false));
  if (balance.could_miss(true))
    missed += StrFormat(", or %.0f if only more thought would mend it", points(true));
  switch (balance.checking) {
    case Checking::unavailable:
    case Checking::skipped:
      return "Not trusted: no checks were run on the AI, which may misplay a side by any amount.";
    case Checking::unfinished:
      return "Not trusted: the checks on the AI need more games. So far they " + missed + ".";
    case Checking::passed: return "Trusted: the AI passed its checks. They " + missed + ".";
    case Checking::refuted: break;
  }
  return "Not trusted: the AI failed a check.";
}

}  // namespace

std::string verdict_on(const Balance& balance, const Briefing& briefing) {
  if (balance.checking == Checking::refuted) {
    std::string verdict = "Do not trust this score. ";
    for (const Side side : kSides) {
      if (const Check* check = refutation_for(balance.checks, side))
        verdict += misplay_in(*check, balance, briefing) + " ";
    }
    const auto [low, high] = balance.corrected_range();
    return verdict +
           StrFormat("Played better, the battle may give %s anything from %.0f%% to %.0f%%.",
                     briefing.armies[Side::blue], 100 * low, 100 * high);
  }
  const std::string verdict = standing_in(balance, briefing);
  if (balance.checking == Checking::skipped) return verdict + " This is unchecked.";
  return balance.checking == Checking::unfinished ? verdict + " Its checks are unfinished."
                                                  : verdict;
}

std::vector<std::string> findings_of(const Balance& balance, const Setting& setting) {
  const Briefing& briefing = setting.battle->briefing();
  const Census& census = balance.census;
  const auto share = [&](std::int64_t count) {
    return as_percent(proportion(count, census.games));
  };
  const std::string& blue = briefing.armies[Side::blue];
  const std::string& red = briefing.armies[Side::red];
  std::vector<std::string> lines{
      checking_line(balance),
      StrFormat("%s won %s, %s won %s, and %s were drawn.", blue, share(census.wins[Side::blue]),
                red, share(census.wins[Side::red]), share(census.draws)),
      endings_line(census, briefing),
      StrFormat("The lead changed %.1f times a game; the winner came from behind in %s; the "
                "armies never met in %s.",
                census.lead_changes.mean(), percent(census.per_game(census.comebacks)),
                percent(census.per_game(census.no_contact)))};
  lines.push_back(settling_line(census));
  add_deciders(census, briefing, lines);
  add_events(census, *balance.setting.battle, lines);
  add_preparation(balance, briefing, lines);
  add_plans(balance, briefing, lines);
  if (const std::optional<Estimate> worth = balance.worth_of_going_first()) {
    lines.push_back(StrFormat("Going first was worth %s points.", as_points(*worth)));
  }
  for (const Probe& probe : balance.probes) {
    if (probe.kind == Probe::Kind::both_second) {
      lines.push_back(StrFormat("With %s on both sides, %s scored %s.", printable(balance.second),
                                blue, as_percent(probe.scores.score())));
    } else if (probe.kind == Probe::Kind::one_second) {
      lines.push_back(StrFormat("Handing %s alone to %s changed that side's score by %s points.",
                                briefing.armies[probe.side], printable(balance.second),
                                as_points(probe.change)));
    }
  }
  return lines;
}

std::vector<Warning> warnings_of(const Balance& balance, const Setting& setting) {
  constexpr double kTooMuchForOneRoll = 0.1;
  std::vector<Warning> warnings;
  for (const Side side : kSides) {
    if (const Check* check = refutation_for(balance.checks, side))
      warnings.push_back({"misplayed", misplay_in(*check, balance, setting.battle->briefing())});
  }
  for (const Probe& probe : balance.probes) warn_of_probe(probe, balance, setting, warnings);
  const std::optional<Estimate> worth = balance.worth_of_going_first();
  if (worth && std::max(worth->low, -worth->high) > kTooMuchForOneRoll) {
    warnings.push_back(
        {"first-move", StrFormat("Much hangs on who goes first: %s points.", as_points(*worth))});
  }
  warn_of_objectives(balance, *setting.battle, warnings);
  if (balance.census.games >= kFewestToWarn) {
    warn_of_dullness(balance.census, *setting.battle, warnings);
  }
  return warnings;
}

std::string describe(Ending ending, const Briefing& briefing) {
  switch (ending) {
    case Ending::blue_broke: return briefing.armies[Side::blue] + " beaten outright";
    case Ending::red_broke: return briefing.armies[Side::red] + " beaten outright";
    case Ending::both_broke: return "both sides beaten";
    case Ending::mission: return "it was settled early";
    case Ending::time: break;
  }
  return "time ran out";
}

std::string describe(std::optional<Side> winner, const std::string& how, const Briefing& briefing) {
  return (winner ? briefing.armies[*winner] + " won " : "Drawn ") + how;
}

std::string describe(const Probe& probe, const Balance& balance, const Briefing& briefing) {
  const std::string& army = briefing.armies[probe.side];
  switch (probe.kind) {
    case Probe::Kind::both_second: return "Both played by " + printable(balance.second);
    case Probe::Kind::one_second: return army + " played by " + printable(balance.second);
    case Probe::Kind::sit_still: return army + " sitting still";
    case Probe::Kind::rush: break;
  }
  return army + " rushing";
}

std::string describe_unit(const Battle& start, std::size_t unit) {
  const Scene::Unit standing = start.scene().units[unit];
  const std::string& name = start.chart().units[unit].name;
  if (standing.whereabouts > Scene::Whereabouts::to_come) return name;
  return StrFormat("%s (%s)", name, name_of(standing.at));
}

}  // namespace vedette
