#include "review/call_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/redaction.hpp"
#include "review/privacy.hpp"

namespace readback::review {
namespace {

constexpr std::size_t batch_bytes = limits::mebibyte / 8;

// As PowerShell saves it.
bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::vector<std::string> call_files_in(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const std::string extension = lowercase(entry->path().extension().native());
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if ((extension == ".json" || extension == ".jsonl" || extension == ".ndjson") &&
               !entry->is_directory()) {
      paths.push_back(entry->path());
    }
  }
  if (error) throw BadInput(fmt::format("{}: {}", folder, error.message()));
  if (paths.empty()) throw BadInput(folder + ": has no .json, .jsonl or .ndjson file");
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

std::optional<std::vector<JsonPiece>> CallFiles::next() {
  std::vector<JsonPiece> pieces;
  for (std::size_t bytes = 0; (bytes < batch_bytes || pieces.empty()) && (file_ || !paths_.empty());) {
    try {
      if (!file_) open_next();
      if (file_) read_on(pieces);
    } catch (const BadInput& error) {
      pieces.push_back({.fault = error.what()});
      file_.reset();
    }
    bytes += chunk_.size() + 1;
  }
  return pieces.empty() ? std::nullopt : std::optional(std::move(pieces));
}

void CallFiles::open_next() {
  const std::string path = std::move(paths_.front());
  paths_.pop_front();
  if (std::error_code unreadable; std::filesystem::is_directory(path, unreadable)) {
    std::vector<std::string> inside = call_files_in(path);
    paths_.insert(paths_.begin(), std::move_iterator(inside.begin()), std::move_iterator(inside.end()));
    return;
  }
  cutter_.emplace(file_.emplace(path).name());
  at_start_ = true;
}

void CallFiles::read_on(std::vector<JsonPiece>& pieces) {
  chunk_.clear();
  const bool has_more = file_->read_into(chunk_, at_start_ ? batch_bytes / 16 : batch_bytes);
  if (std::exchange(at_start_, false) && is_utf16(chunk_)) {
    while (file_->read_into(chunk_, batch_bytes)) {
      if (chunk_.size() > limits::table_bytes)
        throw BadInput(file_->name() + ": is too large for UTF-16; save it as UTF-8");
    }
    chunk_ = spreadsheet_text(chunk_);
  }
  cutter_->feed(chunk_, pieces);
  if (has_more) return;
  cutter_->finish(pieces);
  file_.reset();
}

std::vector<JsonPiece> pieces_of(std::string_view bytes, const std::string& name) {
  std::vector<JsonPiece> pieces;
  JsonCutter cutter(name);
  cutter.feed(is_utf16(bytes) ? spreadsheet_text(bytes) : bytes, pieces);
  cutter.finish(pieces);
  return pieces;
}

Reviewed review_piece(const JsonPiece& piece, CallReader& reader, const Rules& rules, const Judge& judge) {
  CallReader::Found found = reader.read(piece);
  Reviewed reviewed{.problems = std::move(found.problems)};
  for (CallRecord& call : found.calls) {
    try {
      reviewed.reviews.push_back(review_call(std::move(call), rules, judge));
    } catch (const BadInput& error) {
      reviewed.problems.push_back(fmt::format("{}:{}: {}", piece.file, piece.line, error.what()));
    }
  }
  // The file's name stays whole, so that it can be found.
  for (std::string& problem : reviewed.problems) {
    const std::size_t cause = std::min(problem.find(": ", piece.file.size()), problem.size());
    problem = redacted_id(problem.substr(0, cause)) + one_line(redact(problem.substr(cause)), 400);
  }
  return reviewed;
}

}  // namespace readback::review
