#include "server/push/courier.hpp"

#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include <curl/curl.h>

#include "protocol/limits.hpp"

namespace ludus::server {

using CurlNumber = decltype(0L);

struct Errand {
  Parcel parcel;
  std::function<void(const ParcelReceipt&)> done;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle{nullptr, curl_easy_cleanup};
};

namespace {

CURLM* new_multi() {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  CURLM* multi = curl_multi_init();
  curl_multi_setopt(multi, CURLMOPT_MAX_HOST_CONNECTIONS,
                    CurlNumber{limits::connections_per_push_service});
  return multi;
}

std::size_t discard(char* /*bytes*/, std::size_t size, std::size_t count, void* /*context*/) {
  return size * count;
}

CURL* prepare(Errand& errand) {
  const Parcel& parcel = errand.parcel;
  for (const std::string& header : parcel.headers) {
    errand.headers.reset(curl_slist_append(errand.headers.release(), header.c_str()));
  }
  errand.handle.reset(curl_easy_init());
  CURL* handle = errand.handle.get();
  curl_easy_setopt(handle, CURLOPT_URL, parcel.url.c_str());
  curl_easy_setopt(handle, CURLOPT_PROXY, "");
  curl_easy_setopt(handle, CURLOPT_HTTPHEADER, errand.headers.get());
  curl_easy_setopt(handle, CURLOPT_POSTFIELDS, parcel.body.data());
  curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE, static_cast<CurlNumber>(parcel.body.size()));
  curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, discard);
  curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, CurlNumber{limits::push_deadline.count()});
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, CurlNumber{1});
  return handle;
}

}  // namespace

class Courier::Thread {
 public:
  explicit Thread(EventLoop& loop)
      : loop_(loop), thread_([this](const std::stop_token& stop) { run(stop); }) {}

  void add(std::unique_ptr<Errand> errand) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(errand));
    curl_multi_wakeup(multi_.get());
  }

 private:
  void run(const std::stop_token& stop) {
    constexpr int longest_wait_ms = 60'000;
    const std::stop_callback wake(stop, [this] { curl_multi_wakeup(multi_.get()); });
    while (!stop.stop_requested()) {
      begin_waiting_ones();
      int count = 0;
      curl_multi_perform(multi_.get(), &count);
      while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &count)) {
        finish(message->easy_handle, message->data.result);
      }
      curl_multi_poll(multi_.get(), nullptr, 0, longest_wait_ms, nullptr);
    }
    for (const auto& [handle, errand] : under_way_) {
      curl_multi_remove_handle(multi_.get(), handle);
    }
  }

  void begin_waiting_ones() {
    const std::scoped_lock lock(mutex_);
    for (std::unique_ptr<Errand>& errand : std::exchange(waiting_, {})) {
      CURL* handle = prepare(*errand);
      curl_multi_add_handle(multi_.get(), handle);
      under_way_[handle] = std::move(errand);
    }
  }

  void finish(CURL* handle, CURLcode result) {
    CurlNumber status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle, CURLINFO_RETRY_AFTER, &retry_after);
    curl_multi_remove_handle(multi_.get(), handle);
    const ParcelReceipt receipt{static_cast<int>(status), std::chrono::seconds(retry_after),
                                curl_easy_strerror(result)};
    loop_.post(
        [done = std::move(under_way_.extract(handle).mapped()->done), receipt] { done(receipt); });
  }

  EventLoop& loop_;
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{new_multi(), curl_multi_cleanup};
  std::mutex mutex_;
  std::vector<std::unique_ptr<Errand>> waiting_;
  std::map<CURL*, std::unique_ptr<Errand>> under_way_;
  std::jthread thread_;  // Last, so that it is joined before the rest goes.
};

Courier::Courier(EventLoop& loop) : thread_(std::make_unique<Thread>(loop)) {}

Courier::~Courier() = default;

void Courier::post(Parcel parcel, std::function<void(const ParcelReceipt&)> done) {
  thread_->add(std::make_unique<Errand>(Errand{std::move(parcel), std::move(done)}));
}

}  // namespace ludus::server
