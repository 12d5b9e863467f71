#pragma once

#include "engine/core/rule_set.h"

#include <QComboBox>

namespace linefall {

/// Chooses a rule set beside a board, from which a click on it does not take the keys.
class RulesBox : public QComboBox {
    Q_OBJECT

public:
    explicit RulesBox(QWidget* parent);

    /// Emits nothing.
    void showRules(const RuleSet& rules);

signals:
    /// The player has picked another rule set, here in its standard form.
    void chosen(const linefall::RuleSet& rules);
};

} // namespace linefall
