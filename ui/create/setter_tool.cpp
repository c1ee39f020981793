#include "ui/create/setter_tool.h"

#include "core/explain/composer.h"
#include "core/logic/grading.h"
#include "core/setter/pattern.h"
#include "core/setter/true_candidates.h"
#include "ui/create/conflict_tool.h"
#include "ui/create/unneeded_tool.h"

#include <QComboBox>

namespace pasapas {
namespace {

constexpr int fillingSeconds = 8;

} // namespace

SetterTool::SetterTool(const BoardWidget& board)
    : board_(board),
      card_(new StepCard("setterCard")),
      conflict_(new ConflictTool),
      unneeded_(new UnneededTool),
      commands_(new QWidget),
      weigh_(newButton("showUnneeded")),
      grade_(newList("fillGrade")),
      layout_(newList("fillLayout")),
      fill_(newButton("fillGivens")),
      outcome_(new Notice("filled"))
{
    column().setContentsMargins({});
    // First, where nothing that comes and goes can move them.
    column().addWidget(commands_);
    addBusyBar([this] { return filling_ ? tr("Looking for givens…") : tr("Studying the puzzle…"); });
    column().addWidget(card_);
    addPart(conflict_);
    addPart(unneeded_);
    commands_->setLayout(newRow({fill_, grade_, layout_, weigh_, nullptr}));
    commands_->layout()->setContentsMargins({});
    column().addWidget(outcome_);
    connect(fill_, &QToolButton::clicked, this, &SetterTool::fillGivens);
    weigh_->setCheckable(true);
    connect(weigh_, &QToolButton::clicked, this, [this] {
        render();
        emit changed();
    });
    render();
    grade_->setCurrentIndex(static_cast<int>(Grade::Medium));
}

void SetterTool::study()
{
    finding_.reset();
    filling_ = false;
    outcome_->hide();
    emit changed();
    job().start([studied = puzzle()](const std::stop_token& stop) { return findSolutions(studied, countLimit, stop); },
                [this](const Solutions& solutions) {
                    finding_ = {solutions};
                    render();
                    if (!solutions.none())
                        studyFurther();
                });
}

void SetterTool::studyFurther()
{
    job().start(
        [studied = puzzle(), known = *finding_](const std::stop_token& stop) {
            Finding finding = known;
            if (finding.solutions.several()) {
                finding.candidates = trueCandidates(studied, finding.solutions.first, stop);
                return finding;
            }
            Walk walk(properStart(studied), {allTechniques()}, stop);
            for (auto event = walk.next(); event && !finding.guesses;
                 event = finding.guesses ? std::nullopt : walk.next())
                if (const auto technique = techniqueOf(*event))
                    ++finding.path[rankOf(*technique)];
                else
                    finding.guesses = true;
            finding.grade = gradeOf(studied, stop);
            return finding;
        },
        [this](const Finding& finding) {
            finding_ = finding;
            render();
            emit changed();
        });
}

void SetterTool::decorate(Scene& scene) const
{
    Tool::decorate(scene);
    if (finding_ && finding_->candidates)
        for (const Cell cell : rules().cells() - puzzle().givens.filled())
            if (const DigitSet digits = (*finding_->candidates)[cell.index()]; digits != rules().digits())
                scene.notes[cell.index()] = digits;
}

void SetterTool::fillGivens()
{
    const Grade wanted = allGrades[grade_->currentIndex()];
    const bool drawn = layout_->currentIndex() == static_cast<int>(allSymmetries.size());
    if (drawn && board_.selection().size() < 2) {
        outcome_->tell(Notice::Tone::Information,
                       [] { return tr("First hold Ctrl, and click each cell that should have a given."); });
        return;
    }
    using Filled = std::optional<std::pair<Puzzle, Grade>>;
    filling_ = true;
    outcome_->hide();
    job().start(
        [draft = puzzle(), pattern = drawn ? board_.selection() : CellSet(), wanted,
         symmetry = drawn ? Symmetry::None : allSymmetries[layout_->currentIndex()]](const std::stop_token& stop) {
            Random random(Random::freshSeed());
            const Deadline deadline = std::chrono::steady_clock::now() + std::chrono::seconds(fillingSeconds);
            const auto filled = pattern.empty() ? withGivensAdded(draft, {wanted, symmetry}, random, stop, deadline)
                                                : withGivensIn(draft, pattern, wanted, random, stop, deadline);
            return filled ? Filled({*filled, gradeOf(*filled, stop)}) : std::nullopt;
        },
        [this, wanted, drawn](const Filled& filled) {
            filling_ = false;
            if (filled)
                emit edited(filled->first);
            if (filled && filled->second == wanted)
                return;
            outcome_->tell(Notice::Tone::Information, [=] {
                return filled  ? tr("That grade was not reached in %1 s. This is the nearest.").arg(fillingSeconds)
                       : drawn ? tr("No givens in those cells were found, in %1 s, that leave one solution. Try more "
                                    "cells.")
                                     .arg(fillingSeconds)
                               : tr("No givens can mend a puzzle that has no solution.");
            });
        });
}

Explanation SetterTool::told() const
{
    if (stopped())
        return nothingToStudy();
    if (!finding_ || finding_->solutions.none())
        return {.title = title()};
    const Solutions& solutions = finding_->solutions;
    const int count = static_cast<int>(solutions.count);
    if (solutions.several())
        return {.title = solutions.count < countLimit ? tr("%Ln solution(s)", nullptr, count)
                                                      : tr("%L1 solutions or more").arg(count),
                .titleRole = Role::Guess,
                .text = Text(finding_->candidates ? tr("The small digits are those that each cell takes in some "
                                                       "solution. A cell with none can take any.")
                                                  : QString())};
    std::vector<Text> techniques;
    techniques.reserve(finding_->path.size());
    for (const auto& [rank, times] : finding_->path)
        techniques.emplace_back(QStringLiteral("%1 (%L2)").arg(Names::technique(allTechniques()[rank])).arg(times));
    Explanation one{.title = tr("One solution"),
                    .remark = finding_->grade ? Names::grade(*finding_->grade) : QString(),
                    .titleRole = Role::Placed};
    if (!techniques.empty())
        //: {techniques} reads "Basic filler (30) and Pointing (2)".
        one.text = Composer(rules(), notation())
                       .sentence(tr("The steps of its solve: {techniques}. Watch it shows each one."),
                                 {{"techniques", techniques}});
    if (finding_->guesses)
        one.text += Text(tr("Then it needs a guess."));
    return one;
}

void SetterTool::render()
{
    const auto relist = [](QComboBox* list, const QStringList& items) {
        const int chosen = std::max(0, list->currentIndex());
        list->clear();
        list->addItems(items);
        list->setCurrentIndex(chosen);
    };
    QStringList grades;
    for (const Grade grade : allGrades)
        grades << Names::grade(grade);
    relist(grade_, grades);
    relist(layout_, {tr("Anywhere"), tr("Half-turn symmetry"), tr("Mirror symmetry"), tr("Diagonal symmetry"),
                     tr("In the selected cells")});
    grade_->setAccessibleName(tr("Grade"));
    layout_->setAccessibleName(tr("Where the givens go"));
    fill_->setText(tr("Fill in givens"));
    weigh_->setText(tr("Clues not needed"));
    weigh_->setToolTip(tr("Light the rules and givens that the solve can do without."));
    const bool none = finding_ && finding_->solutions.none();
    const bool unique = finding_ && finding_->solutions.unique();
    weigh_->setVisible(unique);
    if (finding_ && !unique)
        weigh_->setChecked(false);
    commands_->setVisible(!none);
    conflict_->setVisible(none);
    unneeded_->setVisible(unique && weigh_->isChecked());
    card_->setVisible(shownPart() == nullptr);
    card_->display(told(), rules());
}

} // namespace pasapas
