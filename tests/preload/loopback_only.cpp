// Linked into every test, and preloaded into every program that a test starts: reaching beyond loopback,
// even to look a name up, ends the process.
#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <sys/socket.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

[[noreturn]] void stop() {
  std::fputs("a test reached beyond loopback\n", stderr);
  std::abort();
}

void require_loopback(const sockaddr* address) {
  if (address == nullptr) return;
  if (address->sa_family == AF_INET &&
      ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr) >> 24U != IN_LOOPBACKNET) {
    stop();
  }
  if (address->sa_family == AF_INET6 &&
      !IN6_IS_ADDR_LOOPBACK(&reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr)) {
    stop();
  }
}

template <typename Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" {

int connect(int socket, const sockaddr* address, socklen_t size) {
  require_loopback(address);
  return real<decltype(connect)>("connect")(socket, address, size);
}

ssize_t sendto(int socket, const void* bytes, size_t count, int flags, const sockaddr* address,
               socklen_t size) {
  require_loopback(address);
  return real<decltype(sendto)>("sendto")(socket, bytes, count, flags, address, size);
}

int getaddrinfo(const char* host, const char* service, const addrinfo* hints, addrinfo** found) {
  const std::string_view name = host != nullptr ? host : "localhost";
  if (name != "localhost" && name != "127.0.0.1" && name != "::1") stop();
  return real<int(const char*, const char*, const addrinfo*, addrinfo**)>("getaddrinfo")(host, service, hints,
                                                                                         found);
}
}
