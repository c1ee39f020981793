#include "ui/play/meaning_card.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/kinds.h"
#include "ui/common/announce.h"

#include <QComboBox>
#include <QSpinBox>

namespace pasapas {

MeaningCard::MeaningCard(Session& session)
    : session_(session),
      motifs_{Motif::wholeBoard()},
      title_(newTitle("meaningTitle")),
      drawings_(newList("meaningDrawings")),
      kinds_(newList("meaningKind")),
      number_(newSpinBox("meaningNumber", 1, Plan::largestNumber)),
      rule_(newMutedLabel("meaningRule")),
      said_(newLabel("meaningOutcome")),
      apply_(newButton("meaningApply", Look::Primary)),
      forget_(newButton("meaningForget")),
      close_(newButton("meaningClose"))
{
    QVBoxLayout* layout = makeCard(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    layout->addWidget(title_);
    layout->addWidget(drawings_);
    layout->addLayout(newRow({kinds_, number_, nullptr}));
    layout->addWidget(rule_);
    layout->addLayout(newRow({apply_, forget_, nullptr, close_}));
    layout->addWidget(said_);
    connect(&session, &Session::changed, this, &MeaningCard::render);
    connect(drawings_, &QComboBox::currentIndexChanged, this, &MeaningCard::motifChosen);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &MeaningCard::kindChosen);
    connect(number_, &QSpinBox::valueChanged, this, &MeaningCard::render);
    connect(apply_, &QToolButton::clicked, this, &MeaningCard::apply);
    connect(forget_, &QToolButton::clicked, this, &MeaningCard::forget);
    connect(close_, &QToolButton::clicked, this, &MeaningCard::dismiss);
    for (const auto signal : {&Session::started, &Session::finished})
        connect(&session, signal, this, &MeaningCard::dismiss);
    hide();
}

void MeaningCard::open()
{
    motifs_ = motifsOf(plan());
    std::erase_if(motifs_, [this](const Motif& one) { return session_.game().covered().contains(one.area()); });
    motifs_.push_back(Motif::wholeBoard());
    const auto first = std::ranges::find_if(motifs_, [this](const Motif& one) {
        return one.form != Motif::Form::Board && constraintsOf(one, plan()).empty();
    });
    {
        const QSignalBlocker blocker(drawings_);
        drawings_->clear();
        drawings_->addItems(QStringList(std::ssize(motifs_), QString()));
        drawings_->setCurrentIndex(first == motifs_.end() ? 0 : static_cast<int>(first - motifs_.begin()));
    }
    show();
    motifChosen();
}

void MeaningCard::dismiss()
{
    if (isHidden())
        return;
    hide();
    emit changed();
}

CellSet MeaningCard::cells() const
{
    return isHidden() ? CellSet() : motif().area() - session_.game().covered();
}

const Motif& MeaningCard::motif() const
{
    return motifs_.at(std::max(drawings_->currentIndex(), 0));
}

const ConstraintKind& MeaningCard::kind() const
{
    return *kindsDrawnAs(motif().form).at(std::max(kinds_->currentIndex(), 0));
}

Meaning MeaningCard::meaning() const
{
    return {&kind(), takesNumber(motif(), kind()) ? number_->value() : 0};
}

void MeaningCard::motifChosen()
{
    const auto offered = kindsDrawnAs(motif().form);
    const std::vector<Constraint> own = constraintsOf(motif(), plan());
    const auto now = own.empty() ? offered.end() : std::ranges::find(offered, own.front().kind);
    {
        const QSignalBlocker blocker(kinds_);
        kinds_->clear();
        kinds_->addItems(QStringList(std::ssize(offered), QString()));
        if (now != offered.end())
            kinds_->setCurrentIndex(static_cast<int>(now - offered.begin()));
    }
    kindChosen();
    if (now != offered.end() && !own.front().numbers.empty())
        number_->setValue(own.front().number());
    emit changed();
}

void MeaningCard::kindChosen()
{
    const ConstraintKind::Numbers& numbers = kind().numbers;
    const QSignalBlocker blocker(number_);
    number_->setRange(std::max(numbers.lowest, 1), numbers.highest > 0 ? numbers.highest : plan().size);
    number_->setValue(numbers.usual != nullptr ? numbers.usual(plan().size) : 10);
    outcome_ = {};
    render();
}

void MeaningCard::apply()
{
    const bool testable = !plan().annex.solution.empty();
    Plan told = plan();
    const bool kept = !addIfKept(told, motif(), meaning()).empty();
    // Where it breaks would give away the digits there.
    if (!kept)
        outcome_ = [testable] {
            return testable ? tr("The setter's solution does not keep that rule on the lit cells. Either they mean "
                                 "something else, or Pas a Pas has not followed the drawing.")
                            : tr("That rule does not fit those drawings.");
        };
    else if (!testable &&
             findSolutionsQuickly(Puzzle{Rules::of(told), session_.game().puzzle().givens}.start(), 1).none())
        outcome_ = [] { return tr("With that rule, and the others so far, the puzzle would have no solution."); };
    else {
        session_.setRules(told);
        outcome_ = [this, testable] {
            if (!session_.game().hidesRules())
                return tr("With that rule the puzzle has just one solution, so everything now works.");
            return testable ? tr("The setter's solution keeps that rule, and hints will now use it.")
                            : tr("The rule is noted. This file has no solution to test it by, so hints begin only once "
                                 "the rules give just one.");
        };
    }
    render();
    announce(said_->text());
}

void MeaningCard::forget()
{
    const std::vector<Constraint> own = constraintsOf(motif(), plan());
    Plan without = plan();
    without.removeIf([&own](const Constraint& one) { return std::ranges::count(own, one) > 0; });
    // "All dots are given" no longer holds once the dots are gone.
    without.removeIf([before = without](const Constraint& one) { return !breachesOfSolution(before, {one}).empty(); });
    session_.setRules(without);
    outcome_ = [] { return tr("They are only drawings again."); };
    render();
    announce(said_->text());
}

QString MeaningCard::nameOf(const Motif& motif)
{
    const QStringList forms{tr("Lines"),
                            tr("Lines from a bulb"),
                            tr("Lines with two marked ends"),
                            tr("Arrows"),
                            tr("Diagonals"),
                            tr("Cages with a number"),
                            tr("Cages with no number"),
                            tr("Dots between cells"),
                            tr("X and V between cells"),
                            tr("Signs between cells"),
                            tr("Circles on corners"),
                            tr("Circles in cells"),
                            tr("Squares in cells"),
                            tr("Shaded cells"),
                            tr("Numbers beside the grid"),
                            tr("Numbers with a slanted arrow"),
                            tr("The whole board")};
    const QStringList hues{tr("black"),  tr("grey"),  tr("white"), tr("red"),  tr("orange"), tr("brown"),
                           tr("yellow"), tr("green"), tr("teal"),  tr("blue"), tr("purple"), tr("pink")};
    const QString& form = forms.at(static_cast<int>(motif.form));
    //: %1 is a sort of drawing, and %2 its colour.
    return motif.form == Motif::Form::Board ? form : tr("%1, in %2").arg(form, hues.at(static_cast<int>(motif.hue)));
}

void MeaningCard::render()
{
    if (isHidden())
        return;
    title_->setText(tr("What do they mean?"));
    for (int index = 0; const Motif& one : motifs_) {
        const std::vector<Constraint> own = constraintsOf(one, plan());
        drawings_->setItemText(index++,
                               dotted({nameOf(one), own.empty() ? QString() : Kinds::name(*own.front().kind)}));
    }
    for (int index = 0; const ConstraintKind* one : kindsDrawnAs(motif().form))
        kinds_->setItemText(index++, Kinds::name(*one));
    drawings_->setAccessibleName(tr("Drawings"));
    kinds_->setAccessibleName(tr("Their rule"));
    number_->setAccessibleName(tr("The rule's number"));
    number_->setVisible(takesNumber(motif(), kind()));
    Plan sample(plan().size);
    sample.addDrawn({{&kind(), {}, meaning().number > 0 ? std::vector{meaning().number} : std::vector<int>()}});
    rule_->setText(Kinds::rule(sample.constraints().front(), sample).plain());
    said_->setText(outcome_ ? outcome_() : QString());
    said_->setVisible(static_cast<bool>(outcome_));
    apply_->setText(tr("Use this rule"));
    forget_->setText(tr("No rule"));
    forget_->setEnabled(!constraintsOf(motif(), plan()).empty());
    close_->setText(tr("Close"));
}

} // namespace pasapas
