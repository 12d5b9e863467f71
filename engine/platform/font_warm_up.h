#pragma once

#include <thread>

namespace linefall {

/// Has fontconfig read its configuration and caches on the returned thread, where the system uses it. Qt would do that
/// before its first text; this way it happens while Qt connects to the display.
[[nodiscard]] std::jthread warmUpFonts();

} // namespace linefall
