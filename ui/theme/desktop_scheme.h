#pragma once

#include <QProcessEnvironment>

namespace linefall {

/// Whether the desktop of a session asks for light windows; false if it gives no hint.
/// Qt 6.4 cannot tell, and asking the desktop's portal would delay the first picture, so this reads its settings files.
bool desktopIsLight(const QProcessEnvironment& environment);

} // namespace linefall
