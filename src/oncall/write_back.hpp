#pragma once

#include "engine/courier.hpp"
#include "oncall/destinations.hpp"
#include "site/site.hpp"

// Tells other systems what happened. The outbox holds only a record's number, and the words are written when
// they are sent.
namespace readback {

// Queues each record that one of `destinations` wants, in its transaction.
void queue_write_back(Casework& casework, Database& database, const Destinations& destinations,
                      const Clock& clock);

// Queues the newest checkpoint for the webhook.
void queue_checkpoint(Casework& casework, Instant now);

// Has `courier` deliver to `destinations`, and to no others.
void deliver_write_back(Courier& courier, Transport& transport, Database& database,
                        const Destinations& destinations, const DescribeItem& describe);

}  // namespace readback
