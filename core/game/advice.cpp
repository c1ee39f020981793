#include "core/game/advice.h"

#include "core/logic/hint.h"

namespace pasapas {

Advice advise(const Game& game, const std::stop_token& stop)
{
    Advice advice{.kind = Advice::Kind::NoSolution, .start = game.position()};
    if (game.solutions().none())
        return advice;
    if (const auto mistakes = findMistakes(game); !mistakes.empty()) {
        advice.kind = Advice::Kind::Mistake;
        advice.mistake = mistakes.front();
        return advice;
    }
    advice.steps = findHint(advice.start, stop);
    advice.kind = advice.steps.empty() ? Advice::Kind::Undecided : Advice::Kind::Steps;
    return advice;
}

} // namespace pasapas
