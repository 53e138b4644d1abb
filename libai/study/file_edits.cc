#include "libai/study/file_edits.h"

#include <absl/strings/str_replace.h>

#include <set>

#include "gamestate/scenario/edits.h"
#include "gamestate/scenario/values.h"
#include "gamestate/scenario/writer.h"

namespace vedette {
namespace {

using Steps = absl::Span<const std::string>;

bool takes_away(const Entry& value) {
  return value.kind() == Entry::Kind::text && spells(value.raw_text(), kAbsent);
}

void assign(Entry& table, Steps path, const Entry& value) {
  if (path.size() == 1 && takes_away(value)) return table.erase(path[0]);
  if (path.size() == 1) {
    table.set(absl::StrReplaceAll(path[0], {{"-", "_"}}), value);
  } else if (const Entry* const held = table.find(path[0]); held != nullptr && !held->is_table()) {
    Entry().fail(in_quotes(path[0]) + " has no keys of its own");
  } else if (!takes_away(value) || held != nullptr) {
    assign(table.open(path[0]), path.subspan(1), value);
  }
}

/// Whether any piece or condition names that event.
bool is_awaited(const Scenario& scenario, const std::string& event) {
  NameList names;
  const auto add = [&](const Condition& condition) {
    names.insert(names.end(), condition.happened.begin(), condition.happened.end());
  };
  for (const Army& army : scenario.armies.values) {
    std::ranges::for_each(army.wins_if, add);
    for (const Piece& general : army.generals) names.emplace_back(general.arrives_after);
    for (const Regiment& unit : army.units)
      names.insert(names.end(), {unit.arrives_after, unit.waits_for});
  }
  for (const ScenarioEvent& other : scenario.events) {
    if (other.trigger) add(*other.trigger);
  }
  return find_name(event, names).has_value();
}

/// A modifier goes by its number, counted from 1. The one after the last is a new one.
void change_book(Entry& book, Steps path, const Entry& value) {
  // A word such as "all", or one score for everyone, gives way to a table.
  if (const Entry* part = path.size() == 3 ? book.open(path[0]).find(path[1]) : nullptr;
      part != nullptr && !part->is_table() && path[1] != "modifiers") {
    const Entry was = *part;
    Entry& table = book.open(path[0]).set(was.key(), Entry()).open(path[1]);
    if (path[1] != "orders") table.set("otherwise", was);
    if (path[1] == "orders" && was.kind() == Entry::Kind::integer) table.set("plus", was);
  }
  if (path.size() < 3 || path[1] != "modifiers") return assign(book, path, value);
  std::vector<Entry>& all = book.open(path[0]).open("modifiers", Entry::Kind::list).parts();
  const std::size_t number = keys_for({"the modifier's number"}, path[2])
                                 .at("the modifier's number")
                                 .integer(1, std::ssize(all) + 1);
  all.resize(std::max(all.size(), number));
  if (path.size() > 3) return assign(all[number - 1], path.subspan(3), value);
  if (Entry().set("value", value).at("value").choice({"present", kAbsent}) == 1)
    all[number - 1] = Entry().set("when", Entry(Entry::Kind::list)).set("score", 0);
}

class FileEditor {
 public:
  FileEditor(Entry file, const Scenario& scenario) : file_(std::move(file)), scenario_(scenario) {
    for (const Objective& objective : scenario.objectives)
      objectives_.push_back(area_text(objective.area));
  }

  Entry make(const std::vector<FileEdit>& edits) && {
    for (const FileEdit& edit : edits) {
      if (!is_of_ground(edit.path)) change(edit.path, edit.value);
    }
    redraw_map(edits);
    // Last, and from the back, since the paths go by places in the lists.
    for (const auto& [table, key, index] : dropped_) {
      std::vector<Entry>& items = list(table, key);
      items.erase(items.begin() + index);
    }
    return std::move(file_);
  }

 private:
  std::vector<Entry>& list(const std::string& table, const std::string& key) {
    return (table.empty() ? file_ : file_.open(table)).open(key, Entry::Kind::list).parts();
  }

  void change(Steps path, const Entry& value) {
    if (path[0] == "rules" && path.size() > 1 && scenario_.vocabulary->book)
      return change_book(file_.open("rules"), path.subspan(1), value);
    if (find_name(path[0], {"rules", "format", kSavedGameTable}))
      Entry().fail(in_quotes(path[0]) + " cannot be varied");
    if (path[0] == "objective" && path.size() >= 2)
      return change_objective(path[1], path.subspan(2), value);
    if (path[0] == "event" && path.size() >= 2)
      return change_event(std::stoi(path[1]), path.subspan(2), value);
    if (path.size() >= 3 && path[0] == "options" && path[1] == "grades")
      return change_numbered(path, value);
    if (!find_name(path[0], kSideNames) || path.size() < 3 ||
        !find_name(path[1], {"units", "generals", "wins_if"}))
      return assign(file_, path, value);
    if (spells(path[1], "wins-if")) return change_numbered(path, value);
    change_piece(path, value);
  }

  void change_item(const std::string& table, const std::string& key, std::size_t index, Steps rest,
                   const Entry& value) {
    if (!rest.empty()) return assign(list(table, key)[index], rest, value);
    if (Entry().set("value", value).at("value").choice({"present", kAbsent}) == 1)
      dropped_.emplace(table, key, index);
  }

  /// A bare number is what it is worth, and one that has no name is dropped with its last point.
  void change_objective(const std::string& cells, Steps rest, const Entry& value) {
    const std::size_t index = std::ranges::find(objectives_, cells) - objectives_.begin();
    std::vector<Entry>& all = list("map", "objectives");
    if (index == objectives_.size()) {
      objectives_.push_back(cells);
      all.push_back(Entry().set("at", cells));
    }
    if (!rest.empty() || takes_away(value))
      return change_item("map", "objectives", index, rest, value);
    const int points = all[index].set("points", value).at("points").integer(0, kMaxAward);
    if (points == 0 && all[index].text("name", "").empty())
      dropped_.emplace("map", "objectives", index);
  }

  /// A way to win or a grade, counted from 1. The one after the last is a new one.
  void change_numbered(Steps path, const Entry& value) {
    const std::string key = absl::StrReplaceAll(path[1], {{"-", "_"}});
    std::vector<Entry>& all = list(path[0], key);
    const std::size_t number = keys_for({key}, path[2]).at(key).integer(1, std::ssize(all) + 1);
    all.resize(std::max(all.size(), number));
    change_item(path[0], key, number - 1, path.subspan(3), value);
  }

  /// One that is taken away leaves its name, on an event that comes too late, if others need that.
  void change_event(std::size_t index, Steps rest, const Entry& value) {
    const std::string& name = scenario_.events[index].name;
    if (rest.empty() && takes_away(value) && is_awaited(scenario_, name))
      list("", "events").push_back(Entry().set("name", name).set("from_turn", kMaxTurns));
    if (scenario_.events[index].is_demolition)
      return change_item("map", "demolitions", index, rest, value);
    change_item("", "events",
                index - std::ranges::count_if(scenario_.events, &ScenarioEvent::is_demolition),
                rest, value);
  }

  void change_piece(Steps path, const Entry& value) {
    const bool is_unit = path[1] == "units";
    const std::size_t number = std::stoi(path[2]);
    const std::size_t index = is_unit ? place_in_army(scenario_, number).second : number;
    std::vector<Entry>& all = list(path[0], path[1]);
    // Generals may be given by their number, or each by his cell.
    if (all[0].kind() == Entry::Kind::integer) all.assign(all[0].integer(1, kMaxGenerals), Entry());
    Entry& piece = all[index];
    if (!piece.is_table()) piece = Entry().set("at", piece);
    // Each of these stands in place of the other.
    if (path.size() == 4 && !takes_away(value)) {
      if (path[3] == "enters") piece.erase("at");
      if (path[3] == "at") piece.erase("enters");
      if (path[3] == "at") piece.erase("entry");
      if (path[3] == "at" || path[3] == "enters") piece.erase("hidden");
      if (path[3] == "hidden" && Entry().set("hidden", value).flag("hidden")) piece.erase("at");
    }
    change_item(path[0], path[1], index, path.subspan(3), value);
  }

  /// After the other edits, which may have added a terrain.
  void redraw_map(const std::vector<FileEdit>& edits) {
    Scenario ground = read_kinds(file_, *scenario_.vocabulary);
    ground.map = scenario_.map;
    std::set<std::string> layers;
    for (const auto& [path, value] : edits) {
      if (!is_of_ground(path)) continue;
      const Entry given = Entry().set(path[0], value).at(path[0]);
      for (const Patch& patch : read_patches(Entry(path[1]), ground)) {
        for (const Square at : patch.cells()) {
          Tile& tile = ground.map[at];
          if (path[0] == "terrain") tile.terrain = given.choice(names_of(ground.terrains));
          if (path[0] == "height") tile.height = given.integer(0, kMaxHeight);
          if (path[0] == "road") tile.road = given.flag();
        }
      }
      layers.insert(path[0] == "road" ? "roads" : path[0]);
    }
    // The reader will say what is wrong with the terrains.
    if (layers.empty() || ground.terrains.size() < scenario_.terrains.size()) return;
    const Entry drawn = file_for(ground).at("map");
    for (const std::string& key : layers)
      assign(file_.open("map"), {key}, drawn.find(key) ? drawn.at(key) : Entry(kAbsent));
  }

  Entry file_;
  const Scenario& scenario_;
  /// The cells of each, and then of those that have been added.
  std::vector<std::string> objectives_;
  std::set<std::tuple<std::string, std::string, std::size_t>, std::greater<>> dropped_;
};

}  // namespace

bool is_of_ground(const KeyPath& path) {
  return path.size() == 2 && find_name(path[0], {"terrain", "height", "road"});
}

Entry edited_file(Entry file, const Scenario& scenario, const std::vector<FileEdit>& edits) {
  return FileEditor(std::move(file), scenario).make(edits);
}

}  // namespace vedette
