#include "gamestate/ecw/generator.h"

#include "gamestate/ecw/files.h"

namespace vedette::ecw {
namespace {

class BattleMaker {
 public:
  explicit BattleMaker(std::uint64_t seed) : random_(seed) {}

  std::string make() {
    scenario_.name = "A generated battle";
    scenario_.turns = random_.chance(0.7) ? 30 : random_.between(10, 24);
    scenario_.first = random_.pick(kSides);
    map_.files = random_.between(7, 12);
    map_.ranks = random_.between(7, 14);
    map_.ground.resize(map_.files * map_.ranks);
    landscape();
    const int units = random_.between(3, 8);
    const double horse = random_.pick(std::array{0.2, 0.4, 0.5, 0.6, 1.0});
    for (const Side side : kSides) raise(side, units + random_.below(2), horse);
    scenario_.banners = std::max(2, units * random_.between(55, 85) / 100);
    const Field field(scenario_);
    state_.side = scenario_.first;
    return write_position({field, state_});
  }

 private:
  Square anywhere(int lowest, int highest) {
    return {random_.below(map_.files), random_.between(lowest, highest)};
  }

  /// Visits a hex and some of its neighbours.
  void patch(auto&& paint) {
    const Square centre = anywhere(1, map_.ranks - 2);
    const double spread = 0.6 * random_.fraction();
    for (int i = 0; i < map_.files * map_.ranks; ++i) {
      const int steps = hex::distance(hex::cell(centre), hex::cell(map_.square(i)));
      if (steps == 0 || (steps == 1 && random_.chance(spread))) paint(map_.ground[i]);
    }
  }

  void landscape() {
    for (int count = random_.below(3); count > 0; --count)
      patch([](Ground& ground) { ++ground.height; });
    for (int count = random_.below(map_.files * map_.ranks / 18 + 1); count > 0; --count) {
      const auto terrain = static_cast<Terrain>(random_.between(1, 4));
      patch([&](Ground& ground) { ground.terrain = terrain; });
    }
    if (random_.chance(0.12)) {
      for (int file = 0; file < map_.files; ++file) {
        map_[{file, map_.ranks / 2}] = {file % 3 == 1 || random_.chance(0.3) ? Terrain::ford
                                                                             : Terrain::river};
      }
    }
    if (random_.chance(0.5)) {
      const int file = random_.below(map_.files);
      for (int rank = 0; rank < map_.ranks; ++rank) map_[{file, rank}].road = true;
    }
    for (int count = random_.below(3); count > 0; --count) place_objective();
  }

  void place_objective() {
    Objective objective{anywhere(1, map_.ranks - 2), random_.between(1, 2)};
    if (3 * objective.at.rank < map_.ranks) objective.only_for = Side::red;
    if (3 * objective.at.rank >= 2 * map_.ranks) objective.only_for = Side::blue;
    const bool taken = !scenario_.objectives.empty() && scenario_.objectives[0].at == objective.at;
    if (map_[objective.at].is_passable() && !taken) scenario_.objectives.push_back(objective);
  }

  Troops troops(double horse) {
    Troops troops{random_.chance(0.2) ? Type::shot : Type::foot};
    if (random_.chance(horse)) {
      troops.type = random_.pick(std::array{Type::trotters, Type::trotters, Type::gallopers,
                                            Type::gallopers, Type::cuirassiers});
    }
    troops.bases =
        troops.is_horse() && random_.chance(0.3) ? random_.between(2, 4) : usual_bases(troops.type);
    troops.grade = random_.pick(std::array{1, 2, 2, 2, 2, 3, 3, 4});
    return troops;
  }

  Square free_hex(Side side, const Army& army) {
    while (true) {
      Square at = anywhere(0, 2);
      if (side == Side::red) at.rank = map_.ranks - 1 - at.rank;
      const auto is_there = [&](const Regiment& other) { return other.at == at; };
      if (std::none_of(army.units.begin(), army.units.end(), is_there)) return at;
    }
  }

  void raise(Side side, int units, double horse) {
    Army& army = scenario_.armies[side];
    army.name = name_of(side);
    army.generals.resize(std::min(units - 1, random_.pick(std::array{0, 1, 1, 2, 2, 2, 2, 3})));
    const bool marching = random_.chance(0.25);
    for (std::size_t number = 0; number < static_cast<std::size_t>(units); ++number) {
      Regiment regiment{"", troops(horse), free_hex(side, army)};
      Unit unit{hex::cell(regiment.at), forward_for(side),
                marching ? Formation::column : Formation::line};
      if (!regiment.troops.is_horse() && random_.chance(0.05))
        unit.formation = Formation::undeclared;
      if (!regiment.troops.is_horse() && map_[regiment.at].is_close())
        unit.formation = Formation::unformed;
      if (number < army.generals.size()) {
        state_.generals[side][number].at = unit.at;
      } else if (random_.chance(0.07)) {
        regiment.arrives = random_.between(2, 7);
        unit.at = kInReserve;
      }
      army.units.push_back(regiment);
      state_.units[units_++] = unit;
    }
  }

  Random random_;
  Scenario scenario_;
  Map& map_ = scenario_.map;
  State state_;
  int units_ = 0;
};

}  // namespace

std::string generate_battle(std::uint64_t seed) { return BattleMaker(seed).make(); }

}  // namespace vedette::ecw
