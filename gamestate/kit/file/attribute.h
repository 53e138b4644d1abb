// One of a rule set's own fields of a unit, a general or the clock, declared once.
#pragma once

#include <functional>

#include "gamestate/scenario/scenario.h"

/// The `slot` for a member that is a number, an enum or a bool. No pointer can name a bit-field.
#define VEDETTE_MEMBER(name)                                                         \
  {                                                                                  \
    [](const auto& it) { return static_cast<int>(it.name); },                        \
        [](auto& it, int value) { it.name = static_cast<decltype(it.name)>(value); } \
  }

namespace vedette::kit {

/// Who is offered a control for it: a player who corrects the position, or the designer as well.
enum class Offer : std::uint8_t { nobody, player, designer };

/// From this come its key in a file, its controls and its mark on the board. It is hashed with the
/// rest of its holder's bytes, and its default is the member's own.
template <class Holder>
struct Attribute {
  struct Slot {
    std::function<int(const Holder&)> get;
    std::function<void(Holder&, int)> set;
  };

  /// Its name and its range.
  Key key;
  Slot slot;
  /// What is shown beside a unit for which it is not zero.
  std::string_view marker;
  Offer offer = Offer::nobody;
  /// What a player is offered, if that is less than the key's whole range.
  std::optional<Key> control;
  /// For a unit's default that depends on what it is, or on where it stands.
  int (*usual)(const Scenario& scenario, const Regiment& regiment) = nullptr;
  /// A unit that has gone still has it.
  bool outlives_unit = false;
  /// Another way to say something. It is never written, and counts only if it is not zero.
  bool is_synonym = false;

  /// Leaves the holder as it is if the table lacks the key.
  void read(const Entry& table, Holder& holder) const {
    const Entry* entry = table.find(key.name);
    if (entry == nullptr) return;
    if (const int value = value_in(*entry); value != 0 || !is_synonym) slot.set(holder, value);
  }

  /// Leaves the key out if a file without it would give the same.
  void write(const Holder& holder, const Holder& unsaid, Entry& table) const {
    if (is_synonym || slot.get(holder) == slot.get(unsaid)) return;
    const int value = slot.get(holder);
    const Entry number = key.is_flag ? Entry(value != 0) : Entry(value);
    table.set(key.name, key.words.empty() ? number : Entry(key.words[value]));
  }

 private:
  int value_in(const Entry& entry) const {
    if (key.is_flag) return entry.flag() ? 1 : 0;
    if (key.words.empty()) return entry.integer(key.low, key.high);
    return entry.choice(std::vector<std::string_view>(key.words.begin(), key.words.end()));
  }
};

/// They are read in this order.
template <class Holder>
using Attributes = std::vector<Attribute<Holder>>;

}  // namespace vedette::kit
