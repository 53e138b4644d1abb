#include "gamestate/book/file/conditions.h"

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "gamestate/scenario/values.h"

namespace vedette::book {
namespace {

struct Phrase {
  std::string_view words;
  Facts fact;
};

constexpr std::array kOfAUnit{Phrase{"moved", kMoved},
                              Phrase{"general near", kGeneralNear},
                              Phrase{"friend beside", kFriendBeside},
                              Phrase{"below half strength", kBelowHalf},
                              Phrase{"on a hill", kOnAHill},
                              Phrase{"uphill", kUphill}};

constexpr std::array kOfAnAttack{Phrase{"flank", kFlank}, Phrase{"rear", kRear},
                                 Phrase{"long range", kLongRange},
                                 Phrase{"striking back", kStrikingBack}};

std::optional<Facts> fact_for(std::string_view words, absl::Span<const Phrase> phrases) {
  for (const Phrase& phrase : phrases) {
    if (spells(phrase.words, words)) return phrase.fact;
  }
  return std::nullopt;
}

NameList tag_names(const Book& book) { return {book.tags.begin(), book.tags.end()}; }

/// Takes off the front of the text as many of these words as it starts with.
bool skip(std::string_view& text, std::initializer_list<std::string_view> words) {
  const std::size_t length = text.size();
  for (const std::string_view word : words)
    text.remove_prefix(text.starts_with(word) ? word.size() : 0);
  return text.size() < length;
}

/// One of the alternatives about a unit. After "in", they are terrains.
Facts fact_of_unit(std::string_view words, bool& is_place, const Entry& where, const Book& book) {
  skip(words, {"is-", "has-"});
  if (const std::optional<Facts> fact = fact_for(words, kOfAUnit)) return *fact;
  is_place = skip(words, {"in-", "on-"}) || is_place;
  skip(words, {"a-", "an-", "the-"});
  if (words == "moved-this-turn") return kMoved;
  if (const std::optional<Facts> fact = fact_for(words, kOfAUnit)) return *fact;
  const std::optional<int> terrain = find_name(words, names_of(book.terrains));
  const std::optional<int> tag = find_name(words, tag_names(book));
  if (terrain && (is_place || !tag)) return terrain_fact(*terrain);
  if (tag) return tag_fact(*tag);
  if (fact_for(words, kOfAnAttack))
    where.fail(in_quotes(words) +
               R"( is said of the attack, with no "attacker" or "target" before it)");
  if (is_place) where.fail(unknown_name("terrain", words, names_of(book.terrains)));
  NameList known = tag_names(book);
  for (const Phrase& phrase : kOfAUnit) known.push_back(phrase.words);
  where.fail(unknown_name("fact", words, known));
}

Facts fact_of_attack(std::string_view words, const Entry& where) {
  skip(words, {"at-", "in-", "the-"});
  if (const std::optional<Facts> fact = fact_for(words, kOfAnAttack)) return *fact;
  where.fail(
      in_quotes(where.text()) +
      R"( must start with "attacker" or "target", or be "front", "flank", "rear", "long range" or "striking back")");
}

}  // namespace

Clause read_clause(const Entry& entry, const Book& book) {
  const std::string plain =
      absl::StrReplaceAll(canonical(entry.text()), {{",-or-", "-or-"}, {",-", "-or-"}});
  if (absl::StrContains(plain, "-and-"))
    entry.fail(R"(write facts that must all hold as a list, like ["attacker is horse", "flank"])");
  std::string_view words = plain;
  Clause clause{.is_of_target = skip(words, {"target-"})};
  const bool is_of_a_unit = clause.is_of_target || skip(words, {"attacker-"});
  skip(words, {"is-", "has-"});
  clause.is_denied = skip(words, {"not-", "no-"});
  if (!is_of_a_unit && words == "front") return {kFlank | kRear, false, !clause.is_denied};
  bool is_place = false;
  for (const absl::string_view part : absl::StrSplit(std::string(words), "-or-")) {
    const std::string one(part);
    clause.any_of |=
        is_of_a_unit ? fact_of_unit(one, is_place, entry, book) : fact_of_attack(one, entry);
  }
  return clause;
}

Facts read_tags(const Entry& list, const Book& book) {
  Facts tags = 0;
  for (const Entry& name : list.one_or_more(kMostTags)) {
    const std::optional<int> tag = find_name(name.text(), tag_names(book));
    if (!tag) name.fail(unknown_name("type, arm or tag", name.text(), tag_names(book)));
    tags |= tag_fact(*tag);
  }
  return tags;
}

Facts tag_or_terrain(std::string_view name, const Entry& where, const Book& book) {
  NameList known = tag_names(book);
  for (const TerrainType& terrain : book.terrains) known.emplace_back(terrain.name);
  const std::optional<int> index = find_name(name, known);
  if (!index) where.fail(unknown_name("tag or terrain", name, known));
  return *index < std::ssize(book.tags) ? tag_fact(*index)
                                        : terrain_fact(*index - std::ssize(book.tags));
}

bool is_reserved(std::string_view name) {
  const std::string whole(name);
  return fact_for(name, kOfAUnit) || fact_for(name, kOfAnAttack) || name == "otherwise" ||
         absl::StrContains(whole, "-or-") || absl::StrContains(whole, "-and-") ||
         absl::StrContains(whole, ",") ||
         skip(name, {"is-", "has-", "not-", "no-", "in-", "on-", "a-", "an-", "the-"});
}

std::vector<std::string> names_in(Facts facts, const Book& book) {
  std::vector<std::string> names;
  for (int tag = 0; tag < std::ssize(book.tags); ++tag) {
    if ((facts & tag_fact(tag)) != 0) names.push_back(book.tags[tag]);
  }
  for (const TerrainType& terrain : book.terrains) {
    if ((facts & terrain_fact(terrain.row)) != 0) names.push_back(terrain.name);
  }
  return names;
}

}  // namespace vedette::book
