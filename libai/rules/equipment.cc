#include "libai/rules/equipment.h"

#include <map>
#include <mutex>

#include "evaluators/network/shipped.h"
#include "gamestate/core/status.h"
#include "libai/book/book.h"
#include "libai/core/blame.h"

namespace vedette {
namespace {

using WeightsOrError = absl::StatusOr<SharedWeights>;

WeightsOrError shared(absl::StatusOr<network::Weights> weights) {
  VEDETTE_TRY(weights.status());
  return std::make_shared<const network::Weights>(*std::move(weights));
}

/// Each is decoded when it is first wanted.
WeightsOrError shipped(const RuleSet& rules) {
  static std::mutex mutex;
  static std::map<std::string_view, WeightsOrError> decoded;
  const std::string_view name = rules.layout.rules;
  const std::scoped_lock lock(mutex);
  if (const auto found = decoded.find(name); found != decoded.end()) return found->second;
  std::string_view bytes;
  for (const EmbeddedFile& file : shipped_weights()) {
    if (file.name == name) bytes = file.bytes;
  }
  return decoded[name] = weights_in(bytes, rules, "the shipped weights");
}

}  // namespace

WeightsOrError weights_for(const RuleSet& rules, const std::string& path) {
  return path.empty() ? shipped(rules) : shared(network::load_weights(path, rules.layout));
}

WeightsOrError weights_in(std::string_view bytes, const RuleSet& rules, std::string_view origin) {
  return shared(network::decode(bytes, rules.layout, origin));
}

absl::Status equip(PlayerSpec& spec, const Battle& battle) {
  if (!spec.book_file.empty()) {
    absl::StatusOr<Book> book = Book::load_for(battle, spec.book_file);
    VEDETTE_TRY(book.status());
    spec.book = std::make_shared<const Book>(*std::move(book));
  }
  if (spec.weights_file.empty()) return absl::OkStatus();
  const WeightsOrError weights = weights_for(rule_set_of(battle), spec.weights_file);
  if (weights.ok()) spec.weights = *weights;
  return weights.status();
}

absl::StatusOr<PlayerSpec> equipped_player(std::string_view text, const Battle& battle,
                                           const Limits& defaults,
                                           const std::optional<TunedWeights>& weights) {
  absl::StatusOr<PlayerSpec> player = parse_player(text, defaults);
  VEDETTE_TRY(blamed_on("player", player.status()));
  VEDETTE_TRY(blamed_on("player", equip(*player, battle)));
  if (weights) VEDETTE_TRY(blamed_on("weights", weights->give_to(*player, battle)));
  return player;
}

Commander commander_for(const Battle& battle, PlayerSpec spec, Side side, Commander::Scope scope) {
  const RuleSet& rules = rule_set_of(battle);
  if (!spec.weights && !is_baseline(spec.kind)) spec.weights = shipped(rules).value();
  std::unique_ptr<Player> player = rules.size_class_of(battle).player_for(battle, spec, side);
  if (spec.book) player = with_book(std::move(player), spec.book, spec.limits.seed);
  return {std::move(player), spec.limits, scope};
}

std::unique_ptr<Judge> judge_for(const Battle& battle, const SharedWeights& weights) {
  const RuleSet& rules = rule_set_of(battle);
  return rules.size_class_of(battle).judge_for(battle, weights ? weights : shipped(rules).value());
}

}  // namespace vedette
