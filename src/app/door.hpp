#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "api/front.hpp"
#include "app/listen_address.hpp"

namespace readback {

// Says to other processes on a data directory that this one answers its webhooks, until it ends.
class AnsweringLock {
 public:
  explicit AnsweringLock(const std::filesystem::path& directory);
  ~AnsweringLock();
  AnsweringLock(const AnsweringLock&) = delete;
  AnsweringLock& operator=(const AnsweringLock&) = delete;

  void take() const;
  // Runs `listen` and takes the lock, unless somebody else holds it.
  void take_if_free(const std::function<void()>& listen) const;

 private:
  int file_;
};

// Where Twilio's webhooks reach a command that is no service. A conversation is all in the database, so the
// door stays shut while another process answers for the same data directory.
class Door {
 public:
  // Throws BadInput when it must listen, and cannot. With no `shared_directory` it always listens.
  Door(Routes routes, Front::Options options, const std::optional<std::filesystem::path>& shared_directory);

  // Commits and answers the requests that have come.
  void attend(Database& database);
  std::string url() const { return front_->url(); }

 private:
  void open();

  Routes routes_;
  Front::Options options_;
  Gate gate_{false};
  std::optional<AnsweringLock> lock_;
  std::optional<Front> front_;
};

}  // namespace readback
