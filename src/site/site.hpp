#pragma once

#include <filesystem>
#include <string>

#include "api/gate.hpp"
#include "api/messages.hpp"
#include "engine/casework.hpp"

namespace readback {

// Lets a job add what it knows to an inbox item.
using DescribeItem = std::function<void(Database&, const std::string& case_id, Json& item)>;

// What every job's routes have to work with.
struct Site {
  Mode mode;
  const Clock& clock;
  const People& people;
  Gate& gate;
  // These two belong to the writer: use them only inside a Commit.
  Database& writer;
  Casework& casework;
  DescribeItem describe_item;
};

struct SignInOptions {
  std::string setup_token;  // From the one-time link. Empty when there is none.
  bool secure_cookies = false;
  std::string version;
};

// The routes that belong to no job. `site` must outlive them.
void add_session_routes(Routes& routes, const Site& site, const SignInOptions& options);
void add_admin_routes(Routes& routes, const Site& site);
void add_desk_routes(Routes& routes, const Site& site);
void add_ledger_routes(Routes& routes, const Site& site, const std::filesystem::path& key_path);

// A user from a request's `name` and `password`, which it checks and hashes.
User new_user(const Body& body, Scope role);

// As the API and the commands show them.
Json record_report(const Record& record);
Json person_report(const Person& person, const People& people, Database& database);
Json inbox_report(const InboxItem& item, Database& database, const DescribeItem& describe);

// Lifts a person's opt-outs, on record. Only inside a transaction.
void opt_in(const Person& person, std::string_view by, Database& database, Casework& casework);

}  // namespace readback
