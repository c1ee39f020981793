#pragma once

#include "core/board/position.h"
#include "core/logic/search_control.h"

namespace pasapas {

/// Counts what a search has done. Searches are cut short by this and never by the clock, so that the same position
/// always gets the same proof.
class Work {
public:
    explicit Work(const SearchControl& control) : control_(control) {}

    const std::stop_token& stop() const { return control_.stop; }
    bool stopped() const { return control_.stop.stop_requested(); }
    /// In units of one classic position looked into.
    int done() const { return done_; }

    /// Notes that every candidate of a position has been tried.
    void lookedInto(const Position& position)
    {
        constexpr int sumsFactor = 30;
        const int area = position.emptyCells().size() / Rules::classic()->cellCount() + 1;
        done_ += area * area * (position.rules().hasArithmetic() ? sumsFactor : 1);
        if (control_.progress)
            control_.progress(++positions_);
    }

private:
    const SearchControl& control_;
    int done_ = 0;
    int positions_ = 0;
};

} // namespace pasapas
