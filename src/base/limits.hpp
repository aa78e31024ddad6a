#pragma once

#include <cstddef>

// Input past these is refused. docs/limits.md lists them for users.
namespace readback::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t settings_file_bytes = 4 * mebibyte;
inline constexpr std::size_t alert_payload_bytes = 16 * mebibyte;
inline constexpr std::size_t alerts_per_payload = 20'000;
inline constexpr std::size_t http_body_bytes = 4 * mebibyte;
inline constexpr std::size_t http_header_bytes = mebibyte / 32;
inline constexpr std::size_t http_connections = 4'096;
inline constexpr std::size_t http_bytes_arriving = 512 * mebibyte;  // On all of them together.
// For the API, from one address. Alerts and Twilio's webhooks are not counted.
inline constexpr int requests_a_second = 1'000;
inline constexpr int requests_in_a_burst = 10'000;
inline constexpr std::size_t calendar_bytes = 16 * mebibyte;
inline constexpr std::size_t line_bytes = 16 * mebibyte;
inline constexpr std::size_t table_bytes = 64 * mebibyte;
inline constexpr std::size_t workbook_bytes = 512 * mebibyte;  // Unpacked.
inline constexpr std::size_t table_rows = 1'000'000;
inline constexpr std::size_t table_columns = 256;
inline constexpr std::size_t event_bytes = mebibyte / 2;
inline constexpr int waiting_payloads = 2'000'000;
inline constexpr int json_depth = 64;
inline constexpr std::size_t web_socket_message_bytes = 4 * mebibyte;
inline constexpr std::size_t web_socket_backlog_bytes = 8 * mebibyte;
inline constexpr std::size_t audio_file_bytes = 64 * mebibyte;
inline constexpr std::size_t clip_seconds = 120;
inline constexpr std::size_t review_turns = 5'000;
inline constexpr std::size_t review_fields = 1'000;
inline constexpr std::size_t review_speech_bytes = mebibyte;

}  // namespace readback::limits
