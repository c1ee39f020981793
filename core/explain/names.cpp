#include "core/explain/names.h"

namespace pasapas {
namespace {

/// The English name, which is also the key to its translations.
const char* englishName(Technique technique)
{
    switch (technique) {
    case Technique::FullHouse: return QT_TRANSLATE_NOOP("Names", "Full house");
    case Technique::CrossHatch: return QT_TRANSLATE_NOOP("Names", "Cross-hatching");
    case Technique::BasicFiller: return QT_TRANSLATE_NOOP("Names", "Basic filler");
    case Technique::DeepFiller: return QT_TRANSLATE_NOOP("Names", "Deep filler");
    case Technique::Guess: return QT_TRANSLATE_NOOP("Names", "Guess");
    case Technique::DeadEnd: return QT_TRANSLATE_NOOP("Names", "Dead end");
    case Technique::Backtrack: return QT_TRANSLATE_NOOP("Names", "Backtracking");
    }
    return "";
}

} // namespace

QString Names::row(int row, Notation notation)
{
    return notation == Notation::Letters ? QString(QChar('A' + row)) : QString::number(row + 1);
}

QString Names::cell(const Rules& rules, Cell cell, Notation notation)
{
    if (notation == Notation::Letters)
        return QString::fromStdString(rules.nameOf(cell));
    return QStringLiteral("r%1c%2").arg(rules.rowOf(cell) + 1).arg(rules.columnOf(cell) + 1);
}

QString Names::grade(Grade grade)
{
    switch (grade) {
    case Grade::Easy: return tr("Easy");
    case Grade::Medium: return tr("Medium");
    case Grade::Hard: return tr("Hard");
    case Grade::Expert: return tr("Expert");
    case Grade::Extreme: return tr("Extreme");
    }
    return {};
}

QString Names::technique(Technique technique)
{
    return QCoreApplication::translate("Names", englishName(technique));
}

QString Names::alsoCalled(Technique technique)
{
    if (technique == Technique::BasicFiller)
        //: Give the other name in your language, then the English one: "basic filler".
        return tr("also called naked single");
    if (technique == Technique::DeepFiller)
        //: Give the other name in your language, then the English one: "deep filler".
        return tr("also called hidden single");
    const QString english = QString::fromUtf8(englishName(technique));
    //: %1 is a technique's English name.
    return english == Names::technique(technique) ? QString() : tr("in English, %1").arg(english);
}

} // namespace pasapas
