#pragma once

#include <QString>

#include <string_view>

namespace linefall {

/// One of the catalog's ids, or another ASCII word of the Qt-free code, as files, preferences and records hold it.
inline QString idText(std::string_view id) { return QString::fromLatin1(id.data(), std::ssize(id)); }

} // namespace linefall
