#include "gamestate/scenario/files.h"
#include "tools/bindings/shutdown.h"
#include "tools/bindings/translation.h"

NB_MODULE(_vedette, module) {
  using namespace vedette::python;
  const nb::exception<Error> error(module, "Error", PyExc_ValueError);
  error.attr("__doc__") = "Something that was asked cannot be done. The message names the cause.";
  prepare_for_shutdown();
  add_records(module);
  add_position(module);
  add_searches(module);
  add_engine(module);
  module.def("scenarios", vedette::built_in_scenario_names, "The names of the built-in battles.");
}
