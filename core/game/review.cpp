#include "core/game/review.h"

#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/tutor/proof_search.h"
#include "core/logic/tutor/tutor.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace pasapas {
namespace {

using namespace std::chrono_literals;

/// What a player can hold in their head: about two patterns, and two other digits on the way.
constexpr int shortProof = 150;
constexpr int mostDigitsInProof = 3;
constexpr std::int64_t workForADigit = 150 * Budget::millisecond;

/// Goes through a game from its start, and keeps what the player has ruled out with a reason.
class Reviewer {
public:
    Reviewer(const Game& game, std::stop_token stop)
        : game_(game), solution_(game.solutions().first), stop_(std::move(stop))
    {
    }

    /// Of a digit that is about to be written.
    Review::Written judge(Candidate candidate, Review::Source source)
    {
        // What it is written over is no reason for or against it.
        Grid grid = game_.grid();
        grid.set(candidate.cell, std::nullopt);
        const Position plain = plainPosition(grid);
        Review::Written written{game_.cursor() + 1, candidate, earned(plain), source, Review::Verdict::Wrong};
        written.afterSlip = plain.grid() != grid;
        if (const auto single = singleFor(candidate, plain)) {
            written.verdict = Review::Verdict::Single;
            written.techniques = {*single};
            return written;
        }
        justifyStrikes(written.before);
        if (!solution_.holds(candidate))
            return written;
        written.techniques = techniquesFor(candidate, written.before, plain);
        written.verdict = written.techniques.empty() ? Review::Verdict::Leap : Review::Verdict::Pattern;
        return written;
    }

    /// Of one that the program filled in, with the singles before it.
    Review::Written filled(Candidate candidate) const
    {
        return {game_.cursor() + 1, candidate, earned(plainPosition(game_.grid())), Review::Source::Helped,
                solution_.holds(candidate) ? Review::Verdict::Single : Review::Verdict::Wrong};
    }

    /// After a move has been made.
    void note(const Move& move)
    {
        if (move.kind == Move::Kind::Hint)
            for (const auto& [cell, before, after] : move.changes)
                for (const Digit digit : (after.marks.struck - before.marks.struck).without(solution_[cell]))
                    earned_.emplace(Candidate{cell, digit}, std::nullopt);
        for (const auto& [cell, before, after] : move.changes)
            if (move.kind == Move::Kind::Suppose && !supposed_ && after.digit && *after.digit != solution_[cell])
                supposed_ = {cell, *after.digit};
        if (supposed_ && !game_.grid().holds(*supposed_))
            supposed_.reset();
        // A digit that was tried out as far as a dead end has been refuted.
        if (supposed_ && (game_.ownPosition().clashing() || anyDeadEnd(game_.ownPosition())))
            earned_.emplace(*supposed_, Technique::ForcingChain);
    }

private:
    /// Of the right digits alone.
    Position plainPosition(Grid grid) const
    {
        for (const Cell cell : grid.filled())
            if (grid[cell] != solution_[cell])
                grid.set(cell, std::nullopt);
        return game_.known().positionOf(grid, true);
    }

    Position earned(Position position) const
    {
        for (const auto& [removed, technique] : earned_)
            position.remove(removed);
        return position;
    }

    static std::optional<Technique> singleFor(Candidate candidate, const Position& plain)
    {
        for (const Technique single : deductionsUpTo(Technique::DeepFiller))
            for (const Step& step : findAll(plain, single))
                if (step.placements.front() == candidate)
                    return single;
        return std::nullopt;
    }

    /// Takes each pattern that strikes something which the player has struck.
    void justifyStrikes(Position& now)
    {
        const Position noted = game_.notedPosition();
        const Position unstruck = noted.withoutRemovals();
        std::set<Candidate> owed;
        for (const Cell cell : noted.emptyCells())
            for (const Digit digit :
                 ((now.candidates(cell) & unstruck.candidates(cell)) - noted.candidates(cell)).without(solution_[cell]))
                owed.insert({cell, digit});
        const Budget budget(3 * workForADigit, stop_);
        const std::vector<Technique>& all = allTechniques();
        for (auto technique = all.begin(); !owed.empty() && familyOf(*technique) != Family::Net && !budget.over();) {
            const std::size_t before = owed.size();
            for (const Step& step : isSingle(*technique) ? std::vector<Step>() : findAll(now, *technique, budget)) {
                if (std::ranges::none_of(step.removals, [&](Candidate removed) { return owed.contains(removed); }))
                    continue;
                for (const Candidate removed : step.removals) {
                    owed.erase(removed);
                    now.remove(removed);
                    earned_.emplace(removed, *technique);
                }
            }
            technique = owed.size() < before ? all.begin() : technique + 1;
        }
    }

    /// Empty if nothing short proves it.
    std::vector<Technique> techniquesFor(Candidate candidate, const Position& position, const Position& plain) const
    {
        for (const Grade grade : {Grade::Medium, Grade::Hard, Grade::Expert}) {
            const Proof proof = findShortestProof(position, {.aim = candidate.cell}, {deductionsUpTo(grade)},
                                                  shortProof, Budget(workForADigit, stop_));
            const auto places = [](const Line& line) { return isSingle(std::get<Step>(line.argument).technique); };
            if (!proof.empty() && std::ranges::count_if(proof, places) <= mostDigitsInProof)
                return techniquesOf(proof, plain);
        }
        return {};
    }

    /// Its own, and those of the strikes that it leans on.
    std::vector<Technique> techniquesOf(const Proof& proof, const Position& plain) const
    {
        std::set<Technique> used;
        for (const Line& line : proof) {
            const auto& step = std::get<Step>(line.argument);
            used.insert(step.technique);
            for (const Premise& premise : step.premises)
                for (const Candidate option : optionsOf(plain, premise))
                    if (const auto struck = earned_.find(option); struck != earned_.end() && struck->second)
                        used.insert(*struck->second);
        }
        std::vector<Technique> techniques(used.begin(), used.end());
        std::ranges::sort(techniques, {}, rankOf);
        return techniques;
    }

    const Game& game_;
    Grid solution_;
    std::stop_token stop_;
    std::map<Candidate, std::optional<Technique>> earned_; ///< With no technique, a hint struck it.
    std::optional<Candidate> supposed_;                    ///< The first wrong digit beyond a bookmark.
};

std::optional<Review::Source> sourceOf(Move::Kind kind)
{
    switch (kind) {
    case Move::Kind::Write: return Review::Source::Own;
    case Move::Kind::Suppose: return Review::Source::Tried;
    case Move::Kind::Hint:
    case Move::Kind::Singles: return Review::Source::Helped;
    default: return std::nullopt;
    }
}

/// A pause is long if it takes a minute, and four times what is usual in this game.
void markPauses(std::vector<Review::Written>& digits)
{
    std::vector<std::chrono::milliseconds> times;
    for (const Review::Written& written : digits)
        if (written.took)
            times.push_back(*written.took);
    std::ranges::sort(times);
    for (Review::Written& written : digits)
        written.pause =
            written.took && *written.took >= std::max<std::chrono::milliseconds>(1min, 4 * times[times.size() / 2]);
}

/// The first slips and leaps, by turns; and where those are few, the longest pauses and then the hints.
std::vector<std::size_t> momentsIn(const std::vector<Review::Written>& digits)
{
    using enum Review::Source;
    constexpr std::size_t usual = 3;
    std::array<int, 2> met{};
    std::vector<std::tuple<int, std::int64_t, std::size_t>> ranked;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        const Review::Written& written = digits[index];
        const bool leap = written.verdict == Review::Verdict::Leap;
        if (written.isOwn() && (leap || (written.verdict == Review::Verdict::Wrong && !written.afterSlip)))
            ranked.emplace_back(0, met[leap ? 0 : 1]++, index);
        else if (written.pause)
            ranked.emplace_back(1, -written.took.value_or(0ms).count(), index);
        else if (written.source == Helped && written.verdict != Review::Verdict::Single && !written.afterSlip)
            ranked.emplace_back(2, 0, index);
    }
    std::ranges::sort(ranked);
    const bool oneMore = ranked.size() > usual && std::get<0>(ranked[usual]) == 0;
    ranked.resize(std::min(ranked.size(), usual + (oneMore ? 1 : 0)));
    std::vector<std::size_t> chosen;
    std::ranges::transform(ranked, std::back_inserter(chosen), [](const auto& one) { return std::get<2>(one); });
    std::ranges::sort(chosen);
    return chosen;
}

Review::Moment momentOf(std::size_t written, Position position, const Solutions& solutions, const std::stop_token& stop)
{
    const Question question{.kind = Question::Kind::NextDigit, .effort = 0.2, .solutions = solutions};
    Review::Moment moment{written, ask(position, question, {.keepsCandidates = true}, stop).proof};
    for (const Line& line : moment.way) {
        if (const auto step = folded(line);
            step && (!moment.technique || rankOf(step->technique) > rankOf(*moment.technique))) {
            moment.technique = step->technique;
            moment.crux = position;
        }
        apply(line, position);
    }
    return moment;
}

} // namespace

QLatin1String keyOf(Review::Verdict verdict)
{
    constexpr std::array keys{"single", "pattern", "leap", "wrong"};
    return QLatin1String(keys.at(static_cast<std::size_t>(verdict)));
}

const Review::Moment* Review::momentAt(std::size_t written) const
{
    const auto found = std::ranges::find(moments, written, &Moment::written);
    return found != moments.end() ? &*found : nullptr;
}

std::set<Technique> Review::techniquesShown() const
{
    std::set<Technique> shown;
    for (const Written& written : digits)
        if (written.source == Source::Own && written.verdict == Verdict::Pattern)
            std::ranges::copy_if(written.techniques, std::inserter(shown, shown.end()), std::not_fn(isSingle));
    return shown;
}

std::set<Technique> Review::techniquesMissed() const
{
    std::set<Technique> missed;
    for (const Moment& moment : moments)
        if (digits[moment.written].verdict >= Verdict::Leap && moment.technique && !isSingle(*moment.technique))
            missed.insert(*moment.technique);
    return missed;
}

std::optional<Review> reviewOf(Game game, const std::stop_token& stop, std::atomic<int>* percent)
{
    if (!game.solutions().settled)
        game.settle(findSolutions(game.puzzle(), 2, stop));
    if (!game.solutions().unique() || game.hidesRules())
        return std::nullopt;
    const int count = game.cursor();
    while (game.undo()) {
    }
    Review review;
    Reviewer reviewer(game, stop);
    std::optional lastTime = 0ms;
    for (int index = 0; index < count && !stop.stop_requested(); ++index) {
        for (bool follows = false; const auto& [written, cursor] : game.undoneSlips())
            if (cursor == index && !game.solutions().first.holds(written))
                review.digits.emplace_back(reviewer.judge(written, Review::Source::Undone)).afterSlip |=
                    std::exchange(follows, true);
        const Move& move = game.moves()[index];
        const auto source = sourceOf(move.kind);
        for (const Move::Change& change : move.changes)
            if (const auto digit = change.written(); digit && source) {
                Review::Written& written = review.digits.emplace_back(
                    move.kind == Move::Kind::Singles ? reviewer.filled(*digit) : reviewer.judge(*digit, *source));
                if (move.time && lastTime)
                    written.took = std::max(*move.time - *lastTime, 0ms);
                lastTime = move.time;
            }
        game.redo();
        reviewer.note(move);
        if (percent != nullptr)
            *percent = 100 * index / count;
    }
    markPauses(review.digits);
    for (const std::size_t index : momentsIn(review.digits))
        review.moments.push_back(momentOf(index, review.digits[index].before, game.solutions(), stop));
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

} // namespace pasapas
