// Where the build has put things.
#pragma once

#include <string>

namespace vedette::testing {

/// Of a file in tests/data.
std::string data_path(const std::string& name);
std::string program_path();
/// Empty where MPI is not installed.
std::string mpirun_path();

}  // namespace vedette::testing
