#include "ui/board/spoken_cell.h"

#include "core/board/kinds/cages.h"
#include "core/board/kinds/kinds.h"
#include "core/explain/kinds.h"
#include "core/recognise/motif.h"

namespace pasapas {

QString SpokenCell::colour(int index)
{
    return QStringList{tr("Blue circle"),    tr("Orange square"), tr("Purple diamond"), tr("Yellow pentagon"),
                       tr("Green triangle"), tr("Pink hexagon"),  tr("Teal star"),      tr("Grey cross")}
        .value(index);
}

QStringList SpokenCell::linksOf(const Scene& scene, Cell cell)
{
    QStringList parts;
    for (const DrawnLink& link : scene.links) {
        if (link.from.cell != cell && link.to.cell != cell)
            continue;
        const auto [here, there] =
            link.from.cell == cell ? std::pair(link.from, link.to) : std::pair(link.to, link.from);
        //: For a screen reader. %1 and %2 are digits, and %3 is a cell.
        parts << (link.strong ? tr("strong link from %1 to %2 in %3") : tr("weak link from %1 to %2 in %3"))
                     .arg(here.digit.value())
                     .arg(there.digit.value())
                     .arg(Names::cell(*scene.rules, there.cell, scene.notation));
    }
    return parts;
}

QStringList SpokenCell::penOf(const Scene& scene, Cell cell)
{
    const Plan& plan = scene.rules->plan();
    const Point centre = Spot{plan.rowOf(cell), plan.columnOf(cell)}.centre();
    QStringList parts;
    if (scene.shaded.contains(cell) || scene.unshaded.contains(cell))
        parts << (scene.shaded.contains(cell) ? tr("shaded") : tr("circled"));
    if (const auto letters = scene.letters.find(cell); letters != scene.letters.end())
        parts << tr("letters %1").arg(QString::fromStdString(letters->second).split(QString()).join(u' ').trimmed());
    for (const PenStroke& stroke : scene.pen) {
        const auto [from, to] = stroke.ends(plan);
        const Point middle = (from + to) * 0.5;
        const bool line = !stroke.isBorder() && !stroke.isCross();
        if (line ? from != centre && to != centre : (middle - centre).length() > 0.6)
            continue;
        const auto beyond = cellUnder(middle * 2 - centre, plan);
        //: %1 is the next cell.
        const QString pattern = line ? tr("line to %1") : stroke.isCross() ? tr("no line to %1") : tr("border with %1");
        parts << (beyond ? pattern.arg(Names::cell(*scene.rules, *beyond, scene.notation)) : tr("outer border"));
    }
    return parts;
}

QStringList SpokenCell::drawingsOf(const Plan& plan, Cell cell)
{
    QStringList words;
    for (const Decoration& mark : plan.annex.drawings)
        if (!mark.text.empty() &&
            (mark.cells.empty() ? cellUnder(mark.points.front(), plan) : mark.cells.first()) == cell)
            //: %1 is what a setter has written in a cell.
            words << tr("marked “%1”").arg(QString::fromStdString(mark.text).simplified());
    return words;
}

QString SpokenCell::describe(const Constraint& constraint, const Rules& rules, Notation notation)
{
    QStringList words{Kinds::name(*constraint.kind)};
    // An arrow's number is only the size of its head.
    for (const int number :
         constraint.kind == &kinds::arrow && constraint.number() == 1 ? std::vector<int>() : constraint.numbers)
        words << QString::number(number);
    QStringList names;
    for (const Cell cell : constraint.cells)
        names << Names::cell(rules, cell, notation);
    //: For a screen reader. %1 is a constraint with its numbers, and %2 its cells, in order.
    return names.size() == 1 ? words.join(u' ') : tr("%1 on %2").arg(words.join(u' '), names.join(u' '));
}

QString SpokenCell::of(const Scene& scene, Cell cell)
{
    const Rules& rules = *scene.rules;
    QStringList parts{Names::cell(rules, cell, scene.notation)};
    const auto add = [&](bool applies, const QString& pattern, Word::Value value = 0) {
        if (applies)
            parts << Composer(rules, scene.notation).phrase(pattern, {{"it", std::move(value)}}).plain();
    };
    //: These are for a screen reader, which says them after a cell's name.
    add(scene.covered, tr("covered"));
    if (scene.covered)
        return parts.join(QStringLiteral(", "));
    const auto digit = scene.digits.at(cell);
    DigitSet notes = scene.notes[cell.index()];
    DigitSet struck;
    for (const auto [candidate, role] : scene.marks.candidates)
        if (candidate.cell == cell)
            (role == Role::Removed ? struck : notes).insert(candidate.digit);
    parts << (digit ? QString::number(digit->value()) : tr("empty"));
    const bool fogged = rules.plan().annex.covered.contains(cell);
    add(fogged, tr("in fog"));
    add(scene.givens.contains(cell), tr("given"));
    add(scene.supposed.contains(cell), tr("supposed"));
    add(!digit && !(notes - struck).empty(), tr("notes {it}"), notes - struck);
    add(!digit && !scene.corner[cell.index()].empty(), tr("corner notes {it}"), scene.corner[cell.index()]);
    add(!digit && !struck.empty(), tr("ruled out {it}"), struck);
    add(scene.clashing.contains(cell), tr("clashes"));
    add(scene.wrong.contains(cell), tr("wrong"));
    add(!digit && scene.marks.shaded.contains(cell), tr("blocked"));
    add(scene.marks.onlyPlaces.contains(cell), tr("the only place"));
    add(std::ranges::any_of(scene.marks.tints,
                            [cell](const Highlights::Cells& tint) { return tint.cells.contains(cell); }),
        tr("highlighted"));
    for (int index = 0; index < colourCount; ++index)
        add(scene.colours[index].contains(cell), colour(index));
    for (const auto& [candidate, index] : scene.colouredNotes)
        add(candidate.cell == cell, QStringLiteral("{it}: ") + colour(index), candidate.digit);
    parts << linksOf(scene, cell) << penOf(scene, cell);
    if (!fogged)
        parts << drawingsOf(rules.plan(), cell);
    const Plan& plan = scene.draft ? *scene.draft : rules.plan();
    if (!plan.regions.empty())
        add(true, tr("region {it}"), plan.regions[cell.index()] + 1);
    for (const Cage& cage : kinds::cagesOf(plan))
        add(cage.cells.contains(cell), tr("cage of {it} that adds up to %1").arg(cage.total), cage.cells);
    for (const Constraint& constraint : plan.constraints())
        if (constraint.kind != &kinds::cage && constraint.area().contains(cell))
            parts << describe(constraint, rules, scene.notation);
    return parts.join(QStringLiteral(", "));
}

} // namespace pasapas
