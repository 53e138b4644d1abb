// Reading what people type, and showing it safely.
#pragma once

#include <absl/types/span.h>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// The words that may be typed for something, in the order of its enum.
using Names = absl::Span<const std::string_view>;

/// A copy that owns its text.
inline std::vector<std::string> words_of(Names names) { return {names.begin(), names.end()}; }

/// Trimmed and in lower case, with one `-` for each run of dashes, `_` and spaces.
std::string canonical(std::string_view word);
/// Whether the canonical form of `word` is `wanted`.
bool spells(std::string_view word, std::string_view wanted);

/// In lower case with no gaps at all, which is how notation is compared.
std::string squeezed(std::string_view text);

/// The index of `word` among `names`, however it was typed.
std::optional<int> find_name(std::string_view word, Names names);

/// The name that begins with `word`, or else is the fewest edits from it. Requires a name.
std::string_view nearest_name(std::string_view word, Names names);

/// `unknown WHAT "WORD"; did you mean "NEAREST"? (valid: ...)`, with no guess unless one is near.
std::string unknown_name(std::string_view what, std::string_view word, Names names);

/// How many of the first bytes are text in UTF-8, with no NUL.
std::size_t length_of_utf8(std::string_view text);

/// Control characters and broken UTF-8 become `\xNN`, so that the text cannot drive a terminal.
std::string printable(std::string_view text);

/// Printable, in double quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// "1 point", "2 points".
std::string counted(long long count, std::string_view noun);
/// For a plural that is not made with an s: "1 hex", "2 hexes".
std::string counted(long long count, std::string_view one, std::string_view many);

/// "a", "a and b", "a, b and c".
std::string listed(std::vector<std::string> parts, std::string_view before_last = " and ");
/// With its first letter a capital.
std::string capitalised(std::string text);

/// "62%". Never rounds the possible to 0% or the uncertain to 100%.
std::string percent(double probability);

/// The key under a diagram, in lines that fit a terminal.
std::string wrapped_key(const std::set<std::string>& items);

}  // namespace vedette
