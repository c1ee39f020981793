#include "ui/create/rule_editor.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/explain/kinds.h"
#include "core/setter/tracing.h"
#include "ui/card/rich_label.h"
#include "ui/paint/rule_picture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace pasapas {
namespace {

bool liesLike(const Constraint& one, const Constraint& other)
{
    return one.kind == other.kind && one.cells == other.cells;
}

} // namespace

RuleEditor::RuleEditor(BoardWidget& board)
    : board_(board),
      picture_(newLabel("rulePicture", false)),
      kind_(newList("ruleKind")),
      numberLabel_(newLabel("ruleNumberLabel", false)),
      number_(new QLineEdit),
      toggle_(newButton("toggleRule")),
      rule_(new RichLabel("ruleToDraw")),
      problem_(new Notice("ruleProblem"))
{
    number_->setObjectName(QStringLiteral("ruleNumber"));
    number_->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9 ,]{0,40}")), this));
    number_->setMaximumWidth(fontMetrics().height() * 5);
    numberLabel_->setBuddy(number_);
    kind_->setMaxVisibleItems(20);
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kind_->setMinimumContentsLength(16);
    auto* about = new QHBoxLayout;
    about->addWidget(picture_, 0, Qt::AlignTop);
    about->addWidget(rule_, 1);
    QVBoxLayout* layout = makeCard(this);
    layout->addLayout(newRow({kind_, numberLabel_, number_, toggle_, nullptr}));
    layout->addLayout(about);
    layout->addWidget(problem_);

    connect(kind_, &QComboBox::activated, this, &RuleEditor::kindChosen);
    connect(toggle_, &QToolButton::clicked, this, &RuleEditor::draw);
    connect(number_, &QLineEdit::textEdited, this, &RuleEditor::renumber);
    connect(number_, &QLineEdit::returnPressed, &board, qOverload<>(&QWidget::setFocus));
    const auto drawTraced = [this] {
        if (isVisible() && kind().layout != Layout::Board)
            draw();
    };
    connect(&board, &BoardWidget::traced, this, drawTraced);
    connect(&board, &BoardWidget::pressed, this, drawTraced);
    render();
}

const ConstraintKind& RuleEditor::kind() const
{
    return kind_->currentIndex() < 0 ? kinds::thermometer : *kinds::all()[kind_->currentData().toInt()];
}

void RuleEditor::display(const Draft& draft)
{
    const bool otherSize = draft.plan().size != draft_.plan().size;
    draft_ = draft;
    if (last_ && std::ranges::count(draft.plan().constraints(), *last_) == 0)
        last_.reset();
    if (otherSize)
        kindChosen();
    render();
}

void RuleEditor::kindChosen()
{
    last_.reset();
    shape_.clear();
    problem_->hide();
    const auto usual = kind().numbers.usual;
    number_->setText(usual != nullptr ? QString::number(usual(draft_.plan().size)) : QString());
    render();
}

std::vector<int> RuleEditor::numbersFor(const Constraint& constraint) const
{
    const ConstraintKind::Numbers& allowed = constraint.kind->numbers;
    // Where there can be several, and all have one figure, they need nothing between them.
    static const QRegularExpression figure(QStringLiteral("[0-9]"));
    static const QRegularExpression number(QStringLiteral("[0-9]{1,4}"));
    std::vector<int> numbers;
    for (const auto& match :
         (allowed.most > 1 && draft_.plan().size <= 9 ? figure : number).globalMatch(number_->text()))
        if (allowed.most > 0)
            numbers.push_back(match.captured().toInt());
    // Something has to stand there until the number is typed.
    const int count = static_cast<int>(constraint.cells.size());
    if (numbers.empty() && allowed.most > 0)
        numbers = {allowed.usual != nullptr ? allowed.usual(draft_.plan().size)
                   : constraint.kind->layout == Layout::Area || constraint.kind->layout == Layout::Slant
                       ? count * (draft_.plan().size + 1) / 2
                       : allowed.lowest};
    return numbers;
}

bool RuleEditor::commit(const Plan& plan)
{
    const auto flaw = plan.flaw();
    if (flaw && flaw->kind != Flaw::Kind::RegionSize) {
        problem_->tell(Notice::Tone::Problem, [flaw, plan] { return Boards::flaw(*flaw, plan); });
        return false;
    }
    problem_->hide();
    Draft draft = draft_;
    draft.setPlan(plan);
    emit edited(draft);
    return true;
}

void RuleEditor::draw()
{
    std::vector<Cell> cells = board_.trace();
    if (kind().layout == Layout::Twins && !cells.empty()) {
        const bool first = shape_.empty();
        shape_.insert(shape_.end(), cells.begin(), first ? cells.end() : cells.begin() + 1);
        cells = first ? std::vector<Cell>() : std::exchange(shape_, {});
        render();
    }
    Plan plan = draft_.plan();
    std::optional<Constraint> drawn;
    // A total is seldom the same twice, but a kind of dot is.
    if (kind().numbers.usual == nullptr && kind().layout != Layout::Edge && last_)
        number_->clear();
    for (Constraint& constraint : constraintsTraced(kind(), cells, plan)) {
        const std::size_t before = plan.constraints().size();
        plan.removeIf([&constraint](const Constraint& other) { return liesLike(constraint, other); });
        if (plan.constraints().size() < before)
            continue;
        constraint.numbers = numbersFor(constraint);
        plan.add(*(drawn = constraint));
    }
    typing_ = false;
    if (plan != draft_.plan() && commit(plan))
        last_ = drawn;
}

void RuleEditor::type(int figure)
{
    if (kind().numbers.most == 0)
        return;
    number_->setText((std::exchange(typing_, true) ? number_->text().left(16) : QString()) + QString::number(figure));
    renumber();
}

void RuleEditor::renumber()
{
    if (!last_)
        return;
    Constraint changed = *last_;
    changed.numbers = numbersFor(changed);
    Plan plan = draft_.plan();
    plan.removeIf([this](const Constraint& other) { return other == *last_; });
    plan.add(changed);
    if (commit(plan))
        last_ = changed;
}

QString RuleEditor::instructions() const
{
    switch (kind().layout) {
    case Layout::Board: return {};
    case Layout::Cell: return tr("Click a cell.");
    case Layout::Edge: return tr("Drag from one cell into the next.");
    case Layout::Corner: return tr("Drag across the corner where four cells meet.");
    case Layout::Area: return tr("Drag over its cells.");
    case Layout::Path: return tr("Drag along it, from its start.");
    case Layout::Twins:
        return shape_.empty() ? tr("Drag over the first shape.")
                              : tr("Now click where the other shape has the cell that you began with.");
    case Layout::Side:
    case Layout::Slant: return tr("Drag inwards from the edge where its number goes.");
    }
    return {};
}

void RuleEditor::render()
{
    const ConstraintKind& chosen = kind();
    std::multimap<QString, int> sorted;
    for (int index = 0; const ConstraintKind* one : kinds::all()) {
        if (one != &kinds::magic)
            sorted.emplace(Kinds::name(*one).normalized(QString::NormalizationForm_D).toLower(), index);
        ++index;
    }
    kind_->clear();
    for (const auto& [key, index] : sorted)
        kind_->addItem(Kinds::name(*kinds::all()[index]), index);
    kind_->setCurrentText(Kinds::name(chosen));
    kind_->setAccessibleName(tr("The rule to draw"));

    const bool whole = chosen.layout == Layout::Board;
    picture_->setPixmap(rulePicture(chosen, fontMetrics().height() * 4, devicePixelRatioF()));
    numberLabel_->setText(&chosen == &kinds::arrow  ? tr("Cells in its circle:")
                          : chosen.numbers.most > 1 ? tr("Digits:")
                                                    : tr("Number:"));
    for (QWidget* part : std::initializer_list<QWidget*>{numberLabel_, number_})
        part->setVisible(chosen.numbers.most > 0);
    toggle_->setVisible(whole);
    toggle_->setText(draft_.plan().has(chosen) ? tr("Take it off") : tr("Add it"));
    Text how(instructions());
    if (chosen.numbers.most > 0 && chosen.numbers.usual == nullptr)
        how += Text(tr("Then type its number."));
    if (!whole)
        how += Text(tr("To take one off, draw it again. With the keys: Shift and the arrows, then Enter."));
    rule_->display({Kinds::rule(chosen, draft_.plan().size), how});
}

} // namespace pasapas
