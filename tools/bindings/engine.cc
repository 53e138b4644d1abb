// The table of requests, with no pipe in between.
#include "libai/service/requests/engine.h"

#include "tools/bindings/background_work.h"

namespace vedette::python {
namespace {

using Fields = nb::typed<nb::dict, nb::str, nb::any>;
using Interim = std::optional<nb::typed<nb::callable, nb::object(Fields)>>;

Fields fields_of(const std::string& line) {
  auto fields = nb::cast<nb::dict>(nb::module_::import_("json").attr("loads")(line));
  fields.attr("pop")("id");
  return nb::borrow<Fields>(fields);
}

Fields ask(Engine& engine, const std::string& op, const Interim& progress,
           const nb::kwargs& fields) {
  nb::dict request;
  request.update(fields);
  request["op"] = op;
  std::optional<nb::object> listener;
  if (progress) {
    request["progress"] = true;
    listener = nb::cpp_function([&](const std::string& line) { (*progress)(fields_of(line)); });
  }
  const auto line = nb::cast<std::string>(nb::module_::import_("json").attr("dumps")(request));
  BackgroundWork background;
  const Engine::Say interim = background.relay<std::string>(listener);
  Fields answer = fields_of(background.run([&]() -> absl::StatusOr<std::string> {
    return engine.answer(line, background.stop(), interim);
  }));
  if (answer.contains("error")) throw Error(nb::cast<std::string>(answer["error"]));
  return answer;
}

void make_engine(Engine* engine, int threads) {
  constexpr int kMostThreads = 256;
  if (threads < 1 || threads > kMostThreads) throw Error("the threads must be from 1 to 256");
  new (engine) Engine(threads);
}

}  // namespace

void add_engine(nb::module_& module) {
  nb::class_<Engine>(module, "Engine", "The engine protocol's requests, in this process.")
      .def("__init__", make_engine, "threads"_a = 1, "Its studies use so many threads.")
      .def("ask", ask, "op"_a, "progress"_a = nb::none(), "fields"_a,
           nb::sig("def ask(self, op: str, progress: collections.abc.Callable[[dict[str, "
                   "typing.Any]], object] | None = None, **fields: typing.Any) -> dict[str, "
                   "typing.Any]"),
           "Sends one request. progress is given any answers that come before the last.");
}

}  // namespace vedette::python
