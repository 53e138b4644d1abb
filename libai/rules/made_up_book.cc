#include "libai/rules/made_up_book.h"

#include <absl/strings/str_format.h>

#include <array>
#include <vector>

#include "gamestate/core/random.h"

namespace vedette::book {
namespace {

/// Each statement draws at most one number, since the order of a call's arguments is not fixed.
class Author {
 public:
  explicit Author(std::uint64_t seed)
      : random_(seed),
        family_(static_cast<Family>(random_.below(4))),
        has_facing_(random_.chance(0.75)),
        has_generals_(random_.chance(0.6)),
        has_qualities_(random_.chance(0.7)),
        strength_(
            family_ == Family::totals
                ? random_.between(8, 18)
                : (family_ == Family::one_die ? random_.between(2, 4) : random_.between(3, 8))) {}

  std::string write() && {
    line(R"(name = "made-up")");
    if (has_qualities_) line(R"(qualities = ["regular", "elite", "raw"])");
    grid();
    turn();
    types();
    terrain();
    attack("shooting");
    attack("close_combat");
    after_close_combat();
    hits();
    if (has_generals_) generals();
    return std::move(text_);
  }

 private:
  /// How an attack is thrown for.
  enum class Family : std::uint8_t { totals, one_die, handful, by_strength };

  void line(std::string_view words) { text_.append(words) += '\n'; }
  void maybe(double chance, std::string_view words) {
    if (random_.chance(chance)) line(words);
  }
  void number(const char* key, int low, int high) {
    line(absl::StrFormat("%s = %d", key, random_.between(low, high)));
  }
  void one_of(const char* key, const std::vector<const char*>& values) {
    line(absl::StrFormat(R"(%s = "%s")", key, random_.pick(values)));
  }

  void grid() {
    line("[grid]");
    const bool hexes = random_.chance(0.5);
    line(hexes ? R"(cells = "hexes")" : R"(cells = "squares")");
    if (!hexes) maybe(0.3, "diagonals = true");
    if (!has_facing_) return line("facing = false");
    if (random_.chance(0.2))
      line(hexes && random_.chance(0.5) ? "front_arc = 60" : "front_arc = 180");
    maybe(0.3, R"(turning = "with the march")");
  }

  void turn() {
    line("[contact]");
    maybe(0.6, "stops_a_move = true");
    maybe(0.5, "forbids_shooting = true");
    maybe(0.25, "pins = true");
    line("[turn]");
    maybe(0.4, R"(initiative = "dice")");
    maybe(0.3, R"(fire_first = ["guns"])");
    if (random_.chance(0.5)) return;
    line("[turn.orders]");
    number("dice", 0, 2);
    one_of("die", {"d6", "d6", "d3", "average"});
    number("plus", 1, 3);
    if (has_generals_) maybe(0.6, "each_general = 1");
  }

  /// `share` is its strength, in percent of the first type's.
  void type(const char* name, const char* arm, int share, int move, int range) {
    line(
        absl::StrFormat("[types.%s]\narm = \"%s\"\nmove = %d\nrange = %d", name, arm, move, range));
    const int strength = std::clamp((strength_ * share + 50) / 100, 1, 19);
    number("strength", strength, strength + (share == 100 ? 0 : 1));
    const int most = family_ == Family::totals ? 2 : 1;
    if (range > 0 && random_.chance(0.4)) number("shooting_plus", -most, range > 3 ? 0 : 1);
    if (random_.chance(0.4)) number("combat_plus", range > 0 ? -most : 0, range > 0 ? 0 : most);
    if (family_ == Family::handful && random_.chance(0.4)) number("shooting_dice", 1, 4);
    if (family_ == Family::handful && random_.chance(0.4)) number("combat_dice", 1, 5);
    if (range > 0) maybe(range > 3 ? 0.1 : 0.45, "shoots_after_moving = true");
    if (range > 0) maybe(range > 3 ? 0.9 : 0.25, "charges = false");
    if (range > 0) maybe(0.1, "charges_after_moving = false");
    if (range > 3) maybe(0.3, "long_range_from = 3");
    if (random_.chance(0.08)) number("counts_for", 0, 2);
    maybe(0.15, R"(tags = ["armoured"])");
  }

  void types() {
    const int move = random_.chance(0.65) ? 1 : 2;
    const int range = random_.between(1, 3);
    type("infantry", "foot", 100, move, range);
    type("cavalry", "horse", 80, move + random_.between(1, 2), 0);
    const int gun_move = random_.chance(0.1) ? 0 : 1;
    type("artillery", "guns", 50, gun_move, random_.between(4, 8));
    if (random_.chance(0.7)) type("skirmishers", "light-foot", 55, 2, range + random_.below(2));
    if (random_.chance(0.3)) type("pikemen", "foot", 115, move, 0);
    if (random_.chance(0.3)) type("dragoons", "horse", 60, move + 1, range);
    line("[types.cuirassiers]\narm = \"horse\"\ntags = [\"armoured\"]\ncombat_plus = 1");
    number("move", 2, move + 1);
    number("strength", std::max(1, strength_ - 1), strength_);
  }

  void terrain() {
    line("[terrain.woods]\nletter = \"W\"\nblocks_sight = true");
    maybe(0.7, "ends_move = true");
    maybe(0.3, R"(closed_to = ["horse", "guns"])");
    line("[terrain.town]\nletter = \"T\"\nblocks_sight = true");
    maybe(0.6, "ends_move = true");
    line("[terrain.river]\nletter = \"~\"\npassable = \"by road\"");
    line("[terrain.marsh]\nletter = \"M\"");
    line(random_.chance(0.3) ? "passable = false" : "ends_move = true");
    maybe(0.3, "[terrain.knoll]\nletter = \"H\"\nheight = 1");
    line("[ground]");
    number("road_bonus", 0, 1);
    maybe(0.15, "hills_block_sight = false");
    maybe(0.2, "units_block_sight = false");
    maybe(0.2, "climbing_ends_move = true");
  }

  void modifier(double chance, const char* when, bool helps) {
    if (!random_.chance(chance)) return;
    const int sign = helps ? 1 : -1;
    std::string effect = absl::StrFormat("score = %d", sign);
    if (family_ != Family::one_die && random_.chance(0.6)) {
      const bool has_dice = family_ != Family::totals && random_.chance(0.7);
      effect = has_dice ? absl::StrFormat("dice = %d", sign)
                        : (helps ? R"(hits = "doubled")" : R"(hits = "halved")");
    } else if (family_ == Family::totals && random_.chance(0.5)) {
      effect = absl::StrFormat("hits = %d", 2 * sign);
    }
    line(absl::StrFormat("  { when = [%s], %s },", when, effect));
  }

  void attack(const std::string& table) {
    const bool is_close = table != "shooting";
    line("[" + table + "]");
    if (family_ == Family::handful) number("dice", 2, is_close ? 4 : 3);
    if (family_ == Family::by_strength) line(R"(dice = "strength")");
    if (family_ == Family::by_strength && strength_ > 4) maybe(0.5, "strength_a_die = 2");
    if (family_ == Family::totals) line(R"(hits_on = "total")");
    if (family_ != Family::totals)
      number("hits_on", family_ == Family::one_die ? 3 : 4,
             family_ == Family::one_die && is_close ? 4 : 5);
    if (family_ != Family::one_die)
      maybe(0.25, random_.chance(0.5) ? "saved_on = { armoured = 4, town = 4, otherwise = 6 }"
                                      : "saved_on = { woods = 5, town = 4 }");
    line("modifiers = [");
    modifier(0.85, R"("target in woods or town")", false);
    modifier(is_close ? 0.7 : 0.15, R"("target uphill")", false);
    modifier(0.2, R"("attacker below half strength")", false);
    modifier(0.15, R"("target is armoured")", false);
    if (has_facing_) modifier(is_close ? 0.85 : 0.35, R"("flank or rear")", true);
    if (has_generals_) modifier(is_close ? 0.7 : 0.25, R"("attacker has a general near")", true);
    if (has_qualities_) modifier(0.4, R"("attacker is elite")", true);
    if (has_qualities_) modifier(0.4, R"("attacker is raw")", false);
    if (!is_close) modifier(0.5, R"("long range")", false);
    if (!is_close) modifier(0.4, R"("attacker moved")", false);
    if (is_close)
      modifier(0.4, R"("attacker is horse", "attacker moved", "not striking back")", true);
    if (is_close) modifier(0.3, R"("attacker has a friend beside")", true);
    if (is_close)
      modifier(0.3, R"("attacker is horse", "target is infantry", "not flank or rear")", false);
    line("]");
  }

  void after_close_combat() {
    one_of("strikes_back", {"never", "always", "always", "to its front"});
    one_of("falls_back", {"nobody", "nobody", "attacker", "loser"});
    one_of("advance", {"never", "may", "may", "must"});
  }

  void hits() {
    line("[hits]");
    maybe(0.3, R"(halves = "round down")");
    if (random_.chance(family_ == Family::one_die ? 0.75 : 0.15))
      line(has_qualities_ ? "steps_back_on = { elite = 4, regular = 5, raw = 6 }"
                          : "steps_back_on = 4");
    random_.chance(0.15) ? line(R"(blocked_retreat = "destroyed")")
                         : number("blocked_retreat", 0, 2);
  }

  void generals() {
    line("[generals]");
    number("move", 2, 3);
    number("near", 0, 1);
    maybe(0.7, "falls_on = 6");
    if (random_.chance(0.35)) number("rallies_on", 3, 5);
  }

  Random random_;
  Family family_;
  bool has_facing_;
  bool has_generals_;
  bool has_qualities_;
  /// That of its line infantry.
  int strength_;
  std::string text_;
};

}  // namespace

std::string made_up_book(std::uint64_t seed) { return Author(substream(seed, 1)).write(); }

}  // namespace vedette::book
