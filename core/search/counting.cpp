#include "core/search/counting.h"

#include "core/search/search_options.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

// The threads take parts of the board from a pile. No two parts share a solution, so their counts add up to the same
// however the work falls. The general search gives a part away whenever a thread is idle, which keeps the guesses that
// it would have made alone. The classic kernel cannot, so its board is cut up beforehand.
namespace pasapas {
namespace {

/// Parts the position on the cells with fewest candidates, breadth first, until there are so many parts.
std::deque<Position> partsOf(const Position& whole, std::size_t wanted)
{
    std::deque<Position> parts{whole};
    for (; !parts.empty() && parts.size() < wanted && !parts.front().full(); parts.pop_front()) {
        const Position& part = parts.front();
        const Cell cell =
            std::ranges::min(part.emptyCells().toList(), {}, [&](Cell open) { return part.candidates(open).size(); });
        for (const Digit digit : part.candidates(cell))
            parts.emplace_back(part).place({cell, digit});
    }
    return parts;
}

class Counting : public Crew {
public:
    Counting(const Position& whole, std::deque<Position> parts, std::uint64_t limit)
        : whole_(whole), limit_(limit), parts_(std::move(parts))
    {
    }

    std::optional<std::uint64_t> run(int threads, const std::stop_token& stop)
    {
        const std::stop_callback relay(stop, [this] { ending_.request_stop(); });
        {
            std::vector<std::jthread> helpers;
            for (int helper = 1; helper < threads; ++helper)
                helpers.emplace_back([this] { work(); });
            work();
        }
        if (count_ >= limit_)
            return limit_;
        return ending_.stop_requested() ? std::nullopt : std::optional(count_.load());
    }

private:
    void work()
    {
        std::unique_lock lock(mutex_);
        for (;;) {
            ++shortage_;
            // A stop ends the searches that are busy, and the last of them wakes the rest.
            changed_.wait(lock, [this] { return !parts_.empty() || busy_ == 0; });
            if (parts_.empty() || ending_.stop_requested())
                return;
            const Position part = std::move(parts_.front());
            parts_.pop_front();
            ++busy_;
            lock.unlock();
            add(searchPosition(part, {.limit = limit_, .budget = ending_.get_token(), .crew = this}).count % batch);
            lock.lock();
            if (--busy_ == 0)
                changed_.notify_all();
        }
    }

    void add(std::uint64_t solutions)
    {
        if (count_.fetch_add(solutions) + solutions >= limit_)
            ending_.request_stop();
    }

    void countBatch() override { add(batch); }
    bool wantsWork() const override { return shortage_ > 0; }

    void takeOver(const CellOptions& options) override
    {
        Position part = whole_;
        for (const Cell cell : part.emptyCells())
            for (const Digit digit : part.candidates(cell) - options[cell.index()])
                part.remove({cell, digit});
        const std::scoped_lock lock(mutex_);
        parts_.push_back(std::move(part));
        --shortage_;
        changed_.notify_one();
    }

    const Position& whole_;
    std::uint64_t limit_;
    std::atomic<std::uint64_t> count_ = 0;
    std::stop_source ending_; ///< At the limit, or when the caller asks.

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Position> parts_;
    int busy_ = 0;
    /// The parts that have been asked for, less those that have been put on the pile.
    std::atomic<std::ptrdiff_t> shortage_ = -std::ssize(parts_);
};

} // namespace

std::optional<std::uint64_t> countSolutions(const Position& position, std::uint64_t limit, int threads,
                                            const std::stop_token& stop)
{
    constexpr std::size_t partsPerThread = 32;
    if (!position.rules().isClassic())
        return Counting(position, {position}, limit).run(threads, stop);
    // Each part would have to find a contradiction for itself.
    if (const Solutions few = findSolutions(position, std::min<std::uint64_t>(limit, 2), stop); !few.several())
        return few.settled ? std::optional(few.count) : std::nullopt;
    return Counting(position, partsOf(position, partsPerThread * threads), limit).run(threads, stop);
}

} // namespace pasapas
