#include "core/board/plan.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <set>

namespace pasapas {
namespace {

/// 0 unless the text is all digits.
int wholeNumber(std::string_view digits)
{
    int value = 0;
    const char* const end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, value).ptr == end ? value : 0;
}

std::vector<std::string_view> partsOf(std::string_view text, char between)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(between, start), text.size());
        if (end > start)
            parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

Flaw unreadable(Flaw::Kind kind, std::string_view text)
{
    constexpr std::size_t longestQuote = 40;
    return {.kind = kind, .text = std::string(text.substr(0, longestQuote))};
}

std::optional<Flaw> readRuleNames(std::string_view names, Plan& plan)
{
    for (const std::string_view name : partsOf(names, ',')) {
        if (name == "latin")
            plan.latin = true;
        else if (name == "diagonal")
            plan.diagonal = true;
        else if (name == "magic")
            plan.magic = true;
        else
            return unreadable(Flaw::Kind::UnknownWord, name);
    }
    return std::nullopt;
}

/// Any symbols will do, numbered in their own order.
std::optional<Flaw> readRegions(std::string_view symbols, Plan& plan)
{
    if (static_cast<int>(symbols.size()) != plan.size * plan.size)
        return Flaw{.kind = Flaw::Kind::RegionsLength, .number = static_cast<int>(symbols.size())};
    const std::set<char> used(symbols.begin(), symbols.end());
    plan.regions.clear();
    for (const char symbol : symbols)
        plan.regions.push_back(static_cast<int>(std::distance(used.begin(), used.find(symbol))));
    return std::nullopt;
}

std::optional<Flaw> readCages(std::string_view list, Plan& plan)
{
    for (const std::string_view text : partsOf(list, ',')) {
        const std::size_t colon = text.find(':');
        Cage cage{.cells = {}, .total = wholeNumber(text.substr(0, colon))};
        for (const std::string_view name : partsOf(text.substr(std::min(colon, text.size() - 1) + 1), '+')) {
            const auto cell = plan.cellNamed(name);
            if (!cell || cage.cells.contains(*cell))
                return unreadable(Flaw::Kind::CageText, text);
            cage.cells.insert(*cell);
        }
        if (cage.total <= 0 || cage.cells.empty() || text.ends_with('+'))
            return unreadable(Flaw::Kind::CageText, text);
        plan.cages.push_back(cage);
    }
    return std::nullopt;
}

std::optional<Flaw> flawOfRegions(const Plan& plan)
{
    std::vector<CellSet> regions(plan.regions.size());
    for (std::size_t index = 0; index < plan.regions.size(); ++index)
        regions[plan.regions[index]].insert(Cell(static_cast<int>(index)));
    for (std::size_t index = 0; index < regions.size(); ++index)
        if (!regions[index].empty() && regions[index].size() != plan.size)
            return Flaw{Flaw::Kind::RegionSize, regions[index], static_cast<int>(index) + 1};
    return std::nullopt;
}

} // namespace

std::variant<Plan, Flaw> Plan::read(int size, std::string_view words)
{
    Plan plan{.size = size};
    for (const std::string_view word : partsOf(words, ' ')) {
        const std::string_view value = word.substr(word.find('=') + 1);
        const auto flaw = word.starts_with("rules=")     ? readRuleNames(value, plan)
                          : word.starts_with("regions=") ? readRegions(value, plan)
                          : word.starts_with("cages=")   ? readCages(value, plan)
                                                         : unreadable(Flaw::Kind::UnknownWord, word);
        if (flaw)
            return *flaw;
    }
    return plan;
}

std::string Plan::words() const
{
    std::string words;
    if (magic)
        words = " rules=magic";
    else if (latin || diagonal)
        words = latin && diagonal ? " rules=latin,diagonal" : latin ? " rules=latin" : " rules=diagonal";
    if (!regions.empty())
        words += " regions=";
    for (const int region : regions)
        words += Digit(region + 1).symbol();
    for (const Cage& cage : cages) {
        words += (&cage == cages.data() ? " cages=" : ",") + std::to_string(cage.total);
        for (const Cell cell : cage.cells)
            words += (cell == cage.cells.first() ? ':' : '+') + nameOf(cell);
    }
    return words;
}

std::optional<Flaw> Plan::flaw() const
{
    const bool fits = magic   ? !latin && !diagonal && regions.empty() && cages.empty()
                      : latin ? regions.empty()
                              : !regions.empty() || boxRowsOf(size) > 0;
    if (!fits || size < 3 || digitCount() > maxDigits)
        return Flaw{.kind = Flaw::Kind::NoSuchBoard, .number = size};
    if (auto flaw = flawOfRegions(*this))
        return flaw;
    CellSet caged;
    for (const auto& [cells, total] : cages) {
        if (caged.intersects(cells))
            return Flaw{Flaw::Kind::CagesOverlap, caged & cells};
        caged |= cells;
        if (const auto [least, most] = totalsOf(cells.size()); cells.size() > size || total < least || total > most)
            return Flaw{Flaw::Kind::ImpossibleSum, cells, total};
    }
    return std::nullopt;
}

int Plan::boxRowsOf(int size)
{
    switch (size) {
    case 4:
    case 6:
    case 8: return 2;
    case 9:
    case 12: return 3;
    case 16: return 4;
    default: return 0;
    }
}

std::vector<int> Plan::boxes() const
{
    const int rows = boxRowsOf(size);
    if (latin || magic || !regions.empty() || rows == 0)
        return regions;
    std::vector<int> boxes(size * size);
    for (int index = 0; index < size * size; ++index)
        boxes[index] = index / size / rows * rows + index % size / (size / rows);
    return boxes;
}

std::string Plan::nameOf(Cell cell) const
{
    return static_cast<char>('A' + cell.index() / size) + std::to_string(cell.index() % size + 1);
}

std::optional<Cell> Plan::cellNamed(std::string_view name) const
{
    std::string upper(name);
    std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    if (upper.empty())
        return std::nullopt;
    const std::size_t split = upper[0] == 'R' ? upper.find('C') : std::string::npos;
    const int row = split == std::string::npos ? upper[0] - 'A' + 1 : wholeNumber(upper.substr(1, split - 1));
    const int column = wholeNumber(upper.substr(split == std::string::npos ? 1 : split + 1));
    if (std::min(row, column) < 1 || std::max(row, column) > size)
        return std::nullopt;
    return Cell((row - 1) * size + column - 1);
}

} // namespace pasapas
