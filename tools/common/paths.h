// What a name given for an output stands for.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace vedette {

/// At the end of any symbolic links, even if nothing is there yet.
std::filesystem::path target_of(std::filesystem::path path);

/// `.NAME.ending`, in the folder of the target.
std::filesystem::path hidden_beside(const std::filesystem::path& path, std::string_view ending);

/// 1 for /dev/stdout, and the like: a file that the shell has opened, perhaps to add to it.
std::optional<int> descriptor_named(const std::filesystem::path& path);

/// A device, a pipe or such a descriptor. It is only ever written to, and never replaced.
bool is_stream(const std::filesystem::path& path);

}  // namespace vedette
