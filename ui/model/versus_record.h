#pragma once

#include "ui/model/history.h"

#include <QCoreApplication>

namespace linefall {

/// The matches that the player has finished against one opponent. Those that were given up count for nobody.
struct VersusRecord {
    int won = 0;
    int lost = 0;

    static VersusRecord against(const Opponent& opponent, const QList<HistoryEntry>& games);

    QString text() const;

    Q_DECLARE_TR_FUNCTIONS(VersusRecord)
};

} // namespace linefall
