#include "tests/support/paths.h"

namespace vedette::testing {

std::string data_path(const std::string& name) { return VEDETTE_TEST_DATA "/" + name; }
std::string program_path() { return VEDETTE_PROGRAM; }
std::string mpirun_path() { return VEDETTE_MPIRUN; }

}  // namespace vedette::testing
