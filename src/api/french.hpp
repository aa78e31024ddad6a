#pragma once

#include <string>
#include <string_view>

#include "net/http.hpp"

namespace readback {

// One of the program's own sentences, or several, in French. It works from the finished English, so that what
// was stored long ago is translated too. Whatever french.toml lacks stays as it is.
std::string in_french(std::string_view english);

// Does so for the fields of a JSON reply that hold such sentences.
void translate_reply(HttpResponse& reply);

}  // namespace readback
