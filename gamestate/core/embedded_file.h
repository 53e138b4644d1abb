#pragma once

#include <string_view>

namespace vedette {

/// A file that cmake/embed.cmake compiled into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace vedette
