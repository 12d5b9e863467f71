#pragma once

class QProcess;

namespace linefall {

/// Call before the process starts, so that killProcessGroup() can reach whatever it starts in turn.
void giveOwnProcessGroup(QProcess& process);

/// Kills the process and, where the system has process groups, its descendants.
void killProcessGroup(QProcess& process);

} // namespace linefall
