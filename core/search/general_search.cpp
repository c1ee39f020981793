#include "core/search/general_search.h"

#include "core/search/general/branching.h"
#include "core/search/general/propagator.h"
#include "core/search/relaxation.h"
#include "core/search/totals.h"

// Depth-first search. Each guess parts a cell's options in two: the Propagator follows one part at once, and the other
// waits on a stack with a copy of the node. The Branching learns from each dead end where to guess next.
//
// It spends more on a board as the board proves harder. After a few guesses it works out the implied sums. When it has
// long found nothing, it asks the relaxation whether the open guesses are worth finishing, and now and then it starts
// again with what it has learnt.
namespace pasapas {
namespace general {
namespace {

template <unsigned Size>
class Search {
public:
    Search(const Rules& rules, const SearchOptions& options) : rules_(rules), options_(options) {}

    Solutions run(const CellOptions& start)
    {
        Budget::count(60 * rules_.cellCount());
        node_ = propagator_.start(start);
        bool alive = propagator_.propagate(node_);
        while (found_.count < options_.limit && (alive || !waiting_.empty())) {
            if (!alive) {
                alive = backtrack();
            } else if (options_.budget.over() || guesses_ == options_.guesses) {
                found_.settled = false;
                break;
            } else if (node_.open.empty()) {
                record();
                alive = false;
            } else {
                alive = advance();
            }
        }
        return found_;
    }

private:
    /// The part of a guess that is yet to be tried.
    struct Alternative {
        Node<Size> node;
        Guess guess;
    };

    /// Guesses, or does a chore. This and the other moves return whether node_ may still have a solution.
    bool advance()
    {
        constexpr std::uint64_t easyGuesses = 64;
        constexpr std::uint64_t guessesBetweenChores = 64;
        ++guesses_;
        if (guesses_ == easyGuesses && propagator_.addImpliedSums())
            return restart();
        if (guesses_ % guessesBetweenChores == 0) {
            propagator_.dropIdleSums();
            shareWork();
        }
        if (++fruitless_ > patience_)
            return takeStock();
        if (doubting_)
            return review();
        Guess guess = branching_.next(node_);
        const DigitSet own = node_.options[guess.cell];
        if (options_.random != nullptr)
            guess.digits = {options_.random->pick(own)};
        assert(own.intersects(guess.digits) && !guess.digits.contains(own));
        waiting_.push_back({node_, {guess.cell, own - guess.digits}});
        return follow(guess);
    }

    bool backtrack()
    {
        node_ = waiting_.back().node;
        const Guess guess = waiting_.back().guess;
        waiting_.pop_back();
        return follow(guess);
    }

    bool follow(const Guess& guess)
    {
        const Bits<Size> open = node_.open;
        propagator_.keep(node_, guess.cell, guess.digits);
        if (propagator_.propagate(node_))
            return true;
        branching_.blame(propagator_.culprits(), guess.cell, open.size());
        return false;
    }

    /// The node that holds all that is left to search.
    const Node<Size>& root() const { return waiting_.empty() ? node_ : waiting_.front().node; }

    /// Takes back the open guesses, unless that would count a solution again.
    bool restart()
    {
        if (found_.count == 0) {
            node_ = root();
            waiting_.clear();
        }
        return propagator_.propagate(node_);
    }

    /// Each time it waits longer and looks harder, so that the looking stays a small part of the work.
    bool takeStock()
    {
        constexpr int stallsPerRestart = 4;
        const int stall = stalls_++;
        fruitless_ = 0;
        patience_ += patience_ / 4;
        doubting_ = true;
        if (stall % stallsPerRestart != 0)
            return true;
        const CellOptions options = root().cellOptions();
        if (totalsDisagree(rules_, options) || !relaxed(rules_, options, 4 * sweeps())) {
            waiting_.clear();
            return false;
        }
        return stall == 0 || restart();
    }

    /// Few enough for a stop to be heeded in a moment.
    std::uint64_t sweeps() const { return std::min<std::uint64_t>(patience_ / 64, 2048); }

    /// If the relaxation rules this node out, the doubt passes to the next.
    bool review()
    {
        const auto left = relaxed(rules_, node_.cellOptions(), sweeps());
        if (!left)
            return false;
        doubting_ = false;
        node_.open.forEach([&](unsigned cell) { propagator_.keep(node_, cell, (*left)[cell]); });
        return propagator_.propagate(node_);
    }

    /// An idle thread gets the oldest alternative, which is likely to be the largest.
    void shareWork()
    {
        if (options_.crew == nullptr || waiting_.empty() || !options_.crew->wantsWork())
            return;
        const auto& [node, guess] = waiting_.front();
        CellOptions part = node.cellOptions();
        part[guess.cell] = guess.digits;
        options_.crew->takeOver(part);
        waiting_.erase(waiting_.begin());
    }

    void record()
    {
        fruitless_ = 0;
        doubting_ = false;
        if (++found_.count % Crew::batch == 0 && options_.crew != nullptr)
            options_.crew->countBatch();
        if (found_.count > 1 && !options_.visit)
            return;
        Grid grid(rules_);
        for (const Cell cell : rules_.cells())
            grid.set(cell, node_.options[cell.index()].first());
        if (found_.count == 1)
            found_.first = grid;
        if (options_.visit)
            options_.visit(grid);
    }

    const Rules& rules_;
    const SearchOptions& options_;
    Propagator<Size> propagator_{rules_};
    Branching<Size> branching_{propagator_.filters()};
    Node<Size> node_;
    std::vector<Alternative> waiting_;
    Solutions found_;
    std::uint64_t guesses_ = 0;
    std::uint64_t fruitless_ = 0; ///< Guesses since the last solution or stall.
    std::uint64_t patience_ = 4096;
    int stalls_ = 0;
    bool doubting_ = false; ///< Whether the next node is to be reviewed.
};

} // namespace
} // namespace general

Solutions searchAnyBoard(const Rules& rules, const CellOptions& start, const SearchOptions& options)
{
    for (const Cell cell : rules.cells())
        if (start[cell.index()].empty())
            return {};
    constexpr int twoWords = 128;
    return rules.cellCount() <= twoWords ? general::Search<twoWords>(rules, options).run(start)
                                         : general::Search<maxCells>(rules, options).run(start);
}

Solutions searchAnyBoard(const Position& position, const SearchOptions& options)
{
    CellOptions start{};
    for (const Cell cell : position.rules().cells())
        start[cell.index()] = position.options(cell);
    return position.clashing() ? Solutions{} : searchAnyBoard(position.rules(), start, options);
}

} // namespace pasapas
