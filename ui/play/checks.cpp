#include "ui/play/checks.h"

#include "core/explain/composer.h"
#include "core/game/mistakes.h"

namespace pasapas {

Checks::Checks(Session& session, const Settings& settings, Notice& verdict, QObject* parent)
    : QObject(parent), session_(session), settings_(settings), verdict_(verdict)
{
    connect(&session, &Session::started, this, [this] { found_.clear(); });
    connect(&session, &Session::changed, this, [this] {
        std::erase_if(found_, [this](Candidate c) { return session_.game().entry(c.cell).digit != c.digit; });
    });
}

CellSet Checks::shownWrong() const
{
    CellSet cells = settings_.isOn(Settings::showWrongDigits) ? wrongCells(session_.game()) : CellSet();
    for (const Candidate wrong : found_)
        cells.insert(wrong.cell);
    return cells;
}

void Checks::checkCell(std::optional<Cell> cell)
{
    const Game& game = session_.game();
    const auto digit = cell ? game.entry(*cell).digit : std::nullopt;
    if (!cell || !digit) {
        verdict_.tell(Notice::Tone::Information, [] { return tr("First select a cell that you have filled."); });
        return;
    }
    if (game.hidesRules() || game.solutions().none() || !game.solutions().settled) {
        checkAll();
        return;
    }
    session_.noteAid(Aid::Check);
    const Candidate checked{*cell, *digit};
    const bool wrong = wrongCells(game).contains(*cell);
    if (wrong)
        found_.push_back(checked);
    verdict_.tell(wrong ? Notice::Tone::Problem : Notice::Tone::Information, [this, checked, wrong] {
        //: %1 is a cell, and %2 the digit in it.
        return (wrong ? tr("%1 = %2 is wrong.") : tr("%1 = %2 is right."))
            .arg(Names::cell(session_.game().rules(), checked.cell, settings_.notation()))
            .arg(checked.digit.value());
    });
}

void Checks::checkAll()
{
    const Game& game = session_.game();
    if (game.hidesRules()) {
        verdict_.tell(Notice::Tone::Information, [] { return tr("Nothing can be checked while a rule is unread."); });
        return;
    }
    if (!game.solutions().settled) {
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
    CellSet wrong;
    CellSet lost;
    for (const Mistake& mistake : findMistakes(game))
        (mistake.kind == Mistake::Kind::WrongDigit ? wrong : lost).insert(mistake.candidate.cell);
    if (!lost.empty() || game.playable().intersects(game.grid().filled()))
        session_.noteAid(Aid::Check);
    for (const Cell cell : wrong)
        found_.push_back({cell, game.grid()[cell]});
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
