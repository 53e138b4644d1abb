#include "gamestate/grid/hexside_names.h"
#include "gamestate/measured/file.h"
#include "gamestate/measured/invariants.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::measured {
namespace {

Hexside read_hexside(const Entry& entry) {
  const std::optional<Hexside> way = parse_hexside(entry.text());
  return way ? *way : kHexsides[entry.choice(kHexsideLetters)];
}

/// A person may have moved or removed units since the file was written. So whatever refers to a
/// unit by its place, and no longer finds it there, is dropped and not refused.
class StateReader {
 public:
  StateReader(const Entry& file, const Game& game, std::vector<std::string>& warnings)
      : file_(file),
        game_(game),
        field_(game.field()),
        vocabulary_(*field_.scenario.vocabulary),
        warnings_(warnings) {}

  State read() {
    const std::optional<Entry> position = file_.find("position");
    if (position) state_.clock.turn = position->integer("turn", 1, field_.scenario.turns, 1);
    std::vector<Entry> entries = file_.at("blue").list("units");
    for (const Entry& entry : file_.at("red").list("units")) entries.push_back(entry);
    for (const UnitId id : field_.units()) read_unit(entries[index_of(id)], id);
    for (const UnitId id : field_.units()) read_foe(entries[index_of(id)], id);
    for (const Side side : kSides) read_generals(side);
    read_objectives();
    read_houses();
    if (position) {
      read_clock(*position);
      game_.resume(state_);
    } else {
      game_.open(state_);
    }
    if (const auto fault = first_fault(view())) file_.fail(*fault);
    return state_;
  }

 private:
  View view() const { return game_.view(state_); }

  Cell read_cell(const Entry& entry) const {
    return hex::cell(read_place(entry, field_.scenario.map.files, field_.scenario.map.ranks));
  }

  UnitId read_unit_at(const Entry& table, std::string_view key) const {
    const std::optional<Entry> entry = table.find(key);
    return entry ? view().unit_at(read_cell(*entry)) : UnitId::none;
  }

  void read_unit(const Entry& entry, UnitId id) {
    Unit& unit = state_[id];
    const TroopType& type = field_.type_of(id);
    unit.hits = entry.integer("hits", 0, type.strength, 0);
    for (const CountKey& count : kCountKeys) {
      unit.*count.count = entry.integer(count.key, 0, count.most, 0);
    }
    if (unit.guns_lost > 0 && type.arm != Arm::guns) entry.at("guns_lost").fail("it has no guns");
    // A unit that is destroyed in a phase of simultaneous fire is on the field until that ends.
    if (entry.flag("destroyed", false) || (unit.hits == type.strength && type.strength == 1)) {
      unit = {.status = Status::gone, .hits = unit.hits, .guns_lost = unit.guns_lost};
      unit.marks.set(Mark::standard_lost, entry.flag("standard_lost", false));
      return;
    }
    unit.at = read_cell(entry.at("at"));
    const std::optional<Entry> facing = entry.find("facing");
    unit.facing = facing ? read_hexside(*facing) : forward_for(field_.side_of(id));
    if (const auto way = entry.find("way")) unit.way = read_hexside(*way);
    unit.formation = entry.choice("formation", vocabulary_.formations, Formation::line);
    unit.status = entry.choice("status", kStatusNames, Status::steady);
    for (const Mark mark : vocabulary_.marks) {
      const bool usual = mark == Mark::east && field_.is_east(unit.at);
      unit.marks.set(mark, entry.flag(kMarkKeys[static_cast<int>(mark)], usual));
    }
    if (field_.regiment(id).arrives > state_.clock.turn) unit.status = Status::to_come;
    place(entry, id);
  }

  void place(const Entry& entry, UnitId id) {
    const Unit& unit = state_[id];
    const Arm arm = field_.arm_of(id);
    const std::string at = hex::name_of(unit.at);
    if (!is_passable(field_[unit.at].terrain)) entry.at("at").fail("no unit can enter " + at);
    if (unit.formation == Formation::square && arm != Arm::foot) {
      entry.at("formation").fail("only infantry forms square");
    }
    if (!unit.on_field()) return;
    if (state_.occupied.has(unit.at)) entry.at("at").fail("there is already a unit on " + at);
    state_.occupied.add(unit.at);
  }

  void read_foe(const Entry& entry, UnitId id) {
    Unit& unit = state_[id];
    const UnitId foe = unit.status == Status::steady ? read_unit_at(entry, "foe") : UnitId::none;
    const bool holds = foe != UnitId::none && field_.side_of(foe) != field_.side_of(id) &&
                       field_.arm_of(id) != Arm::guns && state_[foe].foe != id &&
                       (unit.has(Mark::declared) || view().distance(id, foe) == 1);
    if (holds) {
      unit.foe = foe;
      return;
    }
    if (unit.on_field() && entry.find("foe")) {
      warnings_.push_back(entry.located("it is not in contact with that foe, so it has none"));
    }
    unit.marks.remove(Mark::charging, Mark::declared, Mark::stopped);
  }

  void read_generals(Side side) {
    General* general = state_.generals[side].data();
    for (const Entry& entry : file_.at(name_of(side)).list("generals")) {
      General& read = *general++;
      if (entry.is_table()) entry.allow({"at", "ordered", "lost"});
      if (entry.is_table() && entry.flag("lost", false)) continue;
      const Cell at = read_cell(entry.is_table() ? entry.at("at") : entry);
      read = {view().nearest(side, at), entry.is_table() && entry.flag("ordered", false)};
      if (read.with == UnitId::none) entry.fail("a general needs a unit on the field to be with");
      if (state_[read.with].at == at) continue;
      warnings_.push_back(entry.located("a general is always with a unit, so he joins the one on " +
                                        hex::name_of(state_[read.with].at)));
    }
  }

  void read_objectives() {
    constexpr std::array<std::string_view, 3> kHolders{"blue", "red", "none"};
    constexpr int kNobody = 2;
    std::uint32_t objective = 1;
    for (const Entry& entry : file_.at("map").list("objectives")) {
      const UnitId occupant = read_unit_at(entry, "at");
      const int owner = entry.choice("owner", kHolders, kNobody);
      const int usual =
          occupant == UnitId::none ? owner : static_cast<int>(field_.side_of(occupant));
      const int holder = entry.choice("held_by", kHolders, usual);
      if (holder != kNobody) state_.held[kSides[holder]] |= objective;
      objective <<= 1;
    }
  }

  void read_houses() {
    for (const Entry& entry : file_.at("map").list("houses")) {
      entry.allow({"at", "attacks", "ablaze"});
      const int house = field_[read_cell(entry.at("at"))].house;
      if (house < 0) entry.fail("there is no village there");
      state_.houses[house] =
          entry.flag("ablaze", false) ? kAblaze : entry.integer("attacks", 0, 5, 0);
    }
  }

  void read_clock(const Entry& table) {
    std::vector<std::string_view> keys{"turn", "side", "phase", "move", "unit", "target"};
    keys.insert(keys.end(), kFactKeys.begin(), kFactKeys.end());
    table.allow(keys);
    std::vector<std::string_view> phases;
    for (const Step step : vocabulary_.steps) phases.push_back(kStepNames[static_cast<int>(step)]);
    Clock& clock = state_.clock;
    clock.step = vocabulary_.steps[table.choice("phase", phases, 0)];
    clock.side = table.choice("side", kSideNames, Side::blue);
    clock.move = table.integer("move", 1, 4, 1) - 1;
    clock.unit = read_unit_at(table, "unit");
    clock.target = read_unit_at(table, "target");
    // Someone has gone, and the rules will find who is next. Naming nobody starts a phase afresh.
    if (table.find("unit") && clock.unit == UnitId::none && clock.step == Step::fire) {
      clock.step = Step::fire_roll;
    }
    for (std::size_t fact = 0; fact < kFactKeys.size(); ++fact) {
      clock.facts.set(static_cast<Fact>(fact), table.flag(kFactKeys[fact], false));
    }
  }

  const Entry& file_;
  const Game& game_;
  const Field& field_;
  const Vocabulary& vocabulary_;
  std::vector<std::string>& warnings_;
  State state_;
};

}  // namespace

State read_state(const Entry& file, const Game& game, std::vector<std::string>& warnings) {
  return StateReader(file, game, warnings).read();
}

}  // namespace vedette::measured
