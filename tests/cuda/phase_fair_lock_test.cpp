// The lock that keeps batches and whole-device solves apart on a GPU.
#include "cuda/phase_fair_lock.hpp"

#include <gtest/gtest.h>

#include <shared_mutex>
#include <thread>

namespace snakeg {
namespace {

TEST(GpuLock, ReadersThatWaitGoBeforeTheNextWriter) {
  PhaseFairLock lock;
  for (int round = 0; round < 100; ++round) {
    bool reader_ran = false;
    lock.lock();
    const std::jthread reader([&] {
      const std::shared_lock held(lock);
      reader_ran = true;
    });
    while (!lock.readers_wait()) std::this_thread::yield();
    EXPECT_FALSE(reader_ran);
    lock.unlock();
    const std::lock_guard next_phase(lock);
    EXPECT_TRUE(reader_ran);
  }
}

TEST(GpuLock, ReadersShareItButNoneJoinsOnceAWriterWaits) {
  PhaseFairLock lock;
  bool writer_ran = false;
  lock.lock_shared();
  lock.lock_shared();
  const std::jthread writer([&] {
    const std::lock_guard held(lock);
    writer_ran = true;
  });
  const std::jthread readers([&] {
    for (bool seen = false; !seen; std::this_thread::yield()) {
      const std::shared_lock held(lock);
      seen = writer_ran;
    }
  });
  while (!lock.readers_wait()) std::this_thread::yield();
  lock.unlock_shared();
  EXPECT_FALSE(writer_ran);
  lock.unlock_shared();
}

}  // namespace
}  // namespace snakeg
