#include "server/store/subscriptions.hpp"

#include "server/store/row_codec.hpp"

namespace ludus::server {

void write_change(Database& database, const SubscriptionSaved& change) {
  write_change(database, SubscriptionDropped{change.device, change.subscription.endpoint});
  database.run(
      "INSERT INTO subscriptions SELECT hash, ?, player, ? FROM credentials WHERE hash = ?",
      change.subscription.endpoint, encode_row(change.subscription), change.device);
}

void write_change(Database& database, const SubscriptionDropped& change) {
  database.run("DELETE FROM subscriptions WHERE device = ? OR endpoint = ?", change.device,
               change.endpoint);
}

std::multimap<std::string, Subscription> read_subscriptions(Database& database,
                                                            const Keys& players) {
  std::multimap<std::string, Subscription> found;
  const Rows rows = database.query_each(
      "SELECT player, subscriptions.record FROM subscriptions JOIN players ON id = player "
      "WHERE banned = 0 AND player IN (?)",
      players);
  while (rows->next()) {
    found.emplace(rows->text(0), decode_row<Subscription>(rows->text(1)));
  }
  return found;
}

}  // namespace ludus::server
