#include <arpa/inet.h>

#include <set>
#include <sstream>

#include "base/text.hpp"
#include "support/team.hpp"

namespace readback {
namespace {

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// The C++ files, by their paths below src/.
std::map<std::string, std::string> source_files() {
  std::map<std::string, std::string> files;
  const std::filesystem::path root = READBACK_SOURCE_DIR "/src";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root);
    if (name.ends_with(".cpp") || name.ends_with(".hpp")) files[name] = source_file("src/" + name);
  }
  return files;
}

std::set<std::string> files_that_say(const std::string& words) {
  std::set<std::string> names;
  for (const auto& [name, text] : source_files()) {
    if (lowercase(text).find(words) != std::string::npos) names.insert(name);
  }
  return names;
}

}  // namespace

TEST(Layout, IncludesPointUpTheListOnly) {
  const std::vector<std::string> order = lines_of(source_file("src/folders.txt"));
  const auto rank = [&](const std::string& path) {
    return std::ranges::find(order, path.substr(0, path.find('/')));
  };
  const std::string include = "#include \"";
  for (const auto& [name, text] : source_files()) {
    ASSERT_NE(rank(name), order.end()) << name;
    for (const std::string& line : lines_of(text)) {
      EXPECT_TRUE(!line.starts_with(include) || rank(line.substr(include.size())) <= rank(name))
          << name << ": " << line;
    }
  }
}

TEST(Layout, ReviewCannotReachTheCodeThatDials) {
  // Since includes and links point up the list only.
  const std::vector<std::string> order = lines_of(source_file("src/folders.txt"));
  for (const char* dialling : {"carriers", "engine"}) {
    EXPECT_LT(std::ranges::find(order, "review"), std::ranges::find(order, dialling));
    for (auto folder = order.begin() + 1; *(folder - 1) != "review"; ++folder)
      EXPECT_THAT(source_file("src/" + *folder + "/CMakeLists.txt"), Not(HasSubstr(dialling))) << *folder;
  }
}

TEST(Layout, EachLibraryAndSecretStaysInItsPlace) {
  EXPECT_THAT(files_that_say("<soci/"), testing::Each(StartsWith("store/")));
  EXPECT_THAT(files_that_say("<boost/"), testing::Each(StartsWith("net/")));
  EXPECT_THAT(files_that_say("reveal()"),
              testing::Each(testing::AnyOf("base/phone_number.hpp", "people/contacts.cpp",
                                           StartsWith("carriers/"), StartsWith("sandbox/"))));
  EXPECT_THAT(files_that_say("/v1/calls"), IsEmpty());
}

TEST(Layout, PayloadsAreReadByMappingsAlone) {
  for (const char* vendor : {"alertmanager", "grafana", "opsgenie"})
    EXPECT_THAT(files_that_say(vendor), IsEmpty()) << vendor;
  // PagerDuty's signature, Events API and notes are protocols, and have code of their own.
  EXPECT_THAT(files_that_say("pagerduty"), testing::Each(Not(StartsWith("oncall/alert"))));
  EXPECT_THAT(files_that_say("incident.triggered"), IsEmpty());
}

TEST(LoopbackOnlyDeathTest, ATestThatReachesFurtherFails) {
  // With no socket, nothing can leave the machine even if the guard is broken.
  constexpr int no_socket = -1;
  sockaddr_in address{.sin_family = AF_INET};
  inet_pton(AF_INET, "192.0.2.1", &address.sin_addr);
  EXPECT_DEATH(std::exit(connect(no_socket, reinterpret_cast<sockaddr*>(&address), sizeof address)),
               "beyond loopback");
}

}  // namespace readback
