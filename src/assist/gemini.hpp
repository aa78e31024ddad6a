#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/settings.hpp"
#include "net/http.hpp"

namespace readback {

struct AssistSettings {
  std::string model = "gemini-3.7-flash";
};

// From the [assist] table.
AssistSettings read_assist_settings(const Setting& table);

struct ModelPrompt {
  std::string instructions;
  std::vector<std::string> turns;  // The user's and the model's by turns, starting with the user's.
  Json answer_schema;
};

// Gemini's generateContent.
class Gemini {
 public:
  // Reads GEMINI_API_KEY and GEMINI_BASE_URL. Throws BadInput when the key is missing or either is unusable.
  Gemini(const AssistSettings& settings, Transport& transport);

  // Throws BadInput when this is the sandbox, and the model is not on this machine.
  void refuse_in_sandbox(bool is_sandbox) const;

  // Waits for the model's answer, trying a few times if the failure may pass. Throws when there is none.
  std::string answer(const ModelPrompt& prompt);

 private:
  HttpResult post(const std::string& body);
  std::string text_of(const HttpResponse& response) const;
  [[noreturn]] void fail(std::string cause) const;

  Transport& transport_;
  std::string key_;
  std::string url_;
};

}  // namespace readback
