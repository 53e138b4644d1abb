#pragma once

#include "libai/service/json_forms.h"
#include "libai/study/balance.h"

namespace vedette {

Json estimate_json(const Estimate& estimate, const char* name = "mean");

/// As `balance --json` prints it.
Json balance_json(const Balance& balance);

}  // namespace vedette
