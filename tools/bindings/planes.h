// A scene as planes of numbers, for a learner of one's own. docs/python.md lists them.
#pragma once

#include <nanobind/ndarray.h>

#include "tools/bindings/translation.h"

namespace vedette::python {

std::vector<std::string> plane_names(const Battlefield& field);
nb::ndarray<nb::numpy, float, nb::ndim<3>> planes_of(const Battlefield& field);

}  // namespace vedette::python
