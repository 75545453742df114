#include "cli/graph_list.hpp"

namespace snakeg {

GraphList read_graph_list(const Command& command, Console& console, std::size_t most,
                          std::string_view too_many) {
  GraphList list;
  const std::vector<std::string> formats = each_graph(
      command.inputs,
      [&](const NamedGraph& named) {
        if (list.graphs.size() == most) throw InputError((named.place + ": ").append(too_many));
        list.graphs.push_back(named);
      },
      [&](const std::string& warning) { console.complain(warning); },
      [&](const std::string& fault) {
        if (!command.keep_going) throw InputError(fault);
        console.complain(fault);
        list.status = Status::failed;
      });
  console.note_input(formats, list.graphs.size() == 1 ? &list.graphs[0].graph : nullptr);
  return list;
}

}  // namespace snakeg
