#pragma once

#include "ui/model/pad_map.h"

#include <QString>

namespace linefall {

QString padButtonName(PadButton button);

} // namespace linefall
