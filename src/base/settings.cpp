#include "base/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/time.hpp"

namespace readback {

struct Setting::File {
  std::string name;
  toml::table root;
  std::map<const void*, std::set<std::string>> keys_asked_of;
};

namespace {

const toml::node& toml_node(const Setting& setting, const void* node) {
  if (node == nullptr) setting.refuse("is missing");
  return *static_cast<const toml::node*>(node);
}

const toml::table& toml_table(const Setting& setting, const void* node) {
  const toml::table* table = toml_node(setting, node).as_table();
  if (table == nullptr) setting.refuse("must be a table");
  return *table;
}

}  // namespace

Setting Setting::parse(std::string_view text, const std::string& name) {
  Setting root;
  try {
    root.file_ = std::make_shared<File>(File{.name = name, .root = toml::parse(text)});
  } catch (const toml::parse_error& error) {
    const auto& [line, column] = error.source().begin;
    throw BadInput(fmt::format("{}:{}:{}: not valid TOML: {}", name, line, column, error.description()));
  }
  root.node_ = static_cast<const toml::node*>(&root.file_->root);
  return root;
}

Setting Setting::child(const void* node, std::string_view key, std::string path) const {
  Setting setting;
  setting.file_ = file_;
  setting.node_ = node;
  setting.key_ = key;
  setting.path_ = std::move(path);
  setting.line_ = node != nullptr ? toml_node(*this, node).source().begin.line : line_;
  return setting;
}

Setting Setting::operator[](std::string_view key) const {
  if (given()) file_->keys_asked_of[node_].emplace(key);
  const toml::node* node = given() ? toml_table(*this, node_).get(key) : nullptr;
  return child(node, key, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

std::vector<Setting> Setting::members() const {
  std::vector<Setting> found;
  if (!given()) return found;
  for (const auto& member : toml_table(*this, node_)) found.push_back((*this)[member.first.str()]);
  return found;
}

std::vector<Setting> Setting::items() const {
  if (!given()) return {};
  const toml::array* array = toml_node(*this, node_).as_array();
  if (array == nullptr) return {*this};
  std::vector<Setting> found;
  for (const toml::node& node : *array) {
    found.push_back(child(&node, key_, fmt::format("{}[{}]", path_, found.size() + 1)));
  }
  return found;
}

std::string Setting::text() const {
  const auto* value = toml_node(*this, node_).as_string();
  if (value == nullptr) refuse("must be text in quotes");
  const std::string_view content = trimmed(value->get());
  if (content.empty()) refuse("is empty");
  return std::string(content);
}

std::string Setting::text_or(std::string_view fallback) const {
  return given() ? text() : std::string(fallback);
}

std::int64_t Setting::integer(std::int64_t least, std::int64_t most) const {
  const auto* value = toml_node(*this, node_).as_integer();
  if (value == nullptr || value->get() < least || value->get() > most) {
    refuse(fmt::format("must be a whole number from {} to {}, without quotes", least, most));
  }
  return value->get();
}

std::int64_t Setting::integer_or(std::int64_t fallback, std::int64_t least, std::int64_t most) const {
  return given() ? integer(least, most) : fallback;
}

bool Setting::flag_or(bool fallback) const {
  if (!given()) return fallback;
  const auto* value = toml_node(*this, node_).as_boolean();
  if (value == nullptr) refuse("must be true or false, without quotes");
  return value->get();
}

std::string Setting::path() const { return std::filesystem::path(file_->name).parent_path() / text(); }

cctz::time_zone Setting::zone() const {
  const std::string name = text();
  if (const auto found = zone_named(name)) return *found;
  refuse(fmt::format(R"("{}" is not a time zone; use a name such as "Europe/Lisbon")", name));
}

std::string Setting::plain_name() const {
  std::string name = text();
  if (name.size() > 64 ||
      lowercase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
    refuse(R"(may hold only letters, digits, "-" and "_", and at most 64)");
  return name;
}

cctz::civil_second Setting::local_time(const cctz::time_zone& zone) const {
  const toml::node& node = toml_node(*this, node_);
  std::ostringstream written;
  if (node.is_string()) written << text();
  if (const auto* date = node.as_date()) written << date->get();
  if (const auto* date_time = node.as_date_time()) written << date_time->get();
  std::string spelled = written.str();
  std::ranges::replace(spelled, ' ', 'T');

  cctz::time_point<cctz::seconds> instant;
  if (cctz::parse("%E4Y-%m-%dT%H:%M:%E*S%Ez", spelled, zone, &instant)) return cctz::convert(instant, zone);
  for (const char* format : {"%E4Y-%m-%dT%H:%M:%E*S", "%E4Y-%m-%dT%H:%M", "%E4Y-%m-%d"}) {
    if (cctz::parse(format, spelled, cctz::utc_time_zone(), &instant)) {
      return cctz::convert(instant, cctz::utc_time_zone());
    }
  }
  refuse("must be a date and time with the year first, such as 2027-01-04T09:00:00");
}

std::size_t Setting::index_among(std::span<const char* const> names) const {
  const auto found = std::ranges::find(names, lowercase(text()));
  if (found == names.end()) refuse(fmt::format(R"(must be one of "{}")", fmt::join(names, R"(", ")")));
  return static_cast<std::size_t>(found - names.begin());
}

void Setting::refuse(std::string_view cause) const {
  throw BadInput(fmt::format("{}:{}: {}: {}", file_->name, std::max(line_, 1U), path_, cause));
}

void Setting::refuse_unread() const {
  const toml::node& node = toml_node(*this, node_);
  if (node.is_array()) {
    for (const Setting& item : items()) item.refuse_unread();
  } else if (node.is_table()) {
    const std::set<std::string> known = file_->keys_asked_of[node_];
    for (const Setting& member : members()) {
      if (!known.contains(member.key())) {
        member.refuse(fmt::format("is not a setting; those known here are {}", fmt::join(known, ", ")));
      }
      member.refuse_unread();
    }
  }
}

}  // namespace readback
