#pragma once

#include "app/cli/launch_options.h"

namespace linefall {

/// Opens the window, joins it to storage, and runs until the player quits. Returns the exit status.
int runDesktop(int& argc, char** argv, const LaunchOptions& options);

} // namespace linefall
