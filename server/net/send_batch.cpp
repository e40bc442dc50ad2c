#include "server/net/send_batch.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include <liburing.h>

#include "server/net/log.hpp"

namespace ludus::server {
namespace {

void note_refusal(int error) {
  log::info("io_uring is not available, so crowds get plain sends: " +
            std::generic_category().message(error));
}

}  // namespace

std::unique_ptr<SendBatch> SendBatch::open(std::size_t capacity) {
  auto ring = std::make_unique<io_uring>();
  if (const int error = -io_uring_queue_init(capacity, ring.get(), 0); error != 0) {
    note_refusal(error);
    return nullptr;
  }
  return std::unique_ptr<SendBatch>(new SendBatch(std::move(ring)));
}

SendBatch::SendBatch(std::unique_ptr<io_uring> ring) : ring_(std::move(ring)) {}

SendBatch::~SendBatch() {
  io_uring_queue_exit(ring_.get());
}

std::string_view SendBatch::bytes_of(const Send& send) const {
  return std::string_view(bytes_).substr(send.offset, send.size);
}

void SendBatch::add(int socket, std::string_view bytes, std::shared_ptr<Sender> sender) {
  // A crowd mostly gets the same bytes, and one copy of them stays in the cache.
  if (sends_.empty() || bytes_of(sends_.back()) != bytes) {
    bytes_ += bytes;
  }
  sends_.push_back({socket, bytes_.size() - bytes.size(), bytes.size(), std::move(sender)});
}

void SendBatch::submit() {
  if (!sends_.empty() && !is_broken_) {
    run_sends();
  }
  for (const Send& send : sends_) {
    send.sender->on_batch_sent(bytes_of(send).substr(send.taken));
  }
  sends_.clear();
  bytes_.clear();
}

// A send that fails has taken nothing. Its sender tries a plain one, and meets the error there.
void SendBatch::run_sends() {
  for (Send& send : sends_) {
    io_uring_sqe* entry = io_uring_get_sqe(ring_.get());
    io_uring_prep_send(entry, send.socket, &bytes_[send.offset], send.size,
                       MSG_DONTWAIT | MSG_NOSIGNAL);
    io_uring_sqe_set_data(entry, &send);
  }
  const int submitted = io_uring_submit(ring_.get());
  // Entries that are left in the ring point at bytes that will soon be gone.
  is_broken_ = std::cmp_less(submitted, sends_.size());
  if (is_broken_) {
    note_refusal(submitted < 0 ? -submitted : EAGAIN);
  }
  for (int reaped = 0; reaped < submitted;) {
    if (io_uring_cqe* done = nullptr; io_uring_wait_cqe(ring_.get(), &done) == 0) {
      static_cast<Send*>(io_uring_cqe_get_data(done))->taken = std::max(done->res, 0);
      io_uring_cqe_seen(ring_.get(), done);
      ++reaped;
    }
  }
}

}  // namespace ludus::server
