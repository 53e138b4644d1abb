// What the page's editor asks. A draft need not be a valid scenario.
#pragma once

#include "libai/service/json_forms.h"

namespace vedette::page {

/// A file as a tree: respelt if it can be read as a scenario, and
/// otherwise as it stands, so long as it has rules and a map.
absl::StatusOr<Json> open_draft(std::string_view text, std::string_view origin);

/// A rule book as a draft's `rules`, with what is doubtful in it; or else its `fault`.
Json check_book(std::string_view text);

/// A tree's file and its palette; and what is wrong with it, or else how it looks.
absl::StatusOr<Json> check_draft(const Json& draft);

}  // namespace vedette::page
