// How the library's errors and small types appear in Python.
#pragma once

#include <absl/status/statusor.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "libai/position.h"

namespace vedette::python {

namespace nb = nanobind;
using nb::literals::operator""_a;

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(const absl::Status& status) {
  if (absl::IsResourceExhausted(status)) throw std::bad_alloc();
  if (!status.ok()) throw Error(printable(message_of(status)));
}

template <class T>
T require(absl::StatusOr<T> result) {
  require(result.status());
  return *std::move(result);
}

/// What Python knows as a position. It has dice of its own.
struct PositionWithDice {
  Position position;
  Random dice;
};

/// A file's name. The stubs say `os.PathLike[str]`, since strict checkers refuse the bare type.
using Path = nb::typed<std::filesystem::path, nb::str>;

/// One order, or several.
using Order = std::variant<std::string, Decision>;
using Orders = std::variant<std::string, Decision, std::vector<Order>>;
std::vector<std::string> texts_of(const Orders& orders);

void add_records(nb::module_& module);
void add_position(nb::module_& module);
void add_searches(nb::module_& module);
void add_engine(nb::module_& module);

}  // namespace vedette::python

/// A side is "blue" or "red", as in every other front end.
template <>
struct nanobind::detail::type_caster<vedette::Side> {
  NB_TYPE_CASTER(vedette::Side, const_name("str"))

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    std::string name;
    if (!try_cast(source, name) || (name != "blue" && name != "red")) return false;
    value = name == "blue" ? vedette::Side::blue : vedette::Side::red;
    return true;
  }
  static handle from_cpp(vedette::Side side, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return cast(name_of(side)).release();
  }
};

template <>
struct nanobind::detail::type_caster<vedette::BySide<int>> {
  NB_TYPE_CASTER(vedette::BySide<int>, const_name("dict[str, int]"))
  using Map = std::map<vedette::Side, int>;

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    Map map;
    if (!try_cast(source, map)) return false;
    for (const auto& [side, number] : map) value[side] = number;
    return true;
  }
  static handle from_cpp(const Value& numbers, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    Map map;
    for (const vedette::Side side : vedette::kSides) map[side] = numbers[side];
    return cast(map).release();
  }
};
