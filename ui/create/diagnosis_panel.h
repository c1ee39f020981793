#pragma once

#include "core/setter/diagnosis.h"
#include "ui/card/step_card.h"
#include "ui/common/panel.h"

class QListWidget;

namespace pasapas {

class SolutionPair;

/// What the givens come to: the verdict, two solutions side by side if there are several, and the likely typos.
class DiagnosisPanel final : public Panel {
    Q_OBJECT

public:
    struct Finding {
        Puzzle puzzle;
        Diagnosis diagnosis;
        Grade grade{};
        int rating = 0;
    };

    DiagnosisPanel();

    void display(std::optional<Finding> finding, Notation notation);
    const Highlights& highlights() const { return card_->highlights(); }

signals:
    void pointed(const pasapas::CellSet& cells);
    void mendChosen(const pasapas::Mend& mend);

private:
    void retranslateUi() override;
    void listTypos(bool wanted);

    std::optional<Finding> finding_;
    Notation notation_{};
    StepCard* card_;
    SolutionPair* pair_;
    QLabel* heading_;
    QListWidget* typos_;
};

} // namespace pasapas
