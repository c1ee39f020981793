#include "core/explain/boards.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/composer.h"
#include "core/explain/kinds.h"

namespace pasapas {
namespace {

QString exampleOf(const ConstraintKind& kind)
{
    return QString::fromUtf8(kind.sample.substr(kind.sample.rfind(' ') + 1));
}

QString ruleNames()
{
    QStringList names{QStringLiteral("latin")};
    for (const ConstraintKind* kind : kinds::all())
        if (kind->layout == Layout::Board)
            names << QString::fromUtf8(kind->word);
    return names.join(QStringLiteral(", "));
}

} // namespace

QString Boards::name(Variant::Kind kind)
{
    switch (kind) {
    case Variant::Kind::Sudoku: return tr("Sudoku");
    case Variant::Kind::Diagonal: return tr("Diagonal");
    case Variant::Kind::Jigsaw: return tr("Jigsaw");
    case Variant::Kind::Killer: return tr("Killer");
    case Variant::Kind::Latin: return tr("Latin square");
    case Variant::Kind::DiagonalLatin: return tr("Diagonal Latin");
    case Variant::Kind::Magic: return tr("Magic square");
    }
    return {};
}

QString Boards::size(int side)
{
    return QStringLiteral("%1×%1").arg(side);
}

QString Boards::name(const Plan& plan)
{
    constexpr int mostNamed = 2;
    if (plan.annex.free)
        return QStringLiteral("%1×%2").arg(plan.rows()).arg(plan.columns());
    // Its rules would tell what the fog hides.
    if (plan.annex.foggy())
        return plan.size == Plan().size ? tr("Fog") : tr("Fog") + u' ' + size(plan.size);
    QStringList names;
    for (const Constraint& constraint : Variant::namesAllOf(plan) ? std::vector<Constraint>() : plan.constraints())
        if (const QString one = Kinds::name(*constraint.kind); !names.contains(one))
            names << one;
    for (const Genre& genre : Genre::all())
        if (!names.isEmpty() && std::ranges::all_of(plan.constraints(), [&genre](const Constraint& one) {
                return std::ranges::count(genre.uses, one.kind) > 0;
            }))
            names = {Kinds::translated(genre.name)};
    const QString kind = !plan.unread.empty() || names.size() > mostNamed ? tr("Mixed rules")
                         : names.isEmpty()                                ? name(Variant::of(plan).kind())
                                                                          : names.join(QStringLiteral(" + "));
    return plan.plain() && plan.size == Plan().size ? QString()
           : plan.size == Plan().size               ? kind
                                                    : kind + u' ' + size(plan.size);
}

Text Boards::rules(const Variant& variant)
{
    const Composer composer(*Rules::classic(), {});
    const int cells = variant.size * variant.size;
    const auto say = [&](const QString& pattern) {
        return composer.sentence(pattern, {{"last", cells}, {"total", variant.size * (cells + 1) / 2}});
    };
    Text ofGenre;
    for (const ConstraintKind* kind :
         variant.genre != nullptr ? variant.genre->uses : std::vector<const ConstraintKind*>())
        ofGenre += Kinds::rule(*kind, variant.size);
    switch (variant.kind()) {
    case Variant::Kind::Sudoku:
        return say(tr("Every [row|row], [column|column] and [box|box] must hold each digit once.")) + ofGenre;
    case Variant::Kind::Diagonal:
        return say(tr(
            "Every [row|row], [column|column] and [box|box], and both [extra|diagonals], must hold each digit once."));
    case Variant::Kind::Latin: return say(tr("Every [row|row] and [column|column] must hold each digit once."));
    case Variant::Kind::DiagonalLatin:
        return say(tr("Every [row|row] and [column|column], and both [extra|diagonals], must hold each digit once."));
    case Variant::Kind::Magic:
        return say(tr("The numbers from 1 to {last} go in once each, so that every [row|row], [column|column] and "
                      "[extra|diagonal] adds up to {total}."));
    case Variant::Kind::Jigsaw:
        return say(tr("Every [row|row], [column|column] and irregular [box|box] must hold each digit once.")) +
               say(variant.diagonal ? tr("So must both [extra|diagonals].") : QString());
    case Variant::Kind::Killer: break;
    }
    Variant uncaged = variant;
    uncaged.killer = false;
    if (uncaged.kind() == Variant::Kind::Sudoku)
        return say(tr("Every [row|row], [column|column] and [box|box] must hold each digit once, and the digits of "
                      "each dotted [extra|cage] add up to its number without repeating."));
    return rules(uncaged) + say(Kinds::translated(kinds::cage.rule));
}

Text Boards::rules(const Plan& plan)
{
    Text text = rules(Variant::of(plan));
    for (const Kinds::Rule& rule : Kinds::rulesOf(plan))
        if (!Variant::canName(*rule.kind))
            text += rule.text;
    return text;
}

QString Boards::flaw(const Flaw& flaw, const Plan& plan, Notation notation)
{
    const QString text = QString::fromStdString(flaw.text);
    const auto say = [&](const QString& pattern) {
        const RulesPtr rules = Rules::of(Plan(plan.size, true));
        const int count = flaw.cells.size();
        return Composer(*rules, notation)
            .sentence(pattern, {{"cells", flaw.cells},
                                {"first", flaw.cells.first()},
                                {"number", flaw.number},
                                {"size", plan.size},
                                {"least", plan.totalsOf(count).first},
                                {"most", plan.totalsOf(count).second}})
            .plain();
    };
    switch (flaw.kind) {
    case Flaw::Kind::UnknownWord:
        return tr("“%1” is not a rule. After “rules=” these can stand: %2.").arg(text, ruleNames());
    case Flaw::Kind::NoSuchBoard:
        return tr("There is no %1 board with those rules. A sudoku has 4, 6, 8, 9, 12 or 16 rows, a Latin square or a "
                  "jigsaw from 3 to 16, and a magic square 3 or 4, with no other rule.")
            .arg(size(flaw.number));
    case Flaw::Kind::RegionsLength:
        return tr("The regions name %n cell(s), and the board has %1.", nullptr, flaw.number)
            .arg(plan.size * plan.size);
    case Flaw::Kind::RegionSize:
        return say(
            tr("The region that starts at {first} has %n cell(s), and it needs {size}.", nullptr, flaw.cells.size()));
    case Flaw::Kind::CageText:
        return tr("“%1” is not a cage. Write its sum and its cells, each once, like 20:A1+A2+B1.").arg(text);
    case Flaw::Kind::ConstraintText:
        return tr("“%1” cannot be read as one of the %2. Write its numbers and its cells, like %3.")
            .arg(text, QString::fromUtf8(flaw.about->word), exampleOf(*flaw.about));
    case Flaw::Kind::Misfit:
        return flaw.cells.empty()
                   ? tr("The rule “%1” does not go with this board.").arg(Kinds::name(*flaw.about))
                   : say(tr("The rule “%1” at {first} has cells or a number that it cannot have on this board.")
                             .arg(Kinds::name(*flaw.about)));
    case Flaw::Kind::TooMany:
        return tr("A puzzle can have at most %L1 constraints, on %L2 cells in all.")
            .arg(Plan::constraintLimit)
            .arg(Plan::cellLimit);
    case Flaw::Kind::CagesOverlap: return say(tr("Two cages overlap in {cells}."));
    case Flaw::Kind::ImpossibleSum:
        return say(flaw.cells.size() > plan.size ? tr("The cage at {first} has more cells than there are digits.")
                                                 : tr("The cage at {first} cannot add up to {number}: different digits "
                                                      "in its cells come to between {least} and {most}."));
    }
    return {};
}

Text Boards::introduction(const Rules& board)
{
    return Text(board.plan().has(kinds::cage) ? tr("This is a killer sudoku.") : QString()) + rules(board.plan());
}

} // namespace pasapas
