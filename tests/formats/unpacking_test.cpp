// Compressed input: every byte must belong to a sound member.
#include "formats/graph_stream.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class Unpacking : public ShellTest {
 protected:
  static constexpr const char* kPackers[] = {"gzip", "bzip2", "xz", "zstd"};

  [[nodiscard]] std::string packed(const char* packer, std::string_view text) const {
    return output(packer, text);
  }

  /// The graphs, and "broken" for a fault, of bytes that arrive so many at a time.
  static std::string read(std::string_view bytes, std::size_t at_once = SIZE_MAX) {
    Inputs inputs{.files = {"packed"}};
    inputs.read_bytes = [&](char* into, std::size_t most) {
      const std::size_t got = bytes.copy(into, std::min(most, at_once));
      bytes.remove_prefix(got);
      return got;
    };
    std::string seen;
    try {
      each_graph(inputs, [&](const NamedGraph& named) { seen += named.graph.graph6() + " "; });
    } catch (const InputError& error) {
      seen += std::string_view(error.what()).find(": broken ") != std::string_view::npos
                  ? "broken"
                  : error.what();
    }
    return seen;
  }
};

TEST_F(Unpacking, NoDamageToASecondMemberLosesOrChangesAGraphInSilence) {
  for (const char* packer : kPackers) {
    SCOPED_TRACE(packer);
    const std::string first = packed(packer, "Bw\nCr\n");
    const std::string whole = first + packed(packer, "Dhc\n");
    ASSERT_EQ(read(whole), "Bw Cr Dhc ");
    ASSERT_EQ(read(whole, 1), "Bw Cr Dhc ");
    for (std::size_t place = first.size(); place < whole.size(); ++place) {
      std::string changed = whole;
      changed[place] ^= 0x10;
      // Some bytes, such as gzip's time stamp, say nothing about the text.
      EXPECT_THAT(read(changed), ::testing::AnyOf("Bw Cr broken", "Bw Cr Dhc broken", "Bw Cr Dhc "))
          << place;
      if (place == first.size()) continue;
      EXPECT_THAT(read(whole.substr(0, place)),
                  ::testing::AnyOf("Bw Cr broken", "Bw Cr Dhc broken"))
          << place;
    }
  }
}

TEST_F(Unpacking, NothingButAMemberMayFollowAMember) {
  for (const char* packer : kPackers) {
    SCOPED_TRACE(packer);
    const std::string member = packed(packer, "Bw\n");
    EXPECT_EQ(read((member + packed(packer, "")).append(member)), "Bw Bw ");
    EXPECT_EQ(read(member + "Cr\n"), "Bw broken");
    EXPECT_EQ(read(member + "\n"), "Bw broken");
    EXPECT_EQ(read((member + std::string(64, '\0')).append(member)),
              packer == std::string("xz") ? "Bw Bw " : "Bw broken");
  }
}

TEST_F(Unpacking, FilesAndPipesGiveTheGraphsBeforeTheDamageAndItsLine) {
  must("{ echo Bw | gzip; printf x; echo Cr | gzip | tail -c +2; } > damaged");
  for (const char* command : {"snakeg convert damaged", "cat damaged | snakeg convert"}) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "Bw\n");
    EXPECT_THAT(ran.err, HasSubstr(":2: broken gzip data in member 2"));
  }
}

TEST_F(Unpacking, APipeIsAnsweredMemberByMemberAndNeedsNoOtherProgram) {
  EXPECT_EQ(output(R"(mkfifo in out; program=$(command -v snakeg)
                      PATH= "$program" convert -q < in > out &
                      exec 3> in 4< out
                      for graph in Bw Cr; do
                        echo $graph | gzip >&3; read -r -t 60 answer <&4; echo "$answer"
                      done
                      exec 3>&-; wait $!)"),
            "Bw\nCr\n");
}

}  // namespace
}  // namespace snakeg
