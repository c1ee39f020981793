#include "ui/create/sets_tool.h"

#include "core/explain/setter_teller.h"
#include "core/search/solver.h"
#include "ui/board/board_strip.h"
#include "ui/card/step_card.h"

#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace pasapas {

SetsTool::SetsTool()
    : card_(new StepCard("setCard")),
      pair_(new BoardStrip("fillings")),
      count_(newMutedLabel("setCount")),
      size_(newSpinBox("setSize", 4, largestUnavoidableSize)),
      list_(newListWidget("sets"))
{
    size_->setValue(defaultUnavoidableSize);
    size_->setKeyboardTracking(false);
    list_->setUniformItemSizes(true);
    card_->footer().addWidget(pair_);
    QHBoxLayout* heading = newRow({count_, size_});
    heading->setStretch(0, 1);
    addBusyBar([] { return tr("Looking for unavoidable sets…"); });
    column().addWidget(card_);
    column().addLayout(heading);
    column().addWidget(list_, 1000);
    column().addStretch(1);
    connect(card_, &StepCard::pointed, this, &Tool::pointed);
    connect(list_, &QListWidget::currentRowChanged, this, &SetsTool::showChosen);
    connect(size_, &QSpinBox::valueChanged, this, [this] {
        study();
        render();
    });
}

void SetsTool::study()
{
    finding_.reset();

    if (puzzle().blank())
        return;
    job().start(
        [puzzle = puzzle(), size = size_->value()](const std::stop_token& stop) -> std::optional<Finding> {
            const Solutions solutions = findSolutions(puzzle, 1, stop);
            if (solutions.count == 0)
                return std::nullopt;
            const Puzzle solved = puzzle.withGivens(solutions.first);
            const CellSet givens = puzzle.givens.filled();
            Finding finding{solutions.first, findUnavoidable(solved, size, stop)};
            const auto unhit = [&givens](const Unavoidable& set) { return !set.cells.intersects(givens); };
            if (std::ranges::stable_partition(finding.sets, unhit).size() == finding.sets.size())
                if (const auto larger = findUnhit(solved, givens, stop))
                    finding.sets.insert(finding.sets.begin(), *larger);
            return finding;
        },
        [this](std::optional<Finding> finding) {
            finding_ = std::move(finding);
            render();
        });
}

const Unavoidable* SetsTool::chosen() const
{
    const int row = list_->currentRow();
    return finding_ && row >= 0 && row < std::ssize(finding_->sets) ? &finding_->sets[row] : nullptr;
}

void SetsTool::decorate(Scene& scene) const
{
    if (const Unavoidable* set = chosen()) {
        scene.marks = card_->highlights();
        for (const Cell cell : set->cells)
            scene.digits.set(cell, finding_->solution[cell]);
    }
}

void SetsTool::showChosen()
{
    std::vector<BoardStrip::Figure> pair;
    if (const Unavoidable* set = chosen()) {
        card_->display(SetterTeller::of(*set, puzzle(), notation()), rules());
        for (const Grid& filling : {finding_->solution, set->other}) {
            const Puzzle only = givingOnly({puzzle().rules, filling}, set->cells);
            pair.emplace_back(Scene(only), QString()).first.marks.tints = {{set->cells, Role::Guess}};
        }
    } else if (finding_ || job().running()) {
        card_->display({.title = tr("Unavoidable sets"),
                        .text = Text(tr("Some cells of a solution can trade digits and still keep every rule. A puzzle "
                                        "needs a given in each such set."))},
                       rules());
    } else {
        card_->display(nothingToStudy(), rules());
    }
    pair_->display(std::move(pair));
    emit changed();
}

void SetsTool::render()
{
    const QSignalBlocker quiet(list_);
    const int row = std::max(list_->currentRow(), 0);
    list_->clear();
    for (int index = 0; finding_ && index < std::ssize(finding_->sets); ++index)
        list_->addItem(SetterTeller::summaryOf(finding_->sets[index], puzzle(), notation()));
    list_->setCurrentRow(row);
    list_->setVisible(list_->count() > 0);
    list_->setAccessibleName(tr("Unavoidable sets"));
    count_->setText(finding_ ? tr("%Ln set(s) found. The most cells in a set:", nullptr, list_->count())
                             : tr("The most cells in a set:"));
    size_->setAccessibleName(tr("The most cells in a set:"));
    showChosen();
}

} // namespace pasapas
