// Everything that reads what a user or another program wrote, behind one signature.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette::testing {

struct Reader {
  std::string_view name;
  /// Inputs that it accepts.
  std::vector<std::string> (*samples)();
  /// Whether the input was accepted. It uses whatever it accepts, and throws if that is unsound or
  /// if a refusal is not fit to show.
  bool (*read)(const std::string& input);
};

const std::vector<Reader>& readers();

}  // namespace vedette::testing
