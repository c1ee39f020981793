// What is known of the puzzle: its solution, how much of its rules, and what its fog leaves in view.
#include "core/board/fog.h"
#include "core/game/game.h"

namespace pasapas {

void Game::settle(const Solutions& solutions)
{
    solutions_ = solutions;
    answer_ = puzzle_.rules->plan().annex.solution;
    if (answer_.empty() && solutions.unique() && !hidesRules())
        answer_ = solutions.first.line();
}

bool Game::hidesRules() const
{
    // Rules that were only guessed from a drawing count once they are known to give one solution.
    return mayHideRules(puzzle_, solutions_) || (!solutions_.settled && !puzzle_.rules->plan().annex.drawn.empty());
}

bool Game::trustsRules() const
{
    const Annex& annex = puzzle_.rules->plan().annex;
    return !annex.free && (!hidesRules() || !annex.solution.empty());
}

CellSet Game::plainRepeats() const
{
    const Plan& plan = rules().plan();
    const std::vector<int> boxes = plan.boxes();
    const auto shown = [this](Cell cell) {
        return known_.givens.at(cell) ? known_.givens[cell].symbol() : symbolAt(cell);
    };
    CellSet all;
    const auto addRepeats = [&](auto houseOf) {
        CellSet repeated;
        for (const Cell one : rules().cells())
            for (const Cell other : rules().cells().without(one)) {
                if (houseOf(one) != houseOf(other))
                    continue;
                if (plan.annex.free && (!hasAnswer() || (answerAt(one) != '.' && answerAt(one) == answerAt(other))))
                    return;
                if (shown(one) != '.' && shown(one) == shown(other))
                    repeated.insert(one);
            }
        all |= repeated;
    };
    addRepeats([&plan](Cell cell) { return plan.rowOf(cell); });
    addRepeats([&plan](Cell cell) { return plan.columnOf(cell); });
    if (!boxes.empty())
        addRepeats([&boxes](Cell cell) { return boxes[cell.index()]; });
    return all;
}

char Game::answerAt(Cell cell) const
{
    return answer_.empty() ? '.' : answer_[cell.index()];
}

std::optional<Digit> Game::digitOfAnswer(Cell cell) const
{
    for (const Digit digit : rules().digits())
        if (digit.symbol() == answerAt(cell))
            return digit;
    return std::nullopt;
}

char Game::symbolAt(Cell cell) const
{
    const auto& [digit, written] = entry(cell);
    if (digit)
        return digit->symbol();
    // Anywhere else, and beside notes, a letter is only a name for a digit.
    const bool stands = rules().plan().annex.free && written.letters.size() == 1 && written.notes.empty();
    return stands ? written.letters.front() : '.';
}

CellSet Game::rightCells() const
{
    CellSet right;
    for (const Cell cell : rules().cells())
        if (symbolAt(cell) != '.' && symbolAt(cell) == answerAt(cell))
            right.insert(cell);
    return right;
}

bool Game::solved() const
{
    if (hidesRules()) {
        const CellSet left = playable_ - rightCells();
        return hasAnswer() && std::ranges::all_of(left.toList(), [this](Cell cell) { return answerAt(cell) == '.'; });
    }
    const Position now = puzzle_.positionOf(grid());
    return now.full() && !now.clashing();
}

void Game::followFog()
{
    const Annex& annex = puzzle_.rules->plan().annex;
    if (annex.fog) {
        const CellSet lit = litCells(puzzle_, rightCells());
        if (rules().plan().annex.fog || covered() != rules().cells() - lit)
            known_ = litPart(puzzle_, lit);
    }
    playable_ = rules().cells() - known_.givens.filled() - (annex.free ? annex.free->printed - covered() : CellSet());
}

bool Game::showCell(Cell cell)
{
    if (const auto digit = digitOfAnswer(cell))
        return playable_.contains(cell) && reveal({cell, *digit});
    Entry shown{.marks = marks(cell)};
    shown.marks.clearNotes();
    shown.marks.letters = std::string(1, answerAt(cell));
    return Marks::isLetter(answerAt(cell)) && play(Move::Kind::Hint, {{cell, shown}});
}

void Game::setRules(const Plan& plan)
{
    assert(plan.size == rules().size());
    puzzle_.rules = Rules::of(plan);
    known_ = puzzle_;
    followFog();
    // Without a solution to test them, the rules that taught these may have been wrong.
    if (plan.annex.solution.empty())
        lessons_.clear();
    record_.grade.reset();
    record_.rating.reset();
    settle(findSolutionsQuickly(puzzle_.start()));
}

} // namespace pasapas
