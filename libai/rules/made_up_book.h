#pragma once

#include <cstdint>
#include <string>

namespace vedette::book {

/// The text of a rule book, to learn from and to test with. Between them these use every key.
std::string made_up_book(std::uint64_t seed);

}  // namespace vedette::book
