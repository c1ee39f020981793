#include "ui/create/pen_card.h"

#include "core/explain/kinds.h"
#include "core/setter/editing.h"
#include "ui/card/rich_label.h"
#include "ui/paint/rule_picture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace pasapas {

PenCard::PenCard(Drafting& drafting, QWidget& board)
    : drafting_(drafting),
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

    connect(kind_, &QComboBox::activated, this, [this](int index) { drafting_.take(*listed_[index]); });
    connect(toggle_, &QToolButton::clicked, this, [this] { drafting_.draw({}); });
    connect(number_, &QLineEdit::textEdited, &drafting, &Drafting::renumber);
    connect(number_, &QLineEdit::returnPressed, &board, qOverload<>(&QWidget::setFocus));
    connect(&drafting, &Drafting::changed, this, &PenCard::render);
    connect(&drafting, &Drafting::penChanged, this, &PenCard::showPen);
    render();
}

QString PenCard::gesture() const
{
    switch (drafting_.pen().kind().layout) {
    case Layout::Board: return {};
    case Layout::Cell: return tr("Click a cell.");
    case Layout::Edge: return tr("Drag from one cell into the next.");
    case Layout::OrderedEdge: return tr("Drag from the greater cell into the lesser.");
    case Layout::Corner: return tr("Drag across the corner where four cells meet.");
    case Layout::Area: return tr("Drag over its cells.");
    case Layout::Path: return tr("Drag along it, from its start.");
    case Layout::Twins:
        return drafting_.pen().awaitsTwin() ? tr("Now click where the other shape has the cell that you began with.")
                                            : tr("Drag over the first shape.");
    case Layout::Side:
    case Layout::Slant: return tr("Drag inwards from the edge where its number goes.");
    }
    return {};
}

Text PenCard::instructions() const
{
    const ConstraintKind& kind = drafting_.pen().kind();
    if (&kind == &Pen::regions)
        return Text(tr("Each cell shows the number of its region. Select cells, and choose the number of the region "
                       "that they belong to."));
    if (&kind == &kinds::cage)
        return Text(tr("Select the cells of a cage, by dragging or with Shift and the arrows, and type its total, if "
                       "it has one. To take one off, draw it again."));
    Text how(gesture());
    if (loopPeriodOf(kind) > 0)
        how += Text(tr("To close a loop, come back to its first cell."));
    if (kind.numbers.most > 0 && kind.numbers.usual == nullptr)
        how += Text(tr("Then type its number."));
    if (kind.layout != Layout::Board)
        how += Text(tr("To take one off, draw it again. With the keys: Shift and the arrows, then Enter."));
    return how;
}

void PenCard::showPen()
{
    if (drafting_.mode() != Drafting::Mode::Rules)
        return;
    const Pen& pen = drafting_.pen();
    if (number_->text() != pen.number())
        number_->setText(pen.number());
    rule_->display({Kinds::rule(pen.kind(), drafting_.draft().plan().size), instructions()});
    problem_->report(pen.refusal());
    problem_->setVisible(static_cast<bool>(pen.refusal()));
}

void PenCard::render()
{
    const ConstraintKind& chosen = drafting_.pen().kind();
    listed_ = drawableKinds();
    listed_.push_back(&Pen::regions);
    std::ranges::sort(listed_, {}, [](const ConstraintKind* kind) {
        return Kinds::name(*kind).normalized(QString::NormalizationForm_D).toLower();
    });
    kind_->clear();
    for (const ConstraintKind* kind : listed_)
        kind_->addItem(Kinds::name(*kind));
    kind_->setCurrentText(Kinds::name(chosen));
    kind_->setAccessibleName(tr("The rule to draw"));

    picture_->setPixmap(rulePicture(chosen, fontMetrics().height() * 4, devicePixelRatioF()));
    numberLabel_->setText(&chosen == &kinds::arrow  ? tr("Cells in its circle:")
                          : chosen.numbers.most > 1 ? tr("Digits:")
                                                    : tr("Number:"));
    for (QWidget* part : std::initializer_list<QWidget*>{numberLabel_, number_})
        part->setVisible(chosen.numbers.most > 0);
    const Plan& plan = drafting_.draft().plan();
    const bool on = &chosen == &Pen::regions ? !plan.regions.empty() : findDrawn(plan, {&chosen}) != nullptr;
    toggle_->setVisible(chosen.layout == Layout::Board);
    toggle_->setText(on ? tr("Take it off") : tr("Add it"));
    showPen();
}

} // namespace pasapas
