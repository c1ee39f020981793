#include "core/explain/names.h"

#include "core/logic/catalogue.h"
#include "core/logic/techniques/complex_fish.h"

#include <QRegularExpression>

namespace pasapas {
namespace {

const char* englishName(EventKind kind, Technique technique)
{
    switch (kind) {
    case EventKind::Guess: return QT_TRANSLATE_NOOP("Names", "Guess");
    case EventKind::DeadEnd: return QT_TRANSLATE_NOOP("Names", "Dead end");
    case EventKind::Backtrack: return QT_TRANSLATE_NOOP("Names", "Backtracking");
    case EventKind::Step: break;
    }
    return rowOf(technique).name;
}

int typeOf(const Step& step, const Position& position)
{
    const auto& [corners, digits, way] = std::get<Rectangle>(step.evidence);
    CellSet roof;
    for (const Digit extra : position.candidates(corners) - digits)
        roof |= position.places(extra) & corners;
    switch (way) {
    case Rectangle::Way::OneCorner: return 1;
    case Rectangle::Way::OneDigit: return position.rules().houseHolding(roof) != nullptr ? 2 : 5;
    case Rectangle::Way::Subset: return 3;
    case Rectangle::Way::HeldDigit: break;
    }
    return position.rules().houseHolding(roof) != nullptr ? 4 : 6;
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
    return tr(rowOf(technique).name);
}

QString Names::fish(const Step& step, const Rules& rules)
{
    constexpr std::array sizes{"X-Wing", "Swordfish", "Jellyfish", "Squirmbag"};
    const bool finned = !std::get<Cover>(step.evidence).fins.empty();
    const bool mutant = shapeOf(rules, step) == FishShape::Mutant;
    //: %1 is X-Wing, Swordfish, Jellyfish or Squirmbag.
    return (finned ? (mutant ? tr("Finned mutant %1") : tr("Finned franken %1"))
                   : (mutant ? tr("Mutant %1") : tr("Franken %1")))
        .arg(QLatin1String(sizes.at(step.premises.size() - 2)));
}

QString Names::step(const Step& step, const Position& position)
{
    using enum Technique;
    QString name = technique(step.technique);
    if (step.technique == UniqueRectangle || step.technique == AvoidableRectangle)
        //: %1 is a kind of rectangle.
        return tr("%1, type %2").arg(name).arg(typeOf(step, position));
    if (step.technique == ComplexFish)
        return fish(step, position.rules());
    const auto* chain = std::get_if<Chain>(&step.evidence);
    if (chain == nullptr || gradeOf(step.technique) != Grade::Extreme)
        return name;
    const bool grouped = std::ranges::any_of(
        chain->links, [](const Link& link) { return link.house && (link.from.cells | link.to.cells).size() > 2; });
    //: %1 is a kind of chain.
    return chain->loop ? (grouped ? tr("%1, a loop with groups") : tr("%1, a loop")).arg(name)
           : grouped   ? tr("%1, with groups").arg(name)
                       : name;
}

QString Names::event(EventKind kind, Technique technique)
{
    return tr(englishName(kind, technique));
}

QString Names::alsoCalled(EventKind kind, Technique technique)
{
    if (kind == EventKind::Step && technique == Technique::BasicFiller)
        //: Give the other name in your language, then the English one: "basic filler".
        return tr("also called naked single");
    if (kind == EventKind::Step && technique == Technique::DeepFiller)
        //: Give the other name in your language, then the English one: "deep filler".
        return tr("also called hidden single");
    const QString english = QString::fromUtf8(englishName(kind, technique));
    //: %1 is a technique's English name.
    return english == event(kind, technique)
               ? QString()
               : tr("in English, %1").arg(english[1].isLower() ? english[0].toLower() + english.mid(1) : english);
}

QString withoutControls(QString text)
{
    static const QRegularExpression breaks(QStringLiteral(R"([\t\v]+)"));
    static const QRegularExpression controls(
        QStringLiteral(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FFFE}\x{FFFF}])"));
    return text.replace(breaks, QStringLiteral(" ")).remove(controls).trimmed();
}

QString dotted(QStringList parts)
{
    std::ranges::transform(parts, parts.begin(), withoutControls);
    parts.removeAll(QString());
    // A title in Arabic or Hebrew must not turn round what stands beside it.
    for (QString& part : parts)
        if (std::ranges::any_of(part,
                                [](QChar c) { return c.direction() == QChar::DirR || c.direction() == QChar::DirAL; }))
            part = u'\u200E' + (u'\u2068' + part + u'\u2069') + u'\u200E';
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace pasapas
