// The module itself: its errors, its options and its sessions.
#include "python/binding.hpp"
#include "system/quantities.hpp"
#include "system/version.hpp"

namespace snakeg::python {
namespace {

/// PyErr_Format replaces the bytes of a file's name that are not UTF-8.
void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    PyErr_Format(PyExc_ValueError, "%s", error.what());
  } catch (const UsageError& error) {
    PyErr_Format(PyExc_ValueError, "%s", error.what());
  } catch (const SystemError& error) {
    PyErr_Format(PyExc_OSError, "%s", error.what());
  }
}

Request request_of(std::string_view game, std::string_view backend, int threads,
                   const std::optional<std::string>& memory, double timeout, bool shortcuts,
                   bool score, bool minimal, bool canonical, bool invariants) {
  return {{chosen("game", game, {Game::strong, Game::weak}),
           chosen("backend", backend,
                  {Backend::automatic, Backend::cpu, Backend::cuda, Backend::kernels}),
           threads, memory ? parse_bytes(*memory) : 0, timeout, shortcuts, score, minimal},
          canonical,
          invariants};
}

void bind_sessions(nb::module_& module) {
  nb::class_<Request>(module, "Request").def_prop_ro("game", [](const Request& request) {
    return name(request.options.game);
  });
  module.def("request", request_of, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg());
  nb::class_<Session>(module, "Session")
      .def(nb::init<const Request&>(), WithoutGil())
      .def("cancel", &Session::cancel)
      .def("progress", &Session::progress)
      .def("take_warnings", &Session::take_warnings);
}

}  // namespace
}  // namespace snakeg::python

NB_MODULE(_core, module) {
  using namespace snakeg::python;
  // A traceback that lives until the exit is no leak to warn a user of.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate_error);
  const nb::exception<snakeg::DeviceError> device_error(module, "DeviceError", PyExc_RuntimeError);
  device_error.attr("__doc__") = "The GPU that was asked for is missing, or it failed.";
  module.attr("BUILD") = snakeg::version();
  bind_sessions(module);
  bind_graphs(module);
  bind_solving(module);
  bind_evidence(module);
  bind_census(module);
}
