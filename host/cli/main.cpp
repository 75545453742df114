#include <csignal>
#include <exception>
#include <new>

#include "cli/console.hpp"

namespace {

using snakeg::Status;

Status run(int argc, const char* const* argv, snakeg::Console& console) {
  try {
    const auto command = parse_arguments(argc, argv, console);
    if (!command) return Status::done;
    console.configure(*command);
    const Status status = command->run(console);
    console.conclude({});  // For the commands that have no summary of their own.
    return status;
  } catch (const snakeg::UsageError& error) {
    console.complain(error.what());
    return Status::wrong_call;
  } catch (const std::bad_alloc&) {
    console.complain("the system refused memory; try a smaller --memory or fewer --threads");
  } catch (const std::exception& error) {
    console.complain(error.what());
  }
  return Status::failed;
}

}  // namespace

int main(int argc, char** argv) {
  // A closed pipe ends the program silently, whatever the parent set. A file that reaches its size
  // limit gives a failed write, with a message, like a full disk.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  snakeg::Console console;
  return static_cast<int>(run(argc, argv, console));
}
