#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/json.hpp"
#include "net/http.hpp"
#include "store/database.hpp"

namespace readback {

// What a user or a token may do. `alerts` is for senders, and reads nothing.
enum class Scope { alerts, viewer, operate, admin };
constexpr auto names_of(Scope /*tag*/) { return std::array{"alerts", "viewer", "operator", "admin"}; }

constexpr bool permits(Scope held, Scope needed) {
  return needed == Scope::alerts ? held != Scope::viewer : held >= needed;
}

struct Principal {
  std::string name;
  Scope scope = Scope::viewer;
  std::string session;  // The secret in their cookie, if that is how they came.
};

struct ApiCall {
  HttpRequest http;
  std::vector<std::string> parameters;  // The path's {parts}, decoded.
  std::optional<Principal> who;
  Database* database = nullptr;  // For reading. Null on a route that is `quick`.
};

// What is left for the one thread that writes. The reply is sent only after the commit.
struct Commit {
  std::function<HttpResponse()> work;
  // It refuses nothing, so it may share its transaction with everybody else's.
  bool shares_transaction = false;
};

using Answer = std::variant<HttpResponse, Commit>;

// Handlers and commits refuse a request by throwing ApiError, or BadInput for a 400.
struct Route {
  using Handler = std::function<Answer(const ApiCall&)>;

  std::string method;
  std::string path;
  std::optional<Scope> needs;  // Nothing when it is open, or checks a credential of its own.
  Handler handle;
  // It reads no database and takes no cookie, so it runs on the network's thread.
  bool quick = false;
};

using Routes = std::vector<Route>;

// A handler from a function that also takes `context`, which must outlive it.
template <typename Context>
auto with(const Context& context, Answer (*handle)(const Context&, const ApiCall&)) {
  return [&context, handle](const ApiCall& call) { return handle(context, call); };
}

// The route for `call`, whose parameters it fills in. Null when no route has its path.
const Route* find_route(const Routes& routes, ApiCall& call);

}  // namespace readback
