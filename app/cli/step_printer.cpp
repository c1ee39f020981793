#include "app/cli/step_printer.h"

#include "app/cli/terminal.h"
#include "core/board/kinds/kinds.h"
#include "core/explain/composer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pasapas::cli {
namespace {

using namespace Qt::StringLiterals;

bool terminalTakesColour()
{
    return takesEscapes(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR");
}

const char* escapeFor(Role role)
{
    switch (role) {
    case Role::False:
    case Role::First:
    case Role::Row: return "\x1b[1;34m";
    case Role::Second:
    case Role::Column: return "\x1b[1;38;5;166m";
    case Role::Third:
    case Role::Box: return "\x1b[1;35m";
    case Role::Extra: return "\x1b[1;36m";
    case Role::True:
    case Role::Placed: return "\x1b[1;32m";
    case Role::Fourth:
    case Role::Guess: return "\x1b[1;33m";
    case Role::Removed:
    case Role::Clash: return "\x1b[1;31m";
    default: return "\x1b[1m";
    }
}

/// No-break spaces keep a label's words together in the window; scripts expect ordinary ones.
QString spaced(QString text)
{
    return text.replace(QChar::Nbsp, u' ');
}

template <typename Cells>
QJsonArray cellArray(const Rules& rules, const Cells& cells)
{
    QJsonArray array;
    for (const Cell cell : cells)
        array.append(QString::fromStdString(rules.nameOf(cell)));
    return array;
}

QJsonObject premiseObject(const Rules& rules, const Premise& premise)
{
    const auto keyOf = [&rules](ConstraintId id) {
        const ConstraintKind& kind = *rules.plan().constraint(id).kind;
        return QString::fromUtf8(kind.layout == Layout::Board ? kind.word : kind.key);
    };
    if (!isChoice(premise)) {
        const Relation& relation = relationOf(rules, premise);
        const QJsonArray cells = cellArray(rules, relation.cells);
        QJsonObject cited;
        if (const auto total = relation.total())
            cited = {{u"cage"_s, cells}, {u"sum"_s, *total}};
        if (relation.stated() && !rules.plan().isMagic() &&
            keyOf(relation.origin) != QString::fromUtf8(kinds::cage.key))
            cited[keyOf(relation.origin)] = cells;
        return cited;
    }
    if (const auto* held = std::get_if<HousePremise>(&premise))
        return {{u"house"_s, QString::fromStdString(Rules::nameOf(rules.house(held->house)))},
                {u"digit"_s, held->digit.value()}};
    return {{u"cell"_s, QString::fromStdString(rules.nameOf(std::get<CellPremise>(premise).cell))}};
}

} // namespace

QJsonArray candidateArray(const Rules& rules, std::span<const Candidate> candidates)
{
    QJsonArray array;
    for (const auto [cell, digit] : candidates)
        array.append(QJsonArray{QString::fromStdString(rules.nameOf(cell)), digit.value()});
    return array;
}

std::string jsonLine(const QJsonObject& record)
{
    return QJsonDocument(record).toJson(QJsonDocument::Compact).toStdString();
}

StepPrinter::StepPrinter(const Arguments& arguments, const Position& start, GuessReason guesses, Report& report)
    : trail_(start),
      voice_{.guesses = guesses},
      report_(report),
      json_(arguments.has("json")),
      colour_(terminalTakesColour())
{
}

Option StepPrinter::jsonOption()
{
    return {"json", nullptr, Cli::tr("Print each step as a line of JSON.")};
}

std::string StepPrinter::plain(const Text& text)
{
    return spaced(text.plain()).toStdString();
}

void StepPrinter::follow(const Event& event)
{
    show(event);
    trail_.follow(event);
}

bool StepPrinter::isNew(const Event& event) const
{
    const auto technique = techniqueOf(event);
    return known_ && technique && !known_->contains(*technique);
}

void StepPrinter::show(const Event& event)
{
    voice_.brief = known_ && !isNew(event);
    const Explanation told = explain(event, trail_, voice_);
    if (json_) {
        report_.print(jsonLine(record(event, told)));
        return;
    }
    constexpr int deepestIndent = 8;
    Text title;
    //: %1 is a technique.
    title.append({(isNew(event) ? Cli::tr("%1 (new)").arg(told.title) : told.title) + u'.', told.titleRole});
    const QString number = u"%1. "_s.arg(++number_, 3) + u"  "_s.repeated(std::min(trail_.depth(), deepestIndent));
    report_.printStyled(number.toStdString() + styled(title + told.whole()));
}

QJsonObject StepPrinter::record(const Event& event, const Explanation& told) const
{
    const Rules& rules = trail_.position().rules();
    QJsonObject record{{u"technique"_s, QString::fromStdString(std::string(keyOf(event)))},
                       {u"depth"_s, trail_.depthAfter(event)},
                       {u"text"_s, spaced(told.whole().plain())}};
    if (isNew(event))
        record["new"_L1] = true;
    if (!told.formula.isEmpty())
        record["eureka"_L1] = told.formula;
    QJsonArray premises;
    for (const Premise& premise : premisesOf(event))
        premises.append(premiseObject(rules, premise));
    if (!premises.isEmpty())
        record["premises"_L1] = premises;
    if (!placementsOf(event).empty())
        record["place"_L1] = candidateArray(rules, placementsOf(event));
    if (!removalsOf(event).empty())
        record["remove"_L1] = candidateArray(rules, removalsOf(event));
    const auto* step = std::get_if<Step>(&event);
    if (const auto* rectangle = step != nullptr ? std::get_if<Rectangle>(&step->evidence) : nullptr) {
        QJsonArray digits;
        for (const Digit digit : rectangle->digits)
            digits.append(digit.value());
        record["rectangle"_L1] = cellArray(rules, rectangle->corners);
        record["digits"_L1] = digits;
    }
    return record;
}

std::string StepPrinter::styled(const Text& text) const
{
    std::string line;
    for (const Span& span : text.spans()) {
        const std::string words = spaced(span.words).toStdString();
        line += colour_ && span.role != Role::Plain ? escapeFor(span.role) + words + "\x1b[0m" : words;
    }
    return line;
}

void StepPrinter::close(const char* result, const QString& sentence, QJsonObject more)
{
    more["result"_L1] = QLatin1String(result);
    if (json_) {
        if (!sentence.isEmpty())
            more["text"_L1] = spaced(sentence);
        report_.print(jsonLine(more));
        return;
    }
    if (!sentence.isEmpty())
        report_.print(spaced(sentence).toStdString());
    report_.print("");
}

void StepPrinter::closeWhereLogicEnds(const Solutions& solutions)
{
    if (solutions.none())
        close("no-solution", Cli::tr("There is no solution."));
    else if (trail_.position().full())
        closeSolved();
    else
        close("possible", Cli::tr("Logic goes no further: the puzzle does not decide another digit."));
}

void StepPrinter::closeAtMistake(const CellSet& cells)
{
    const Rules& rules = trail_.position().rules();
    const QString pattern =
        Cli::tr("There is a mistake in {cells}: a wrong digit is written, or the right one is struck.");
    close("mistake", Composer(rules, {}).sentence(pattern, {{"cells", cells}}).plain(),
          {{u"cells"_s, cellArray(rules, cells)}});
}

void StepPrinter::closeSolved()
{
    const QString grid = QString::fromStdString(trail_.position().grid().line());
    close("solved", Cli::tr("Solved: %1").arg(grid), {{u"grid"_s, grid}});
}

} // namespace pasapas::cli
