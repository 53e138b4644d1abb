#pragma once

#include <absl/types/span.h>

#include "gamestate/core/embedded_file.h"

namespace vedette {

/// The files of weights/, compiled in and named after their rule sets.
absl::Span<const EmbeddedFile> shipped_weights();

}  // namespace vedette
