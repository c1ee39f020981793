#include "core/explain/eureka.h"

#include <QStringList>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// Past nine, figures run together.
QString figuresOf(DigitSet digits, const Rules& rules)
{
    QStringList figures;
    for (const Digit digit : digits)
        figures << QString::number(digit.value());
    return figures.join(rules.digits().size() > 9 ? u"," : u"");
}

/// An XY-Wing is kept as a stem and two petals, and is a chain as well.
std::vector<Link> linksOf(const Step& step, const Position& position)
{
    if (const auto* chain = std::get_if<Chain>(&step.evidence))
        return chain->links;
    const auto* wing = std::get_if<Blossom>(&step.evidence);
    if (wing == nullptr || wing->petals.size() != 2 || position.candidates(wing->stem).size() != 2)
        return {};
    const CellSet stem{wing->stem};
    return {wing->petals[0].reversed(),
            {.from = {stem, wing->petals[0].from.digit}, .to = {stem, wing->petals[1].from.digit}, .cells = stem},
            wing->petals[1]};
}

} // namespace

QString Eureka::cells(CellSet cells, const Rules& rules)
{
    QStringList parts;
    while (!cells.empty()) {
        const Cell first = cells.first();
        const CellSet across = cells & rules.line(HouseKind::Row, rules.rowOf(first) + 1);
        const CellSet down = cells & rules.line(HouseKind::Column, rules.columnOf(first) + 1);
        const CellSet run = rules.size() > 9 ? CellSet{first} : down.size() > across.size() ? down : across;
        DigitSet rows;
        DigitSet columns;
        for (const Cell cell : run) {
            rows.insert(Digit(rules.rowOf(cell) + 1));
            columns.insert(Digit(rules.columnOf(cell) + 1));
        }
        parts << u"r%1c%2"_s.arg(figuresOf(rows, rules), figuresOf(columns, rules));
        cells -= run;
    }
    return parts.join(u',');
}

QString Eureka::of(const Node& node, const Rules& rules)
{
    return u"(%1)%2"_s.arg(node.digit.value()).arg(cells(node.cells, rules));
}

QString Eureka::link(const Link& link, const Position& position, bool atStart, bool atEnd)
{
    const Rules& rules = position.rules();
    if (link.house)
        return of(link.from, rules) + u" = "_s + of(link.to, rules);
    // The rest of a set's digits go on the side that faces the chain, so that an end names just its own.
    const DigitSet rest = position.candidates(link.cells) - DigitSet{link.from.digit, link.to.digit};
    const QString others = rest.empty() ? QString() : figuresOf(rest, rules);
    const QString comma = rules.digits().size() > 9 && !rest.empty() ? u","_s : QString();
    const QString from = QString::number(link.from.digit.value());
    const QString to = QString::number(link.to.digit.value());
    return u"(%1=%2)%3"_s.arg(atEnd && !atStart ? from + comma + others : from,
                              atEnd && !atStart ? to : others + comma + to, cells(link.cells, rules));
}

QString Eureka::of(const Step& step, const Position& position)
{
    const Rules& rules = position.rules();
    const std::vector<Link> links = linksOf(step, position);
    if (links.empty())
        return {};
    QStringList parts;
    for (const Link& one : links)
        parts << link(one, position, &one == &links.front(), &one == &links.back());
    if (const auto* chain = std::get_if<Chain>(&step.evidence); chain != nullptr && chain->loop)
        parts << u"loop"_s;
    QStringList results;
    for (const Digit digit : rules.digits()) {
        CellSet losing;
        for (const Candidate removed : step.removals)
            if (removed.digit == digit)
                losing.insert(removed.cell);
        if (!losing.empty())
            results << u"%1<>%2"_s.arg(cells(losing, rules)).arg(digit.value());
    }
    for (const auto [cell, digit] : withoutDecided(step).placements)
        results << u"%1=%2"_s.arg(cells({cell}, rules)).arg(digit.value());
    return parts.join(u" - ") + u" => "_s + results.join(u", ");
}

} // namespace pasapas
