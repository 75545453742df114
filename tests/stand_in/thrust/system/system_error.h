#pragma once

#include <stdexcept>

namespace thrust {
inline namespace stand_in {

// NOLINTNEXTLINE(readability-identifier-naming): the name is Thrust's.
struct system_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace stand_in
}  // namespace thrust
