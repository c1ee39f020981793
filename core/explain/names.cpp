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
    case Technique::CageCombination: return QT_TRANSLATE_NOOP("Names", "Sum combinations");
    case Technique::CageMustHold: return QT_TRANSLATE_NOOP("Names", "Needed digit");
    case Technique::HouseSum: return QT_TRANSLATE_NOOP("Names", "House sum");
    case Technique::Pointing: return QT_TRANSLATE_NOOP("Names", "Pointing");
    case Technique::Claiming: return QT_TRANSLATE_NOOP("Names", "Claiming");
    case Technique::NakedPair: return QT_TRANSLATE_NOOP("Names", "Naked pair");
    case Technique::HiddenPair: return QT_TRANSLATE_NOOP("Names", "Hidden pair");
    case Technique::NakedTriple: return QT_TRANSLATE_NOOP("Names", "Naked triple");
    case Technique::HiddenTriple: return QT_TRANSLATE_NOOP("Names", "Hidden triple");
    case Technique::XWing: return QT_TRANSLATE_NOOP("Names", "X-Wing");
    case Technique::Swordfish: return QT_TRANSLATE_NOOP("Names", "Swordfish");
    case Technique::Skyscraper: return QT_TRANSLATE_NOOP("Names", "Skyscraper");
    case Technique::TwoStringKite: return QT_TRANSLATE_NOOP("Names", "Two-string kite");
    case Technique::TurbotFish: return QT_TRANSLATE_NOOP("Names", "Turbot Fish");
    case Technique::EmptyRectangle: return QT_TRANSLATE_NOOP("Names", "Empty rectangle");
    case Technique::XyWing: return QT_TRANSLATE_NOOP("Names", "XY-Wing");
    case Technique::XyzWing: return QT_TRANSLATE_NOOP("Names", "XYZ-Wing");
    case Technique::RemotePair: return QT_TRANSLATE_NOOP("Names", "Remote pair");
    case Technique::WWing: return QT_TRANSLATE_NOOP("Names", "W-Wing");
    case Technique::FinnedXWing: return QT_TRANSLATE_NOOP("Names", "Finned X-Wing");
    case Technique::UniqueRectangle: return QT_TRANSLATE_NOOP("Names", "Unique rectangle");
    case Technique::HiddenRectangle: return QT_TRANSLATE_NOOP("Names", "Hidden rectangle");
    case Technique::AvoidableRectangle: return QT_TRANSLATE_NOOP("Names", "Avoidable rectangle");
    case Technique::BugPlusOne: return QT_TRANSLATE_NOOP("Names", "BUG+1");
    case Technique::NakedQuad: return QT_TRANSLATE_NOOP("Names", "Naked quad");
    case Technique::HiddenQuad: return QT_TRANSLATE_NOOP("Names", "Hidden quad");
    case Technique::Jellyfish: return QT_TRANSLATE_NOOP("Names", "Jellyfish");
    case Technique::Colouring: return QT_TRANSLATE_NOOP("Names", "Colouring");
    case Technique::FinnedSwordfish: return QT_TRANSLATE_NOOP("Names", "Finned Swordfish");
    case Technique::FinnedJellyfish: return QT_TRANSLATE_NOOP("Names", "Finned Jellyfish");
    case Technique::XChain: return QT_TRANSLATE_NOOP("Names", "X-chain");
    case Technique::XyChain: return QT_TRANSLATE_NOOP("Names", "XY-chain");
    case Technique::Aic: return QT_TRANSLATE_NOOP("Names", "Alternating chain");
    case Technique::SueDeCoq: return QT_TRANSLATE_NOOP("Names", "Sue de Coq");
    case Technique::AlsXz: return QT_TRANSLATE_NOOP("Names", "ALS-XZ");
    case Technique::AlsXyWing: return QT_TRANSLATE_NOOP("Names", "ALS-XY-Wing");
    case Technique::DeathBlossom: return QT_TRANSLATE_NOOP("Names", "Death Blossom");
    case Technique::AlsChain: return QT_TRANSLATE_NOOP("Names", "ALS chain");
    case Technique::ForcingChain: return QT_TRANSLATE_NOOP("Names", "Forcing chain");
    case Technique::ForcingNet: return QT_TRANSLATE_NOOP("Names", "Forcing net");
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

QString Names::grade(Grade grade, std::optional<int> rating)
{
    return rating ? QStringLiteral("%1 (%L2)").arg(Names::grade(grade)).arg(*rating / 10.0, 0, 'f', 1)
                  : Names::grade(grade);
}

QString Names::solutions(const Solutions& solutions)
{
    return solutions.none() ? tr("No solution") : solutions.several() ? tr("Several solutions") : QString();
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
    return english == Names::technique(technique)
               ? QString()
               : tr("in English, %1").arg(english[1].isLower() ? english[0].toLower() + english.mid(1) : english);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace pasapas
