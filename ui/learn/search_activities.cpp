#include "ui/learn/search_activities.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"
#include "core/explain/verdict.h"
#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/recording.h"
#include "core/search/solver.h"
#include "core/setter/fewest_trace.h"

#include <QLocale>

namespace pasapas {

GuessActivity::GuessActivity(Exercise exercise) : exercise_(std::move(exercise))
{
    record({});
}

std::vector<Activity::Ink> GuessActivity::inks() const
{
    return waiting() ? std::vector{Ink::Write} : std::vector<Ink>();
}

void GuessActivity::record(std::vector<Candidate> guesses)
{
    solve_ = std::make_shared<const Solve>(
        exercise_.puzzle, Recording(exercise_.position, {.byHand = true, .chosen = std::move(guesses)}));
    step_ = solve_->recording.guesses().empty() ? 0 : solve_->recording.guesses().back();
}

void GuessActivity::enter(Candidate candidate, Ink /*ink*/)
{
    refused_ = candidate;
    if (solve_->recording.after(step_).position().allows(candidate)) {
        refused_.reset();
        std::vector<Candidate> guesses = solve_->recording.method().chosen;
        guesses.push_back(candidate);
        record(std::move(guesses));
    }
    emit changed();
}

void GuessActivity::takeOffer()
{
    const Recording& recording = solve_->recording;
    refused_.reset();
    if (waiting()) {
        // A first guess that is right would show no way back.
        const Position position = recording.after(step_).position();
        const Cell cell = cellToGuess(position);
        const DigitSet options = position.candidates(cell);
        enter({cell, (step_ == 0 ? options.without(findSolutions(exercise_.puzzle).first[cell]) : options).first()},
              Ink::Write);
        return;
    }
    if (finished()) {
        record({});
    } else {
        do
            ++step_;
        while (step_ < recording.size() && recording.summary(step_).kind == EventKind::Step);
    }
    emit changed();
}

Activity::Showing GuessActivity::show(Notation notation) const
{
    const Recording& recording = solve_->recording;
    const Trail trail = recording.after(step_);
    const Position& position = trail.position();
    const Composer composer(position.rules(), notation);
    const EventKind last = step_ == 0 ? EventKind::Step : recording.summary(step_).kind;
    Showing showing{.told = {.title = tr("Your turn")},
                    .scene = Scene(exercise_.puzzle, trail),
                    .tree = solve_,
                    .step = step_ + (waiting() && last == EventKind::Step ? 1 : 0)};
    showing.scene.showCandidates(position);
    if (last == EventKind::Guess) {
        const auto [cell, digit] = recording.summary(step_).subject;
        showing.told = {.title = Names::event(last),
                        .titleRole = Role::Guess,
                        .text = composer.sentence(
                            tr("We guess that [guess|{cell} is {digit}]. The tree keeps track of each guess."),
                            {{"cell", cell}, {"digit", digit}})};
    } else if (last != EventKind::Step) {
        showing.told =
            explain(recording.event(step_), recording.after(step_ - 1), {.notation = notation, .recalls = false});
    }
    if (refused_) {
        const View view = Verdict::on(position, *refused_, Answer::Kind::RuledOut, notation);
        showing.told = {
            .title = tr("Not so"), .titleRole = Role::Clash, .text = view.text, .highlights = view.highlights};
    } else if (finished() && !recording.deadEnds().empty()) {
        showing.told = {.title = tr("Solved!"),
                        .titleRole = Role::Placed,
                        .text = Text(tr("The grid is full. In the tree, each red branch is a guess that failed, and "
                                        "the green one leads to the solution."))};
    } else if (position.full()) {
        showing.told = {.title = tr("Lucky!"),
                        .titleRole = Role::Placed,
                        .text = Text(tr("You guessed right, and the grid is full. To see what happens when a guess is "
                                        "wrong, start again and try another digit in the same cell."))};
        showing.offer = tr("Start again");
    } else if (!waiting()) {
        showing.offer = last == EventKind::DeadEnd ? tr("Go back") : tr("Fill in what follows");
    } else {
        showing.told.text += Text(
            step_ == 0
                ? tr("The fillers are stuck on this board too. Select an empty cell, and choose one of its notes as "
                     "your guess.")
                : tr("The fillers are stuck again. Select an empty cell, and choose one of its notes as your guess."));
        showing.offer = tr("Guess for me");
    }
    return showing;
}

CostActivity::CostActivity(std::vector<Exercise> boards) : boards_(std::move(boards)) {}

void CostActivity::takeOffer()
{
    job_.start(
        [board = boards_.at(costs_.size())](const std::stop_token& stop) {
            return Cost{std::make_shared<const Solve>(board.puzzle,
                                                      Recording(board.position, {.techniques = {}}, stepLimit, stop)),
                        Recording(board.position, {}, stepLimit, stop).size()};
        },
        [this](Cost cost) {
            costs_.push_back(std::move(cost));
            emit changed();
        });
}

Activity::Showing CostActivity::show(Notation notation) const
{
    const Puzzle& puzzle = boards_[costs_.empty() ? 0 : costs_.size() - 1].puzzle;
    Showing showing{{.title = tr("What it costs"),
                     .text = Text(tr("A computer can do without the fillers, and guess in every cell. That is called "
                                     "plain backtracking. Let us count the steps that each way takes."))},
                    Scene(puzzle)};
    const auto figure = [](int steps, Role role) {
        Text text;
        text.append({QLocale().toString(steps), role});
        return text;
    };
    for (const auto& [plain, withFillers] : costs_) {
        if (showing.tree)
            showing.earlier.push_back(showing.told.text);
        showing.tree = plain;
        showing.step = plain->recording.size();
        showing.told.text =
            Composer(*puzzle.rules, notation)
                .sentence(tr("{size}: {plain} steps by plain backtracking, and {fillers} with the fillers."),
                          {{"size", Text(Boards::size(plain->puzzle.rules->size()))},
                           {"plain", figure(plain->recording.size(), Role::Clash)},
                           {"fillers", figure(withFillers, Role::Placed)}});
        showing.told.conclusion =
            Text(finished() ? tr("Every guess multiplies the branches, so the cost explodes as the board grows. Each "
                                 "digit that a filler proves is a whole branch never searched.")
                            : tr("The tree is that of plain backtracking on this board."));
    }
    if (!finished())
        showing.offer = tr("Solve a %1").arg(Boards::size(boards_[costs_.size()].puzzle.rules->size()));
    return showing;
}

HittingSetActivity::HittingSetActivity(Puzzle solved) : solved_(std::move(solved))
{
    const FewestTrace trace = FewestTrace::of(solved_);
    sets_ = trace.sets;
    answer_ = trace.moments.back().clues;
    fewest_ = answer_.size();
}

std::vector<CellSet> HittingSetActivity::unhit() const
{
    std::vector<CellSet> unhit;
    for (const Unavoidable& set : sets_)
        if (!set.cells.intersects(givens_))
            unhit.push_back(set.cells);
    return unhit;
}

void HittingSetActivity::tap(Cell cell)
{
    givens_ = givens_.contains(cell) ? givens_.without(cell) : givens_ | CellSet{cell};
    emit changed();
}

void HittingSetActivity::takeOffer()
{
    givens_ &= answer_;
    givens_.insert((answer_ - givens_).empty() ? answer_.first() : (answer_ - givens_).first());
    emit changed();
}

Activity::Showing HittingSetActivity::show(Notation notation) const
{
    const std::vector<CellSet> left = unhit();
    const Puzzle chosen = givingOnly(solved_, givens_);
    if (finished())
        return {
            {.title = tr("Right!"),
             .titleRole = Role::Placed,
             .text = Text(tr("These %n given(s) hit every set, so they leave one solution. No choice of fewer does.",
                             nullptr, fewest_))},
            Scene(chosen)};
    const QString pattern = left.empty()
                                ? tr("Every set is hit, so this is a proper puzzle. But {fewest} givens are enough: "
                                     "click one to take it out, and try others.")
                                : tr("Click cells to make them givens, and hit every unavoidable set with just "
                                     "{fewest}. There are %n set(s) still to hit, and [guess|one is shaded].",
                                     nullptr, static_cast<int>(left.size()));
    return {{.title = tr("Your turn"),
             .text = Composer(*solved_.rules, notation).sentence(pattern, {{"fewest", fewest_}}),
             .highlights = {.tints = {{left.empty() ? CellSet() : left.front(), Role::Guess}},
                            .rings = {{givens_, Role::Placed}}}},
            Scene(chosen, solved_.givens),
            {},
            tr("Help me")};
}

} // namespace pasapas
