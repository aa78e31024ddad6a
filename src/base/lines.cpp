#include "base/lines.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {

std::size_t LineReader::fill() {
  while (true) {
    const std::size_t searched = pending_.size();
    if (!file_.read_into(pending_, limits::mebibyte / 4)) {
      ended_ = true;
      pending_ += '\n';
    }
    const std::size_t last_end = std::string_view(pending_).substr(searched).rfind('\n');
    if (last_end != std::string_view::npos) return searched + last_end + 1;
    if (pending_.size() > limits::line_bytes) {
      skipping_long_line_ = true;
      pending_.clear();
    }
  }
}

LineBatch LineReader::next() {
  LineBatch batch;
  while (batch.lines.empty() && !ended_) {
    const std::size_t whole = fill();
    batch.bytes.resize(whole + LineBatch::padding);
    std::copy_n(pending_.data(), whole, batch.bytes.data());
    pending_.erase(0, whole);

    std::string_view rest(batch.bytes.data(), whole);
    if (line_number_ == 0) rest = without_byte_order_mark(rest);
    while (!rest.empty()) {
      std::string_view text = take_until(rest, '\n');
      ++line_number_;
      text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
      if (std::exchange(skipping_long_line_, false) || text.size() > limits::line_bytes) {
        batch.lines.push_back({.number = line_number_, .too_long = true});
      } else if (!text.empty()) {
        batch.lines.push_back({.number = line_number_, .text = text});
      }
    }
  }
  return batch;
}

}  // namespace readback
