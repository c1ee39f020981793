#include "core/smt/smt_relations.h"

#include "core/board/equation.h"

#include <QStringList>

#include <set>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// An operator of any number of terms, and what it comes to with none.
QString joinedBy(const QString& sign, const QStringList& terms, const QString& ofNone)
{
    return terms.isEmpty() ? ofNone : terms.size() == 1 ? terms.first() : u"(%1 %2)"_s.arg(sign, terms.join(u' '));
}

QString allOf(const QStringList& terms)
{
    return joinedBy(u"and"_s, terms, u"true"_s);
}

QString anyOf(const QStringList& terms)
{
    return joinedBy(u"or"_s, terms, u"false"_s);
}

QString addedUp(const QStringList& terms)
{
    return joinedBy(u"+"_s, terms, u"0"_s);
}

QString among(const QString& cell, DigitSet digits)
{
    QStringList choices;
    for (const Digit digit : digits)
        choices << u"(= %1 %2)"_s.arg(cell).arg(digit.value());
    return anyOf(choices);
}

struct Formula {
    const Rules& rules;
    QStringList cells;

    QString operator()(const Mask& mask) const { return among(cells[0], mask.allowed); }

    QString operator()(const Pair& pair) const
    {
        QStringList cases;
        for (const Digit digit : pair.partnersOf(1, rules.digits()))
            cases << allOf({among(cells[0], {digit}), among(cells[1], pair.partnersOf(0, {digit}))});
        return anyOf(cases);
    }

    QString operator()(const Rising& rising) const { return joinedBy(rising.gap > 0 ? u"<"_s : u"<="_s, cells, {}); }

    QString operator()(const Balance& balance) const
    {
        QStringList left;
        QStringList right;
        Equation equation;
        equation.add(balance, 1);
        for (const auto& [members, weight] : equation.balance().terms)
            for (const Cell cell : members) {
                const QString name = QString::fromStdString(rules.nameOf(cell));
                (weight > 0 ? left : right)
                    << (std::abs(weight) == 1 ? name : u"(* %1 %2)"_s.arg(std::abs(weight)).arg(name));
            }
        if (balance.total != 0)
            right << QString::number(balance.total);
        return u"(= %1 %2)"_s.arg(addedUp(left), addedUp(right));
    }

    QString operator()(const SetChoice& form) const
    {
        QStringList cases;
        for (const DigitSet digits : form.sets) {
            QStringList each;
            for (const QString& cell : cells)
                each << among(cell, digits);
            cases << allOf(each);
        }
        return anyOf(cases);
    }

    QString operator()(const Holds& holds) const
    {
        QStringList counts;
        for (const Digit digit : std::set(holds.digits.begin(), holds.digits.end())) {
            QStringList each;
            for (const QString& cell : cells)
                each << u"(ite %1 1 0)"_s.arg(among(cell, {digit}));
            counts << u"(>= %1 %2)"_s.arg(addedUp(each)).arg(std::ranges::count(holds.digits, digit));
        }
        return allOf(counts);
    }

    QString operator()(const Ends& ends) const
    {
        QStringList ways;
        for (const auto& [low, high] :
             {std::pair(cells.first(), cells.last()), std::pair(cells.last(), cells.first())}) {
            QStringList each{u"(>= (- %1 %2) %3)"_s.arg(high, low).arg(ends.gap)};
            for (const QString& cell : cells.mid(1, cells.size() - 2))
                each << (ends.between ? u"(< %1 %2 %3)"_s : u"(not (<= %1 %2 %3))"_s).arg(low, cell, high);
            ways << allOf(each);
        }
        return anyOf(ways);
    }

    QString operator()(const OneOf& form) const
    {
        QStringList cases;
        for (const OneOf::Case& one : form.cases) {
            QStringList each;
            for (int place = 0; const DigitSet mask : one.masks) {
                const QString& cell = cells[place++];
                if (const DigitSet barred = rules.digits() - mask; !barred.empty())
                    each << (barred.size() < mask.size() ? u"(not %1)"_s.arg(among(cell, barred)) : among(cell, mask));
            }
            for (const Relation& part : one.parts)
                each << formulaOf(rules, part);
            cases << allOf(each);
        }
        return anyOf(cases);
    }
};

} // namespace

QString formulaOf(const Rules& rules, const Relation& relation)
{
    Formula formula{rules, {}};
    for (const Cell cell : relation.cells)
        formula.cells << QString::fromStdString(rules.nameOf(cell));
    return std::visit(formula, relation.form);
}

} // namespace pasapas
