#include "core/explain/tellers/sight_reasons.h"

#include "core/board/narrowing.h"

namespace pasapas {
namespace {

/// How many buildings are seen, in any order of the digits that those options allow.
DigitSet countsOfEveryOrder(std::span<const DigitSet> heights)
{
    // For each set of digits that the nearest cells may hold: bit n says that n of them may be seen.
    std::vector<unsigned> counts(std::size_t{1} << heights.size());
    counts.front() = 1;
    for (unsigned bits = 0; bits + 1 < counts.size(); ++bits) {
        const DigitSet near = DigitSet::fromBits(bits);
        for (const Digit next : heights[near.size()] - near)
            counts[(near | DigitSet{next}).bits()] |= counts[bits] << (near.empty() || next > near.last() ? 1 : 0);
    }
    return DigitSet::fromBits(counts.back() >> 1);
}

} // namespace

SightReasons::SightReasons(const Rules& rules, const Relation& relation, const Composer& composer,
                           const CellOptions& options)
    : cells_(relation.cells),
      composer_(composer),
      tallest_(rules.digits().last()),
      wanted_(rules.plan().constraint(relation.origin).number())
{
    for (const Cell cell : cells_)
        heights_.push_back(options[cell.index()]);
}

Text SightReasons::tooMany(const Heights& heights) const
{
    std::vector<Text> seen;
    int screen = 0;    // The tallest that there may be so far, but for the tallest of all.
    bool open = false; // Whether that one may have come.
    for (std::size_t place = 0; place < heights.size(); ++place) {
        const DigitSet own = heights[place];
        if (own.only() == tallest_)
            break;
        // The first is seen whatever it is, but must not be counted twice.
        open = open || own.contains(tallest_);
        if (!open && own.first().value() >= screen)
            seen.push_back(composer_.phrase(QStringLiteral("{cell}"), {{"cell", cells_[place]}}));
        screen = std::max(screen, own.without(tallest_).last().value());
    }
    seen.push_back(composer_.phrase(QStringLiteral("{the digit}"), {{"digit", tallest_}}));
    return std::ssize(seen) > wanted_ ? composer_.phrase(tr("too many are seen: {seen}"), {{"seen", seen}}) : Text();
}

Text SightReasons::tooFew(const Heights& heights, std::optional<std::size_t> tried) const
{
    CellSet unhidden;
    CellSet upToTried;
    DigitSet taller;
    int screen = 0; // The least that the tallest so far can be.
    for (std::size_t place = 0; place < heights.size(); ++place) {
        const bool tallestToCome = std::ranges::any_of(std::span(heights).subspan(place),
                                                       [this](DigitSet own) { return own.contains(tallest_); });
        if (tallestToCome && heights[place].last().value() > screen) {
            unhidden.insert(cells_[place]);
            taller |= tried && place > tried ? heights[place] - DigitSet::upTo(screen) : DigitSet();
        }
        screen = std::max(screen, heights[place].first().value());
        upToTried = place == tried ? unhidden : upToTried;
    }
    const std::initializer_list<Word> words{{"cells", unhidden}, {"near", upToTried}, {"digits", taller}};
    if (!unhidden.empty() && unhidden.size() < wanted_)
        return composer_.phrase(tr("too few can be seen: only {cells}"), words);
    if (tried && !taller.empty() && upToTried.size() + taller.size() < wanted_)
        return composer_.phrase(tr("too few can be seen: only {near}, and further back {the digits}"), words);
    return {};
}

Text SightReasons::miscount(const Heights& heights, std::optional<std::size_t> tried) const
{
    if (std::ranges::any_of(heights, &DigitSet::empty))
        return {};
    for (const Text& plain : {tooMany(heights), tooFew(heights, tried)})
        if (!plain.empty())
            return plain;
    const DigitSet counts = countsOfEveryOrder(heights);
    if (counts.contains(Digit(wanted_)))
        return {};
    if (counts.empty())
        return composer_.phrase(tr("the other cells cannot all be filled"));
    return composer_.phrase(tr("the number seen can only be {or counts}, whichever candidates the other cells take"),
                            {{"counts", counts}});
}

Text SightReasons::forDoubts(CellOptions& doubts) const
{
    struct Argument {
        Text clause;
        DigitSet digits;
        CellSet cells;
        bool orTaller = false;
    };
    std::vector<Argument> arguments;
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        const Cell cell = cells_[place];
        std::vector<Argument> own;
        std::optional<std::size_t> hiding; // The argument against the lowest digit that hides too many.
        for (const Digit digit : DigitSet(doubts[cell.index()])) {
            Heights supposed = heights_;
            for (DigitSet& other : supposed)
                other.erase(digit);
            supposed[place] = {digit};
            const Text clause = miscount(supposed, place);
            if (clause.empty())
                continue;
            doubts[cell.index()].erase(digit);
            const bool hides = tooMany(supposed).empty() && !tooFew(supposed, place).empty();
            if (hides && hiding && own[*hiding].clause.plain() != clause.plain()) {
                own[*hiding].orTaller = true;
                continue;
            }
            if (hides && !hiding)
                hiding = own.size();
            const auto same =
                std::ranges::find(own, clause.plain(), [](const Argument& of) { return of.clause.plain(); });
            (same != own.end() ? *same : own.emplace_back(Argument{clause, {}, {cell}})).digits.insert(digit);
        }
        for (const Argument& one : own) {
            const auto same = std::ranges::find_if(arguments, [&one](const Argument& other) {
                return other.digits == one.digits && other.orTaller == one.orTaller &&
                       other.clause.plain() == one.clause.plain();
            });
            (same != arguments.end() ? *same : arguments.emplace_back(one)).cells.insert(cell);
        }
    }
    Text text;
    for (const auto& [clause, digits, cells, orTaller] : arguments) {
        const std::initializer_list<Word> words{{"cells", cells}, {"digits", digits}, {"clause", clause}};
        text += composer_.sentence(tr("If {or cells} is {or digits}, then {clause}."), words);
        if (orTaller)
            text += composer_.sentence(tr("Anything taller in {or cells} hides too many as well."), words);
    }
    return text;
}

Text SightReasons::forNeeding(Digit digit, const CellSet& holders) const
{
    // Then it is in one of the other cells, and each of those is ruled out.
    CellOptions doubts{};
    for (std::size_t place = 0; place < cells_.size(); ++place)
        if (!holders.contains(cells_[place]))
            doubts[cells_[place].index()] = heights_[place] & DigitSet{digit};
    const Text text = forDoubts(doubts);
    return optionsAmong(cells_, doubts).empty() ? text : Text();
}

Text SightReasons::forDeadEnd() const
{
    const Text clause = miscount(heights_);
    return clause.empty() ? clause : composer_.sentence(tr("But [clash|{clause}]."), {{"clause", clause}});
}

} // namespace pasapas
