#include "cli/manual.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "system/version.hpp"

namespace snakeg {
namespace {

std::string roff(std::string_view text) {
  const std::map<char, std::string_view> escapes = {
      {'-', "\\-"}, {'\\', "\\e"}, {'\'', "\\(aq"}, {'`', "\\(ga"}};
  std::string escaped = "\\&";
  for (const char c : text) {
    escapes.contains(c) ? escaped += escapes.at(c) : escaped += c;
  }
  return escaped;
}

std::string man_entry(const OptionHelp& option) {
  std::string value = roff(option.value);
  // A long list of choices needs places to break.
  for (std::size_t at = 0; (at = value.find(',', at)) != std::string::npos;)
    value.insert(++at, "\\:");
  return fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}.\n",
                     roff(fmt::format("{}", fmt::join(option.flags, ", "))),
                     option.flags.empty() ? "" : " ", value, roff(option.text));
}

std::string words_of_choice(std::string value) {
  std::ranges::replace(value, ',', ' ');
  return value.substr(1, value.size() - 2);
}

}  // namespace

std::string man_page(const CommandHelp& program) {
  // An option that more than three commands have in the same words is described once.
  std::map<std::string, int> uses;
  for (const CommandHelp& command : program.commands) {
    for (const OptionHelp& option : command.options) ++uses[man_entry(option)];
  }
  std::string shared;
  std::string commands;
  for (const CommandHelp& command : program.commands) {
    commands += fmt::format(".SS {}\n{}.\n", command.name, roff(command.text));
    for (const OptionHelp& option : command.options) {
      const std::string entry = man_entry(option);
      std::string& section = uses[entry] > 3 ? shared : commands;
      if (uses[entry] <= 3 || shared.find(entry) == std::string::npos) section += entry;
    }
    commands += fmt::format(".PP\n.EX\n{}\n.EE\n", roff(command.examples));
  }
  return fmt::format(R"(.TH SNAKEG 1 "" "snakeg {}"
.nh
.ad l
.SH NAME
snakeg \- decide who wins Snake on a graph
.SH SYNOPSIS
.B snakeg
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.SH DESCRIPTION
{}
A graph is winnable if the snake can always grow to cover it.
Graphs are read as graph6, sparse6, edge lists, adjacency lists, matrices, DIMACS, DOT, GraphML or
GML. Results go to standard output, and all else to standard error.
.SH COMMANDS
{}.SH SHARED OPTIONS
The help of a command lists those that it takes. One that it cannot honour is a wrong call.
{}.SH EXIT STATUS
0 done; 1 bad input, a failed write or a rejected certificate; 2 a wrong call; 3 some graph is
undecided within the limits. A limit is never reported as a loss.
.SH SEE ALSO
.BR nauty\-geng (1),
and the pages in share/doc/snakeg.
)",
                     version(), roff(program.text), commands, shared);
}

std::string bash_completion(const CommandHelp& program) {
  std::string names;
  std::string flags;
  std::map<std::string, std::string> choices;
  for (const CommandHelp& command : program.commands) {
    names += command.name + " ";
    std::vector<std::string> all;
    for (const OptionHelp& option : command.options) {
      all.insert(all.end(), option.flags.begin(), option.flags.end());
      if (option.value.starts_with('{'))
        choices[option.flags.back()] = words_of_choice(option.value);
    }
    flags += fmt::format("    {}) words='{}' ;;\n", command.name, fmt::join(all, " "));
  }
  std::string values;
  for (const auto& [flag, words] : choices)
    values += fmt::format("  {}) words='{}' ;;\n", flag, words);
  // Two commands may give one flag different choices.
  std::string exceptions;
  for (const CommandHelp& command : program.commands) {
    for (const OptionHelp& option : command.options) {
      if (!option.value.starts_with('{')) continue;
      const std::string words = words_of_choice(option.value);
      if (words == choices[option.flags.back()]) continue;
      exceptions += fmt::format("  [[ \"${{COMP_WORDS[1]}} $3\" != '{} {}' ]] || words='{}'\n",
                                command.name, option.flags.back(), words);
    }
  }
  return fmt::format(R"sh(# shellcheck shell=bash
_snakeg() {{
  local words=''
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  elif [[ $2 == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  case $3 in
{}  esac
{}  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _snakeg snakeg
)sh",
                     names, flags, values, exceptions);
}

}  // namespace snakeg
