#include "core/game/advice.h"

namespace pasapas {
namespace {

Advice answer(Advice::Kind kind, const Game& game, Candidate about, HintStyle style, const SearchControl& control)
{
    // Having been ruled out before is no reason, so the candidate is put back for the question.
    Advice advice = answerOn(game.position(about), about, style, control);
    advice.kind = kind;
    return advice;
}

} // namespace

Advice answerOn(const Position& position, Candidate about, HintStyle style, const SearchControl& control)
{
    Answer found = askWhy(position, about, style, control);
    return {Advice::Kind::Answer, position, std::move(found.proof), about, found.kind};
}

bool mend(Game& game, const Mistake& mistake)
{
    const auto [cell, digit] = mistake.candidate;
    return mistake.kind == Mistake::Kind::WrongDigit ? game.erase({cell}) : game.restoreNote({cell, digit});
}

Advice advise(Game game, const Question& question, const SearchControl& control)
{
    if (!game.solutions().settled)
        game.settle(findSolutions(game.puzzle(), 2, control.stop));
    if (game.hidesRules())
        return {.kind = Advice::Kind::Unread, .start = game.position()};
    if (game.solutions().count == 0)
        return {.kind = Advice::Kind::NoSolution, .start = game.position()};
    // A question about a cell is not answered by what the player happens to have put in it.
    if (question.kind == Question::Kind::WhyNot && game.entry(question.about.cell).digit)
        game.erase({question.about.cell});

    if (const auto mistakes = findMistakes(game); !mistakes.empty()) {
        // Emptying a cell can bring to light a strike that its digit hid.
        for (auto left = mistakes; !left.empty(); left = findMistakes(game))
            mend(game, left.front());
        Advice advice = answer(Advice::Kind::Mistake, game, mistakes.front().candidate, question.style, control);
        advice.mistake = mistakes.front();
        return advice;
    }
    if (question.kind == Question::Kind::WhyNot)
        return answer(Advice::Kind::Answer, game, question.about, question.style, control);

    Advice advice{.kind = Advice::Kind::Choices, .start = game.position()};
    if (question.kind == Question::Kind::Everything)
        for (Step& step : findAvailable(advice.start, control.stop))
            advice.proof.push_back(lineOf(std::move(step)));
    if (advice.proof.empty()) {
        const auto aim = question.kind == Question::Kind::ThisCell ? std::optional(question.about.cell) : std::nullopt;
        advice.proof = findHint(advice.start, {aim, question.style}, control);
        advice.kind = advice.proof.empty() ? Advice::Kind::Undecided : Advice::Kind::Steps;
    }
    return advice;
}

} // namespace pasapas
