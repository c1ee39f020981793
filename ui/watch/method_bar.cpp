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

void tickFillersIn(Watching::Wishes& wishes)
{
    wishes.ticked.insert({Technique::BasicFiller, Technique::DeepFiller});
}

void tickAdvancedIn(Watching::Wishes& wishes, bool on)
{
    std::erase_if(wishes.ticked, isAdvanced);
    if (!on)
        return;
    std::ranges::copy_if(deductionsUpTo(Grade::Extreme), std::inserter(wishes.ticked, wishes.ticked.end()), isAdvanced);
    // The advanced techniques only rule candidates out, so they get nowhere without the fillers.
    tickFillersIn(wishes);
}

} // namespace

MethodBar::MethodBar(Watching& watching, QWidget* askFirst, QWidget* examples)
    : watching_(watching),
      techniqueRow_(new QWidget),
      sums_(newTick("sums", [](Watching::Wishes& wishes, bool on) { wishes.constraints = on; })),
      advanced_(newTick("advanced", tickAdvancedIn)),
      oneByOne_(newButton("chooseTechniques", Look::Flat)),
      shortest_(newTick("shortest",
                        [](Watching::Wishes& wishes, bool on) {
                            wishes.shortest = on;
                            wishes.choose = false;
                        })),
      choose_(newTick("youChoose", [](Watching::Wishes& wishes, bool on) {
          wishes.choose = on;
          wishes.shortest = false;
      }))
{
    auto* menu = new QMenu(this);
    auto* chooser = new QWidgetAction(menu);
    chooser->setDefaultWidget(makeChooser());
    menu->addAction(chooser);
    oneByOne_->setMenu(menu);
    oneByOne_->setPopupMode(QToolButton::InstantPopup);
    oneByOne_->setIcon(iconOf(Glyph::Down));

    QHBoxLayout* row = newRow({newTick(Technique::CrossHatch), newTick(Technique::BasicFiller),
                               newTick(Technique::DeepFiller), sums_, newPair(advanced_, oneByOne_), nullptr});
    row->setContentsMargins({});
    row->setSpacing(4);
    techniqueRow_->setLayout(row);
    QHBoxLayout* second = newRow({choose_, shortest_, askFirst, nullptr, examples});
    second->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(techniqueRow_);
    layout->addLayout(second);

    connect(&watching, &Watching::wished, this, &MethodBar::render);
    render();
}

QCheckBox* MethodBar::newTick(const QString& name, const Change& change)
{
    auto* tick = new QCheckBox;
    tick->setObjectName(name);
    tick->setFocusPolicy(Qt::TabFocus);
    connect(tick, &QCheckBox::clicked, this,
            [this, change](bool on) { watching_.wish([&](Watching::Wishes& wishes) { change(wishes, on); }); });
    return tick;
}

QCheckBox* MethodBar::newTick(Technique technique)
{
    return ticks_[technique] = newTick(QString::fromStdString(std::string(keyOf(technique))),
                                       [technique](Watching::Wishes& wishes, bool on) {
                                           if (on)
                                               wishes.ticked.insert(technique);
                                           else
                                               wishes.ticked.erase(technique);
                                       });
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

void MethodBar::tickFillers()
{
    watching_.wish(tickFillersIn);
}

void MethodBar::render()
{
    const Watching::Wishes& wishes = watching_.wishes();
    const Rules& rules = watching_.game().rules();
    techniqueRow_->setEnabled(!wishes.shortest);
    for (const auto& [technique, tick] : ticks_) {
        tick->setText(Names::technique(technique));
        tick->setChecked(wishes.ticked.contains(technique));
    }
    ticks_[Technique::CrossHatch]->setVisible(rules.houseOf(Cell(), HouseKind::Box) != nullptr);
    for (const auto& [grade, heading] : headings_)
        heading->setText(Names::grade(grade));
    //: Stands for the techniques that use cages, lines and other clues.
    sums_->setText(tr("Its own rules"));
    sums_->setChecked(wishes.constraints);
    sums_->setVisible(!rules.plan().constraints().empty() || !rules.plan().regions.empty());
    //: Stands for all the advanced techniques.
    advanced_->setText(tr("Advanced"));
    const auto some = std::ranges::count_if(wishes.ticked, isAdvanced);
    const auto all = std::ranges::count_if(deductionsUpTo(Grade::Extreme), isAdvanced);
    advanced_->setCheckState(some == 0 ? Qt::Unchecked : some == all ? Qt::Checked : Qt::PartiallyChecked);
    oneByOne_->setText(tr("Choose the advanced techniques one by one"));
    oneByOne_->setToolTip(oneByOne_->text());
    shortest_->setText(tr("Shortest solve"));
    shortest_->setToolTip(tr("The solve that is least to read, with no harder technique than the puzzle needs"));
    shortest_->setChecked(wishes.shortest);
    //: A tick: the class, and not the solver, picks each guess.
    choose_->setText(tr("You choose"));
    choose_->setToolTip(tr("You pick the cell and the digit of each guess, and the solver does the rest"));
    choose_->setChecked(wishes.choose);
}

} // namespace pasapas
