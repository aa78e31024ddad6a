#pragma once

#include "engine/courier.hpp"
#include "switchboard/webhook.hpp"

namespace readback {

// Text messages. They hold no details, and none ever confirms anything.

enum class TextKind { tried, not_recorded, too_late };
constexpr auto names_of(TextKind /*tag*/) { return std::array{"tried", "not_recorded", "too_late"}; }

inline constexpr const char* text_chore = "Twilio (a text message)";
inline constexpr const char* text_record = "text.sent";

// From now on, each record that calls for a text has one sent. `board` must outlive both.
void send_texts(const Board& board, Courier& courier);

HttpResponse take_text(const Board& board, const Webhook& webhook);

}  // namespace readback
