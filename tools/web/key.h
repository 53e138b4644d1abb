// The key without which the server does nothing, so that it obeys only the user who started it.
#pragma once

#include <absl/status/statusor.h>

#include <filesystem>
#include <string>

namespace vedette::web {

/// The one that this user keeps in that folder. A new one is made if there is none, or if others
/// could have read or written it.
absl::StatusOr<std::string> key_kept_in(const std::filesystem::path& folder);

/// Writes a page there that leads to the address, and gives its path. A browser is started on that,
/// since every user can read a command line.
absl::StatusOr<std::string> signpost_in(const std::filesystem::path& folder,
                                        const std::string& address);

/// It takes as long wherever they differ.
bool is_same_key(std::string_view given, std::string_view key);

}  // namespace vedette::web
