#include "core/setter/fewest_trace.h"

#include <algorithm>

namespace pasapas {

namespace {

/// Returns whether it found a puzzle.
bool traceFrom(FewestTrace& trace, int limit, const CellSet& clues, CellSet tried)
{
    using Kind = FewestTrace::Moment::Kind;
    const auto note = [&](Kind kind, std::vector<int> sets) {
        trace.moments.push_back({kind, limit, clues, tried, std::move(sets)});
    };
    const auto liveIn = [&](int set) { return trace.sets[set].cells - tried; };
    std::vector<int> unhit;
    for (int index = 0; const Unavoidable& set : trace.sets) {
        if (!set.cells.intersects(clues))
            unhit.push_back(index);
        ++index;
    }
    if (unhit.empty()) {
        note(Kind::Found, {});
        return true;
    }
    const int left = limit - clues.size();
    if (const std::vector<int> disjoint = disjointAmong(trace.sets, clues, left + 1); std::ssize(disjoint) > left) {
        note(Kind::TooMany, disjoint);
        return false;
    }
    const int chosen = std::ranges::min(unhit, {}, [&](int set) { return liveIn(set).size(); });
    note(liveIn(chosen).empty() ? Kind::NoCell : Kind::Choose, {chosen});
    for (const Cell cell : liveIn(chosen)) {
        trace.moments.push_back({Kind::Try, limit, clues | CellSet{cell}, tried, {chosen}, cell});
        if (traceFrom(trace, limit, clues | CellSet{cell}, tried))
            return true;
        tried.insert(cell);
    }
    return false;
}

} // namespace

FewestTrace FewestTrace::of(const Puzzle& solved)
{
    FewestTrace trace{findUnavoidable(solved, solved.rules->cellCount()), {}};
    for (int limit = trace.sets.empty() ? 0 : 1;; ++limit) {
        trace.moments.push_back({Moment::Kind::Begin, limit});
        if (traceFrom(trace, limit, {}, {}))
            return trace;
    }
}

} // namespace pasapas
