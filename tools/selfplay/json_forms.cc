#include "tools/selfplay/json_forms.h"

namespace vedette {

Json to_json(const Odds& odds) {
  Json json;
  for (const Odds::Line& line : odds.summary) json["summary"][line.text] = line.probability;
  for (const Odds::Line& line : odds.outcomes) {
    json["outcomes"].push_back({{"text", line.text}, {"probability", line.probability}});
  }
  json["notes"] = odds.notes;
  return json;
}

Json to_json(const Advice& advice) {
  Json json{{"side", name_of(advice.side)}};
  for (const Decision& order : advice.orders) {
    json["orders"].push_back(order.text);
    json["sentences"].push_back(order.sentence);
  }
  json["reasons"] = advice.reasons;
  json["plan"] = advice.plan;
  json["win_probability"] = advice.win_probability;
  Json& alternatives = json["alternatives"] = Json::array();
  for (const Alternative& other : advice.alternatives) {
    alternatives.push_back({{"orders", other.orders}, {"win_probability", other.win_probability}});
  }
  json["nodes"] = advice.nodes;
  json["depth"] = advice.depth;
  json["seconds"] = advice.seconds;
  return json;
}

Json decisions_json(const Position& position) {
  Json json{{"side", name_of(side_of(position.actor()))}};
  for (const auto& [text, sentence, cost] : position.decisions()) {
    json["orders"].push_back({{"text", text}, {"cost", cost}, {"sentence", sentence}});
  }
  return json;
}

}  // namespace vedette
