#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct io_uring;  // NOLINT(readability-identifier-naming)

namespace ludus::server {

/// Sends to many sockets in one io_uring submission. No send waits for its socket.
class SendBatch {
 public:
  class Sender {
   public:
    /// With whatever the kernel has not taken.
    virtual void on_batch_sent(std::string_view rest) = 0;

   protected:
    ~Sender() = default;
  };

  /// Null where the kernel, or a filter on system calls, refuses io_uring.
  static std::unique_ptr<SendBatch> open(std::size_t capacity);
  ~SendBatch();

  /// Nothing else may be written to the socket until `submit`.
  void add(int socket, std::string_view bytes, std::shared_ptr<Sender> sender);
  void submit();

 private:
  struct Send {
    int socket;
    std::size_t offset;
    std::size_t size;
    std::shared_ptr<Sender> sender;
    std::size_t taken = 0;
  };

  explicit SendBatch(std::unique_ptr<io_uring> ring);
  std::string_view bytes_of(const Send& send) const;
  void run_sends();

  std::unique_ptr<io_uring> ring_;
  bool is_broken_ = false;
  std::vector<Send> sends_;
  std::string bytes_;
};

}  // namespace ludus::server
