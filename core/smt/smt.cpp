#include "core/smt/smt.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/kinds.h"
#include "core/smt/smt_relations.h"

#include <QRegularExpression>

#include <map>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

QString cellNames(const Rules& rules, const CellSet& cells)
{
    QStringList names;
    for (const Cell cell : cells)
        names << QString::fromStdString(rules.nameOf(cell));
    return names.join(u' ');
}

QString equality(const Rules& rules, Candidate candidate)
{
    return u"(= %1 %2)"_s.arg(cellNames(rules, {candidate.cell})).arg(candidate.digit.value());
}

QString distinctness(const Rules& rules, const CellSet& cells)
{
    return u"(assert (distinct %1))"_s.arg(cellNames(rules, cells));
}

/// Those of every constraint of a kind, apart from its houses.
QStringList assertionsOf(const Rules& rules, const ConstraintKind& kind)
{
    std::multimap<ConstraintId, QString> assertions;
    const auto add = [&](ConstraintId origin, const auto& assertion) {
        if (rules.plan().constraint(origin).kind == &kind)
            assertions.emplace(origin, assertion());
    };

    for (const Group& group : rules.groups())
        if (!group.cells.only())
            add(group.origin, [&] { return distinctness(rules, group.cells); });
    for (const Relation& relation : rules.relations())
        add(relation.origin, [&] { return u"(assert %1)"_s.arg(formulaOf(rules, relation)); });
    QStringList lines;
    for (const auto& [origin, assertion] : assertions)
        lines << assertion;
    return lines;
}

} // namespace

QString Smt::script(const Puzzle& puzzle, Encoding encoding, const std::optional<Grid>& besides)
{
    const Rules& rules = *puzzle.rules;
    const bool arrays = encoding == Encoding::Arrays;
    const auto place = [&rules](const QString& pattern, Cell cell) {
        return pattern.arg(cellNames(rules, {cell}), QString::number(rules.rowOf(cell)),
                           QString::number(rules.columnOf(cell)));
    };
    QString text = u"(set-option :produce-models true)\n(set-logic %1)\n"_s.arg(arrays ? u"QF_ALIA" : u"QF_LIA");
    QStringList lines;
    const auto close = [&](const QString& comment) {
        if (!lines.isEmpty())
            text += u"\n; "_s + comment + u'\n' + std::exchange(lines, {}).join(u'\n') + u'\n';
    };

    if (arrays)
        lines << u"(declare-const grid (Array Int (Array Int Int)))"_s;
    for (const Cell cell : rules.cells())
        lines << (arrays ? place(u"(define-fun %1 () Int (select (select grid %2) %3))"_s, cell)
                         : u"(declare-const %1 Int)"_s.arg(cellNames(rules, {cell})));
    close(arrays ? tr("The grid is an array of rows, and a cell is what select finds at its row and column.")
                 : tr("Each cell is an integer."));

    // Spelt out as choices, which a solver searches far faster than a range.
    QStringList choices;
    for (const Digit digit : rules.digits())
        choices << u"(= x %1)"_s.arg(digit.value());
    lines << u"(define-fun digit ((x Int)) Bool (and (<= 1 x %1) (or %2)))"_s.arg(rules.digits().size())
                 .arg(choices.join(u' '));
    for (const Cell cell : rules.cells())
        lines << u"(assert (digit %1))"_s.arg(cellNames(rules, {cell}));
    close(tr("Each cell holds a digit from 1 to %1.").arg(rules.digits().size()));

    for (const auto& [kind, comment] : {std::pair(HouseKind::Row, tr("No row repeats a digit.")),
                                        {HouseKind::Column, tr("No column repeats a digit.")},
                                        {HouseKind::Box, tr("No box repeats a digit.")},
                                        {HouseKind::Diagonal, tr("No diagonal repeats a digit.")},
                                        {HouseKind::Square, tr("No number appears twice.")},
                                        {HouseKind::Region, tr("No extra region repeats a digit.")},
                                        {HouseKind::Group, tr("No disjoint group repeats a digit.")}}) {
        for (const House& house : rules.houses())
            if (house.kind == kind)
                lines << distinctness(rules, house.cells);
        close(comment);
    }
    for (const ConstraintKind* kind : kinds::all()) {
        lines = assertionsOf(rules, *kind);
        close(kind == &kinds::magic  ? tr("Rows, columns and diagonals have the same sum.")
              : kind == &kinds::cage ? tr("Each cage has different digits that add up to its number.")
                                     : Kinds::name(*kind) + u'.');
    }

    for (const Cell cell : puzzle.givens.filled())
        lines << (arrays ? place(u"(assert (= grid (store grid %2 (store (select grid %2) %3 %4)))) ; %1"_s, cell)
                               .arg(puzzle.givens[cell].value())
                         : u"(assert %1)"_s.arg(equality(rules, {cell, puzzle.givens[cell]})));
    close(arrays ? tr("The givens: storing one in its cell leaves the grid as it is.") : tr("The givens."));
    for (const Candidate excluded : puzzle.excluded)
        lines << u"(assert (not %1))"_s.arg(equality(rules, excluded));
    close(tr("The candidates that the puzzle does not allow."));
    if (besides) {
        lines << u"(assert (not (and"_s;
        for (const Cell cell : rules.cells())
            lines.last() += u' ' + equality(rules, {cell, (*besides)[cell]});
        lines.last() += u")))"_s;
    }
    close(tr("Any solution but this one."));
    lines << u"(check-sat)"_s << u"(get-value (%1))"_s.arg(cellNames(rules, rules.cells()));
    close(tr("Is there a solution? If so, show it."));
    return text;
}

Smt::Reply Smt::reply(const QString& answer)
{
    using enum Reply::Kind;
    static const QRegularExpression response(
        uR"re(^(?:(sat|unsat|unknown|timeout)\r?$|\(error\s+"((?:[^"\\]|""|\\.)*+)))re"_s,
        QRegularExpression::MultilineOption);
    Reply reply;
    for (const auto& match : response.globalMatch(answer)) {
        const QString word = match.captured(1);
        if (word.isEmpty())
            return {Error, match.captured(2).replace(u"\"\""_s, u"\""_s).replace(u"\\\""_s, u"\""_s).simplified()};
        if (word != u"sat")
            return {word == u"unsat" ? Unsat : word == u"unknown" ? Unknown : Timeout};
        reply.kind = Sat;
    }
    return reply;
}

std::optional<Grid> Smt::model(const Rules& rules, const QString& answer)
{
    static const QRegularExpression value(uR"(\(([A-P]\d+) (\d+)\))"_s);
    Grid grid(rules);
    for (const auto& match : value.globalMatch(answer)) {
        const auto cell = rules.cellNamed(match.captured(1).toStdString());
        if (const int digit = match.captured(2).toInt(); cell && digit >= 1 && digit <= rules.digits().size())
            grid.set(*cell, Digit(digit));
    }
    return reply(answer).kind == Reply::Kind::Sat && grid.filled() == rules.cells() ? std::optional(grid)
                                                                                    : std::nullopt;
}

} // namespace pasapas
