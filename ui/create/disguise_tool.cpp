#include "ui/create/disguise_tool.h"

#include "core/explain/setter_teller.h"
#include "core/formats/puzzle_reader.h"
#include "core/game/sheets.h"
#include "core/setter/canonical.h"
#include "ui/board/board_strip.h"
#include "ui/card/step_card.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace pasapas {

DisguiseTool::DisguiseTool()
    : part_(newList("swapWhat")),
      first_(newList("swapFirst")),
      second_(newList("swapSecond")),
      swap_(newButton("swap")),
      transpose_(newButton("transpose")),
      turn_(newButton("turn")),
      mirror_(newButton("mirror")),
      shuffle_(newButton("shuffle", Look::Primary)),
      canonical_(newButton("canonical")),
      other_(new QLineEdit),
      card_(new StepCard("disguiseCard")),
      pair_(new BoardStrip("disguisePair"))
{
    other_->setObjectName(QStringLiteral("otherPuzzle"));
    other_->setClearButtonEnabled(true);
    card_->footer().addWidget(pair_);
    column().addLayout(newRow({part_, first_, second_, swap_, nullptr}));
    column().addLayout(newRow({transpose_, turn_, mirror_, nullptr}));
    column().addLayout(newRow({shuffle_, canonical_, nullptr}));
    column().addWidget(card_);
    column().addWidget(other_);
    column().addStretch(1);

    connect(part_, &QComboBox::activated, this, &DisguiseTool::listParts);
    connect(first_, &QComboBox::activated, this, &DisguiseTool::listParts);
    connect(swap_, &QToolButton::clicked, this, &DisguiseTool::swapParts);
    connect(transpose_, &QToolButton::clicked, this, [this] {
        Transformation how = Transformation::identity(rules());
        how.transposed = true;
        apply(how);
    });
    connect(turn_, &QToolButton::clicked, this, [this] { apply(Transformation::turn(rules())); });
    connect(mirror_, &QToolButton::clicked, this, [this] { apply(Transformation::mirror(rules())); });
    connect(shuffle_, &QToolButton::clicked, this, [this] {
        Random random(Random::freshSeed());
        apply(Transformation::random(rules(), random));
    });
    connect(canonical_, &QToolButton::clicked, this, [this] {
        apply(canonicalOf(puzzle()) == puzzle() ? Transformation::identity(rules()) : toCanonical(puzzle()));
    });
    connect(other_, &QLineEdit::textChanged, this, &DisguiseTool::render);
}

DisguiseTool::Part DisguiseTool::part() const
{
    return static_cast<Part>(std::max(part_->currentIndex(), 0));
}

int DisguiseTool::thickness() const
{
    return part() == Part::Bands ? bandHeight(rules()) : part() == Part::Stacks ? stackWidth(rules()) : 1;
}

QString DisguiseTool::nameOf(int index) const
{
    const auto line = [this](int at) {
        return part() == Part::Rows || part() == Part::Bands ? Names::row(at, notation()) : QString::number(at + 1);
    };
    const int lines = thickness();
    return lines == 1 ? line(index) : line(index * lines) + u'–' + line(index * lines + lines - 1);
}

/// A line is offered only the others of its band or stack: any other swap would break the boxes.
void DisguiseTool::listParts()
{
    const int count = rules().size() / thickness();
    const int together = part() == Part::Rows      ? bandHeight(rules())
                         : part() == Part::Columns ? stackWidth(rules())
                                                   : count;
    const int first = std::clamp(first_->currentIndex(), 0, count - 1);
    const QVariant second = second_->currentData();
    first_->clear();
    second_->clear();
    for (int index = 0; index < count; ++index) {
        first_->addItem(nameOf(index));
        if (index != first && index / together == first / together)
            second_->addItem(nameOf(index), index);
    }
    first_->setCurrentIndex(first);
    second_->setCurrentIndex(std::max(second_->findData(second), 0));
}

void DisguiseTool::swapParts()
{
    Transformation how = Transformation::identity(rules());
    const bool across = part() == Part::Rows || part() == Part::Bands;
    std::vector<int>& order = part() == Part::Digits ? how.digits : across ? how.rows : how.columns;
    const auto cellsOf = [&](int index) {
        return part() == Part::Digits ? puzzle().givens.cellsWith(Digit(index + 1))
                                      : rules().line(across ? HouseKind::Row : HouseKind::Column, index + 1);
    };
    CellSet first;
    CellSet second;
    for (int line = 0; line < thickness(); ++line) {
        const int one = first_->currentIndex() * thickness() + line;
        const int other = second_->currentData().toInt() * thickness() + line;
        std::swap(order[one], order[other]);
        first |= cellsOf(one);
        second |= cellsOf(other);
    }
    apply(how, first, second);
}

void DisguiseTool::apply(const Transformation& how, const CellSet& first, const CellSet& second)
{
    std::vector<Cell> origins;
    for (const Cell cell : rules().cells())
        origins.push_back(how.sourceOf(cell));
    change_ = {puzzle(), how, first, second};
    other_->clear();
    emit edited(how.appliedTo(puzzle()));
    emit moved(origins);
}

bool DisguiseTool::comparable(const Puzzle& puzzle)
{
    // Repeated digits can tie in millions of ways, which would hold up the window.
    return hasCanonicalForm(puzzle) && repeats(*puzzle.rules, puzzle.givens).empty();
}

void DisguiseTool::study()
{
    if (change_ && change_->how.appliedTo(change_->before) != puzzle())
        change_.reset();
}

void DisguiseTool::decorate(Scene& scene) const
{
    if (change_)
        scene.marks.tints = {{change_->second, Role::First}, {change_->first, Role::Second}};
}

Explanation DisguiseTool::compared(std::vector<Scene>& pair) const
{
    const std::vector<Reading> readings = PuzzleReader::readAll(other_->text().toUtf8(), readSavedGame);
    const auto* sheet = readings.empty() ? nullptr : std::get_if<Sheet>(readings.data());
    if (sheet == nullptr)
        return {.title = tr("Not a puzzle yet"),
                .text = Text(readings.empty() ? tr("Paste its cells, with a dot or a 0 for each blank.")
                                              : std::get<ReadError>(readings.front()).message())};
    pair = {Scene(puzzle()), Scene(sheet->puzzle)};
    if (const auto how = comparable(sheet->puzzle) ? transformationBetween(puzzle(), sheet->puzzle) : std::nullopt)
        return {.title = tr("The same puzzle"),
                .titleRole = Role::Placed,
                .text = SetterTeller::of(*how, rules(), notation())};
    return {.title = tr("Different puzzles"),
            .text = Text(tr("No way of moving lines and renaming digits turns one into the other."))};
}

void DisguiseTool::render()
{
    if (!suits(puzzle()))
        return;
    const int chosen = static_cast<int>(part());
    part_->clear();
    part_->addItems({tr("Rows"), tr("Columns"), tr("Bands"), tr("Stacks"), tr("Digits")});
    part_->setCurrentIndex(chosen);
    part_->setAccessibleName(tr("What to swap"));
    first_->setAccessibleName(tr("The first to swap"));
    second_->setAccessibleName(tr("The second to swap"));
    listParts();
    swap_->setText(tr("Swap"));
    transpose_->setText(tr("Transpose"));
    turn_->setText(tr("Turn"));
    mirror_->setText(tr("Mirror"));
    shuffle_->setText(tr("Shuffle"));
    canonical_->setText(tr("Canonical form"));
    canonical_->setToolTip(tr("The first of all its disguises, in the order of a dictionary"));
    other_->setPlaceholderText(tr("Paste another puzzle to see if it is the same"));
    other_->setAccessibleName(other_->placeholderText());
    transpose_->setVisible(canTranspose(rules()));
    turn_->setVisible(canTranspose(rules()));
    canonical_->setVisible(comparable(puzzle()));
    other_->setVisible(comparable(puzzle()));

    std::vector<Scene> pair;
    Explanation told{
        .title = tr("The same puzzle, in disguise"),
        .text = Text(tr("A band is a row of boxes, and a stack is a column of them. Swapping bands, stacks, digits, or "
                        "two lines that cross the same boxes changes how a puzzle looks, but not how it is solved."))};
    if (comparable(puzzle()) && !other_->text().isEmpty()) {
        told = compared(pair);
    } else if (change_) {
        told.text = SetterTeller::of(change_->how, rules(), notation());
        pair = {Scene(change_->before), Scene(puzzle())};
        pair.front().marks.tints = {{change_->first, Role::First}, {change_->second, Role::Second}};
        decorate(pair.back());
    }
    card_->display(told, rules());
    pair_->display(pair.empty() ? std::vector<BoardStrip::Figure>()
                                : std::vector<BoardStrip::Figure>{{pair[0], {}}, {pair[1], {}}});
}

} // namespace pasapas
