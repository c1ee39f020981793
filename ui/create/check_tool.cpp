#include "ui/create/check_tool.h"

#include "core/explain/findings.h"
#include "ui/create/conflict_tool.h"

#include <QListWidget>
#include <QTimer>

namespace pasapas {
namespace {

/// Those that agree with the picture come first, and a longer list would squeeze it.
void keepLikeliest(std::vector<TypoFix>& typos, const Grid& seen)
{
    constexpr std::size_t most = 3;
    std::ranges::stable_partition(
        typos, [&seen](const TypoFix& mend) { return !mend.out && mend.in && seen.holds(*mend.in); });
    typos.resize(std::min(typos.size(), most));
}

} // namespace

CheckTool::CheckTool()
    : card_(new StepCard("createCard")),
      conflict_(new ConflictTool),
      pair_(new BoardStrip("solutionPair")),
      afterwards_(newMutedLabel("afterwards")),
      heading_(newMutedLabel("typosHeading")),
      typos_(newListWidget("typos"))
{
    typos_->setMouseTracking(true);
    typos_->viewport()->setCursor(Qt::PointingHandCursor);
    card_->footer().addWidget(pair_);
    addBusyBar([] { return tr("Checking the givens…"); });
    column().addWidget(card_);
    addPart(conflict_);
    column().addWidget(afterwards_);
    column().addWidget(heading_);
    column().addWidget(typos_, 1000);
    column().addStretch(1);

    const auto mendAt = [this](const QModelIndex& index) { return finding_->diagnosis.typos[index.row()]; };
    const auto apply = [this, mendAt](const QModelIndex& index) {
        emit pointed({});
        // The list may be that of the givens as they were a moment ago.
        if (finding_->puzzle == puzzle())
            emit edited(mendAt(index).appliedTo(puzzle()));
    };
    connect(card_, &StepCard::pointed, this, &Tool::pointed);
    connect(typos_, &QListWidget::clicked, this, apply);
    connect(typos_, &QListWidget::activated, this, apply);
    connect(typos_, &QListWidget::entered, this, [this, mendAt](const QModelIndex& index) {
        const TypoFix mend = mendAt(index);
        emit pointed({mend.out.value_or(mend.in.value_or(Candidate())).cell,
                      mend.in.value_or(mend.out.value_or(Candidate())).cell});
    });
}

void CheckTool::setInstructions(const Text& typing, const QString& afterwards)
{
    instructions_ = typing;
    afterwards_->setText(afterwards);
}

void CheckTool::study()
{
    // After one digit the verdict stays for the moment that a check usually takes, so that typing does not flicker.
    const bool edited =
        finding_ && finding_->puzzle.rules == puzzle().rules &&
        (differences(finding_->puzzle.givens, puzzle().givens) | differences(puzzle().givens, finding_->puzzle.givens))
                .size() <= 1;
    if (!edited)
        finding_.reset();
    constexpr int moment = 100;
    QTimer::singleShot(moment, this, [this] {
        if (finding_ && finding_->puzzle != puzzle()) {
            finding_.reset();
            render();
        }
    });
    job().start(
        [givens = puzzle()](const std::stop_token& stop) {
            // A setter will wait longer than a script, and can cancel.
            constexpr int patience = 30;
            Finding finding{givens, diagnose(givens, Budget(Diagnosis::usualWork * patience, stop))};
            if (finding.diagnosis.solutions.unique())
                finding.difficulty = difficultyOf(givens, stop);
            return finding;
        },
        [this](Finding finding) {
            if (seen_)
                keepLikeliest(finding.diagnosis.typos, *seen_);
            finding_ = std::move(finding);
            render();
            emit changed();
        });
}

void CheckTool::decorate(Scene& scene) const
{
    if (shownPart() != nullptr)
        Tool::decorate(scene);
    else if (finding_ && finding_->puzzle == puzzle())
        scene.marks = card_->highlights();
}

void CheckTool::listTypos(bool wanted)
{
    typos_->clear();
    heading_->setVisible(wanted);
    typos_->setVisible(wanted && !finding_->diagnosis.typos.empty());
    if (!wanted)
        return;
    heading_->setText(Findings::typosHeading(finding_->diagnosis));
    typos_->setAccessibleName(heading_->text());
    for (const TypoFix& mend : finding_->diagnosis.typos)
        typos_->addItem(Findings::of(*finding_->puzzle.rules, mend, notation()).plain());
    if (seen_)
        typos_->setFixedHeight(typos_->count() * typos_->sizeHintForRow(0) + 2 * typos_->frameWidth());
}

void CheckTool::render()
{
    Explanation told{.title = tr("Type a puzzle in"), .text = instructions_};
    const Solutions solutions = finding_ ? finding_->diagnosis.solutions : Solutions();
    const bool blank = !finding_ || finding_->puzzle.blank();
    // With so many solutions, the puzzle is not mistyped but unfinished.
    const bool unfinished =
        !finding_ || (blank && solutions.several()) ||
        ((solutions.count == Diagnosis::countLimit || (solutions.several() && finding_->diagnosis.cut)) &&
         finding_->diagnosis.typos.empty());
    if (!unfinished && !(seen_ && solutions.several())) {
        told = Findings::of(finding_->puzzle, finding_->diagnosis, notation());
        if (solutions.unique())
            told.remark = Names::grade(finding_->difficulty.grade, finding_->difficulty.tenths);
    } else if (!blank) {
        told.title = tr("More than one solution");
    }
    std::vector<BoardStrip::Figure> pair;
    if (!unfinished && solutions.several() && !seen_ && !finding_->diagnosis.cut)
        for (const Grid& solution : {solutions.first, finding_->diagnosis.other})
            pair.emplace_back(Scene(finding_->puzzle, solution), QString()).first.pointed =
                Findings::differing(finding_->diagnosis);
    pair_->display(std::move(pair));
    if (!finding_ && job().running() && !puzzle().blank())
        told = {.title = tr("Checking the givens…")};
    card_->display(stopped() ? nothingToStudy() : told, rules());
    afterwards_->setVisible(!unfinished && solutions.unique() && !afterwards_->text().isEmpty());
    // Givens that plainly clash need no search, and a picture leaves no room for one.
    const bool conflicts =
        !unfinished && solutions.none() && !seen_ && finding_->puzzle == puzzle() && !puzzle().start().clashing();
    card_->setVisible(!conflicts);
    conflict_->setVisible(conflicts);
    listTypos(!unfinished && (solutions.none() || solutions.several()) && !showsProof());
}

} // namespace pasapas
