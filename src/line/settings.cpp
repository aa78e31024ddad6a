#include "line/settings.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "people/people.hpp"

namespace readback {
std::span<const EmbeddedFile> line_wording_files();
}

namespace readback::line {
namespace {

Announcement read_announcement(const Setting& table, const std::string& usual) {
  return {usual.empty() ? table["say"].text() : table["say"].text_or(usual),
          table["recording"].given() ? table["recording"].path() : ""};
}

Rule read_rule(const Setting& table, const std::string& id, const std::string& usual_words) {
  Rule rule{.id = id,
            .hears = table["hears"].choice_or(Side::caller),
            .says = read_announcement(table, usual_words)};
  for (const Setting& phrase : table["phrases"].items()) {
    if (rule.phrases.emplace_back(search_key(phrase.text())).empty()) phrase.refuse("has no word");
  }
  return rule;
}

Tenant read_tenant(const Setting& table) {
  Tenant tenant{.id = table["id"].plain_name(),
                .name = one_line(table["name"].text(), 100),
                .locale = read_locale(table["locale"]),
                .instructions = table["instructions"].text_or(""),
                .key_variable = table["key_variable"].text_or(""),
                .archive = table["archive"].given() ? table["archive"].path() : "",
                .most_calls = static_cast<std::size_t>(table["most_calls"].integer_or(20, 1, 10'000)),
                .is_synthetic = table["synthetic"].flag_or(false),
                .fault = table["fault"].choice_or(Fault::none)};
  const Setting usual =
      Setting::parse(line_wording_files().front().text, "wording.toml")[tenant.locale.substr(0, 2)];
  tenant.greeting = replaced(usual["disclosure"].text(), "{name}", tenant.name) + " " +
                    one_line(table["greeting"].text_or(usual["greeting"].text()), 500);
  tenant.apology = read_announcement(table["apology"], usual["apology"].text());
  tenant.rules.push_back(read_rule(table["emergency"], emergency_rule, usual["emergency"].text()));
  if (tenant.rules[0].hears == Side::agent) table["emergency"]["hears"].refuse("must include the caller");
  for (const Setting& rule : table["rules"].items()) {
    const std::string id = rule["id"].plain_name();
    if (std::ranges::count(tenant.rules, id, &Rule::id) > 0) rule["id"].refuse("is taken by another rule");
    if (tenant.rules.emplace_back(read_rule(rule, id, "")).phrases.empty()) rule.refuse("needs phrases");
  }
  if (tenant.fault != Fault::none && !tenant.is_synthetic)
    table["fault"].refuse("is only for a synthetic tenant");
  return tenant;
}

}  // namespace

LineSettings read_line_settings(const Setting& table) {
  LineSettings settings{.model = table["model"].text_or("gemini-3.1-flash-live-preview"),
                        .token_life = 1s * table["token_seconds"].integer_or(60, 1, 600),
                        .longest_call = 1s * table["longest_call_seconds"].integer_or(900, 1, 3'600)};
  for (const Setting& tenant : table["tenants"].items()) {
    Tenant read = read_tenant(tenant);
    for (const Tenant& other : settings.tenants) {
      if (lowercase(other.id) == lowercase(read.id)) tenant["id"].refuse("is taken by another tenant");
      if (!read.archive.empty() && other.archive == read.archive)
        tenant["archive"].refuse("is another tenant's too");
    }
    settings.tenants.push_back(std::move(read));
  }
  return settings;
}

}  // namespace readback::line
