#include "ui/watch/method_bar.h"

#include "core/explain/names.h"
#include "ui/common/icons.h"

#include <QCheckBox>
#include <QMenu>
#include <QWidgetAction>

namespace pasapas {

namespace {

bool isAdvanced(Technique technique)
{
    return !isSingle(technique) && !usesConstraints(technique);
}

} // namespace

MethodBar::MethodBar()
    : techniqueRow_(new QWidget),
      shortest_(new QCheckBox),
      sums_(new QCheckBox),
      advanced_(new QCheckBox),
      choose_(newButton("chooseTechniques", Look::Flat))
{
    sums_->setObjectName(QStringLiteral("sums"));
    sums_->setFocusPolicy(Qt::TabFocus);
    sums_->setChecked(true);
    connect(sums_, &QCheckBox::clicked, this, &MethodBar::changed);
    advanced_->setObjectName(QStringLiteral("advanced"));
    advanced_->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(this);
    auto* chooser = new QWidgetAction(menu);
    chooser->setDefaultWidget(makeChooser());
    menu->addAction(chooser);
    choose_->setMenu(menu);
    choose_->setPopupMode(QToolButton::InstantPopup);
    choose_->setIcon(iconOf(Glyph::Down));
    QHBoxLayout* row = newRow({newTick(Technique::CrossHatch), newTick(Technique::BasicFiller),
                               newTick(Technique::DeepFiller), sums_, advanced_, choose_, nullptr});
    row->setContentsMargins({});
    row->setSpacing(4);
    techniqueRow_->setLayout(row);
    shortest_->setObjectName(QStringLiteral("shortest"));
    shortest_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(techniqueRow_);
    secondRow_ = newRow({shortest_, nullptr});
    layout->addLayout(secondRow_);

    connect(shortest_, &QCheckBox::toggled, this, [this](bool on) {
        techniqueRow_->setEnabled(!on);
        emit changed();
    });
    connect(advanced_, &QCheckBox::clicked, this, [this] {
        const bool on = advanced_->checkState() != Qt::Unchecked;
        for (const auto& [technique, tick] : ticks_)
            if (isAdvanced(technique))
                tick->setChecked(on);
        // The advanced techniques only rule candidates out, so they get nowhere without the fillers.
        if (on)
            tickFillers();
        else
            ticked();
    });
    tickFillers();
    render();
}

QCheckBox* MethodBar::newTick(Technique technique)
{
    auto* tick = new QCheckBox;
    tick->setObjectName(QString::fromStdString(std::string(keyOf(technique))));
    tick->setFocusPolicy(Qt::TabFocus);
    connect(tick, &QCheckBox::clicked, this, &MethodBar::ticked);
    return ticks_[technique] = tick;
}

QWidget* MethodBar::makeChooser()
{
    constexpr int rows = 11;
    auto* chooser = new QWidget;
    auto* grid = new QGridLayout(chooser);
    grid->setHorizontalSpacing(18);
    int slot = 0;
    for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
        if (!isAdvanced(technique))
            continue;
        if (const Grade grade = gradeOf(technique); !headings_.contains(grade)) {
            slot = (slot + rows - 1) / rows * rows;
            grid->addWidget(headings_[grade] = newMutedLabel("grade", false), 0, slot / rows);
        }
        grid->addWidget(newTick(technique), 1 + slot % rows, slot / rows);
        ++slot;
    }
    return chooser;
}

std::vector<Technique> MethodBar::techniques() const
{
    std::vector<Technique> ticked;
    for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
        // A full house has no tick: the fillers find it.
        const QCheckBox* tick = usesConstraints(technique) && (modern_ || usesSums(technique)) ? sums_
                                : ticks_.contains(technique)                                   ? ticks_.at(technique)
                                                                                               : nullptr;
        if (tick != nullptr && tick->isChecked() && tick->isEnabledTo(tick->parentWidget()))
            ticked.push_back(technique);
    }
    return ticked;
}

bool MethodBar::shortest() const
{
    return shortest_->isChecked();
}

void MethodBar::setRules(const Rules& rules)
{
    if (std::exchange(modern_, rules.isModern()) != rules.isModern())
        render();
    for (const auto& [tick, applies] :
         {std::pair(sums_, rules.isModern() || rules.hasArithmetic()),
          {ticks_[Technique::CrossHatch], rules.houseOf(Cell(), HouseKind::Box) != nullptr}}) {
        tick->setVisible(applies);
        tick->setEnabled(applies);
    }
}

void MethodBar::tickFillers()
{
    for (const Technique filler : {Technique::BasicFiller, Technique::DeepFiller})
        ticks_[filler]->setChecked(true);
    ticked();
}

void MethodBar::addControls(std::initializer_list<QWidget*> controls)
{
    for (QWidget* control : controls)
        secondRow_->addWidget(control);
}

void MethodBar::tickOnly(const std::vector<Technique>& techniques)
{
    const QSignalBlocker quiet(this);
    shortest_->setChecked(false);
    for (const auto& [technique, tick] : ticks_)
        tick->setChecked(std::ranges::count(techniques, technique) > 0);
    ticked();
}

void MethodBar::ticked()
{
    const auto some = std::ranges::count_if(techniques(), isAdvanced);
    const auto all = std::ranges::count_if(deductionsUpTo(Grade::Extreme), isAdvanced);
    advanced_->setCheckState(some == 0 ? Qt::Unchecked : some == all ? Qt::Checked : Qt::PartiallyChecked);
    emit changed();
}

void MethodBar::render()
{
    for (const auto& [technique, tick] : ticks_)
        tick->setText(Names::technique(technique));
    for (const auto& [grade, heading] : headings_)
        heading->setText(Names::grade(grade));
    //: Stands for the techniques that use cages and other sums.
    sums_->setText(modern_ ? tr("Its own rules") : tr("Sums"));
    //: Stands for all the advanced techniques.
    advanced_->setText(tr("Advanced"));
    shortest_->setText(tr("Shortest solve"));
    shortest_->setToolTip(tr("The solve that is least to read, with no harder technique than the puzzle needs"));
    choose_->setText(tr("Choose the advanced techniques one by one"));
    choose_->setToolTip(choose_->text());
}

} // namespace pasapas
