// The orders that an analyst allows a search to give, or tells it to avoid.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// It must not outlive the battle.
class Restriction {
 public:
  /// Requires a decision. Each word is a cell with one of that side's pieces on it, or an order
  /// that is open now or after those listed before it.
  static absl::StatusOr<Restriction> of(const Battle& battle, const std::vector<std::string>& only,
                                        const std::vector<std::string>& avoid);

  /// As `Inquiry::narrow`.
  void operator()(const std::vector<Action>& given, ActionList& open) const;

 private:
  /// Some orders, and some pieces for all of theirs.
  struct Selection {
    absl::Status read(const Battle& battle, const std::vector<std::string>& words);
    absl::Status add_cell(const Battle& battle, Square cell);
    bool is_empty() const { return orders.empty() && cells.empty(); }
    bool has_unit_on(const Scene& scene, std::optional<Square> cell) const;
    bool has(const Battle& battle, const Scene& scene, Action action) const;

    /// With the cell that each is given on, which is quicker to compare.
    std::vector<std::pair<std::optional<Square>, std::string>> orders;
    std::vector<Square> cells;
    /// Those on the cells, who are followed if they move.
    std::vector<int> units;
  };

  explicit Restriction(const Battle& battle) : start_(&battle) {}
  ActionList allowed(const std::vector<Action>& given, const ActionList& open) const;

  const Battle* start_;
  Selection only_;
  Selection avoid_;
};

}  // namespace vedette
