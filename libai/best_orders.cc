#include "libai/best_orders.h"

#include "libai/service/adviser.h"

namespace vedette {

absl::StatusOr<Advice> best_orders(const Position& position, const Limits& limits,
                                   std::string_view player) {
  return analyse(position, {limits, std::string(player)});
}

absl::StatusOr<Advice> analyse(const Position& position, const Question& question) {
  try {
    return advise(position.battle(), question);
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory; give the search a smaller memory limit");
  }
}

}  // namespace vedette
