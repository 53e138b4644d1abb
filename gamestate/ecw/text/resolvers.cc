// An event with no board is laid out on a small one, so that the same rules settle it.
#include "gamestate/ecw/text/resolvers.h"

#include <absl/strings/str_replace.h>

#include "gamestate/core/status.h"
#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/text/objections.h"
#include "gamestate/ecw/text/odds.h"

namespace vedette::ecw {
namespace {

/// Long enough for the longest retreat either way.
constexpr int kRanks = kMaxBoardSide;
constexpr int kFiles = 9;
constexpr Square kAttackersHex{4, 12};

/// The two units and their ground, as a query gives them. Each one's keys begin with its role.
class SandTable {
 public:
  SandTable(const Query& query, BySide<std::string> roles, int range, std::vector<std::string> keys)
      : query_(query),
        roles_(std::move(roles)),
        hexes_{{kAttackersHex, {kAttackersHex.file, kAttackersHex.rank + range}}} {
    for (const std::string& role : roles_.values) {
      for (const char* suffix : {"", "-formation", "-class", "-bases", "-losses", "-general",
                                 "-terrain", "-fired", "-supported", "-blocked"}) {
        keys.push_back(role + suffix);
      }
    }
    keys.emplace_back("slope");
    query.allow(std::vector<std::string_view>(keys.begin(), keys.end()));
    banners_to_win(scenario_) = kMaxBanners;
    scenario_.map = {kFiles, kRanks};
    const int slope = query.choice<int>("slope", {"level", "uphill", "downhill"}, 0);
    if (slope > 0) scenario_.map[hexes_[slope == 1 ? Side::red : Side::blue]].height = 1;
    for (const Side side : kSides) draw_up(side);
    if (query.flag("flank")) state_.units[defender_].facing = Hexside::ne;
  }

  Resolution settle(Random* dice) const {
    const Rules rules(scenario_);
    const Cell from = hex::cell(hexes_[Side::blue]);
    const Cell to = hex::cell(hexes_[Side::red]);
    if (const Fault fault = why_no_attack(rules.view(state_), from, to)) {
      Query::fail("the " + roles_[Side::blue] + " cannot attack: " + *fault);
    }
    const State attacked = declared(rules, state_, from, to);
    const absl::StatusOr<Order> reaction = parse_reaction(
        rules.view(attacked), query_.has("reaction") ? query_.text("reaction") : "none");
    if (!reaction.ok()) Query::fail(message_of(reaction.status()));
    Resolution resolution{odds_of(rules, attacked, *reaction)};
    if (dice != nullptr) throw_dice(rules, attacked, *reaction, *dice, resolution);
    for (std::string& text : resolution.odds.notes) forget_hexes(text);
    for (std::string& text : resolution.working) forget_hexes(text);
    return resolution;
  }

 private:
  static void forget_hexes(std::string& text) {
    // From the top down, so that e12 is gone before e1 is looked for.
    for (int i = kFiles * kRanks - 1; i >= 0; --i) {
      const std::string name = name_of(Square{i % kFiles, i / kFiles});
      absl::StrReplaceAll(
          {{" on " + name, ""}, {"back to " + name, "back a hex"}, {" to " + name, ""}}, &text);
    }
  }

  Terrain read_terrain(const std::string& key) const {
    return query_.choice<Terrain>(key, Names(kTerrainNames).first(kTerrainNames.size() - 1),
                                  Terrain::clear);
  }

  void draw_up(Side side) {
    const std::string& role = roles_[side];
    Troops troops{query_.choice<Type>(role, kTypeNames)};
    troops.grade = query_.integer(role + "-class", 1, 4, troops.grade);
    const int usual = troops.bases;
    troops.bases = query_.integer(role + "-bases", troops.is_horse() ? 2 : usual,
                                  troops.is_horse() ? 4 : usual, usual);
    const Ground ground{read_terrain(role + "-terrain")};
    scenario_.map[hexes_[side]].terrain = static_cast<int>(ground.terrain);
    Unit unit{.at = hex::cell(hexes_[side]), .facing = forward_for(side)};
    unit.formation = query_.choice<Formation>(role + "-formation", kFormationNames,
                                              usual_formation(troops.type, ground));
    if (const Fault fault = formation_fault(troops.type, unit.formation, ground))
      Query::fail(*fault);
    unit.hits = query_.integer(role + "-losses", 0, troops.bases - 1, 0);
    unit.fired = query_.flag(role + "-fired");
    if (unit.fired && troops.type != Type::guns)
      Query::fail("only guns are fixed by having fired (E22)");
    if (side == Side::red) defender_ = units_;
    enlist(side, troops, unit).name = "the " + role;
    if (query_.flag(role + "-general")) {
      scenario_.armies[side].generals = {{"the " + role + "'s general"}};
      state_.generals[side][0].at = unit.at;
    }
    surround(side, unit.at);
  }

  /// Friends stand behind the flanks, which leaves the hex straight behind open.
  void surround(Side side, Cell at) {
    const Hexside rear = opposite(forward_for(side));
    const bool supported = query_.flag(roles_[side] + "-supported");
    const bool blocked = query_.flag(roles_[side] + "-blocked");
    for (const int turn : {-1, 0, 1}) {
      const Cell behind = hex::next(at, clockwise(rear, turn));
      if (supported && turn != 0) {
        enlist(side, {}, Unit{behind});
      } else if (blocked) {
        scenario_.map[hex::square(behind)].terrain = static_cast<int>(Terrain::river);
      }
    }
    // The army must outlive the unit, or the battle would end before its general's roll.
    enlist(side, {}, Unit{kInReserve}).arrives = kMaxTurns;
  }

  Regiment& enlist(Side side, Troops troops, Unit unit) {
    state_.units[units_++] = unit;
    Regiment& regiment = scenario_.enlist(side, static_cast<int>(troops.type), hexes_[side]);
    regiment.own.set("class", troops.grade).set("bases", troops.bases);
    return regiment;
  }

  const Query& query_;
  BySide<std::string> roles_;
  BySide<Square> hexes_;
  Scenario scenario_{vocabulary()};
  State state_;
  int units_ = 0;
  int defender_ = 0;
};

Resolution fire(const Query& query, Random* dice) {
  const int range = query.integer("range", kMusketRange, Troops{Type::guns}.range, kMusketRange);
  return SandTable(query, {{"firer", "target"}}, range, {"range"}).settle(dice);
}

Resolution melee(const Query& query, Random* dice) {
  return SandTable(query, {{"attacker", "defender"}}, 1, {"flank", "reaction"}).settle(dice);
}

Resolution reaction(const Query& query, Random* dice) {
  query.allow({"class", "losses", "general"});
  const int needed = reaction_score(query.integer("class", 1, 4, Troops().grade),
                                    query.integer("losses", 0, 3, 0), query.flag("general"));
  Resolution resolution;
  resolution.odds.notes = {absl::StrFormat("The test is passed on %d or more", needed)};
  resolution.odds.summary = {{"pass", (7 - needed) / 6.0}, {"fail", (needed - 1) / 6.0}};
  resolution.odds.outcomes = resolution.odds.summary;
  if (dice == nullptr) return resolution;
  const int thrown = dice->between(1, 6);
  resolution.working = {absl::StrFormat("The die shows %d", thrown)};
  resolution.result = thrown >= needed ? "pass" : "fail";
  return resolution;
}

}  // namespace

std::vector<Resolver> resolvers() {
  return {{"ecw", "fire", fire}, {"ecw", "melee", melee}, {"ecw", "reaction", reaction}};
}

}  // namespace vedette::ecw
