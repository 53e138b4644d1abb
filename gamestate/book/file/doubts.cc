#include "gamestate/book/file/doubts.h"

#include <set>

#include "gamestate/book/rules/throws.h"

namespace vedette::book {
namespace {

std::vector<Troops> every_quality_of(const Book& book, const UnitType& type) {
  std::vector<Troops> all;
  all.reserve(book.qualities.size());
  for (int quality = 0; quality < std::ssize(book.qualities); ++quality)
    all.push_back(troops_for(book, type, quality));
  return all;
}

bool may_strike_back(const Book& book, Manner manner) {
  return manner == Manner::close_combat && book.strikes_back != StrikesBack::never;
}

bool ever_throws(const Book& book, Manner manner, const Troops& troops) {
  return troops.arms[manner].attacks || may_strike_back(book, manner);
}

/// Those besides its tags and its terrain that could ever be so of the unit, in that part.
Facts passing_facts(const Book& book, Manner manner, const Troops& troops, bool is_target) {
  Facts facts = kFriendBeside | kOnAHill | kUphill;
  if (book.most_generals > 0) facts |= kGeneralNear;
  if (troops.strength > 2) facts |= kBelowHalf;
  if (is_target || may_strike_back(book, manner) || troops.arms[manner].after_moving ||
      (manner == Manner::shooting && troops.fires_first))
    facts |= kMoved;
  if (is_target) return facts;
  if (book.has_facing) facts |= kFlank | kRear;
  if (may_strike_back(book, manner)) facts |= kStrikingBack;
  if (manner == Manner::shooting && troops.long_range_from <= troops.range) facts |= kLongRange;
  return facts;
}

/// Whether the unit could meet all that the modifier asks of that part.
bool could_meet(const Book& book, Manner manner, const Modifier& modifier, const Troops& troops,
                bool is_target) {
  Facts asked = 0;
  for (const Clause& clause : modifier.when)
    asked |= clause.is_of_target == is_target ? clause.any_of : 0;
  const auto meets = [&](Facts facts) {
    return (facts & (kFlank | kRear)) != (kFlank | kRear) &&
           std::ranges::all_of(modifier.when, [&](const Clause& clause) {
             return clause.is_of_target != is_target || clause.holds(facts, facts);
           });
  };
  std::set<Facts> grounds;
  for (const TerrainType& terrain : book.terrains) {
    if (terrain.footing != Footing::impassable) grounds.insert(terrain_fact(terrain.row) & asked);
  }
  const Facts passing = asked & passing_facts(book, manner, troops, is_target);
  return std::ranges::any_of(grounds, [&](Facts ground) {
    Facts some = passing;
    while (some != 0 && !meets(troops.tags | ground | some)) some = (some - 1) & passing;
    return meets(troops.tags | ground | some);
  });
}

class Auditor {
 public:
  explicit Auditor(const Book& book) : book_(book) {
    for (const UnitType& type : book.types) {
      for (const Troops& troops : every_quality_of(book, type))
        sorts_.push_back({type.row, troops});
    }
    for (Sort& sort : sorts_) {
      for (const Manner manner : kManners) note_modifiers(sort, manner);
    }
  }

  std::vector<Remark> doubts() const {
    std::vector<Remark> doubts;
    for (const UnitType& type : book_.types) check(type, doubts);
    for (const Manner manner : kManners) {
      const std::vector<Modifier>& modifiers = book_.attacks[manner].modifiers;
      for (std::size_t i = 0; i < modifiers.size(); ++i) {
        const auto any = [&](auto part) {
          return std::ranges::any_of(
              sorts_, [&](const Sort& it) { return ((it.*part)[manner] >> i & 1) != 0; });
        };
        if (any(&Sort::as_attacker) && any(&Sort::as_target)) continue;
        doubts.push_back({modifiers[i].line, "the modifier for " + in_quotes(modifiers[i].words) +
                                                 " can never apply"});
      }
    }
    return doubts;
  }

 private:
  /// A type of one quality, and a bit for each modifier whose terms it could meet in each part.
  struct Sort {
    int type = 0;
    Troops troops;
    ByManner<std::uint32_t> as_attacker;
    ByManner<std::uint32_t> as_target;
  };

  void note_modifiers(Sort& sort, Manner manner) const {
    for (std::uint32_t bit = 1; const Modifier& modifier : book_.attacks[manner].modifiers) {
      if (ever_throws(book_, manner, sort.troops) &&
          could_meet(book_, manner, modifier, sort.troops, false))
        sort.as_attacker[manner] |= bit;
      if (could_meet(book_, manner, modifier, sort.troops, true)) sort.as_target[manner] |= bit;
      bit <<= 1;
    }
  }

  /// With all that is for it, and only so much against it as their tags make certain.
  bool could_hurt(const Sort& by, const Sort& on, Manner manner) const {
    if (!ever_throws(book_, manner, by.troops)) return false;
    const int dice = own_dice(book_, manner, by.troops, by.troops.strength);
    Throw best(book_, {by.troops.tags, on.troops.tags, manner, static_cast<std::uint8_t>(dice),
                       by.troops.arms[manner].plus, on.troops.strength});
    const auto is_of_tags = [](const Clause& clause) { return (clause.any_of & ~kTagFacts) == 0; };
    for (std::uint32_t bits = by.as_attacker[manner] & on.as_target[manner]; bits != 0;
         bits &= bits - 1) {
      const Modifier& it = book_.attacks[manner].modifiers[std::countr_zero(bits)];
      best.take(std::ranges::all_of(it.when, is_of_tags)
                    ? it
                    : Modifier{{},
                               std::max(0, it.dice),
                               std::max(0, it.score),
                               std::max(0, it.hits),
                               std::max(0, it.doublings),
                               std::max(0, it.dice_doublings)});
    }
    return best.can_hit();
  }

  void check(const UnitType& type, std::vector<Remark>& doubts) const {
    bool hurts = false;
    bool is_hurt = false;
    for (const Sort& own : sorts_) {
      if (own.type != type.row) continue;
      for (const Sort& other : sorts_) {
        for (const Manner manner : kManners) {
          hurts = hurts || could_hurt(own, other, manner);
          is_hurt = is_hurt || could_hurt(other, own, manner);
        }
      }
    }
    const int line = book_.lines_of_types[type.row];
    if (!hurts) doubts.push_back({line, in_quotes(type.name) + " can never hurt an enemy"});
    if (!is_hurt) doubts.push_back({line, in_quotes(type.name) + " can never be hurt"});
  }

  const Book& book_;
  std::vector<Sort> sorts_;
};

}  // namespace

std::vector<Remark> doubts_about(const Book& book) { return Auditor(book).doubts(); }

}  // namespace vedette::book
