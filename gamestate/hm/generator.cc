#include "gamestate/hm/generator.h"

#include "gamestate/hm/deploy.h"
#include "gamestate/hm/writer.h"

namespace vedette::hm {
namespace {

/// Rows of the unit table, each as often as it should turn up.
constexpr std::array kMuster{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1,  2,  2,  2, 3,
                             3, 4, 5, 5, 6, 6, 6, 6, 7, 7, 8, 9, 9, 9, 10, 11, 12, 13};
constexpr std::array kQualities{Quality::militia, Quality::irregular, Quality::regular,
                                Quality::regular, Quality::regular,   Quality::regular,
                                Quality::elite};

class Generator {
 public:
  explicit Generator(std::uint64_t seed) : random_(seed), map_(scenario_.map) {}

  /// A small battle fits on a chessboard.
  Scenario generate(bool small = false) {
    scenario_.name = "Generated battle";
    symmetric_ = random_.below(3) > 0;
    choose_size(small);
    choose_rules();
    lay_terrain();
    place_objectives();
    raise_armies();
    return scenario_;
  }

 private:
  Square opposite_of(Square at) const {
    return {map_.files - 1 - at.file, map_.ranks - 1 - at.rank};
  }
  Square anywhere(int margin = 0) {
    return {random_.below(map_.files), random_.between(margin, map_.ranks - 1 - margin)};
  }

  void choose_size(bool small) {
    const int kind = small ? 1 : random_.below(40);
    const auto side = [&](int largest) {
      if (kind == 0) return random_.between(13, largest);
      return kind < 24 ? std::min(8, random_.between(6, 9)) : random_.between(8, 12);
    };
    map_.files = side(20);
    map_.ranks = side(24);
    map_.ground.resize(map_.files * map_.ranks);
  }

  void choose_rules() {
    scenario_.turns = random_.between(7, 13) + map_.ranks / 6;
    if (random_.chance(0.4))
      scenario_.options.close_combat_result = static_cast<CombatRule>(random_.below(4));
    if (random_.chance(0.15)) scenario_.options.activation = ActivationDice::d6;
    while (random_.chance(0.2)) {
      Figures& figures = scenario_.types[random_.pick(kMuster)].figures;
      figures.melee = std::clamp(figures.melee + random_.between(-1, 1), 1, 5);
      figures.movement = std::min(3, figures.movement + random_.below(3) / 2);
      if (figures.range > 0)
        figures.range = std::clamp(figures.range + random_.between(-1, 1), 2, 12);
    }
  }

  void paint(Square at, auto&& brush) {
    if (!map_.contains(at)) return;
    brush(map_[at]);
    if (symmetric_) brush(map_[opposite_of(at)]);
  }

  /// Patches of one to three squares, as many as cover up to that share of the map.
  void scatter(double share, auto&& brush) {
    const double squares = share * random_.fraction() * static_cast<double>(map_.ground.size());
    for (double left = squares / (symmetric_ ? 4 : 2); random_.chance(left); --left) {
      Square at = anywhere();
      for (int size = random_.between(1, 3); size > 0; --size) {
        paint(at, brush);
        at = step(at, random_.pick(kFacings));
      }
    }
  }

  void lay_terrain() {
    const auto of = [](Terrain terrain) {
      return [=](Ground& ground) { ground.terrain = terrain; };
    };
    scatter(0.18, of(Terrain::woods));
    scatter(0.06, of(Terrain::town));
    if (random_.chance(0.3)) scatter(0.06, of(Terrain::impassable));
    if (random_.chance(0.5)) {
      scatter(0.3, [](Ground& ground) { ground.height = std::min(ground.height + 1, kMaxHeight); });
    }
    if (random_.chance(0.25)) {
      Square at{0, map_.ranks / 2};
      for (; at.file < (symmetric_ ? (map_.files + 1) / 2 : map_.files); ++at.file) {
        paint(at, of(Terrain::river));
        at.rank += random_.between(-2, 2) / 2;
      }
    }
    while (random_.chance(0.35)) lay_road();
  }

  void lay_road() {
    const Facing way = random_.chance(0.7) ? Facing::north : Facing::east;
    Square at = anywhere();
    (way == Facing::north ? at.rank : at.file) = 0;
    for (; map_.contains(at); at = step(at, way)) {
      paint(at, [](Ground& ground) {
        ground.road = true;
        if (ground.terrain == Terrain::impassable) ground.terrain = Terrain::clear;
      });
    }
  }

  void place_objectives() {
    const int count = random_.chance(0.1) ? 0 : random_.between(1, symmetric_ ? 2 : 4);
    for (int i = 0; i < count; ++i) {
      const Square at = anywhere(random_.chance(0.8) ? map_.ranks / 3 : 1);
      const int points = random_.between(1, 3);
      add_objective({at, points});
      if (symmetric_) add_objective({opposite_of(at), points});
    }
  }

  void add_objective(Objective objective) {
    if (map_[objective.at].terrain == Terrain::impassable) return;
    for (const Objective& other : scenario_.objectives) {
      if (other.at == objective.at) return;
    }
    scenario_.objectives.push_back(objective);
  }

  void raise_armies() {
    const int units = random_.between(std::max(4, 2 * map_.files / 3), 3 * map_.files / 2);
    const int generals = random_.chance(0.1) ? 0 : random_.between(1, 1 + units / 8);
    const double break_point = random_.chance(0.15) ? random_.between(4, 7) / 10.0 : 0.5;
    // On a deep board the armies start forward of their baselines.
    const int rear = std::max(0, map_.ranks / 2 - random_.between(4, 6));
    for (const Side side : kSides) {
      Army& army = scenario_.armies[side];
      army = {side == Side::blue ? "Blue" : "Red", {}, generals, break_point};
      if (symmetric_ && side == Side::red) {
        for (Regiment regiment : scenario_.armies[Side::blue].units) {
          regiment.at = opposite_of(regiment.at);
          regiment.facing = Facing::south;
          army.units.push_back(regiment);
        }
      } else {
        const int size = std::min(units, units + random_.between(-1, 2));
        while (std::ssize(army.units) < size) recruit(side, rear);
      }
    }
  }

  void recruit(Side side, int rear) {
    std::vector<Regiment>& units = scenario_.armies[side].units;
    Square at{random_.below(map_.files),
              rear + random_.below(3) % 2 + (map_.ranks > 8 ? random_.below(2) : 0)};
    if (side == Side::red) at = opposite_of(at);
    for (const Regiment& other : units) {
      if (other.at == at) return;
    }
    if (map_[at].terrain == Terrain::impassable)
      paint(at, [](Ground& ground) { ground.terrain = Terrain::clear; });
    // The first four are there from the start, for the generals to stand with.
    const bool late = units.size() >= kMaxGenerals && random_.chance(0.05);
    units.push_back({.type = random_.pick(kMuster),
                     .quality = random_.pick(kQualities),
                     .at = at,
                     .facing = forward_for(side),
                     .arrives = late ? random_.between(2, 5) : 1});
  }

  Random random_;
  Scenario scenario_;
  Map& map_;
  bool symmetric_ = false;
};

/// Adds missions to a battle that has none.
class MissionMaker {
 public:
  MissionMaker(Scenario scenario, std::uint64_t seed)
      : random_(seed), scenario_(std::move(scenario)), map_(scenario_.map) {}

  Scenario make() {
    const Side side = random_.pick(kSides);
    scenario_.turns = random_.between(5, 10);
    const int kind = random_.below(10);
    if (kind < 4) send_convoy(side);
    if (kind >= 4 && kind < 7) order_withdrawal(side);
    if (kind == 7 || kind == 8 || random_.chance(kind < 4 ? 0.1 : 0.7)) set_deadlines();
    if (kind == 9 || random_.chance(0.3)) scenario_.options.wins_ties = random_.pick(kSides);
    for (const Side each : kSides) {
      for (Regiment& regiment : scenario_.armies[each].units) {
        if (regiment.arrives > 1 && random_.chance(0.5))
          regiment.arrives_on = random_.between(2, 5);
      }
      if (random_.chance(0.1)) allow_deployment(each);
    }
    return scenario_;
  }

 private:
  int baseline(Side side) const { return side == Side::blue ? 0 : map_.ranks - 1; }

  void open_exit(Side side, Square at) {
    if (map_[at].terrain == Terrain::impassable) map_[at].terrain = Terrain::clear;
    scenario_.armies[side].exits.push_back(at);
  }

  /// Some units become wagons, bound for the enemy's baseline or an end of their own rank.
  void send_convoy(Side side) {
    constexpr int kWagons = kStandardTypes.size() - 1;
    static_assert(kStandardTypes[kWagons].figures.arm == Arm::wagons);
    std::vector<Regiment>& units = scenario_.armies[side].units;
    const int points = random_.between(2, 4);
    for (int i = random_.between(1, std::min(3, static_cast<int>(units.size()) / 2)); i > 0; --i) {
      units[units.size() - i].type = kWagons;
      units[units.size() - i].exit_points = points;
    }
    Square at = units.back().at;
    const bool far_end = random_.chance(0.7);
    const Facing across = (2 * at.file < map_.files) == far_end ? Facing::east : Facing::west;
    const Facing way = random_.chance(0.25) ? forward_for(side) : across;
    const bool road = random_.chance(0.7);
    for (;; at = step(at, way)) {
      if (road && map_[at].terrain != Terrain::impassable) map_[at].road = true;
      if (!map_.contains(step(at, way))) break;
    }
    open_exit(side, at);
  }

  /// Mostly by its own baseline, and sometimes through the enemy's.
  void order_withdrawal(Side side) {
    const int rank = baseline(random_.chance(0.8) ? side : enemy_of(side));
    const int width = random_.between(1, 3);
    const int first = random_.below(map_.files - width + 1);
    for (int file = first; file < first + width; ++file) open_exit(side, {file, rank});
    const int points = random_.between(1, 2);
    const double share = random_.chance(0.6) ? 1 : 0.4;
    std::vector<Regiment>& units = scenario_.armies[side].units;
    for (Regiment& regiment : units) regiment.exit_points = random_.chance(share) ? points : 0;
    units.front().exit_points = points;
    // A side that is paid for running away should have something to run from.
    std::vector<Regiment>& enemies = scenario_.armies[enemy_of(side)].units;
    while (units.size() > kMaxGenerals && units.size() + 2 > enemies.size()) units.pop_back();
    // And something to stay for.
    const Square post = step(random_.pick(units).at, forward_for(side));
    const auto is_there = [&](const Objective& objective) { return objective.at == post; };
    std::erase_if(scenario_.objectives, is_there);
    if (map_[post].terrain != Terrain::impassable) {
      scenario_.objectives.push_back({post, random_.between(1, 3)});
    }
  }

  void set_deadlines() {
    const int until = random_.between(3, scenario_.turns - 2);
    for (Objective& objective : scenario_.objectives) {
      if (random_.chance(0.2)) continue;
      objective.until = until;
      objective.points += random_.below(3);
    }
  }

  /// On the two ranks at its baseline, if that leaves the armies well apart.
  void allow_deployment(Side side) {
    if (map_.ranks < 7) return;
    const int first = std::min(baseline(side), map_.ranks - 2);
    for (int i = first * map_.files; i < (first + 2) * map_.files; ++i) {
      if (map_.ground[i].terrain == Terrain::impassable) continue;
      scenario_.armies[side].deployment.push_back(map_.square(i));
    }
  }

  Random random_;
  Scenario scenario_;
  Map& map_;
};

std::string file_of(Scenario scenario) {
  const Field<Large> field(std::move(scenario));
  State<Large> state;
  for (const UnitId id : field.ids) {
    const Regiment& regiment = field.regiment(id);
    const Cell at = Large::Grid::cell(regiment.at);
    state.put(id, Unit{.at = regiment.arrives > 1 ? kInReserve : at, .facing = regiment.facing});
    if (regiment.arrives == 1) Table<Large>(field, state, nullptr).claim_objective(at);
    const Side side = State<Large>::owner_of(id);
    const int number = index_of(id) % Large::kUnits;
    if (number < field.scenario.armies[side].generals) state.generals[side][number].at = at;
  }
  for (const Side side : {Side::red, Side::blue}) {
    if (!field.deployment[side].any()) continue;
    state.step = Step::deployment;
    state.first = state.side = side;
  }
  Deploy<Large>({field, state, nullptr}).begin();
  return write_position(View<Large>{field, state});
}

}  // namespace

std::string generate_battle(std::uint64_t seed) { return file_of(Generator(seed).generate()); }

std::string generate_mission(std::uint64_t seed) {
  return file_of(MissionMaker(Generator(seed).generate(/*small=*/true), ~seed).make());
}

}  // namespace vedette::hm
