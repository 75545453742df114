#include "census/store/manifest.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "graph/edge_set.hpp"
#include "graph/symmetry.hpp"
#include "snakeg/error.hpp"
#include "system/version.hpp"

namespace snakeg {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "snakeg census";
constexpr std::string_view kHexDigits = "0123456789abcdef";
/// The last line but one. What it holds is the CRC-32 of all text before it.
constexpr std::string_view kChecksumKey = "  \"crc32\": ";

std::string closing_lines(std::string_view text) {
  Checksum checksum;
  checksum.add(text);
  return fmt::format("{}{}\n}}\n", kChecksumKey, checksum.crc32);
}

/// Four units to a digit, the first in its lowest bit.
std::string to_hex(const std::vector<bool>& flags) {
  std::string digits((flags.size() + 3) / 4, 0);
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i]) digits[i / 4] = static_cast<char>(digits[i / 4] | 1 << i % 4);
  }
  for (char& digit : digits) digit = kHexDigits[digit];
  return digits;
}

std::vector<bool> from_hex(const std::string& digits, std::size_t count) {
  std::vector<bool> flags(count, digits == "all");
  if (digits == "all") return flags;
  if (digits.size() != (count + 3) / 4 ||
      digits.find_first_not_of(kHexDigits) != std::string::npos) {
    throw InputError("damaged: the finished units do not fit the plan");
  }
  for (std::size_t i = 0; i < count; ++i)
    flags[i] = (kHexDigits.find(digits[i / 4]) >> i % 4 & 1) != 0;
  return flags;
}

/// nlohmann would convert a fraction, or a number out of range, without a word.
template <class Number>
Number whole_number(const Json& value) {
  if (!value.is_number_unsigned() ||
      value.get<std::uint64_t>() > static_cast<std::uint64_t>(std::numeric_limits<Number>::max())) {
    throw InputError("damaged: a count is not a whole number in range");
  }
  return value.get<Number>();
}

std::uint64_t count_at(const Json& object, std::string_view key) {
  return whole_number<std::uint64_t>(object.at(std::string(key)));
}

std::optional<GraphClass> read_class(const Json& options) {
  if (!options.contains("class")) return std::nullopt;
  const Json& bounds = options.at("class");
  GraphClass within{whole_number<int>(bounds.at("min_degree")),
                    whole_number<int>(bounds.at("max_degree")),
                    whole_number<int>(bounds.at("girth")), bounds.at("bipartite").get<bool>()};
  if (bounds.contains("max_edges")) within.max_edges = whole_number<int>(bounds.at("max_edges"));
  return within;
}

CensusSettings read_settings(const Json& options) {
  const CensusSettings settings{
      whole_number<int>(options.at("n")),   whole_number<int>(options.at("res")),
      whole_number<int>(options.at("mod")), options.at("shortcuts").get<bool>(),
      options.at("audit").get<double>(),    count_at(options, "seed"),
      count_at(options, "memory"),          options.at("timeout").get<double>(),
      options.value("maximal", false),      read_class(options),
      options.value("digests", false)};
  settings.check();
  return settings;
}

Generator read_generator(const Json& units, int version, const CensusSettings& settings) {
  // Earlier versions do not name the generator, but it follows from what they do record.
  if (version < 4) {
    if (units.at("geng") == "none: by ears") return Generator::ears;
    const bool by_invariants =
        settings.digests && settings.scope() == Scope::biconnected_non_hamiltonian;
    return by_invariants ? Generator::invariants : Generator::geng;
  }
  for (const Generator generator : kGenerators) {
    if (units.at("generator") == name(generator)) return generator;
  }
  throw InputError("damaged: its generator is unknown");
}

Plan read_plan(const Json& units, int version, const CensusSettings& settings) {
  Plan plan{.generator = read_generator(units, version, settings),
            .nodes = count_at(units, "nodes"),
            .digest = count_at(units, "digest")};
  if (!can_generate(plan.generator, settings)) {
    throw InputError("damaged: its generator does not fit its options");
  }
  if (plan.generator != Generator::ears) plan.geng_arguments = units.at("geng").get<std::string>();
  if (settings.within) plan.node_order = whole_number<int>(units.at("node_order"));
  if (version < 5) return plan;
  plan.stretches = whole_number<std::uint16_t>(units.at("stretches"));
  if (units.at("sparse_cut").get<bool>()) plan.cut = Cut::sparse;
  return plan;
}

Manifest read(const Json& json, int version) {
  Manifest manifest;
  manifest.program_version = json.at("snakeg").get<std::string>();
  manifest.nauty_version = json.at("nauty").get<std::string>();
  manifest.settings = read_settings(json.at("options"));
  const Json& units = json.at("units");
  manifest.plan = read_plan(units, version, manifest.settings);
  manifest.finished = from_hex(units.at("finished").get<std::string>(),
                               units_of_part(manifest.plan, manifest.settings).size());
  for (const auto& [key, field] : tally_fields(manifest.settings.maximal)) {
    manifest.tally.*field = count_at(json.at("tally"), key);
  }
  for (const List list : lists_of(manifest.settings.maximal)) {
    if (!manifest.settings.digests) break;
    manifest.tally.digest(list) = count_at(json.at("digests"), key_of(list));
  }
  for (const Json& row : json.at("by_edges")) {
    const std::uint64_t edges = count_at(row, "edges");
    if (std::cmp_greater(edges, pair_count(manifest.settings.order))) {
      throw InputError("damaged: too many edges");
    }
    manifest.tally.with_edges(edges) = {count_at(row, "graphs"), count_at(row, "winnable_strong"),
                                        count_at(row, "winnable_weak")};
  }
  const Json& effort = json.at("effort");
  manifest.effort = {effort.at("seconds").get<double>(), effort.at("audit_seconds").get<double>(),
                     count_at(effort, "audited")};
  manifest.complete = json.at("complete").get<bool>();
  if (manifest.complete && manifest.finished_units() != manifest.finished.size()) {
    throw InputError("damaged: it is complete with units unfinished");
  }
  for (const auto& file : json.at("files").items()) {
    manifest.files[file.key()] = {count_at(file.value(), "bytes"),
                                  whole_number<std::uint32_t>(file.value().at("crc32"))};
  }
  return manifest;
}

}  // namespace

void Checksum::add(std::string_view more) {
  if (more.empty()) return;  // zlib takes a null pointer as the call for a fresh sum.
  bytes += more.size();
  crc32 = ::crc32_z(crc32, reinterpret_cast<const Bytef*>(more.data()), more.size());
}

Manifest Manifest::fresh(const CensusSettings& settings, const Plan& plan) {
  Manifest manifest;
  manifest.program_version = version();
  manifest.nauty_version = snakeg::nauty_version();
  manifest.settings = settings;
  manifest.plan = plan;
  manifest.finished.resize(units_of_part(plan, settings).size());
  return manifest;
}

std::size_t Manifest::finished_units() const { return std::ranges::count(finished, true); }

Manifest Manifest::parse(std::string_view text) {
  try {
    const auto shallow = [](int depth, Json::parse_event_t, const Json&) {
      constexpr int kMostDepth = 8;
      return depth <= kMostDepth ? true : throw InputError("damaged: nested too deeply");
    };
    const Json json = Json::parse(text, shallow);
    if (json.at("format") != kFormat) throw InputError("not the manifest of a census");
    const int version = whole_number<int>(json.at("version"));
    if (version < 1 || version > kVersion) {
      throw InputError(fmt::format("format version {}, and this snakeg reads versions 1 to {}",
                                   version, kVersion));
    }
    const std::string_view body = text.substr(0, text.rfind(kChecksumKey));
    if (text.substr(body.size()) != closing_lines(body)) {
      throw InputError("damaged: its checksum does not match");
    }
    return read(json, version);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw InputError(fmt::format("damaged: {}", what.substr(what.find(' ') + 1)));
  } catch (const UsageError& error) {
    throw InputError(fmt::format("damaged: {}", error.what()));
  }
}

std::string Manifest::text() const {
  Json json = {
      {"format", kFormat},
      {"version", kVersion},
      {"snakeg", program_version},
      {"nauty", nauty_version},
      {"complete", complete},
      {"options",
       {{"n", settings.order},
        {"res", settings.residue},
        {"mod", settings.modulus},
        {"shortcuts", settings.shortcuts},
        {"audit", settings.audit},
        {"seed", settings.seed},
        {"memory", settings.memory},
        {"timeout", settings.timeout},
        {"maximal", settings.maximal},
        {"digests", settings.digests}}},
      {"units",
       {{"generator", name(plan.generator)},
        {"geng", plan.geng_arguments},
        {"nodes", plan.nodes},
        {"digest", plan.digest},
        {"sparse_cut", plan.cut == Cut::sparse},
        {"stretches", plan.stretches},
        {"count", finished.size()},
        {"finished", finished_units() == finished.size() ? "all" : to_hex(finished)}}},
      {"effort",
       {{"seconds", effort.seconds},
        {"audit_seconds", effort.audit_seconds},
        {"audited", effort.audited}}},
      {"files", Json::object()},
      {"tally", Json::object()},
      {"by_edges", Json::array()},
  };
  if (settings.digests) {
    for (const List list : lists_of(settings.maximal)) {
      json["digests"][std::string(key_of(list))] = tally.digest(list);
    }
  }
  if (const auto& within = settings.within) {
    json["options"]["class"] = {{"min_degree", within->min_degree},
                                {"max_degree", within->max_degree},
                                {"girth", within->girth},
                                {"bipartite", within->bipartite},
                                {"max_edges", within->max_edges}};
    json["units"]["node_order"] = plan.node_order;
  }
  for (const auto& [file, checksum] : files) {
    json["files"][file] = {{"bytes", checksum.bytes}, {"crc32", checksum.crc32}};
  }
  for (const auto& [key, field] : tally_fields(settings.maximal))
    json["tally"][std::string(key)] = tally.*field;
  for (std::size_t edges = 0; edges < tally.by_edges.size(); ++edges) {
    const EdgeTally& row = tally.by_edges[edges];
    if (row.graphs == 0) continue;
    json["by_edges"].push_back({{"edges", edges},
                                {"graphs", row.graphs},
                                {"winnable_strong", row.winnable_strong},
                                {"winnable_weak", row.winnable_weak}});
  }
  std::string text = json.dump(2);
  text.replace(text.size() - 2, 2, ",\n");
  return text + closing_lines(text);
}

}  // namespace snakeg
