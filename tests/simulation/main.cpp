// simulate FIRST_SEED [COUNT] [--twice]: one run tells its story. With --twice, each is replayed and must end
// alike.
#include <iostream>

#include "simulation/world.hpp"

int main(int count, char** arguments) {
  using namespace readback;
  const std::vector<std::string> words(arguments + 1, arguments + count);
  const std::uint64_t first = words.empty() ? 1 : std::stoull(words[0]);
  const std::uint64_t runs = words.size() < 2 ? 1 : std::stoull(words[1]);
  // Its crashes are simulated, so no write need wait for a disk.
  if (std::filesystem::is_directory("/dev/shm")) setenv("TMPDIR", "/dev/shm", 1);
  unsetenv("READBACK_DATABASE_URL");
  const ScratchDirectory blank;
  DataDirectory(blank.path(), Mode::sandbox).database().scrub();

  std::size_t failures = 0;
  std::size_t calls = 0;
  for (std::uint64_t seed = first; seed < first + runs && failures < 10; ++seed) {
    try {
      simulation::World world(seed, blank.path(), runs == 1);
      const std::string ending = world.run();
      calls += world.calls_made.size();
      if (words.size() > 2 && simulation::World(seed, blank.path(), false).run() != ending)
        throw simulation::Broken("it ends differently the second time");
    } catch (const std::exception& error) {
      ++failures;
      std::cout << "seed " << seed << ": " << error.what() << '\n' << std::flush;
    }
  }
  std::cout << runs << " runs from seed " << first << ", with " << calls
            << " calls: " << (failures == 0 ? "passed" : "FAILED") << '\n';
  return failures == 0 && (runs == 1 || calls > 0) ? 0 : 1;
}
