#pragma once

#include "core/board/rules.h"
#include "core/setter/variant.h"
#include "ui/card/step_card.h"

class QGridLayout;

namespace pasapas {

/// What a puzzle's setter wrote, and then the rules that we know. Pointing at one lights its cells.
class RulesCard final : public StepCard {
    Q_OBJECT

public:
    RulesCard();

    /// Whether it would say more than the kind of board does.
    static bool suits(const Plan& plan) { return !Variant::namesAllOf(plan) || !plan.annex.text.empty(); }
    /// The title and the author are somebody's text, never markup. With `guessed`, nothing has confirmed the rules.
    void describe(const RulesPtr& rules, const QString& title, const QString& author, bool guessed = false);
    QSize sizeHint() const override;

private:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fill();

    RulesPtr rules_ = Rules::classic();
    QString title_;
    QString author_;
    bool guessed_ = false;
    QGridLayout* rows_;
    std::map<const QObject*, CellSet> cellsOf_;
};

} // namespace pasapas
