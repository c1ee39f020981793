#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace pasapas {

/// How far a search may go. Work is counted and never timed, so the same question always gets the same answer.
///
/// Each thread has a meter, which the innermost loops wind on as they go. A budget is a mark on that meter, with a way
/// to be called off. So it must be made on the thread that spends it, and its copies are spent together.
class Budget {
public:
    /// The units are sized so that these are about what they say on a laptop. Nothing depends on that.
    static constexpr std::int64_t microsecond = 1000;
    static constexpr std::int64_t millisecond = 1000 * microsecond;
    static constexpr std::int64_t second = 1000 * millisecond;

    static void count(std::int64_t units) { meter_ += units; }

    Budget() = default;
    /// No limit, but it can be called off.
    Budget(std::stop_token stop) : stop_(std::move(stop)) {}
    /// `percent` is kept up with how much has been spent, for another thread to show.
    explicit Budget(std::int64_t units, std::stop_token stop = {}, std::atomic<int>* percent = nullptr)
        : stop_(std::move(stop)), units_(units), end_(meter_ + units), percent_(percent)
    {
    }

    /// So much of what is left, at most.
    Budget share(std::int64_t units) const
    {
        Budget part = *this;
        part.end_ = meter_ + std::min(units, left());
        return part;
    }

    Budget half() const { return share(left() / 2); }

    std::int64_t left() const { return std::max<std::int64_t>(end_ - meter_, 0); }
    std::int64_t spent() const { return meter_ - begun_; }
    bool exhausted() const { return meter_ >= end_; }
    bool stopped() const { return stop_.stop_requested(); }
    /// Either of those.
    bool over() const
    {
        if (percent_ != nullptr)
            percent_->store(static_cast<int>(std::min(spent(), units_) * 100 / units_), std::memory_order_relaxed);
        return exhausted() || stopped();
    }

private:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    inline static thread_local std::int64_t meter_ = 0;

    std::stop_token stop_;
    std::int64_t begun_ = meter_;
    std::int64_t units_ = unlimited;
    std::int64_t end_ = unlimited;
    std::atomic<int>* percent_ = nullptr;
};

} // namespace pasapas
