#include "assist/payload_sample.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "assist/private_text.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

constexpr std::size_t items_sampled = 5;
constexpr std::size_t members_sampled = 200;
constexpr std::size_t secrets_remembered = 1'000;
constexpr std::size_t shortest_remembered_secret = 4;

bool is_secret_label(const Json& label) {
  return label.is_string() && names_a_secret(label.get_ref<const std::string&>());
}

// Headers and tags also come as ["token", "…"] and as {"name": "token", "value": "…"}.
bool holds_a_secret(const Json& parent, const std::string& key) {
  if (parent.is_array()) return key != "0" && parent.size() == 2 && is_secret_label(parent[0]);
  const std::string name = lowercase(key);
  if (name == "key" && (parent.contains("value") || parent.contains("Value"))) return false;
  if (name != "value" && name != "values") return names_a_secret(key);
  return std::ranges::any_of(
      std::array{"name", "Name", "key", "Key", "title", "label", "field", "header", "type"},
      [&](const char* label) { return is_secret_label(member(parent, label)); });
}

class PayloadSampler {
 public:
  explicit PayloadSampler(const Json& payload) { remember_secrets(payload, false, 0); }

  // A list or an object comes to no more than `room` bytes.
  Json sample(const Json& value, std::size_t room, int depth) const {
    if (value.is_structured())
      return depth < limits::json_depth ? sample_children(value, room, depth) : Json();
    if (const Json inner = json_inside(value); !inner.is_null()) {
      // Escapes may double it.
      return to_line(sample(inner, room / 2, depth + 1));
    }
    if (value.is_string()) return sample_text(value.get<std::string>());
    const auto digits =
        std::ranges::count_if(to_line(value), [](char byte) { return byte >= '0' && byte <= '9'; });
    return digits >= 7 ? "[numeric]" : value;
  }

 private:
  // A secret may turn up again in a message, where nothing marks it as one.
  void remember_secrets(const Json& value, bool secret, int depth) {
    if (depth >= limits::json_depth || secrets_.size() == secrets_remembered) return;
    if (value.is_structured()) {
      for (const auto& child : value.items()) {
        remember_secrets(child.value(), secret || holds_a_secret(value, child.key()), depth + 1);
      }
    } else if (const Json inner = json_inside(value); !inner.is_null()) {
      remember_secrets(inner, secret, depth + 1);
    } else if (secret && (value.is_string() || value.is_number())) {
      std::string text = value.is_string() ? value.get<std::string>() : to_line(value);
      if (text.size() >= shortest_remembered_secret) secrets_.insert(std::move(text));
    }
  }

  std::string sample_text(const std::string& text) const {
    if (parse_time(text)) return text;
    std::size_t first_secret = std::string::npos;
    for (const std::string& secret : secrets_) first_secret = std::min(first_secret, text.find(secret));
    if (first_secret == std::string::npos) return without_private_prose(text);
    // The whole of the word that holds it goes.
    const std::string before = without_private_prose(text.substr(0, text.rfind(' ', first_secret) + 1));
    return before.empty() ? "[secret]" : before + " [secret]";
  }

  Json sample_children(const Json& parent, std::size_t room, int depth) const {
    std::vector<std::pair<std::string, const Json*>> children;
    for (const auto& child : parent.items()) {
      if (children.size() == (parent.is_array() ? items_sampled : members_sampled)) break;
      children.emplace_back(child.key(), &child.value());
    }
    // Plain members go first, so that a large neighbour cannot crowd out a title.
    if (parent.is_object())
      std::ranges::partition(children, [](const auto& child) { return child.second->is_primitive(); });

    Json kept = parent.is_array() ? Json::array() : Json::object();
    std::size_t used = to_line(kept).size();
    for (const auto& [key, value] : children) {
      if (used >= room) break;
      const bool hidden = !value->is_null() && !value->is_boolean() && holds_a_secret(parent, key);
      Json shown = hidden ? "[secret]" : sample(*value, (room - used) * 3 / 4, depth + 1);
      const std::string name = parent.is_array() ? "" : without_private_words(key);
      const std::size_t size = to_line({{name, shown}}).size();
      if (used + size > room) break;
      used += size;
      (parent.is_array() ? kept.emplace_back() : kept[name]) = std::move(shown);
    }
    return kept;
  }

  std::set<std::string> secrets_;
};

}  // namespace

Json json_inside(const Json& value) {
  if (!value.is_string()) return nullptr;
  const std::string_view text = trimmed(value.get_ref<const std::string&>());
  return text.starts_with('{') || text.starts_with('[') ? parse_json_or_null(text) : Json();
}

std::string redacted_sample(const Json& payload) {
  return to_line(PayloadSampler(payload).sample(payload, most_sample_bytes, 0));
}

}  // namespace readback
