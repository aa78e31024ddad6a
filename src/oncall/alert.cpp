#include "oncall/alert.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/crypto.hpp"
#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> mapping_files();

namespace {

constexpr std::string_view generic_source = "generic";
constexpr std::size_t most_facts = 64;

// Senders put numbers, and worse, where text is due.
std::string as_text(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : to_line(value);
}

std::string digest(std::string_view text) { return text.empty() ? "" : sha256_hex(text).substr(0, 32); }

std::string status_of(const Json& fields) { return lowercase(as_text(member(fields, "status"))); }

std::string firing_of(const Json& fields) {
  const std::string firing = as_text(member(fields, "firing"));
  const auto start = firing.empty() ? std::nullopt : parse_time(firing);
  return start ? format_time(*start) : digest(firing);
}

}  // namespace

std::vector<std::string> built_in_mappings() {
  std::vector<std::string> names{std::string(generic_source)};
  for (const EmbeddedFile& file : mapping_files())
    names.emplace_back(file.name.substr(0, file.name.find('.')));
  return names;
}

std::string built_in_mapping_names() { return fmt::format("{}", fmt::join(built_in_mappings(), ", ")); }

AlertSource::AlertSource(const std::string& mapping) : name_(lowercase(mapping)) {
  if (name_ == generic_source) return;
  if (const auto program = find_embedded(mapping_files(), name_ + ".jq")) {
    mapping_.emplace(*program, name_);
  } else if (std::error_code unreadable; std::filesystem::exists(mapping, unreadable)) {
    name_ = std::filesystem::path(mapping).stem();
    mapping_.emplace(read_file(mapping, limits::settings_file_bytes), mapping);
  } else {
    throw BadInput(fmt::format("{}: no such mapping file; the built-in mappings are {}", mapping,
                               built_in_mapping_names()));
  }
}

AlertSource::AlertSource(std::string name, std::string_view program)
    : name_(std::move(name)), mapping_(std::in_place, program, name_) {}

Alert make_alert(const std::string& source, const Json& fields, const Json& key, const NumberMask& mask) {
  // Masked before it is cut, so that the cut cannot leave most of a number behind.
  const auto shown = [&](const Json& value, std::size_t most) {
    return value.is_null() ? "" : one_line(mask.apply(one_line(as_text(value), most + 32)), most);
  };
  const auto field = [&](std::string_view name, std::size_t most) {
    return shown(member(fields, name), most);
  };
  const std::string group = as_text(member(fields, "group"));
  Alert alert{.group = digest(source + '\n' + (group.empty() ? as_text(key) : group)),
              .firing = firing_of(fields),
              .status = from_name<AlertStatus>(status_of(fields)).value_or(AlertStatus::firing),
              .ladder = field("ladder", 64),
              .script = field("script", 64),
              .text = {.id = shown(key, 200),
                       .title = field("title", 300),
                       .summary = field("summary", 2'000),
                       .severity = field("severity", 40),
                       .service = field("service", 100),
                       .link = field("link", 2'000)}};
  alert.key = digest(alert.group + as_text(key));
  if (alert.text.title.empty()) alert.text.title = one_line(alert.text.summary, 300);
  if (alert.text.title.empty())
    alert.text.title = one_line(fmt::format("An alert from {} with no title", source), 300);
  if (const Json& facts = member(fields, "facts"); facts.is_object()) {
    for (auto fact = facts.begin(); fact != facts.end() && alert.text.facts.size() < most_facts; ++fact) {
      alert.text.facts[shown(fact.key(), 64)] = shown(fact.value(), 300);
    }
  }
  return alert;
}

std::vector<Alert> AlertSource::read_generic(const Json& payload, const std::string& origin,
                                             const NumberMask& mask) const {
  const bool is_list = payload.is_array();
  if (is_list && payload.empty()) throw BadInput(fmt::format("{}: the list holds no alert", origin));
  if (is_list && payload.size() > limits::alerts_per_payload) {
    throw BadInput(fmt::format("{}: more than the limit of {} alerts", origin, limits::alerts_per_payload));
  }
  std::vector<Alert> alerts;
  for (const Json& fields :
       is_list ? std::span(payload.get_ref<const Json::array_t&>()) : std::span(&payload, 1)) {
    for (const char* name : {"id", "title"}) {
      const Json& value = member(fields, name);
      const bool excused = name == std::string_view("title") && status_of(fields) == "resolved";
      if (!excused && (value.is_structured() || as_text(value).empty())) {
        throw BadInput(fmt::format(
            R"({}: {}"{}" is missing or not text. A generic alert is {{"id": "…", "title": "…"}}; other payloads need a mapping)",
            origin, is_list ? fmt::format("alert {}: ", alerts.size() + 1) : "", name));
      }
    }
    alerts.push_back(make_alert(name_, fields, fields["id"], mask));
  }
  return alerts;
}

std::vector<Alert> AlertSource::read(std::string_view sent, const std::string& origin,
                                     const NumberMask& mask) {
  const std::string payload = with_characters_mended(sent);
  const Json parsed = parse_json(payload, origin);
  if (!mapping_) return read_generic(parsed, origin, mask);

  auto [values, failure] = mapping_->run(payload, limits::alerts_per_payload);
  if (values.empty() && failure.empty()) failure = "it yields nothing";
  std::string payload_digest;
  const auto digest_of_payload = [&] {
    return payload_digest.empty() ? payload_digest = digest(to_line(parsed)) : payload_digest;
  };
  std::vector<Alert> alerts;
  for (const Json& fields : values) {
    if (!fields.is_object()) {
      failure = "it yields something that is not an object";
    } else if (status_of(fields) != "ignored") {
      const Json& key = member(fields, "key");
      // With no key, only the very same payload is known to be the same alert.
      alerts.push_back(
          make_alert(name_, fields,
                     as_text(key).empty() ? Json(digest(digest_of_payload() + to_line(fields))) : key, mask));
    }
  }
  if (!failure.empty()) {
    const Json fields{{"title", fmt::format("An alert from {} that could not be read", name_)}};
    Alert& unread = alerts.emplace_back(make_alert(name_, fields, digest_of_payload(), mask));
    unread.warning = fmt::format("The mapping {} failed on {}, which was paged anyway: {}", name_, origin,
                                 mask.apply(one_line(failure, 300)));
    unread.warning = one_line(unread.warning, 1'000);
  }
  return alerts;
}

}  // namespace readback
