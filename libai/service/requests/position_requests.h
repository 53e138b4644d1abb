// The public requests. A question is about the position that it brings as `toml`, or else the one
// that was loaded.
#pragma once

#include "libai/service/requests/request.h"

namespace vedette::service {

Json hello(const Request& request);
Json stop(const Request& request);

// These change the position that is loaded.
Json load(const Request& request);
Json play(const Request& request);
Json roll(const Request& request);
Json undo(const Request& request);

// Questions.
Json position(const Request& request);
Json scene(const Request& request);
Json orders(const Request& request);
Json odds(const Request& request);
Json evaluate(const Request& request);
Json rollout(const Request& request);
Json balance(const Request& request);
Json best(const Request& request);

}  // namespace vedette::service
