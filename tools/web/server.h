// The page and its requests over HTTP, for this computer alone.
#pragma once

#include <absl/status/status.h>
#include <absl/types/span.h>

#include <functional>

#include "gamestate/core/embedded_file.h"
#include "libai/service/page/storage.h"

namespace vedette {

/// The files of tools/web/page/. They are all that is ever served.
absl::Span<const EmbeddedFile> page_files();

namespace web {

/// Listens on the first of `ports` that is free, where 0 is any, and tells `ready` which it is.
/// Anyone may have the page, but its requests must bring the key. It returns only on an error.
absl::Status serve(page::Storage& storage, const std::string& key, absl::Span<const int> ports,
                   int threads, const std::function<void(int port)>& ready);

}  // namespace web
}  // namespace vedette
