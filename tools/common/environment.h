#pragma once

#include <unistd.h>

#include <cstdlib>
#include <string>

#ifdef __APPLE__
extern char** environ;
#endif

namespace vedette {

/// Empty if it is not set.
inline std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace vedette
