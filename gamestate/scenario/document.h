// TOML files as trees of entries, and back.
#pragma once

#include <absl/status/status.h>

#include "gamestate/scenario/entry.h"

namespace vedette {

inline constexpr int kScenarioFormat = 1;
inline constexpr std::size_t kLargestDocument = std::size_t{4} << 20;
inline constexpr std::size_t kLongestLine = 16'000;

/// The top table of a file whose format is not too new. Throws a `Refusal`.
Entry parse_document(std::string_view text);

/// Hands that table to `reader`, and returns any refusal as "ORIGIN:LINE: cause".
absl::Status read_document(std::string_view text, std::string_view origin,
                           const std::function<void(const Entry&)>& reader);

/// Text that reads back as that table.
std::string document_text(const Entry& file);
std::string toml_string(std::string_view text);

}  // namespace vedette
