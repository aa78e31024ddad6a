#include "app/service/console.hpp"

#include <filesystem>
#include <map>

#include "api/messages.hpp"
#include "base/embedded.hpp"
#include "base/environment.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "net/url.hpp"

namespace readback {

std::span<const EmbeddedFile> console_files();

namespace {

std::string content_type_of(const std::filesystem::path& name) {
  static const std::map<std::string, const char*> types{{".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript"},
                                                        {".css", "text/css"},
                                                        {".svg", "image/svg+xml"},
                                                        {".png", "image/png"},
                                                        {".woff2", "font/woff2"},
                                                        {".json", "application/json"}};
  const auto found = types.find(name.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

}  // namespace

std::optional<std::string> console_file(const std::string& name) {
  if (const auto folder = environment("READBACK_CONSOLE_DIR")) {
    const std::string path = *folder + "/" + name;
    const bool exists = name.find("..") == std::string::npos && std::filesystem::is_regular_file(path);
    return exists ? std::optional(read_file(path, 16 * limits::mebibyte)) : std::nullopt;
  }
  const auto found = find_embedded(console_files(), name);
  return found ? std::optional<std::string>(*found) : std::nullopt;
}

HttpResponse console_page(const HttpRequest& request) {
  std::string name(path_of(request.url).substr(1));
  const bool is_asset = name.starts_with("assets/");
  const bool exists = name != "replay.html" && console_file(name);
  if (is_asset && !exists) return error_reply(404, "There is no such file.");
  if (!exists) name = "index.html";

  HttpResponse response{
      .headers = {{"content-type", content_type_of(name)},
                  // An asset's name changes with its content.
                  {"cache-control", is_asset ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"vary", "accept-encoding"},
                  {"referrer-policy", "no-referrer"},
                  {"content-security-policy",
                   "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
                   "font-src 'self' data:; media-src blob:; frame-ancestors 'none'; base-uri 'none'; "
                   "form-action 'self'"}}};
  const bool takes_gzip = header(request.headers, "accept-encoding").find("gzip") != std::string::npos;
  const auto packed = takes_gzip ? console_file(name + ".gz") : std::nullopt;
  if (packed) response.headers["content-encoding"] = "gzip";
  response.body = packed ? *packed : console_file(name).value();
  return response;
}

}  // namespace readback
