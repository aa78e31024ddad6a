#include "review/desk/routes.hpp"

#include <fmt/format.h>

#include "api/messages.hpp"
#include "base/text.hpp"
#include "language/redaction.hpp"
#include "net/url.hpp"
#include "review/call_files.hpp"
#include "review/desk/store.hpp"
#include "review/own_calls.hpp"
#include "review/privacy.hpp"
#include "review/report.hpp"

namespace readback::review {
namespace {

constexpr std::size_t most_listed = 200;

template <NamedEnum Enum>
std::optional<Enum> choice_in_query(const ApiCall& call, const char* name) {
  const std::string text = query_value(call.http.url, name);
  if (!text.empty() && !from_name<Enum>(text)) Body::refuse(name, "is not one of its values");
  return from_name<Enum>(text);
}

Filing filing_in_path(const ApiCall& call) {
  auto filing = ReviewStore(*call.database).find(id_in(call));
  if (!filing) throw unknown_id();
  return *std::move(filing);
}

struct Delivery {
  std::vector<Filing> filings;
  std::vector<std::string> problems;
};

Delivery review_delivery(const ReviewSite& site, const ApiCall& call, std::string_view bytes,
                         const std::string& name, bool only_final) {
  const std::string map = query_value(call.http.url, "map");
  const auto mapping = site.settings.find_mapping(map);
  if (!map.empty() && !mapping) Body::refuse("map", "is not the name of a mapping");
  // Compiling a built-in mapping would cost more than all the rest.
  thread_local CallReader by_shape;
  std::optional<CallReader> mapped;
  CallReader& reader = mapping ? mapped.emplace(mapping) : by_shape;
  Delivery delivery;
  for (const JsonPiece& piece : pieces_of(bytes, name)) {
    Reviewed reviewed = review_piece(piece, reader, site.settings.rules, site.judge);
    for (const Review& review : reviewed.reviews) {
      if (!only_final || review.call.ending != Ending::not_final)
        delivery.filings.push_back(filing_of(review, site.clock.now()));
    }
    if (delivery.problems.size() < most_listed)
      std::ranges::move(reviewed.problems, std::back_inserter(delivery.problems));
  }
  return delivery;
}

Commit keep_and_list(const ReviewSite& site, Delivery delivery) {
  return {[&site, kept = std::move(delivery)] {
    ReviewStore store(site.writer);
    Json items = Json::array();
    int known = 0;
    for (const Filing& filing : kept.filings) {
      const ReviewStore::Filed filed = store.file(filing);
      known += filed.was_known ? 1 : 0;
      if (items.size() < most_listed) items.push_back(store.row(filed.id));
    }
    return json_reply(
        {{"items", items}, {"reviewed", kept.filings.size()}, {"known", known}, {"problems", kept.problems}});
  }};
}

Answer upload(const ReviewSite& site, const ApiCall& call) {
  const std::string name = redacted_id(query_value(call.http.url, "name"));
  return keep_and_list(site,
                       review_delivery(site, call, call.http.body, name.empty() ? "upload" : name, false));
}

Answer fetch(const ReviewSite& site, const ApiCall& call) {
  const std::string id(trimmed(Body(call).text("id")));
  return keep_and_list(site, review_delivery(site, call, site.fetch(id), "CALL-E", false));
}

Answer take_webhook(const ReviewSite& site, const ApiCall& call) {
  // CALL-E and Retell can be given an address, but no header.
  ApiCall sender{.who = call.who ? call.who : site.gate.holder_of(query_value(call.http.url, "token"))};
  Gate::require(sender, Scope::alerts);
  Delivery delivery = review_delivery(site, call, call.http.body, "webhook", true);
  if (!delivery.problems.empty() && delivery.filings.empty()) throw BadInput(delivery.problems.front());
  return Commit{[&site, kept = std::move(delivery)] {
                  for (const Filing& filing : kept.filings) ReviewStore(site.writer).file(filing);
                  return json_reply({{"reviewed", kept.filings.size()}, {"problems", kept.problems}});
                },
                true};
}

Answer list_reviews(const ReviewSite& site, const ApiCall& call) {
  DeskFilter filter{.verdict = choice_in_query<Verdict>(call, "verdict"),
                    .flag = choice_in_query<Flag>(call, "flag"),
                    .source = query_value(call.http.url, "source"),
                    .call = query_value(call.http.url, "call")};
  if (query_value(call.http.url, "disposition") == "none") {
    filter.decision = "";
  } else if (const auto decision = choice_in_query<Verdict>(call, "disposition")) {
    filter.decision = name_of(*decision);
  }
  ListPage page(call, site.mode);
  const ReviewStore store(*call.database);
  const ReviewStore::Listing listing = store.list(filter, page.cursor(), page.fetch());
  for (const ReviewId id : listing.ids) page.add(id, [&] { return store.row(id); });
  return page.reply(listing.total);
}

Answer show_review(const ReviewSite& site, const ApiCall& call) {
  const Filing filing = filing_in_path(call);
  const ReviewStore store(*call.database);
  Json report = store.row(id_in(call));
  const auto own = filing.ledger_seq
                       ? review_own_call(LedgerReader(*call.database).record(*filing.ledger_seq), site.judge)
                       : std::nullopt;
  const Json details = store.details(id_in(call));
  report.update({{"erased", !own && details.is_null()}, {"mode", site.mode}});
  if (details.is_null()) {
    add_findings(own.value_or(Review{}), report);
    add_transcript(own.value_or(Review{}), report);
  } else {
    report.update(details);
  }
  return json_reply(report);
}

Answer show_trends(const ReviewSite& site, const ApiCall& call) {
  Json trends = review_trends(*call.database);
  trends["mode"] = site.mode;
  return json_reply(trends);
}

Answer set_disposition(const ReviewSite& site, const ApiCall& call) {
  const Json verdict = filing_in_path(call).summary["verdict"];
  const Body body(call);
  Json disposition;
  if (!body.has("decision") || body.holds("decision")) {
    const auto decision = body.choice<Verdict>("decision");
    if (decision == Verdict::needs_human) Body::refuse("decision", "is not one of its values");
    disposition = {{"decision", decision},
                   {"by", call.who->name},
                   {"note", one_line(redact(body.text_or_empty("note", 500)), 500)},
                   {"at", format_time(site.clock.now())}};
  }
  return Commit{[&site, id = id_in(call), verdict, disposition, by = call.who->name] {
    ReviewStore store(site.writer);
    store.set_disposition(id, disposition);
    site.ledger.append(fmt::format("review-{}", id), {.type = "review.disposition",
                                                      .data = {{"review", id},
                                                               {"verdict", verdict},
                                                               {"decision", member(disposition, "decision")},
                                                               {"by", by}}});
    return json_reply(store.row(id));
  }};
}

}  // namespace

void add_review_routes(Routes& routes, const ReviewSite& site) {
  const std::string base = "/api/v1/reviews";
  routes.insert(routes.end(),
                {{"GET", base, Scope::viewer, with(site, list_reviews)},
                 {"POST", base, Scope::operate, with(site, upload)},
                 {"POST", base + "/fetch", Scope::operate, with(site, fetch)},
                 {"GET", base + "/trends", Scope::viewer, with(site, show_trends)},
                 {"GET", base + "/{id}", Scope::viewer, with(site, show_review)},
                 {"PUT", base + "/{id}/disposition", Scope::operate, with(site, set_disposition)},
                 {"POST", "/hooks/calls", std::nullopt, with(site, take_webhook)}});
}

}  // namespace readback::review
