#include "ui/learn/search_activities.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"
#include "core/explain/verdict.h"
#include "core/logic/backtracking.h"
#include "core/logic/effort.h"
#include "core/logic/finder.h"
#include "core/search/solver.h"
#include "core/setter/fewest_trace.h"

#include <QLocale>

namespace pasapas {

GuessActivity::GuessActivity(Exercise exercise) : exercise_(std::move(exercise)), trail_(exercise_.position) {}

std::optional<Event> GuessActivity::forced() const
{
    const Position& position = trail_.position();
    if (!events_.empty() && kindOf(events_.back()) == EventKind::DeadEnd)
        return Backtrack{trail_.guesses().back().tried};
    if (const auto unmet = cellWithNoDigit(position) ? cellWithNoDigit(position) : digitWithNoPlace(position))
        return DeadEnd{*unmet};
    return findFirst(position, Method().techniques);
}

std::vector<Activity::Ink> GuessActivity::inks() const
{
    return !finished() && !forced() ? std::vector{Ink::Write} : std::vector<Ink>();
}

void GuessActivity::take(const Event& event)
{
    events_.push_back(event);
    trail_.follow(event);
}

void GuessActivity::enter(Candidate candidate, Ink /*ink*/)
{
    refused_ = candidate;
    if (trail_.position().allows(candidate)) {
        refused_.reset();
        take(Guess{candidate});
    }
    emit changed();
}

void GuessActivity::takeOffer()
{
    refused_.reset();
    if (trail_.position().full()) {
        events_.clear();
        trail_ = Trail(exercise_.position);
    } else if (!forced()) {
        // A first guess that is right would show no way back.
        const Cell cell = cellToGuess(trail_.position());
        const DigitSet options = trail_.position().candidates(cell);
        take(Guess{
            {cell,
             (events_.empty() ? options.without(findSolutions(exercise_.puzzle).first[cell]) : options).first()}});
    } else {
        do
            take(*forced());
        while (kindOf(events_.back()) == EventKind::Step && forced());
    }
    emit changed();
}

Activity::Showing GuessActivity::show(Notation notation) const
{
    const Position& position = trail_.position();
    const Composer composer(position.rules(), notation);
    const EventKind last = events_.empty() ? EventKind::Step : kindOf(events_.back());
    Showing showing{{.title = tr("Your turn")},
                    Scene(exercise_.puzzle, trail_),
                    {},
                    {},
                    std::make_shared<const Solve>(exercise_.puzzle, Recording(events_, exercise_.position))};
    showing.scene.showCandidates(position);
    if (last == EventKind::Guess) {
        const auto [cell, digit] = std::get<Guess>(events_.back()).tried;
        showing.told = {.title = Names::event(last),
                        .titleRole = Role::Guess,
                        .text = composer.sentence(
                            tr("We guess that [guess|{cell} is {digit}]. The tree keeps track of each guess."),
                            {{"cell", cell}, {"digit", digit}})};
    } else if (last != EventKind::Step) {
        const int number = static_cast<int>(events_.size());
        showing.told = explain(events_.back(), showing.tree->recording.after(number - 1),
                               {.notation = notation, .recalls = false});
        showing.told.picture.clear();
    }
    if (refused_) {
        const View view = Verdict::on(position, *refused_, Answer::Kind::RuledOut, notation);
        showing.told = {
            .title = tr("Not so"), .titleRole = Role::Clash, .text = view.text, .highlights = view.highlights};
    } else if (finished() && std::ranges::count(events_, EventKind::DeadEnd, kindOf) > 0) {
        showing.told = {.title = tr("Solved!"),
                        .titleRole = Role::Placed,
                        .text = Text(tr("The grid is full. In the tree, each red branch is a guess that failed."))};
    } else if (position.full()) {
        showing.told = {.title = tr("Lucky!"),
                        .titleRole = Role::Placed,
                        .text = Text(tr("You guessed right, and the grid is full. To see what happens when a guess is "
                                        "wrong, start again and try another digit in the same cell."))};
        showing.offer = tr("Start again");
    } else if (const auto next = forced()) {
        showing.offer = kindOf(*next) == EventKind::Backtrack ? tr("Go back") : tr("Fill in what follows");
    } else {
        showing.told.text += Text(
            events_.empty()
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
                        measureEffort(board.position, {}, stepLimit, stop).steps};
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
