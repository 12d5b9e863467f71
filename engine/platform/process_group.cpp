#include "engine/platform/process_group.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace linefall {

void giveOwnProcessGroup([[maybe_unused]] QProcess& process) {
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] { setpgid(0, 0); });
#endif
}

void killProcessGroup(QProcess& process) {
#ifdef Q_OS_UNIX
    if (const auto group = static_cast<pid_t>(process.processId()); group > 0)
        killpg(group, SIGKILL);
#endif
    process.kill();
}

} // namespace linefall
