// The manifest of a census. Each input also gets a right checksum, to reach the code behind it.
#include "census/store/manifest.hpp"
#include "read_back.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const std::string body = text.substr(0, text.rfind("\n  \"crc32\": ") + 1);
  snakeg::Checksum checksum;
  checksum.add(body);
  for (const auto& one :
       {text, body + "  \"crc32\": " + std::to_string(checksum.crc32) + "\n}\n"}) {
    snakeg::Manifest manifest;
    try {
      manifest = snakeg::Manifest::parse(one);
    } catch (const snakeg::InputError&) {
      continue;
    }
    const snakeg::Manifest again = snakeg::Manifest::parse(manifest.text());
    snakeg::require(again.finished == manifest.finished && again.files == manifest.files);
  }
  return 0;
}
