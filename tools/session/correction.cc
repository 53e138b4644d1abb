#include "tools/session/correction.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "tools/common/drafts.h"
#include "tools/common/places.h"

namespace vedette::session {
namespace {

using absl::StrFormat;
using drafts::Draft;
using Words = std::vector<std::string>;
using Told = absl::StatusOr<std::string>;

Words typed_words(std::string_view text) {
  return absl::StrSplit(absl::AsciiStrToLower(std::string(text)), absl::ByAnyChar(" \t="),
                        absl::SkipEmpty());
}

/// A general is a place, or a table that has one. Nothing, if he is lost.
Draft* place_of(Draft& general) {
  if (!general.is_object()) return &general;
  return general.contains("at") ? &general["at"] : nullptr;
}

/// Alters a battle's draft, and says what it did.
class Corrector {
 public:
  Corrector(const Battle& battle, Draft& draft)
      : chart_(battle.chart()), scene_(battle.scene()), draft_(draft) {}

  Told apply(const Words& words) {
    const auto is = [&](std::string_view verb, std::size_t count) {
      return words.size() == count && words[0] == verb;
    };
    if (is("put", 4) && words[1] == "general") return move_general(words[2], words[3]);
    if (is("remove", 3) && words[1] == "general") return move_general(words[2], std::nullopt);
    if (!is("put", 3) && !is("set", 4) && !is("remove", 2)) {
      return bad_input(
          R"(a correction is like "put c2 c4", "set c2 hits 1", "set c2 facing E", "remove c2", )"
          R"("put general d2 d4" or "remove general d2")");
    }
    const std::optional<int> unit = unit_on(scene_, parse_square(words[1]));
    if (!unit) return bad_input("there is no unit on %s", in_quotes(words[1]));
    if (words[0] == "put") return put(*unit, words[2]);
    return words[0] == "set" ? set(*unit, words[2], words[3]) : remove(*unit);
  }

 private:
  Draft& army(Side side) { return draft_[std::string(name_of(side))]; }

  Draft& entry(std::size_t unit) {
    return army(chart_.units[unit].side)["units"][drafts::index_in_army(chart_, unit)];
  }

  std::string named(std::size_t unit) const {
    return chart_.units[unit].name + " on " + name_of(scene_.units[unit].at);
  }

  std::vector<Draft*> generals_on(Side side, const std::string& place) {
    std::vector<Draft*> found;
    if (!army(side).contains("generals")) return found;
    for (Draft& general : army(side)["generals"]) {
      const Draft* const at = place_of(general);
      if (at != nullptr && *at == place) found.push_back(&general);
    }
    return found;
  }

  Told put(std::size_t unit, const std::string& to) {
    entry(unit)["at"] = to;
    for (Draft* general : generals_on(chart_.units[unit].side, name_of(scene_.units[unit].at))) {
      *place_of(*general) = to;
    }
    return StrFormat("%s is put on %s", named(unit), to);
  }

  Told set(std::size_t unit, const std::string& key, const std::string& word) {
    if (key == "name" || key == "at") return bad_input("%s cannot be set", in_quotes(key));
    const Draft value = drafts::value_of(word);
    if (key == "hits" && value == chart_.units[unit].strength) return remove(unit);
    entry(unit)[key] = value;
    const std::string shown = key == "facing" ? absl::AsciiStrToUpper(word) : word;
    return StrFormat("%s now has %s = %s", named(unit), key, shown);
  }

  Told remove(std::size_t unit) {
    entry(unit).erase("hits");
    entry(unit)["destroyed"] = true;
    return named(unit) + " is removed";
  }

  Told move_general(const std::string& from, const std::optional<std::string>& to) {
    for (const Side side : kSides) {
      const std::vector<Draft*> generals = generals_on(side, from);
      if (generals.empty()) continue;
      if (to) {
        *place_of(*generals.front()) = *to;
      } else {
        *generals.front() = {{"lost", true}};
      }
      return StrFormat("The general on %s is %s", from, to ? "put on " + *to : "removed");
    }
    return bad_input("there is no general on %s", in_quotes(from));
  }

  const Chart& chart_;
  Scene scene_;
  Draft& draft_;
};

/// A shot or a combat that is under way is a table within the position.
Draft without_fighting(Draft draft) {
  Draft position = Draft::object();
  for (const auto& item : draft["position"].items()) {
    if (!item.value().is_structured()) position[item.key()] = item.value();
  }
  draft["position"] = position;
  return draft;
}

}  // namespace

bool is_correction(std::string_view text) {
  const Words words = typed_words(text);
  return !words.empty() && find_name(words[0], {"put", "set", "remove"}).has_value();
}

absl::StatusOr<Corrected> corrected(const Battle& battle, std::string_view correction) {
  if (printable(correction) != correction) return bad_input("a correction is one line of text");
  absl::StatusOr<Draft> draft = draft_of(battle.write(), "");
  VEDETTE_TRY(draft.status());
  const Words words = typed_words(correction);
  Told sentence = Corrector(battle, *draft).apply(words);
  VEDETTE_TRY(sentence.status());

  absl::StatusOr<std::unique_ptr<Battle>> result = drafts::battle_of(*draft);
  if (!result.ok()) {
    const std::string cause = message_of(result.status());
    result = drafts::battle_of(without_fighting(*draft));
    if (!result.ok()) return bad_input("that cannot be: %s", cause);
    *sentence += ", which calls off the fighting in hand";
  }
  return Corrected{*std::move(result), absl::StrJoin(words, " "), *sentence};
}

}  // namespace vedette::session
