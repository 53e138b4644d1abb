#include "libai/service/requests/request.h"

#include <absl/strings/str_split.h>

#include "gamestate/core/choice.h"
#include "gamestate/scenario/files.h"

namespace vedette::service {
namespace {

std::stop_token next_stop_at(Desk& desk) {
  const std::scoped_lock lock(desk.mutex);
  return desk.stop.get_token();
}

}  // namespace

Request::Request(Desk& desk, const Json& fields, const Caller& caller)
    : desk_(desk),
      fields_(fields),
      caller_(caller),
      from_caller_(caller.stop, [this] { stop_.request_stop(); }),
      from_desk_(next_stop_at(desk), [this] { stop_.request_stop(); }) {}

void Request::allow_only(std::string_view fields) const {
  const std::vector<std::string> names =
      absl::StrSplit(std::string(fields) + " id op", ' ', absl::SkipEmpty());
  const std::vector<std::string_view> known(names.begin(), names.end());
  for (const auto& item : fields_.items()) {
    if (std::ranges::count(known, item.key()) == 0)
      refuse(item.key(), unknown_name("field", item.key(), known));
  }
}

const Json& Request::value(const std::string& field, bool (Json::*is_right)() const noexcept,
                           const std::string& kind) const {
  if (has(field) && (fields_[field].*is_right)()) return fields_[field];
  refuse(field, in_quotes(field) + (has(field) ? " must be " : " is missing; it is ") + kind);
}

const Json& Request::json(const std::string& field) const {
  return value(field, &Json::is_structured, "an object or a list");
}

std::string Request::text(const std::string& field) const {
  return value(field, &Json::is_string, "a string");
}

std::string Request::text_or(const std::string& field, std::string_view usual) const {
  return has(field) ? text(field) : std::string(usual);
}

std::vector<std::string> Request::texts(const std::string& field) const {
  const Json& list = value(field, &Json::is_array, "a list of strings");
  if (std::all_of(list.begin(), list.end(), [](const Json& item) { return item.is_string(); }))
    return list;
  refuse(field, in_quotes(field) + " must be a list of strings");
}

std::uint64_t Request::count(const std::string& field, std::uint64_t most) const {
  const std::string kind = absl::StrFormat("a whole number from 0 to %d", most);
  const std::uint64_t number = value(field, &Json::is_number_unsigned, kind);
  if (number > most) refuse(field, in_quotes(field) + " must be " + kind);
  return number;
}

std::uint64_t Request::seed_or(std::uint64_t usual) const {
  return has("seed") ? count("seed", UINT64_MAX) : usual;
}

bool Request::flag(const std::string& field) const {
  return has(field) && value(field, &Json::is_boolean, "true or false") == true;
}

std::string Request::player_or(std::string_view usual) const {
  std::string player = text_or("player", usual);
  if (!desk_.host.opens_files && require(parse_player(player), "player").names_a_file())
    refuse("player", "a page may name no file, so its player takes no weights= or book=");
  return player;
}

Position Request::scenario() const {
  const std::string name = text("scenario");
  return require(desk_.host.opens_files ? Position::load(name)
                                        : Position::parse(built_in_named(*this, "scenario"), name),
                 "scenario");
}

std::function<void(const Json&)> Request::progress() const {
  return flag("progress") ? caller_.interim : nullptr;
}

std::string built_in_named(const Request& request, const std::string& field) {
  const int index =
      require(choice_of("scenario", request.text(field), built_in_scenario_names()), field);
  return std::string(built_in_scenarios()[index].bytes);
}

}  // namespace vedette::service
