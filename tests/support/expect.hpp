#pragma once

#include <gmock/gmock.h>

#include <string>

#include "base/error.hpp"
#include "base/text.hpp"
#include "support/stores.hpp"

namespace readback {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// The message with which `action` refuses its input.
template <typename Action>
std::string refusal_of(Action action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace readback
