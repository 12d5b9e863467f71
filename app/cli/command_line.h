#pragma once

#include "app/cli/console.h"
#include "app/cli/launch_options.h"

#include <variant>

namespace linefall::cli {

/// Acts on the arguments after the program's name, without a display. A command, --help, --version or a mistake
/// gives the status to exit with; anything else gives the options with which to open the window.
std::variant<Status, LaunchOptions> runCommandLine(const QStringList& arguments, const Console& console);

} // namespace linefall::cli
