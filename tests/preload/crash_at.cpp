// Preloaded into the program: kills it, as `kill -9` would, at its CRASH_AT-th chance. There is a chance
// before and after each write to the disk and each request to the carrier.
#include <dlfcn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace {

void take_a_chance() {
  static const char* const setting = std::getenv("CRASH_AT");
  static std::atomic<long> left = setting != nullptr ? std::atol(setting) : -1;
  if (--left == 0) std::raise(SIGKILL);
}

template <typename Function, typename... Arguments>
auto between_chances(const char* name, Arguments... arguments) {
  take_a_chance();
  const auto result = reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name))(arguments...);
  take_a_chance();
  return result;
}

}  // namespace

extern "C" {

int fdatasync(int file) { return between_chances<decltype(fdatasync)>("fdatasync", file); }

ssize_t send(int socket, const void* bytes, size_t count, int flags) {
  return between_chances<decltype(send)>("send", socket, bytes, count, flags);
}
}
