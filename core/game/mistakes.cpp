#include "core/game/mistakes.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Every digit and strike on the board, oldest first, as the mistake that it would be.
std::vector<Mistake> claimsOf(const Game& game)
{
    std::vector<Mistake> claims;
    for (const Cell cell : game.playable()) {
        const Entry& entry = game.entry(cell);
        if (entry.digit) {
            const int move = game.moveThatWrote({cell, *entry.digit}).value_or(0);
            claims.push_back({Mistake::Kind::WrongDigit, {cell, *entry.digit}, move});
            continue;
        }
        for (const Digit digit : entry.marks.struck) {
            const int move = game.moveThatStruck({cell, digit}).value_or(0);
            claims.push_back({Mistake::Kind::StruckRightDigit, {cell, digit}, move});
        }
    }
    std::ranges::stable_sort(claims, {}, &Mistake::move);
    return claims;
}

} // namespace

std::vector<Mistake> findMistakes(const Game& game)
{
    std::vector<Mistake> mistakes;
    if (game.hasAnswer()) {
        std::ranges::copy_if(claimsOf(game), std::back_inserter(mistakes), [&game](const Mistake& claim) {
            return claim.kind == Mistake::Kind::WrongDigit ? game.isWrong(claim.candidate)
                                                           : game.isRight(claim.candidate);
        });
        return mistakes;
    }
    if (game.solutions().count == 0 || game.hidesRules())
        return mistakes;
    Position sound = game.puzzle().start();
    Grid witness = game.solutions().first;
    for (const Mistake& claim : claimsOf(game)) {
        const bool placing = claim.kind == Mistake::Kind::WrongDigit;
        Position next = sound;
        if (placing)
            next.place(claim.candidate);
        else
            next.remove(claim.candidate);
        if (witness.holds(claim.candidate) != placing) {
            const bool hopeless = placing && !sound.allows(claim.candidate);
            const Solutions other = hopeless ? Solutions{} : findSolutionsQuickly(next, 1);
            if (!other.settled)
                break;
            if (other.none()) {
                mistakes.push_back(claim);
                continue;
            }
            witness = other.first;
        }
        sound = std::move(next);
    }
    return mistakes;
}

CellSet wrongCells(const Game& game)
{
    CellSet cells;
    for (const Mistake& mistake : findMistakes(game))
        if (mistake.kind == Mistake::Kind::WrongDigit)
            cells.insert(mistake.candidate.cell);
    // A 0, or a letter, where the answer has such things.
    for (const Cell cell : game.rules().plan().annex.free ? game.playable() : CellSet())
        if (const char symbol = game.symbolAt(cell); symbol != '.' && game.answerAt(cell) != '.' &&
                                                     symbol != game.answerAt(cell) &&
                                                     (symbol == '0' || !game.digitOfAnswer(cell)))
            cells.insert(cell);
    return cells;
}

} // namespace pasapas
