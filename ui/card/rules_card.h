#pragma once

#include "core/board/rules.h"
#include "core/setter/variant.h"
#include "ui/card/step_card.h"

class QGridLayout;

namespace pasapas {

/// A puzzle's own rules, each with a small picture, and then what its setter wrote.
class RulesCard final : public StepCard {
    Q_OBJECT

public:
    RulesCard();

    /// Whether it would say more than the kind of board does.
    static bool suits(const Plan& plan) { return !Variant::namesAllOf(plan) || !plan.annex.text.empty(); }
    /// The title and the author are somebody's text, never markup.
    void describe(const RulesPtr& rules, const QString& title, const QString& author);
    QSize sizeHint() const override;

private:
    void changeEvent(QEvent* event) override;
    void fill();

    RulesPtr rules_ = Rules::classic();
    QString title_;
    QString author_;
    QGridLayout* rows_;
};

} // namespace pasapas
