// The reasons of a sandwich.
#include "core/board/narrowing.h"
#include "core/board/sums.h"
#include "core/explain/tellers/rule_reasons.h"

#include <set>

namespace pasapas {

Text RuleReasons::crustsOf(const Sandwich& sandwich, const std::vector<Sandwich::Way>& ways) const
{
    std::set<int> lengths;
    std::vector<Text> places;
    CellSet cells;
    for (const Sandwich::Way& way : ways) {
        const CellSet both{relation_.cells[way.first], relation_.cells[way.last]};
        lengths.insert(way.last - way.first - 1);
        places.push_back(composer_.phrase(
            ways.size() == 1 ? QStringLiteral("{both}") : QStringLiteral("{first}\u2011{last}"),
            {{"both", both}, {"first", relation_.cells[way.first]}, {"last", relation_.cells[way.last]}}));
        cells |= both;
    }
    std::vector<Text> counts;
    counts.reserve(lengths.size());
    for (const int length : lengths)
        counts.push_back(figures(QString::number(length)));
    const std::initializer_list<Word> words{
        {"counts", counts}, {"places", places}, {"highest", rules_.digits().last()}};
    if (!cells.intersects(ways_.open()))
        return say(tr("The 1 and {the highest} are in {places}."), words);
    const Text room =
        say(sandwich.total == 0      ? tr("No cell can lie between them.")
            : *lengths.rbegin() == 1 ? tr("With the candidates shown, only one cell can lie between them.")
                                     : tr("With the candidates shown, only {or counts} cells can lie between them."),
            words);
    //: {places} reads "A1 and A5", or "A1-A5 or A2-A6".
    return ways.size() < mostWaysListed ? room + say(tr("That puts the 1 and {the highest} in {or places}."), words)
                                        : room;
}

Text RuleReasons::byForm(const Sandwich& sandwich, Doubts& doubts) const
{
    const std::vector<Sandwich::Way> ways = waysLeft(relation_, sandwich, options_);
    const DigitSet crusts{rules_.digits().first(), rules_.digits().last()};
    const bool ofFilling =
        std::ranges::any_of(relation_.cells, [&](Cell cell) { return !crusts.contains(doubts[cell.index()]); });
    takeNarrowed(doubts);
    std::set<unsigned> sets;
    for (const auto& [first, last, usable, needed] : ways)
        for (const DigitSet set : combinations(last - first - 1, sandwich.total, usable))
            if (usable.contains(set) && set.contains(needed) && !set.empty())
                sets.insert(set.bits());
    const bool placesCrust = !step_.placements.empty() && crusts.contains(step_.placements.front().digit);
    const bool plain = sets.size() == 1 && DigitSet::fromBits(*sets.begin()).only();
    if (!ofFilling || placesCrust || plain || sets.empty() || sets.size() >= mostWaysListed)
        return crustsOf(sandwich, ways);
    std::vector<DigitSet> listed(sets.size());
    std::ranges::transform(sets, listed.begin(), DigitSet::fromBits);
    const std::vector<Text> additions = itemsOf(listed, relation_);
    return crustsOf(sandwich, ways) + say(tr("The total can only be made as {or sets}."), {{"sets", additions}});
}

} // namespace pasapas
