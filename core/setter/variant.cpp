#include "core/setter/variant.h"

#include "core/board/kinds/kinds.h"

#include <algorithm>

namespace pasapas {
namespace {

constexpr std::array<std::pair<std::string_view, bool Variant::*>, 5> ruleNames{{{"latin", &Variant::latin},
                                                                                 {"diagonal", &Variant::diagonal},
                                                                                 {"magic", &Variant::magic},
                                                                                 {"jigsaw", &Variant::jigsaw},
                                                                                 {"killer", &Variant::killer}}};

} // namespace

Variant Variant::of(Kind kind, int size)
{
    return {.size = size,
            .latin = kind == Kind::Latin || kind == Kind::DiagonalLatin,
            .diagonal = kind == Kind::Diagonal || kind == Kind::DiagonalLatin,
            .magic = kind == Kind::Magic,
            .jigsaw = kind == Kind::Jigsaw,
            .killer = kind == Kind::Killer};
}

Variant Variant::of(const Plan& plan)
{
    return {plan.size,
            plan.latin,
            plan.has(kinds::diagonals),
            plan.isMagic(),
            !plan.regions.empty(),
            plan.has(kinds::cage)};
}

Variant Variant::toShow(Technique technique)
{
    if (usesSums(technique))
        return of(Kind::Killer, 6);
    if (technique == Technique::UnknownDigit || technique == Technique::SameDigits)
        return of(Kind::Jigsaw, 7);
    const char* word = technique == Technique::WholeLine    ? "whisper"
                       : technique == Technique::DigitCount ? "kropki"
                                                            : "arrow";
    return {.size = 6, .genre = Genre::withWord(word)};
}

bool Variant::suitsIdea(Technique idea) const
{
    const bool clues = killer || (genre != nullptr && genre->uses.front()->layout != Layout::Board);
    return clues || (idea == Technique::SameDigits && jigsaw) ||
           (idea == Technique::UnknownDigit && (jigsaw || diagonal || genre != nullptr));
}

bool Variant::canName(const ConstraintKind& kind)
{
    return &kind == &kinds::diagonals || &kind == &kinds::magic || &kind == &kinds::cage;
}

bool Variant::namesAllOf(const Plan& plan)
{
    return std::ranges::all_of(plan.constraints(), [](const Constraint& one) { return canName(*one.kind); });
}

std::optional<Variant> Variant::read(int size, std::string_view names)
{
    Variant variant{.size = size};
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find(','));
        const auto known = std::ranges::find(ruleNames, name, [](const auto& rule) { return rule.first; });
        if (known != ruleNames.end())
            variant.*known->second = true;
        else if (variant.genre == nullptr && Genre::withWord(name) != nullptr)
            variant.genre = Genre::withWord(name);
        else
            return std::nullopt;
        names.remove_prefix(std::min(names.size(), name.size() + 1));
    }
    return variant;
}

std::string Variant::names() const
{
    std::string names(genre != nullptr ? genre->word : "");
    for (const auto& [name, holds] : ruleNames)
        if (this->*holds)
            names.append(names.empty() ? "" : ",").append(name);
    return names;
}

Variant::Kind Variant::kind() const
{
    if (magic || killer || jigsaw)
        return magic ? Kind::Magic : killer ? Kind::Killer : Kind::Jigsaw;
    if (latin)
        return diagonal ? Kind::DiagonalLatin : Kind::Latin;
    return diagonal ? Kind::Diagonal : Kind::Sudoku;
}

Plan Variant::plan() const
{
    Plan plan(size, latin);
    if (diagonal)
        plan.add(kinds::diagonals);
    if (magic)
        plan.add(kinds::magic);
    if (genre != nullptr)
        genre->prepare(plan);
    if (jigsaw) {
        plan.regions = Plan{size}.boxes();
        for (int index = static_cast<int>(plan.regions.size()); index < size * size; ++index)
            plan.regions.push_back(index / size);
    }
    return plan;
}

std::vector<Grade> Variant::grades() const
{
    // No diagonal Latin square has order 3.
    if (size < 3 || size > maxDigits || plan().flaw() || (magic && killer) ||
        (size == 3 && !magic && (diagonal || jigsaw || killer)))
        return {};
    // Cross-hatching alone gets nowhere with sums, and a small board leaves no room for the harder patterns.
    using enum Grade;
    if (genre != nullptr)
        return kind() != Kind::Sudoku                         ? std::vector<Grade>()
               : size == 9                                    ? std::vector{Medium, Hard, Expert, Extreme}
               : size != 6                                    ? std::vector<Grade>()
               : genre->uses.front()->layout == Layout::Board ? std::vector{Medium, Hard}
                                                              : std::vector{Medium, Hard, Expert};
    if (magic)
        return size == 4 ? std::vector{Medium, Hard, Extreme} : std::vector{Medium};
    if (killer)
        return size >= 6 ? std::vector{Medium, Hard, Expert, Extreme} : std::vector{Medium};
    if (size >= 6)
        return {allGrades.begin(), allGrades.end()};
    if (size == 5 && latin)
        return {Easy, Medium, Expert};
    if (size == 5 && !diagonal)
        return {Easy, Medium, Hard, Expert};
    return latin || (jigsaw && !diagonal) ? std::vector{Easy, Medium} : std::vector{Easy};
}

std::vector<int> Variant::sizes() const
{
    std::vector<int> sizes;
    for (Variant sized = *this; const int side : {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}) {
        sized.size = side;
        if (!sized.grades().empty())
            sizes.push_back(side);
    }
    return sizes;
}

} // namespace pasapas
