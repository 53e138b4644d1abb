#include <bit>

#include "libai/service/session/session.h"
#include "tools/bindings/translation.h"

namespace vedette::python {
namespace {

using Self = PositionWithDice;

constexpr int kPickleFormat = 1;
/// Its format, the start as a scenario file, the steps since, and the dice.
using Pickle = std::tuple<int, std::string, std::vector<std::string>, std::uint64_t>;

Self with_dice(absl::StatusOr<Position> position) {
  return {require(std::move(position)), Random(session::fresh_seed())};
}

Pickle pickled(const Self& self) {
  const std::vector<std::string> steps = self.position.history();
  Position start = self.position;
  require(start.undo(static_cast<int>(steps.size())));
  return {kPickleFormat, start.to_toml(), steps, std::bit_cast<std::uint64_t>(self.dice)};
}

void unpickle(Self& self, const Pickle& pickle) {
  const auto& [format, start, steps, dice] = pickle;
  if (format > kPickleFormat) throw Error("this pickled position needs a newer Vedette");
  Position position = require(Position::parse(start, "the pickle"));
  require(position.play_all(steps));
  new (&self) Self{position, std::bit_cast<Random>(dice)};
}

std::vector<Happening> play(Self& self, const Orders& actions) {
  require(self.position.play_all(texts_of(actions)));
  return self.position.events();
}

std::vector<std::string> roll(Self& self, std::optional<std::uint64_t> seed) {
  if (seed) self.dice = Random(substream(*seed, 0));
  return self.position.roll(self.dice);
}

void begin_orders(Self& self, int points, const std::optional<std::string>& side) {
  require(self.position.begin_orders(
      points, side ? std::optional(require(side_named(*side))) : std::nullopt));
}

/// One of the library's own questions.
template <auto Question>
auto ask(const Self& self) {
  return (self.position.*Question)();
}

void add_questions(nb::class_<Self>& type) {
  type.def_prop_ro(
          "actor",
          [](const Self& self) { return kActorNames[static_cast<int>(self.position.actor())]; },
          "blue, red, dice, or nobody once the game is over.")
      .def_prop_ro("score", ask<&Position::score>, "Blue's once the game is over: 1, 0.5 or 0.")
      .def_prop_ro("turn", ask<&Position::turn>)
      .def_prop_ro("headline", ask<&Position::headline>,
                   "Whose move it is, or how the battle ended.")
      .def_prop_ro("hash", ask<&Position::hash>, "Equal for equal states of one scenario.")
      .def("decisions", ask<&Position::decisions>, "Empty unless a side is to move.")
      .def("outcomes", ask<&Position::outcomes>, "Empty unless dice are to be rolled.")
      .def("scene", ask<&Position::scene>, "The ground, the units and the objectives.")
      .def("events", ask<&Position::events>, "What the last play or roll did.")
      .def("history", ask<&Position::history>, "The notation of every decision and roll so far.")
      .def("evaluate", ask<&Position::evaluate>, "Blue's chance of winning, with no search.")
      .def("diagram", ask<&Position::diagram>, "The board, for a terminal.")
      .def("to_toml", ask<&Position::to_toml>, "A scenario file that reads back as this position.")
      .def(
          "odds",
          [](const Self& self, std::string_view what) { return require(self.position.odds(what)); },
          "what"_a, "Of an open decision, a shot (c2xc4) or the combat on a cell (d5).");
}

void add_protocols(nb::class_<Self>& type) {
  const auto copy = [](const Self& self) { return self; };
  type.def("copy", copy, "An independent one, with the same dice to come. It is cheap.")
      .def("__copy__", copy)
      .def("__deepcopy__", [](const Self& self, nb::handle /*memo*/) { return self; })
      .def("__getstate__", pickled)
      .def("__setstate__", unpickle)
      .def("__str__", ask<&Position::diagram>)
      .def("__repr__",
           [](const Self& self) { return "<Position: " + self.position.headline() + ">"; });
}

}  // namespace

std::vector<std::string> texts_of(const Orders& orders) {
  if (const auto* const text = std::get_if<std::string>(&orders)) return {*text};
  if (const auto* const decision = std::get_if<Decision>(&orders)) return {decision->text};
  std::vector<std::string> texts;
  for (const Order& order : std::get<std::vector<Order>>(orders))
    texts.push_back(order.index() == 0 ? std::get<std::string>(order)
                                       : std::get<Decision>(order).text);
  return texts;
}

void add_position(nb::module_& module) {
  nb::class_<Self> type(module, "Position", "A game as it stands. An error changes nothing.");
  type.def_static(
          "load", [](const Path& scenario) { return with_dice(Position::load(scenario.string())); },
          "scenario"_a, "From a scenario file, or a built-in scenario by name.")
      .def_static(
          "parse",
          [](std::string_view text, std::string_view origin) {
            return with_dice(Position::parse(text, origin));
          },
          "text"_a, "origin"_a = "text", "From a file's text, which origin names in messages.")
      .def("play", play, "actions"_a,
           "Makes a decision or enters a roll, or several, and tells what came of it.")
      .def("roll", roll, "seed"_a = nb::none(),
           "Rolls until a side is to move. A seed restarts the dice.")
      .def(
          "undo", [](Self& self, int steps) { require(self.position.undo(steps)); }, "steps"_a = 1,
          "Takes back so many decisions and rolls.")
      .def("begin_orders", begin_orders, "points"_a, "side"_a = nb::none(),
           "Skips to the giving of orders with these points.");
  add_questions(type);
  add_protocols(type);
}

}  // namespace vedette::python
