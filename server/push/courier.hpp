#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/net/event_loop.hpp"

namespace ludus::server {

struct Parcel {
  std::string url;
  std::vector<std::string> headers;
  std::string body;
};

struct ParcelReceipt {
  int status = 0;  ///< 0 if there was no answer in time.
  std::chrono::seconds retry_after{};
  std::string trouble;  ///< Why there was none.
};

/// Posts over HTTP with libcurl, on a thread of its own. It follows no redirect and uses no proxy.
class Courier {
 public:
  explicit Courier(EventLoop& loop);
  /// Drops what is under way.
  ~Courier();

  /// `done` runs on the loop, within `limits::push_deadline`.
  void post(Parcel parcel, std::function<void(const ParcelReceipt&)> done);

 private:
  class Thread;
  std::unique_ptr<Thread> thread_;
};

}  // namespace ludus::server
