#include "ui/shell/print_methods.h"

#include "core/explain/names.h"
#include "core/learn/lessons.h"
#include "core/logic/walk.h"

namespace pasapas {

PrintMethods::PrintMethods()
{
    constexpr int linesShown = 4;
    setObjectName(QStringLiteral("printKnown"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(linesShown * fontMetrics().height() * 3 / 2);
}

void PrintMethods::offerBefore(std::optional<Technique> practised)
{
    listed_ = practised ? deductionsUpTo(*practised) : deductionsUpTo(Grade::Hard);
    std::erase(listed_, practised);
    clear();
    for (const Technique technique : listed_)
        addItem(Names::technique(technique));
    tickOnly(practised ? Lessons::taughtUpTo(*practised) : Method().techniques);
}

void PrintMethods::setBoard(const Variant& variant)
{
    for (int row = 0; row < count(); ++row)
        setRowHidden(row, usesSums(listed_[row])    ? !variant.killer && !variant.magic && variant.genre == nullptr
                          : usesRules(listed_[row]) ? variant.genre == nullptr
                                                    : isIdea(listed_[row]) && !variant.suitsIdea(listed_[row]));
}

std::vector<Technique> PrintMethods::ticked() const
{
    std::vector<Technique> techniques;
    for (int row = 0; row < count(); ++row)
        if (item(row)->checkState() == Qt::Checked)
            techniques.push_back(listed_[row]);
    return techniques;
}

void PrintMethods::tickOnly(const std::vector<Technique>& techniques)
{
    for (int row = 0; row < count(); ++row)
        item(row)->setCheckState(std::ranges::count(techniques, listed_[row]) > 0 ? Qt::Checked : Qt::Unchecked);
}

} // namespace pasapas
