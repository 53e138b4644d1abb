#include "libai/study/ratings.h"

#include <absl/strings/str_format.h>

#include <nlohmann/json.hpp>

namespace vedette {

std::optional<Rating> rating_of(std::string_view built_in) {
  static const nlohmann::json all = nlohmann::json::parse(ratings_files().front().bytes);
  const auto found = all.find(built_in);
  if (found == all.end()) return std::nullopt;
  const nlohmann::json& one = *found;
  return Rating{{one.at("score"), one.at("low"), one.at("high")},
                one.at("mean_turns"),
                one.at("games"),
                one.at("trusted")};
}

std::string describe(const Rating& rating, const std::string& blue_army) {
  const auto [mean, low, high] = rating.score;
  return absl::StrFormat("%s %.0f%% (%.0f to %.0f), in %.0f turns%s", blue_army, 100 * mean,
                         100 * low, 100 * high, rating.turns,
                         rating.trusted ? "" : "; but the AI did not pass its checks");
}

}  // namespace vedette
