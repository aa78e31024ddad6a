#pragma once

#include <optional>
#include <string>

#include "net/http.hpp"

namespace readback {

// A file of the built console: from the program itself or, while it is being developed, from the folder in
// READBACK_CONSOLE_DIR.
std::optional<std::string> console_file(const std::string& name);

// Any address that is no file gets the console's page, which finds its own way from there.
HttpResponse console_page(const HttpRequest& request);

}  // namespace readback
