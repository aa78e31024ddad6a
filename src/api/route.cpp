#include "api/route.hpp"

#include "api/messages.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

std::string_view take_segment(std::string_view& path) {
  const std::string_view segment = path.substr(0, path.find('/', 1));
  path.remove_prefix(segment.size());
  return segment;
}

bool path_fits(std::string_view pattern, std::string_view path, std::vector<std::string>& parameters) {
  parameters.clear();
  while (!pattern.empty() && !path.empty()) {
    const std::string_view wanted = take_segment(pattern);
    const std::string_view given = take_segment(path);
    if (wanted.starts_with("/{") && given.size() > 1) {
      parameters.push_back(percent_decode(given.substr(1)));
    } else if (wanted != given) {
      return false;
    }
  }
  return pattern.empty() && path.empty();
}

}  // namespace

const Route* find_route(const Routes& routes, ApiCall& call) {
  bool path_exists = false;
  for (const Route& route : routes) {
    if (!path_fits(route.path, path_of(call.http.url), call.parameters)) continue;
    if (route.method == call.http.method) return &route;
    path_exists = true;
  }
  if (path_exists) throw ApiError(405, "This address does not take that method.");
  return nullptr;
}

}  // namespace readback
