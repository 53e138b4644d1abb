// TOML files as trees of entries, and back.
#pragma once

#include <absl/status/status.h>

#include "gamestate/scenario/entry.h"

namespace vedette {

inline constexpr int kScenarioFormat = 1;
/// A save holds its scenario twice, with escapes, and then every step.
inline constexpr std::size_t kLargestDocument = std::size_t{64} << 20;

/// Throws a `Refusal` for text that is not UTF-8, or is too large or deep to be read.
void check_limits(std::string_view text);

/// The top table of a file whose format is not too new. Throws a `Refusal`.
Entry parse_document(std::string_view text, int newest_format = kScenarioFormat);

/// Hands that table to `reader`, and returns any refusal as "ORIGIN:LINE: cause".
absl::Status read_document(std::string_view text, std::string_view origin,
                           const std::function<void(const Entry&)>& reader,
                           int newest_format = kScenarioFormat);

/// With sections, and a line to each unit and each row of a map, as a person would have it.
Entry laid_out(Entry file);

/// Text that reads back as that table. A list of tables that are spread has a [[heading]] for each.
std::string document_text(const Entry& file);
std::string toml_string(std::string_view text);

}  // namespace vedette
