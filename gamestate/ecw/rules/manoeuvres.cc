#include "gamestate/ecw/rules/manoeuvres.h"

#include <map>
#include <tuple>

namespace vedette::ecw {
namespace {

class DrillBook {
 public:
  DrillBook(Troops troops, Formation formation, Hexside facing)
      : troops_(troops), mounted_(is_mounted(troops.type)), formation_(formation), facing_(facing) {
    const int move = troops.move_in(formation);
    stand(formation, move);
    if (formation == Formation::column && move > 0)
      march({.by_road = true}, facing, formation, move + 1, true);
    for (const Formation other : kOrderedFormations) {
      if (other != formation && can_form(troops.type, other)) reform(other);
    }
  }

  std::vector<Manoeuvre> manoeuvres() const {
    std::vector<Manoeuvre> all;
    all.reserve(found_.size());
    for (const auto& [ending, manoeuvre] : found_) all.push_back(manoeuvre);
    return all;
  }

 private:
  void stand(Formation formation, int move) {
    note({}, facing_, formation);
    if (mounted_ ? troops_.movement == 0 : formation != Formation::pikes) {
      for (const Hexside way : kHexsides) note({}, way, formation);
    }
    march({}, facing_, formation, move, true);
  }

  void reform(Formation formation) {
    if (mounted_) return stand(formation, troops_.move_in(formation) - 1);
    note({}, facing_, formation);
    if (formation_ != Formation::pikes) return;
    // A stand of pikes has no front to keep.
    for (const Hexside way : kHexsides) note({}, way, formation);
  }

  void march(const Route& route, Hexside facing, Formation formation, int move, bool may_pay) {
    if (move <= 0) return;
    for (const Hexside way : kHexsides) {
      if (!mounted_ || !may_pay || way == facing) continue;
      Route turned = route;
      turned.turns_last = route.length > 0;
      note(turned, way, formation);
      march(route, way, formation, move - 1, false);
    }
    Route longer = route;
    const int here = route.length == 0 ? 0 : route.hexes[route.length - 1];
    const int ahead = here + hex::stride_of(hex::offset_of(facing));
    if (ahead == 0) return;
    longer.hexes[longer.length++] = static_cast<std::int8_t>(ahead);
    for (const int turn : {0, -1, 1}) {
      note(longer, clockwise(facing, turn), formation);
      march(longer, clockwise(facing, turn), formation, move - 1, true);
    }
  }

  void note(const Route& route, Hexside facing, Formation formation) {
    const auto stride =
        static_cast<std::int8_t>(route.length == 0 ? 0 : route.hexes[route.length - 1]);
    Verb verb = stride == 0 && facing == facing_ ? Verb::hold : Verb::move;
    if (formation != formation_) verb = Verb::reform;
    auto& routes =
        found_.try_emplace({stride, formation, facing}, Manoeuvre{verb, stride, facing, formation})
            .first->second.routes;
    const auto is_as_easy = [&](const Route& known) {
      return known.hexes == route.hexes && known.by_road <= route.by_road &&
             known.turns_last <= route.turns_last;
    };
    if (std::none_of(routes.begin(), routes.end(), is_as_easy)) routes.push_back(route);
  }

  Troops troops_;
  bool mounted_;
  Formation formation_;
  Hexside facing_;
  std::map<std::tuple<int, Formation, Hexside>, Manoeuvre> found_;
};

constexpr int kFormations = kFormationNames.size();
/// Any other type manoeuvres as the last of these does.
constexpr std::array kModels{Type::foot, Type::shot, Type::guns, Type::trotters};

std::vector<std::vector<Manoeuvre>> write_drill_books() {
  std::vector<std::vector<Manoeuvre>> books;
  for (const Type type : kModels) {
    for (Troops troops{.type = type, .movement = 0}; troops.movement <= kLongestMove;
         ++troops.movement) {
      for (int page = 0; page < 6 * kFormations; ++page) {
        const auto formation = static_cast<Formation>(page / 6);
        books.emplace_back();
        if (can_form(type, formation))
          books.back() = DrillBook(troops, formation, kHexsides[page % 6]).manoeuvres();
      }
    }
  }
  return books;
}

}  // namespace

absl::Span<const Manoeuvre> manoeuvres_of(const Troops& troops, Formation formation,
                                          Hexside facing) {
  static const std::vector<std::vector<Manoeuvre>> books = write_drill_books();
  const auto model = std::find(kModels.begin(), kModels.end() - 1, troops.type) - kModels.begin();
  const auto book = model * (kLongestMove + 1) + troops.movement;
  return books[(book * kFormations + static_cast<int>(formation)) * 6 + index_of(facing)];
}

}  // namespace vedette::ecw
