// The library's plain structs, as records that print, compare and pickle.
#include "libai/best_orders.h"
#include "libai/studies.h"
#include "tools/bindings/planes.h"

/// Its name, and how to find it in any record.
#define VEDETTE_FIELD(name) std::pair(#name, []<class T>(T* /*record*/) { return &T::name; })

namespace vedette::python {
namespace {

template <class T>
nb::class_<T> record(nb::module_& module, const char* name, const char* doc, auto... fields) {
  constexpr T* kOwn = nullptr;
  nb::class_<T> type(module, name, doc);
  (type.def_ro(fields.first, fields.second(kOwn)), ...);
  const auto state = [=](const T& value) {
    nb::dict all;
    ((all[fields.first] = nb::cast(value.*fields.second(kOwn), nb::rv_policy::copy)), ...);
    return all;
  };
  type.def("__getstate__", state, nb::sig("def __getstate__(self) -> object"));
  type.def(
      "__setstate__",
      [=](T& value, const nb::dict& all) {
        new (&value) T();
        // A later release may have more fields than a pickle does.
        ((all.contains(fields.first) &&
          nb::try_cast(all[fields.first], value.*fields.second(kOwn))),
         ...);
      },
      nb::sig("def __setstate__(self, state: object, /) -> None"));
  type.def(
      "__eq__",
      [=](const T& own, nb::handle other) {
        return nb::isinstance<T>(other) && state(own).equal(state(nb::cast<const T&>(other)));
      },
      nb::arg().none(), nb::sig("def __eq__(self, other: object, /) -> bool"));
  type.def("__repr__", [=](const T& value) {
    nb::list parts;
    for (const auto [key, item] : state(value)) parts.append(nb::str("{}={!r}").format(key, item));
    return nb::str("{}({})").format(name, nb::str(", ").attr("join")(parts));
  });
  return type;
}

void add_play(nb::module_& module) {
  record<Decision>(module, "Decision", "One thing that a side may do.", VEDETTE_FIELD(text),
                   VEDETTE_FIELD(sentence), VEDETTE_FIELD(cost));
  record<Chance>(module, "Chance", "One way in which the dice may fall.", VEDETTE_FIELD(text),
                 VEDETTE_FIELD(sentence), VEDETTE_FIELD(probability));
  record<Happening>(module, "Event", "One thing that happened, with the ids of its units.",
                    VEDETTE_FIELD(kind), VEDETTE_FIELD(sentence), VEDETTE_FIELD(units),
                    VEDETTE_FIELD(cells), VEDETTE_FIELD(hits));
  record<Odds::Line>(module, "OddsLine", "A result and its probability.", VEDETTE_FIELD(text),
                     VEDETTE_FIELD(probability));
  record<Alternative>(module, "Alternative", "Another turn of orders.", VEDETTE_FIELD(orders),
                      VEDETTE_FIELD(win_probability));
  record<Advice>(module, "Advice", "The best orders, and what is expected of them.",
                 VEDETTE_FIELD(side), VEDETTE_FIELD(orders), VEDETTE_FIELD(reasons),
                 VEDETTE_FIELD(plan), VEDETTE_FIELD(line), VEDETTE_FIELD(win_probability),
                 VEDETTE_FIELD(alternatives), VEDETTE_FIELD(nodes), VEDETTE_FIELD(depth),
                 VEDETTE_FIELD(seconds));
  record<Odds>(module, "Odds", "Exact. The outcomes sum to one.", VEDETTE_FIELD(notes),
               VEDETTE_FIELD(summary), VEDETTE_FIELD(outcomes))
      .def("chance_of", &Odds::chance_of, "result"_a, "Of one of the summary's results.");
}

void add_results(nb::module_& module) {
  record<Score>(module, "Score", "With a draw as half a win, and its 95% interval.",
                VEDETTE_FIELD(games), VEDETTE_FIELD(wins), VEDETTE_FIELD(draws),
                VEDETTE_FIELD(losses), VEDETTE_FIELD(score), VEDETTE_FIELD(low),
                VEDETTE_FIELD(high));
  record<MatchResult>(module, "MatchResult", "For player a.", VEDETTE_FIELD(games),
                      VEDETTE_FIELD(wins), VEDETTE_FIELD(draws), VEDETTE_FIELD(losses),
                      VEDETTE_FIELD(score), VEDETTE_FIELD(low), VEDETTE_FIELD(high),
                      VEDETTE_FIELD(as_blue), VEDETTE_FIELD(as_red), VEDETTE_FIELD(mean_turns));
  record<BalanceResult::Warning>(module, "BalanceWarning", "Something that may spoil a battle.",
                                 VEDETTE_FIELD(kind), VEDETTE_FIELD(text));
  record<BalanceResult>(module, "BalanceResult", "For blue, with the luck of the dice subtracted.",
                        VEDETTE_FIELD(games), VEDETTE_FIELD(wins), VEDETTE_FIELD(draws),
                        VEDETTE_FIELD(losses), VEDETTE_FIELD(score), VEDETTE_FIELD(low),
                        VEDETTE_FIELD(high), VEDETTE_FIELD(verdict), VEDETTE_FIELD(findings),
                        VEDETTE_FIELD(warnings), VEDETTE_FIELD(mean_turns), VEDETTE_FIELD(trusted));
}

void add_scene(nb::module_& module) {
  record<Battlefield::Ground>(module, "Ground", "One cell.", VEDETTE_FIELD(at),
                              VEDETTE_FIELD(terrain), VEDETTE_FIELD(like), VEDETTE_FIELD(height),
                              VEDETTE_FIELD(road));
  record<Battlefield::Objective>(module, "Objective", "Ground that is worth holding.",
                                 VEDETTE_FIELD(name), VEDETTE_FIELD(places), VEDETTE_FIELD(points),
                                 VEDETTE_FIELD(holder));
  record<Battlefield::Zone>(module, "Zone", "Where a side exits, deploys or enters.",
                            VEDETTE_FIELD(side), VEDETTE_FIELD(purpose), VEDETTE_FIELD(places));
  record<Battlefield::Unit>(module, "Unit", "Its id stays the same all through a game.",
                            VEDETTE_FIELD(id), VEDETTE_FIELD(side), VEDETTE_FIELD(type),
                            VEDETTE_FIELD(name), VEDETTE_FIELD(quality), VEDETTE_FIELD(branch),
                            VEDETTE_FIELD(where), VEDETTE_FIELD(at), VEDETTE_FIELD(facing),
                            VEDETTE_FIELD(bearing), VEDETTE_FIELD(hits), VEDETTE_FIELD(strength),
                            VEDETTE_FIELD(formation), VEDETTE_FIELD(markers));
  record<Battlefield::General>(module, "General", "One who is on the field.", VEDETTE_FIELD(side),
                               VEDETTE_FIELD(name), VEDETTE_FIELD(at));
  record<Battlefield>(module, "Scene", "A position as plain data.", VEDETTE_FIELD(tiling),
                      VEDETTE_FIELD(files), VEDETTE_FIELD(ranks), VEDETTE_FIELD(turn),
                      VEDETTE_FIELD(turns), VEDETTE_FIELD(ground), VEDETTE_FIELD(objectives),
                      VEDETTE_FIELD(zones), VEDETTE_FIELD(units), VEDETTE_FIELD(absent),
                      VEDETTE_FIELD(generals), VEDETTE_FIELD(points), VEDETTE_FIELD(hash))
      .def(
          "steps_between",
          [](const Battlefield& field, const std::string& from, const std::string& to) {
            return steps_between(field, from, to);
          },
          "start"_a, "end"_a, "Over any ground. None, unless both cells are on the map.")
      .def("planes", planes_of,
           "A NumPy array, indexed by plane, rank and file, with a1 at [:, 0, 0].")
      .def_prop_ro("plane_names", plane_names,
                   "Of the planes, which are the same all through a game.");
}

}  // namespace

void add_records(nb::module_& module) {
  add_play(module);
  add_results(module);
  add_scene(module);
}

}  // namespace vedette::python
