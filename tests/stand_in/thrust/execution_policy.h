#pragma once

namespace thrust {

struct DevicePolicy {};
inline constexpr DevicePolicy device;

}  // namespace thrust
