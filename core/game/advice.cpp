#include "core/game/advice.h"

namespace pasapas {
namespace {

/// The candidates that one position has and the other lacks.
std::vector<Candidate> candidatesOnlyIn(const Position& one, const Position& other)
{
    std::vector<Candidate> only;
    for (const Cell cell : one.emptyCells())
        for (const Digit digit : one.candidates(cell) - other.candidates(cell))
            only.push_back({cell, digit});
    return only;
}

/// What the player has left out of full notes is not taught again, unless they left out a right digit.
Position positionFor(const Game& game, Position position)
{
    if (!game.hasAnswer())
        return position;
    const Position noted = game.notedPosition();
    for (const Cell cell : position.emptyCells())
        if (!noted.allows({cell, game.digitOfAnswer(cell).value()}))
            return position;
    for (const Candidate leftOut : candidatesOnlyIn(position, noted))
        position.remove(leftOut);
    return position;
}

/// Mends every mistake, and returns the oldest.
std::optional<Mistake> mendAll(Game& game)
{
    std::optional<Mistake> oldest;
    // Emptying a cell can bring to light a strike that its digit hid.
    for (auto left = findMistakes(game); !left.empty(); left = findMistakes(game)) {
        oldest = oldest.value_or(left.front());
        mend(game, left.front());
    }
    return oldest;
}

bool isNet(const Line& line)
{
    const auto* step = std::get_if<Step>(&line.argument);
    return step == nullptr || familyOf(step->technique) == Family::Net;
}

Advice::Kind kindOf(Question::Kind asked, const Answer& answer)
{
    using enum Advice::Kind;
    if (asked == Question::Kind::WhyNot)
        return Answer;
    if (asked == Question::Kind::Basics)
        return Basics;
    if (answer.proof.empty())
        return answer.limit ? Limit : Undecided;
    return asked == Question::Kind::Everything ? Choices : Steps;
}

/// A digit of the answer to give away: in the cell asked about, or else in one that is in view and has few candidates.
std::optional<Candidate> digitToGive(const Game& game, const Position& position, const Question& question)
{
    std::optional<Candidate> best;
    const auto cost = [&](Cell cell) {
        return std::pair(game.covered().contains(cell), position.candidates(cell).size());
    };
    for (const Cell cell :
         question.kind == Question::Kind::ThisCell ? CellSet{question.about.cell} : position.emptyCells())
        if (const auto digit = game.digitOfAnswer(cell); digit && (!best || cost(cell) < cost(best->cell)))
            best = {cell, *digit};
    return best;
}

/// With no rule to reason by, there is only the setter's answer.
Advice adviseBlindly(Game game, const Question& question)
{
    Advice advice{.kind = Advice::Kind::Unread, .start = game.position(), .verdict = Answer::Kind::Possible};
    if (const auto mistake = mendAll(game)) {
        advice.kind = Advice::Kind::Mistake;
        advice.about = mistake->candidate;
        advice.mistake = *mistake;
    } else {
        advice.digit = digitToGive(game, advice.start, question);
    }
    return advice;
}

} // namespace

bool mend(Game& game, const Mistake& mistake)
{
    const auto [cell, digit] = mistake.candidate;
    return mistake.kind == Mistake::Kind::WrongDigit ? game.erase({cell}) : game.restoreNote({cell, digit});
}

Advice advise(Game game, Question question, const Learner& learner, const std::stop_token& stop,
              std::atomic<int>* percent)
{
    using enum Question::Kind;
    if (!game.solutions().settled)
        game.settle(findSolutions(game.puzzle(), 2, Budget(countingBudget(question), stop)));
    if (!game.trustsRules())
        return adviseBlindly(std::move(game), question);
    if (game.solutions().none())
        return {.kind = Advice::Kind::NoSolution, .start = game.position()};
    // A question about a cell is not answered by what the player happens to have put in it.
    if (question.kind == WhyNot && game.entry(question.about.cell).digit)
        game.erase({question.about.cell});

    const auto mistake = mendAll(game);
    if (mistake) {
        question.kind = WhyNot;
        question.about = mistake->candidate;
    }
    const std::vector<Candidate> stale =
        learner.keepsCandidates ? candidatesOnlyIn(game.notedPosition(), game.position()) : std::vector<Candidate>();
    // The next hint would speak of a board that the player does not see.
    if (!stale.empty() && (question.kind == Hint || question.kind == NextStep || question.kind == NextDigit))
        return {.kind = Advice::Kind::Reminder, .start = game.position(), .stale = stale};
    if (game.seesAll() && (game.solutions().unique() || !game.solutions().settled))
        question.solutions = game.solutions();
    // Having been ruled out before is no reason, so the candidate is put back for the question.
    // The basics take in what a hint has only shown, since the player has yet to strike it.
    const Position start = question.kind == WhyNot
                               ? game.position(question.about)
                               : positionFor(game, question.kind == Basics ? game.ownPosition() : game.position());
    Answer answer = ask(start, question, learner, stop, percent);
    if (question.kind == Everything && answer.proof.empty()) {
        question.kind = NextStep;
        answer = ask(start, question, learner, stop, percent);
    }
    // A rule or a clue that we cannot use is far more likely to be the setter's way on than a net is.
    if (!game.seesAll() && question.effort <= 1 && question.kind != WhyNot && std::ranges::any_of(answer.proof, isNet))
        answer = {.kind = Answer::Kind::Unknown, .limit = true};
    Advice advice{.kind = mistake ? Advice::Kind::Mistake : kindOf(question.kind, answer),
                  .start = start,
                  .about = question.about,
                  .verdict = answer.kind,
                  .mistake = mistake.value_or(Mistake()),
                  .limit = answer.limit,
                  .farFromDigit = answer.farFromDigit,
                  .partial = game.hidesRules() && game.solutions().settled,
                  .fogged = !game.covered().empty(),
                  .noted = learner.keepsCandidates && stale.empty()};
    advice.proof = std::move(answer.proof);
    const bool stopsShort = advice.kind == Advice::Kind::Steps && placementsOf(advice.proof.back()).empty();
    if (advice.kind == Advice::Kind::Limit || advice.kind == Advice::Kind::Undecided || stopsShort)
        advice.digit = digitToGive(game, start, question);
    return advice;
}

} // namespace pasapas
