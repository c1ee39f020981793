// A plan as the words of a puzzle line.
#include "core/board/kinds/kinds.h"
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

const ConstraintKind* kindWithWord(std::string_view word, bool wholeBoard)
{
    for (const ConstraintKind* kind : kinds::all())
        if ((kind->word == word || (wholeBoard && kind->key == word)) && (kind->layout == Layout::Board) == wholeBoard)
            return kind;
    return nullptr;
}

std::optional<Flaw> readRuleNames(std::string_view names, Plan& plan)
{
    for (const std::string_view name : partsOf(names, ',')) {
        if (name == "latin")
            plan.latin = true;
        else if (const ConstraintKind* kind = kindWithWord(name, true))
            plan.add(*kind);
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

bool runsFromOutside(const ConstraintKind& kind)
{
    return kind.layout == Layout::Side || kind.layout == Layout::Slant;
}

/// "20:A1+A2+B1". A clue outside the grid needs only its first two cells.
std::optional<Constraint> readConstraint(const ConstraintKind& kind, std::string_view text, const Plan& plan)
{
    Constraint constraint{&kind};
    const std::size_t colon = text.find(':');
    const bool numbered = colon != std::string_view::npos;
    for (const std::string_view digits : partsOf(numbered ? text.substr(0, colon) : std::string_view(), '+')) {
        constraint.numbers.push_back(wholeNumber(digits));
        if (constraint.numbers.back() < std::max(kind.numbers.lowest, digits == "0" ? 0 : 1))
            return std::nullopt;
    }
    std::vector<Cell>& cells = constraint.cells;
    for (const std::string_view name : partsOf(numbered ? text.substr(colon + 1) : text, '+')) {
        const auto cell = plan.cellNamed(name);
        if (!cell || (kind.layout == Layout::Area && std::ranges::count(cells, *cell) > 0))
            return std::nullopt;
        cells.push_back(*cell);
    }
    if (runsFromOutside(kind) && cells.size() == 2 && cells[0] != cells[1])
        cells = plan.ray(cells[0], plan.rowOf(cells[1]) - plan.rowOf(cells[0]),
                         plan.columnOf(cells[1]) - plan.columnOf(cells[0]));
    const bool lacksNumber = constraint.numbers.empty() && kind.numbers.most > 0 && kind.numbers.usual == nullptr;
    if (cells.empty() || text.ends_with('+') || lacksNumber || std::ssize(constraint.numbers) > kind.numbers.most)
        return std::nullopt;
    return constraint;
}

std::optional<Flaw> readWord(std::string_view word, Plan& plan)
{
    if (constexpr std::string_view unread = "unread="; word.starts_with(unread)) {
        for (const std::string_view name : partsOf(word.substr(unread.size()), ','))
            plan.unread.emplace_back(name);
        return std::nullopt;
    }
    const std::size_t sign = std::min(word.find('='), word.size());
    const std::string_view key = word.substr(0, sign);
    const ConstraintKind* kind = kindWithWord(key, false);
    if (sign == word.size() || (kind == nullptr && key != "rules" && key != "regions"))
        return unreadable(Flaw::Kind::UnknownWord, word);
    const std::string_view value = word.substr(sign + 1);
    if (kind == nullptr)
        return key == "rules" ? readRuleNames(value, plan) : readRegions(value, plan);
    for (const std::string_view text : partsOf(value, ',')) {
        auto constraint = readConstraint(*kind, text, plan);
        if (!constraint) {
            Flaw flaw = unreadable(kind == &kinds::cage ? Flaw::Kind::CageText : Flaw::Kind::ConstraintText, text);
            flaw.about = kind;
            return flaw;
        }
        if (plan.constraints().size() > Plan::constraintLimit)
            return Flaw{.kind = Flaw::Kind::TooMany};
        plan.add(std::move(*constraint));
    }
    return std::nullopt;
}

std::string textOf(const Constraint& constraint, const Plan& plan)
{
    const ConstraintKind& kind = *constraint.kind;
    std::string text;
    if (kind.numbers.usual == nullptr || constraint.number() != kind.numbers.usual(plan.size))
        for (const int number : constraint.numbers)
            text += std::to_string(number) + '+';
    if (!text.empty())
        text.back() = ':';
    const std::size_t count =
        std::min<std::size_t>(constraint.cells.size(), runsFromOutside(kind) ? 2 : Plan::cellLimit);
    for (const Cell cell : std::span(constraint.cells).first(count))
        text += plan.nameOf(cell) + '+';
    text.pop_back();
    return text;
}

} // namespace

std::variant<Plan, Flaw> Plan::read(int size, std::string_view words)
{
    Plan plan(size);
    for (const std::string_view word : partsOf(words, ' '))
        if (const auto flaw = readWord(word, plan))
            return *flaw;
    return plan;
}

std::string Plan::words() const
{
    std::string words = latin ? " rules=latin" : "";
    for (const Constraint& constraint : constraints_)
        if (constraint.kind->layout == Layout::Board)
            words.append(words.empty() ? " rules=" : ",").append(constraint.kind->word);
    if (!regions.empty())
        words += " regions=";
    for (const int region : regions)
        words += Digit(region + 1).symbol();
    const ConstraintKind* last = nullptr;
    for (const Constraint& constraint : constraints_) {
        if (constraint.kind->layout == Layout::Board)
            continue;
        if (constraint.kind == last)
            words += ',';
        else
            words.append(" ").append(constraint.kind->word).append("=");
        words += textOf(constraint, *this);
        last = constraint.kind;
    }
    for (const std::string& name : unread)
        words.append(&name == unread.data() ? " unread=" : ",").append(name);
    return words;
}

std::string Plan::nameOf(Cell cell) const
{
    return static_cast<char>('A' + rowOf(cell)) + std::to_string(columnOf(cell) + 1);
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
    return row > 0 && column > 0 ? cellAt(row - 1, column - 1) : std::nullopt;
}

} // namespace pasapas
