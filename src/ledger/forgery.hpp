#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "ledger/signing.hpp"

namespace readback {

// Changes a record and its personal part (null when it has none). Setting the record to null removes it.
using RecordEdit = std::function<void(Json& record, Json& personal)>;

// What somebody with the signing key could do to an exported ledger: edits its records, then makes every
// hash and the signature fit again. It exists to show what verification catches even so.
std::vector<std::string> forge(const std::vector<std::string>& lines, const SigningKey& key,
                               const RecordEdit& edit);

}  // namespace readback
