#include "libai/service/odds_words.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include <cmath>

namespace vedette {
namespace {

OddsInWords::Chance chance_in_words(const Odds::Line& line, int whole) {
  std::string percentage = absl::StrFormat("%d%%", whole);
  if (whole == 0) percentage = "<1%";
  if (whole == 100 && line.probability < 1 - 1e-9) percentage = ">99%";
  // The rules' own name for it would puzzle a newcomer.
  const std::string result =
      line.text == "six" ? "a six, which stops a charge or disorders its target" : line.text;
  return {percentage, absl::StrReplaceAll(result, {{"-", " "}})};
}

/// Each is rounded down, and what is left over goes to those that lost most by that.
std::vector<int> whole_percentages(const std::vector<Odds::Line>& lines) {
  std::vector<int> wholes;
  std::vector<double> lost;
  for (const Odds::Line& line : lines) {
    wholes.push_back(static_cast<int>(100 * line.probability));
    lost.push_back(100 * line.probability - wholes.back());
  }
  for (auto spare = std::lround(std::accumulate(lost.begin(), lost.end(), 0.0)); spare > 0;
       --spare) {
    const auto most = std::ranges::max_element(lost);
    ++wholes[most - lost.begin()];
    *most = -1;
  }
  return wholes;
}

std::string hits_in_words(const Odds& odds) {
  std::vector<std::string> parts;
  if (odds.on_defender.hits > 0)
    parts.push_back(absl::StrFormat("%.1f on the %s", odds.on_defender.hits,
                                    odds.on_attacker.hits > 0 ? "defender" : "target"));
  if (odds.on_attacker.hits > 0)
    parts.push_back(absl::StrFormat("%.1f on the attacker", odds.on_attacker.hits));
  return parts.empty() ? "" : "Hits on average: " + absl::StrJoin(parts, ", ");
}

}  // namespace

OddsInWords in_words(const Odds& odds) {
  std::vector<Odds::Line> results;
  std::vector<Odds::Line> besides;
  for (const Odds::Line& line : odds.summary) {
    if (line.probability > 0) (line.overlaps ? besides : results).push_back(line);
  }
  // Results that say only who wins leave out what becomes of the loser.
  if (odds.chance_of("attacker-wins") + odds.chance_of("defender-wins") > 0) {
    for (const auto& [text, toll] : {std::pair("the defender is lost", odds.on_defender),
                                     std::pair("an attacker is lost", odds.on_attacker)}) {
      if (toll.units_lost > 0) besides.push_back({text, std::min(1.0, toll.units_lost)});
    }
  }
  if (odds.on_defender.generals_lost > 0)
    besides.push_back(
        {"the defender's general is lost", std::min(1.0, odds.on_defender.generals_lost)});
  if (odds.on_attacker.generals_lost > 0)
    besides.push_back(
        {"the attacker's general is lost", std::min(1.0, odds.on_attacker.generals_lost)});

  OddsInWords words{.hits = hits_in_words(odds)};
  if (!odds.reaction.empty()) words.supposing = "The defender does best to " + odds.reaction;
  const std::vector<int> wholes = whole_percentages(results);
  for (std::size_t i = 0; i < results.size(); ++i)
    words.results.push_back(chance_in_words(results[i], wholes[i]));
  for (const Odds::Line& line : besides)
    words.besides.push_back(
        chance_in_words(line, static_cast<int>(std::lround(100 * line.probability))));
  return words;
}

}  // namespace vedette
