#include "ui/play/checks.h"

#include "core/explain/composer.h"
#include "core/game/mistakes.h"

namespace pasapas {

Checks::Checks(Session& session, const Settings& settings, Notice& verdict, QObject* parent)
    : QObject(parent), session_(session), settings_(settings), verdict_(verdict)
{
    connect(&session, &Session::started, this, [this] { found_.clear(); });
    connect(&session, &Session::changed, this, [this] {
        std::erase_if(found_,
                      [this](const auto& wrong) { return session_.game().symbolAt(wrong.first) != wrong.second; });
    });
}

CellSet Checks::shownWrong() const
{
    CellSet cells = settings_.isOn(Settings::showWrongDigits) ? wrongCells(session_.game()) : CellSet();
    for (const auto& [cell, symbol] : found_)
        cells.insert(cell);
    return cells;
}

void Checks::checkCell(std::optional<Cell> cell)
{
    const Game& game = session_.game();
    const char symbol = cell && game.playable().contains(*cell) ? game.symbolAt(*cell) : '.';
    if (!cell || symbol == '.') {
        verdict_.tell(Notice::Tone::Information, [] { return tr("First select a cell that you have filled."); });
        return;
    }
    if (!game.hasAnswer() && (game.hidesRules() || game.solutions().none() || !game.solutions().settled)) {
        checkAll();
        return;
    }
    if (game.hasAnswer() && game.answerAt(*cell) == '.') {
        verdict_.tell(Notice::Tone::Information, [] { return tr("The setter's solution has nothing in that cell."); });
        return;
    }
    session_.noteAid(Aid::Check);
    const auto digit = game.entry(*cell).digit;
    const QString shown = digit ? QString::number(digit->value()) : QChar::fromLatin1(symbol);
    const bool wrong = game.hasAnswer() ? symbol != game.answerAt(*cell) : wrongCells(game).contains(*cell);
    if (wrong)
        found_.emplace_back(*cell, symbol);
    verdict_.tell(wrong ? Notice::Tone::Problem : Notice::Tone::Information, [this, checked = *cell, shown, wrong] {
        //: %1 is a cell, and %2 the digit in it.
        return (wrong ? tr("%1 = %2 is wrong.") : tr("%1 = %2 is right."))
            .arg(Names::cell(session_.game().rules(), checked, settings_.notation()), shown);
    });
}

void Checks::showCell(std::optional<Cell> cell)
{
    const Game& game = session_.game();
    if (!cell || !game.playable().contains(*cell)) {
        verdict_.tell(Notice::Tone::Information, [] { return tr("First select the cell that you want to be shown."); });
    } else if (game.answerAt(*cell) == '.') {
        verdict_.tell(Notice::Tone::Information, [] { return tr("The setter's solution has nothing in that cell."); });
    } else if (game.symbolAt(*cell) == game.answerAt(*cell)) {
        checkCell(cell);
    } else {
        session_.countHint();
        session_.act([&cell](Game& played) { return played.showCell(*cell); });
    }
}

void Checks::checkAll()
{
    const Game& game = session_.game();
    if (!game.hasAnswer() && game.hidesRules() && game.solutions().settled) {
        verdict_.tell(Notice::Tone::Information, [] { return tr("Nothing can be checked while a rule is unread."); });
        return;
    }
    if (!game.hasAnswer() && !game.solutions().settled) {
        if (!session_.studying().running())
            session_.study();
        verdict_.tell(Notice::Tone::Information,
                      [] { return tr("The solution is still being worked out. Try again in a moment."); });
        return;
    }
    if (game.solutions().none()) {
        verdict_.tell(Notice::Tone::Problem, [] { return tr("The puzzle has no solution to check against."); });
        return;
    }
    const CellSet wrong = wrongCells(game);
    CellSet lost;
    for (const Mistake& mistake : findMistakes(game))
        if (mistake.kind != Mistake::Kind::WrongDigit)
            lost.insert(mistake.candidate.cell);
    if (!lost.empty() || game.playable().intersects(game.grid().filled()))
        session_.noteAid(Aid::Check);
    for (const Cell cell : wrong)
        found_.emplace_back(cell, game.symbolAt(cell));
    const auto tell = [this, count = wrong.size(), lost, rules = game.puzzle().rules] {
        const QString digits =
            count == 0 ? tr("All your digits are right so far.") : tr("%n digit(s) are wrong.", nullptr, count);
        const Text notes = Composer(*rules, settings_.notation())
                               .sentence(tr("You have struck the right digit from {cells}."), {{"cells", lost}});
        return lost.empty() ? digits : count == 0 ? notes.plain() : digits + u' ' + notes.plain();
    };
    verdict_.tell(wrong.empty() && lost.empty() ? Notice::Tone::Information : Notice::Tone::Problem, tell);
}

} // namespace pasapas
