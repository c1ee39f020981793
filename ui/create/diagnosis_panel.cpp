#include "ui/create/diagnosis_panel.h"

#include "core/explain/findings.h"
#include "ui/paint/painter.h"

#include <QListWidget>
#include <QPainter>

namespace pasapas {

class SolutionPair : public QWidget {
public:
    SolutionPair()
    {
        setObjectName(QStringLiteral("solutionPair"));
        setFixedHeight(fontMetrics().height() * 11);
    }

    void display(const Puzzle& puzzle, const Diagnosis& diagnosis)
    {
        scenes_ = {Scene(puzzle, diagnosis.solutions.first), Scene(puzzle, diagnosis.other)};
        for (Scene& scene : scenes_)
            scene.pointed = Findings::differing(diagnosis);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const int side = std::min(height(), width() / 2 - 6);
        int left = 0;
        for (const Scene& scene : scenes_) {
            paintBoard(painter, {*scene.rules, QRectF(left, 0, side, side), devicePixelRatioF(), false}, scene,
                       Theme::current());
            left += side + 12;
        }
    }

private:
    std::vector<Scene> scenes_;
};

DiagnosisPanel::DiagnosisPanel()
    : card_(new StepCard("createCard")),
      pair_(new SolutionPair),
      heading_(newMutedLabel("typosHeading")),
      typos_(new QListWidget)
{
    typos_->setObjectName(QStringLiteral("typos"));
    typos_->setFocusPolicy(Qt::TabFocus);
    typos_->setMouseTracking(true);
    typos_->viewport()->setCursor(Qt::PointingHandCursor);
    card_->footer().addWidget(pair_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card_);
    layout->addWidget(heading_);
    layout->addWidget(typos_, 1000);
    layout->addStretch(1);

    const auto mendAt = [this](const QModelIndex& index) { return finding_->diagnosis.typos[index.row()]; };
    const auto apply = [this, mendAt](const QModelIndex& index) {
        emit pointed({});
        emit mendChosen(mendAt(index));
    };
    connect(card_, &StepCard::pointed, this, &DiagnosisPanel::pointed);
    connect(typos_, &QListWidget::clicked, this, apply);
    connect(typos_, &QListWidget::activated, this, apply);
    connect(typos_, &QListWidget::entered, this, [this, mendAt](const QModelIndex& index) {
        const Mend mend = mendAt(index);
        emit pointed({mend.out.value_or(mend.in.value_or(Candidate())).cell,
                      mend.in.value_or(mend.out.value_or(Candidate())).cell});
    });
}

void DiagnosisPanel::display(std::optional<Finding> finding, Notation notation)
{
    finding_ = std::move(finding);
    notation_ = notation;
    retranslateUi();
}

void DiagnosisPanel::listTypos(bool wanted)
{
    typos_->clear();
    heading_->setVisible(wanted);
    typos_->setVisible(wanted && !finding_->diagnosis.typos.empty());
    if (!wanted)
        return;
    heading_->setText(Findings::typosHeading(finding_->diagnosis));
    typos_->setAccessibleName(heading_->text());
    for (const Mend& mend : finding_->diagnosis.typos)
        typos_->addItem(Findings::of(*finding_->puzzle.rules, mend, notation_).plain());
}

void DiagnosisPanel::retranslateUi()
{
    const Text howTo(
        tr("Type the digits row by row: the cursor moves on by itself, and 0 or Space leaves a cell blank."));
    Explanation told{.title = tr("Type a puzzle in"), .text = howTo};
    const Solutions solutions = finding_ ? finding_->diagnosis.solutions : Solutions();
    // With so many solutions, the puzzle is not mistyped but unfinished.
    const bool unfinished =
        !finding_ || (solutions.count == Diagnosis::countLimit && finding_->diagnosis.typos.empty());
    if (!unfinished) {
        told = Findings::of(finding_->puzzle, finding_->diagnosis, notation_);
        if (solutions.unique())
            told.remark = Names::grade(finding_->grade, finding_->rating);
    } else if (finding_ && !finding_->puzzle.givens.filled().empty()) {
        told = {.title = tr("More than one solution"), .text = Text(tr("It needs more givens.")) + howTo};
    }
    pair_->setVisible(!unfinished && solutions.several());
    if (!unfinished && solutions.several())
        pair_->display(finding_->puzzle, finding_->diagnosis);
    card_->display(told, *Rules::classic());
    listTypos(!unfinished && !solutions.unique());
}

} // namespace pasapas
