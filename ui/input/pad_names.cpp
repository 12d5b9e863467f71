#include "ui/input/pad_names.h"

#include <QCoreApplication>

namespace linefall {
namespace {

class PadNames {
    Q_DECLARE_TR_FUNCTIONS(PadNames)
};

} // namespace

QString padButtonName(PadButton button) {
    switch (button) {
    case PadButton::A: return QStringLiteral("A");
    case PadButton::B: return QStringLiteral("B");
    case PadButton::X: return QStringLiteral("X");
    case PadButton::Y: return QStringLiteral("Y");
    case PadButton::Back: return QStringLiteral("Back");
    case PadButton::Guide: return QStringLiteral("Guide");
    case PadButton::Start: return QStringLiteral("Start");
    case PadButton::LeftBumper: return QStringLiteral("LB");
    case PadButton::RightBumper: return QStringLiteral("RB");
    case PadButton::LeftTrigger: return QStringLiteral("LT");
    case PadButton::RightTrigger: return QStringLiteral("RT");
    case PadButton::Up: return PadNames::tr("D-pad %1").arg(u"↑");
    case PadButton::Down: return PadNames::tr("D-pad %1").arg(u"↓");
    case PadButton::Left: return PadNames::tr("D-pad %1").arg(u"←");
    case PadButton::Right: return PadNames::tr("D-pad %1").arg(u"→");
    case PadButton::LeftStickClick: return PadNames::tr("Left stick %1").arg(u"●");
    case PadButton::LeftStickUp: return PadNames::tr("Left stick %1").arg(u"↑");
    case PadButton::LeftStickDown: return PadNames::tr("Left stick %1").arg(u"↓");
    case PadButton::LeftStickLeft: return PadNames::tr("Left stick %1").arg(u"←");
    case PadButton::LeftStickRight: return PadNames::tr("Left stick %1").arg(u"→");
    case PadButton::RightStickClick: return PadNames::tr("Right stick %1").arg(u"●");
    case PadButton::RightStickUp: return PadNames::tr("Right stick %1").arg(u"↑");
    case PadButton::RightStickDown: return PadNames::tr("Right stick %1").arg(u"↓");
    case PadButton::RightStickLeft: return PadNames::tr("Right stick %1").arg(u"←");
    case PadButton::RightStickRight: return PadNames::tr("Right stick %1").arg(u"→");
    }
    return {};
}

} // namespace linefall
