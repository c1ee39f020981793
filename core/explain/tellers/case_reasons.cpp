#include "core/explain/tellers/case_reasons.h"

#include "core/board/narrowing.h"
#include "core/explain/kinds.h"
#include "core/explain/tellers/alike.h"
#include "core/explain/tellers/reckoning.h"

namespace pasapas {
namespace {

constexpr std::size_t mostCasesListed = 8;
constexpr qsizetype mostWordsOnCases = 110;
/// A reader would rather have so many words more than a thing to work out alone.
constexpr qsizetype wordsPerLeap = 45;
/// And so many more than a supposition.
constexpr int wordsPerDetour = 12;

} // namespace

CaseReasons::CaseReasons(const Rules& rules, const Relation& relation, const Composer& composer)
    : rules_(rules), relation_(relation), form_(std::get<OneOf>(relation.form)), composer_(composer)
{
}

std::optional<CellOptions> CaseReasons::masked(const Case& one, CellOptions options) const
{
    for (std::size_t place = 0; const Cell cell : relation_.cells) {
        options[cell.index()] &= one.masks[place++];
        if (options[cell.index()].empty())
            return std::nullopt;
    }
    if (const auto* holds = one.parts.size() == 1 ? std::get_if<Holds>(&one.parts.front().form) : nullptr)
        for (const Digit digit : holds->digits) {
            const CellSet places = cellsTaking(one.parts.front().area, {digit}, options);
            if (const auto times = std::ranges::count(holds->digits, digit);
                places.size() < times || (times > 1 && rules_.allSeeEachOther(places)))
                return std::nullopt;
        }
    // The cells that name a case are where its own digits go, such as the two that enclose a sandwich.
    DigitSet elsewhere;
    for (std::size_t place = 0; const Cell cell : relation_.cells)
        if (const DigitSet mask = one.masks[place++]; std::ranges::count(one.places, cell) == 0)
            elsewhere |= mask;
    const bool lacks = form_.house && !optionsAmong(one.places, options).contains(rules_.digits() - elsewhere);
    return lacks ? std::nullopt : std::optional(options);
}

bool CaseReasons::isSettled(const Case& one, const CellOptions& options) const
{
    const auto decided = [&options](Cell cell) { return options[cell.index()].only().has_value(); };
    for (std::size_t place = 0; const Cell cell : relation_.cells)
        if (one.masks[place++].only() && !decided(cell))
            return false;
    return form_.words.settled != nullptr && masked(one, options) && std::ranges::all_of(one.places, decided);
}

std::vector<Text> CaseReasons::namesOf(const Cases& cases) const
{
    std::vector<Text> names;
    names.reserve(cases.size());
    for (const Case* one : cases) {
        Text& name = names.emplace_back();
        const auto add = [&](const Word& word) {
            const Text item = composer_.phrase(QStringLiteral("{item}"), {word});
            if (!name.empty())
                name.append({QString::fromUtf8(form_.words.joint)});
            for (const Span& span : item.spans())
                name.append(span);
        };
        if (cases.size() == 1 && !one->places.empty())
            add({"item", CellSet::of(one->places)});
        else if (!one->places.empty())
            std::ranges::for_each(one->places, [&](Cell cell) { add({"item", cell}); });
        else
            std::ranges::for_each(one->numbers, [&](int number) { add({"item", number}); });
    }
    return names;
}

Text CaseReasons::sayOf(const char* english, const Cases& cases, const Text& then) const
{
    if (english == nullptr)
        return {};
    DigitSet counts;
    for (const Case& one : form_.cases)
        if (!one.parts.empty() && one.parts.front().area.size() <= maxDigits)
            counts.insert(Digit(one.parts.front().area.size()));
    return composer_.sentence(Kinds::translated(english), {{"cases", namesOf(cases)},
                                                           {"then", then},
                                                           {"counts", counts},
                                                           {"first", relation_.cells.front()},
                                                           {"target", form_.target},
                                                           {"highest", rules_.digits().last()}});
}

CaseReasons::Telling CaseReasons::each(const std::vector<Verdict>& verdicts) const
{
    Telling told;
    for (const Verdict& verdict : verdicts) {
        const auto& [text, leaps, miss, common] = verdict.clause;
        Cases alike;
        Cases further;
        bool first = true;
        for (const Verdict& other : verdicts) {
            if (std::string_view(other.about->when) != verdict.about->when)
                continue;
            if (&other == &verdict || (!common.empty() && other.clause.common.plain() == common.plain())) {
                first = first && &verdict <= &other;
                alike.push_back(other.about);
            } else if (other.clause.miss * miss > 0 && other.about->places.size() < 2) {
                first = first && std::pair(std::abs(miss), &verdict) < std::pair(std::abs(other.clause.miss), &other);
                further.push_back(other.about);
            }
        }
        if (!first)
            continue;
        told.text += sayOf(verdict.about->when, alike, alike.size() > 1 ? common : text);
        told.leaps += leaps;
        if (!further.empty())
            told.text += composer_.sentence(miss > 0 ? tr("With {or cases}, they make too much as well.")
                                                     : tr("With {or cases}, they make too little as well."),
                                            {{"cases", namesOf(further)}});
    }
    return told;
}

CaseReasons::Cases CaseReasons::atAGlance(const CellOptions& options, const CellOptions* doubts, bool& opens) const
{
    Cases left;
    for (const Case& one : form_.cases)
        if (masked(one, options))
            left.push_back(&one);
    const bool settled = left.size() == 1 && isSettled(*left.front(), options);
    opens = form_.hopeless.empty() && !settled;
    const bool told = form_.words.opening == nullptr || form_.cases.empty() || left.empty() ||
                      (doubts != nullptr && !(*doubts)[relation_.cells.front().index()].empty());
    for (const Case& one : form_.hopeless) {
        if (!masked(one, options))
            continue;
        if (told)
            left.push_back(&one);
        else
            opens = true;
    }
    return left;
}

std::optional<CaseReasons::Telling> CaseReasons::through(const CellOptions& options, const CellOptions* doubts,
                                                         bool brief) const
{
    Telling told;
    Cases left;
    std::vector<Verdict> verdicts;
    for (const Case* one : atAGlance(options, doubts, told.opens)) {
        const CellOptions own = masked(*one, options).value();
        const auto kept = clauses_.narrowed(*one, own);
        if (!kept && brief) {
            told.leaps = 1;
            continue;
        }
        left.push_back(one);
        CellOptions allowed{};
        for (const Cell cell : relation_.cells) {
            allowed[cell.index()] = own[cell.index()] & (doubts != nullptr ? *doubts : own)[cell.index()];
            if (kept && (*kept)[cell.index()].intersects(allowed[cell.index()]))
                return std::nullopt;
        }
        if (!optionsAmong(relation_.cells, allowed).empty())
            verdicts.push_back({one, kept ? clauses_.excluding(*one, own, allowed) : clauses_.failing(*one, own)});
    }
    if (left.empty()) {
        told.text = composer_.sentence(tr("Then the candidates shown leave no way to keep the rule."));
        told.detour = wordsPerDetour;
        return told;
    }
    if (form_.words.left != nullptr ? left.size() > mostCasesListed : brief)
        return std::nullopt;
    const bool settled = left.size() == 1 && isSettled(*left.front(), options);
    told.text = sayOf(settled ? form_.words.settled : form_.words.left, left);
    const auto missesOnAll = [this](const Verdict& verdict) {
        return verdict.clause.miss != 0 && verdict.about->parts.front().area == relation_.area;
    };
    if (left.size() == 1 && verdicts.size() == 1 && !told.text.empty()) {
        told.text += composer_.sentence(tr("Then {clause}."), {{"clause", verdicts.front().clause.text}});
        told.leaps += verdicts.front().clause.leaps;
    } else if (verdicts.size() > 1 && std::ranges::all_of(verdicts, missesOnAll)) {
        told.text += clauses_.rangeOf(verdicts.front().about->parts.front(), options);
    } else {
        const Telling reasons = each(verdicts);
        told.text += reasons.text;
        told.leaps += reasons.leaps;
    }
    return told;
}

std::optional<CaseReasons::Telling> CaseReasons::refuting(const Text& supposition, const CellOptions& options) const
{
    auto told = through(options, nullptr, false);
    if (told) {
        told->text = supposition + told->text;
        told->detour += wordsPerDetour;
    }
    return told;
}

std::optional<CaseReasons::Telling> CaseReasons::supposing(const CellOptions& options, const CellOptions& doubts) const
{
    const CellSet cells = cellsTaking(relation_.area, rules_.digits(), doubts);
    if (cellsAlike(cells, doubts).size() != 1)
        return std::nullopt;
    const DigitSet digits = doubts[cells.first().index()];
    const Text supposition =
        composer_.sentence(tr("Suppose that {or cells} is {or digits}."), {{"cells", cells}, {"digits", digits}});
    // Several cells are told at once only if the same words do for each.
    std::optional<Telling> told;
    for (const Cell cell : cells) {
        CellOptions supposed = options;
        supposed[cell.index()] = digits;
        for (const Cell peer : digits.only() ? relation_.area& rules_.peers(cell) : CellSet())
            supposed[peer.index()] -= digits;
        auto own = refuting(supposition, supposed);
        if (!own || (told && told->text.plain() != own->text.plain()))
            return std::nullopt;
        told = std::move(own);
    }
    return told;
}

Text CaseReasons::easiest(std::initializer_list<std::optional<Telling>> tellings) const
{
    Text best;
    qsizetype lowest = 0;
    for (const std::optional<Telling>& told : tellings) {
        if (!told || told->text.empty())
            continue;
        const Text text = sayOf(told->opens && !form_.cases.empty() ? form_.words.opening : nullptr, {}) + told->text;
        const qsizetype words = wordsIn(text);
        if (const qsizetype cost = words + wordsPerLeap * told->leaps + told->detour;
            words <= mostWordsOnCases && (best.empty() || cost < lowest)) {
            best = text;
            lowest = cost;
        }
    }
    return best;
}

Text CaseReasons::forDoubts(const CellOptions& options, const CellOptions& doubts) const
{
    return easiest({through(options, &doubts, false), supposing(options, doubts), through(options, &doubts, true)});
}

Text CaseReasons::forNeeding(const CellOptions& options, Digit digit, const CellSet& holders) const
{
    CellOptions without = options;
    for (const Cell cell : holders)
        without[cell.index()].erase(digit);
    const Text supposition = composer_.sentence(tr("Suppose that {the digit} is not in {nor cells}."),
                                                {{"digit", digit}, {"cells", holders}});
    // It may be enough to list the cases, if each is known by that digit.
    const CellOptions none{};
    const bool named = !optionsAmong(relation_.cells, without).contains(digit) &&
                       std::ranges::all_of(form_.cases, [&](const Case& one) {
                           const auto own = masked(one, options);
                           return !own || (one.places.empty() && form_.words.left != nullptr &&
                                           std::ranges::count(one.numbers, digit.value()) > 0);
                       });
    return easiest({named ? through(options, &none, false) : std::nullopt, refuting(supposition, without)});
}

Text CaseReasons::forDeadEnd(const CellOptions& options) const
{
    return easiest({through(options, nullptr, false)});
}

} // namespace pasapas
