#include "app/door.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.hpp"

namespace readback {

AnsweringLock::AnsweringLock(const std::filesystem::path& directory)
    : file_(::open((directory / "answering.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category(), directory.string());
}

AnsweringLock::~AnsweringLock() { close(file_); }

void AnsweringLock::take() const { flock(file_, LOCK_SH); }

void AnsweringLock::take_if_free(const std::function<void()>& listen) const {
  if (flock(file_, LOCK_EX | LOCK_NB) != 0) return;
  try {
    listen();
  } catch (const BadInput&) {
    flock(file_, LOCK_UN);
    throw;
  }
  take();
}

Door::Door(Routes routes, Front::Options options,
           const std::optional<std::filesystem::path>& shared_directory)
    : routes_(std::move(routes)), options_(std::move(options)) {
  if (shared_directory) lock_.emplace(*shared_directory);
  try {
    open();
  } catch (const BadInput& error) {
    throw BadInput(std::string("--listen: Twilio's webhooks need somewhere to arrive, and no service runs on "
                               "this data directory. ") +
                   error.what());
  }
}

void Door::open() {
  const auto listen = [this] { front_.emplace(routes_, gate_, options_); };
  lock_ ? lock_->take_if_free(listen) : listen();
}

void Door::attend(Database& database) {
  try {
    if (!front_) open();
  } catch (const BadInput&) {
    // Whoever was answering has just ended, and their port will be free in a moment.
    return;
  }
  if (!front_) return;
  for (PendingCommit& pending : front_->take_commits()) commit_alone(database, pending);
}

}  // namespace readback
