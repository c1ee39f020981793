#include "core/logic/techniques/whole_line.h"

#include "core/logic/carrying.h"
#include "core/logic/techniques/clues.h"

#include <map>

namespace pasapas {
namespace {

/// Beyond so many cells, to carry the very digits is a net and no idea. A class is as plain however far it goes.
constexpr std::size_t mostCellsCarried = 6;

/// Low and high, odd and even, the thirds, and the remainders by 3.
std::vector<Classes> waysToSplit(DigitSet all)
{
    const int last = all.size();
    const auto some = [all](unsigned bits) { return all & DigitSet::fromBits(bits); };
    return {{{DigitSet::upTo(last / 2), DigitSet::between((last + 1) / 2 + 1, last)}},
            {{some(0x5555U), some(0xAAAAU)}},
            {{DigitSet::upTo(last / 3), DigitSet::between(last / 3 + 1, 2 * last / 3),
              DigitSet::between(2 * last / 3 + 1, last)}},
            {{some(0x9249U), some(0x2492U), some(0x4924U)}}};
}

class LineSteps {
public:
    LineSteps(const Position& position, const Clue& clue, std::multimap<int, Step>& steps)
        : position_(position),
          premises_(premisesOf(clue.relations)),
          carrier_(position, premises_, Carrier::Reach::Any),
          steps_(steps)
    {
    }

    void limit(Cell cell, std::span<const Classes> splits)
    {
        const DigitSet own = position_.candidates(cell);
        DigitSet failing;
        for (const Classes& classes : splits)
            for (const DigitSet digits : classes.sets)
                if (!digits.contains(own) && !failing.contains(digits & own) &&
                    (isPlainAlone(cell, digits & own) || offer({cell}, digits, classes)))
                    failing |= digits;
        const DigitSet classed = failing;
        for (const Digit digit : own - classed)
            if (carrier_.without({cell}, own.without(digit)).fails())
                failing.insert(digit);
        // Digits that fail for one reason make one step.
        if (failing -= classed; !failing.empty() && !offer({cell}, failing, {}))
            for (const Digit digit : failing)
                offer({cell}, {digit}, {});
    }

    void need(Digit digit)
    {
        const Rules& rules = position_.rules();
        for (CellSet left = position_.places(digit) - carrier_.line(); !left.empty();) {
            const CellSet holders = position_.places(digit) & carrier_.line() & rules.peers(left.first());
            const CellSet alike = holders.size() < 2 ? CellSet{left.first()} : left & rules.commonPeers(holders);
            left -= alike;
            if (holders.size() >= 2)
                offer(alike, {digit}, {});
        }
    }

private:
    /// A cell with one digit of a class needs no class, if that digit makes a short step. It adds that step.
    bool isPlainAlone(Cell cell, DigitSet digits)
    {
        const std::size_t before = steps_.size();
        return digits.only() && offer({cell}, digits, {}) && steps_.size() > before;
    }

    /// Returns whether the line fails with those candidates.
    bool offer(const CellSet& cells, DigitSet digits, const Classes& classes)
    {
        Step step{.premises = premises_, .evidence = classes};
        addRemovals(step, position_, cells, digits);
        Carried carried = carrier_.denying(step.removals, classes);
        if (!carried.fails())
            return false;
        citeCells(step, carried.crowd - carrier_.line());
        if (carried.homeless)
            cite(step, *carried.homeless);
        // Only the links that it needs.
        for (auto index = std::ssize(premises_); index-- > 0;) {
            std::vector<Premise> fewer = step.premises;
            fewer.erase(fewer.begin() + index);
            const Carrier shorter(position_, fewer);
            if (shorter.line().intersects(cells) != carrier_.line().intersects(cells))
                continue;
            if (shorter.denying(step.removals, classes).fails())
                step.premises = std::move(fewer);
        }
        carried = Carrier(position_, step.premises).plainlyDenying(step.removals, classes);
        const int length = static_cast<int>(std::ssize(step.premises) - std::ssize(step.removals));
        if (!isChoice(step.premises.front()) && (!classes.sets.empty() || carried.changed.size() <= mostCellsCarried))
            steps_.emplace(classes.sets.empty() ? length + static_cast<int>(carried.changed.size()) : length / 2,
                           std::move(step));
        return true;
    }

    const Position& position_;
    std::vector<Premise> premises_;
    Carrier carrier_;
    std::multimap<int, Step>& steps_;
};

} // namespace

void findWholeLines(const Position& position, StepSink& found)
{
    const std::vector<Classes> splits = waysToSplit(position.rules().digits());
    std::multimap<int, Step> steps;
    for (const auto cluesIn : {cluesOf, cluesJoined})
        for (const Clue& clue :
             steps.empty() || found.wantsAll() ? cluesIn(position, position.emptyCells()) : std::vector<Clue>()) {
            LineSteps line(position, clue, steps);
            for (const Cell cell : clue.open)
                if (!found.satisfied())
                    line.limit(cell, clue.relations.size() > 1 ? std::span(splits) : std::span<const Classes>());
            // What one relation alone must hold is a plainer step.
            for (const Digit digit :
                 clue.relations.size() > 1 && !found.satisfied() ? position.candidates(clue.open) : DigitSet())
                line.need(digit);
        }
    for (auto& [length, step] : steps)
        found.add(std::move(step));
}

} // namespace pasapas
