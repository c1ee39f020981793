#include "core/game/advice.h"

#include "core/logic/refutation.h"

namespace pasapas {
namespace {

Advice answer(Advice::Kind kind, const Game& game, Candidate about, const std::stop_token& stop)
{
    // Having been ruled out before is no reason, so the candidate is put back for the question.
    Advice advice = answerOn(game.position(about), about, stop);
    advice.kind = kind;
    return advice;
}

} // namespace

Advice answerOn(const Position& position, Candidate about, const std::stop_token& stop)
{
    Answer found = askWhy(position, about, stop);
    const auto net = fold(found.steps);
    return {Advice::Kind::Answer, position, net ? std::vector{*net} : std::move(found.steps), about, found.kind};
}

bool mend(Game& game, const Mistake& mistake)
{
    const auto [cell, digit] = mistake.candidate;
    return mistake.kind == Mistake::Kind::WrongDigit ? game.erase({cell}) : game.restoreNote({cell, digit});
}

Advice advise(Game game, const Question& question, const std::stop_token& stop)
{
    if (!game.solutions().settled)
        game.settle(findSolutions(game.puzzle(), 2, stop));
    if (game.solutions().count == 0)
        return {.kind = Advice::Kind::NoSolution, .start = game.position()};
    // A question about a cell is not answered by what the player happens to have put in it.
    if (question.kind == Question::Kind::WhyNot && game.entry(question.about.cell).digit)
        game.erase({question.about.cell});

    if (const auto mistakes = findMistakes(game); !mistakes.empty()) {
        // Emptying a cell can bring to light a strike that its digit hid.
        for (auto left = mistakes; !left.empty(); left = findMistakes(game))
            mend(game, left.front());
        Advice advice = answer(Advice::Kind::Mistake, game, mistakes.front().candidate, stop);
        advice.mistake = mistakes.front();
        return advice;
    }
    if (question.kind == Question::Kind::WhyNot)
        return answer(Advice::Kind::Answer, game, question.about, stop);

    Advice advice{.kind = Advice::Kind::Choices, .start = game.position()};
    if (question.kind == Question::Kind::Everything)
        advice.steps = findAvailable(advice.start, stop);
    if (advice.steps.empty()) {
        const auto aim = question.kind == Question::Kind::ThisCell ? std::optional(question.about.cell) : std::nullopt;
        advice.steps = findHint(advice.start, aim, stop);
        advice.kind = advice.steps.empty() ? Advice::Kind::Undecided : Advice::Kind::Steps;
    }
    return advice;
}

} // namespace pasapas
