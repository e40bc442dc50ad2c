// Preloaded into a server, this refuses io_uring as Docker's default profile does.

#include <cerrno>

extern "C" int io_uring_queue_init(unsigned /*entries*/, void* /*ring*/, unsigned /*flags*/) {
  return -EPERM;
}
