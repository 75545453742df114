// snakeg-check. It needs nothing but this folder: g++ -std=c++20 -O2 *.cpp -o snakeg-check
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>

#include "checker.hpp"

namespace {

constexpr const char* kUsage =
    R"(usage: snakeg-check [--json] [-q] [--keep-going] [--memory SIZE] [--timeout SECONDS] [FILE...]
Checks certificates from snakeg prove, by the literal rules. No FILE, or -, is standard input.
The memory is 4G by default. Exit status: 0 all is proved; 1 a file is rejected, empty or
unreadable; 2 a wrong call; 3 undecided, since the prover or this program gave up.
)";

/// A number of at least 0, and for a size one of K, M, G and T after it.
double amount(const std::string& text, const std::string& units) {
  char* rest = nullptr;
  const double number = std::strtod(text.c_str(), &rest);
  const std::size_t unit = *rest == '\0' ? 0 : units.find(*rest++) + 1;
  const double value = std::ldexp(number, 10 * static_cast<int>(unit));
  if (!(value >= 0 && value < 0x1p63) || *rest != '\0' ||
      text.find_first_not_of("0123456789.e-" + units) != std::string::npos || text.empty()) {
    throw std::invalid_argument("'" + text + "' is no amount");
  }
  return value;
}

std::unique_ptr<std::istream> open_file(const std::string& file) {
  if (file == "-") return std::make_unique<std::istream>(std::cin.rdbuf());
  auto input = std::make_unique<std::ifstream>(file, std::ios::binary);
  if (!*input) throw std::runtime_error(file + ": cannot open: " + std::strerror(errno));
  return input;
}

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  snakeg::verifier::Checker checker{.open = open_file};
  checker.write = [](const std::string& rows) {
    if (!(std::cout << rows << std::flush)) throw std::runtime_error("cannot write the results");
  };
  checker.complain = [](const std::string& text) { std::cerr << "snakeg-check: " << text << '\n'; };
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--help" || word == "-h") return (std::cout << kUsage) ? 0 : 1;
    if (word == "--json") {
      checker.json = true;
    } else if (word == "-q" || word == "--quiet") {
      checker.quiet = true;
    } else if (word == "--keep-going") {
      checker.keep_going = true;
    } else if (word == "--memory" && i + 1 < argc) {
      checker.memory = static_cast<std::uint64_t>(amount(argv[++i], "KMGT"));
    } else if (word == "--timeout" && i + 1 < argc) {
      checker.timeout = amount(argv[++i], "");
    } else if (word.starts_with('-') && word != "-") {
      throw std::invalid_argument("'" + word + "' is no option, or lacks its value");
    } else {
      checker.files.push_back(word);
    }
  }
  return checker.run();
} catch (const std::invalid_argument& error) {
  std::cerr << "snakeg-check: " << error.what() << '\n' << kUsage;
  return 2;
} catch (const std::exception& error) {
  std::cerr << "snakeg-check: undecided: " << error.what() << '\n';
  return 3;
}
