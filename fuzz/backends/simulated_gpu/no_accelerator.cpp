// The autograd engine asks the real driver about streams whenever torch has an accelerator. Loaded
// before torch, these definitions take the place of its own, and say that it has none.
#include <cstdint>
#include <optional>

namespace c10 {
enum class DeviceType : int8_t {};
}

namespace at::accelerator {
std::optional<c10::DeviceType> getAccelerator(bool) { return std::nullopt; }
bool isAccelerator(c10::DeviceType) { return false; }
}
