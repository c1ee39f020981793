#include "core/setter/genre.h"

#include "core/board/kinds/parts.h"

namespace pasapas {
namespace {

class ConstraintDrawer {
public:
    ConstraintDrawer(const Genre& genre, Plan& plan, const Grid& solution, Random& random)
        : genre_(genre), plan_(plan), solution_(plan), random_(random), free_(plan.cells())
    {
        for (const Cell cell : plan.cells())
            solution_.limit(cell, {solution[cell]});
    }

    void draw()
    {
        switch (genre_.uses.front()->layout) {
        case Layout::Path: drawLines(); break;
        case Layout::Cell:
            for (const Cell cell : plan_.cells())
                offer({cell});
            break;
        case Layout::Edge:
            kinds::forEachPair(plan_, {{0, 1}, {1, 0}}, [this](Cell one, Cell other) { offer({one, other}); });
            break;
        case Layout::Side:
            for (const HouseKind kind : {HouseKind::Row, HouseKind::Column})
                for (int number = 1; number <= plan_.size; ++number)
                    // With a clue on every line, a small board solves itself.
                    if (plan_.size >= 9 || random_.below(2) == 0)
                        offer(plan_.line(kind, number).toList());
            break;
        default: break;
        }
    }

private:
    /// Adds a constraint of that kind on those cells, with whatever number makes it hold, if any does.
    bool tryAdding(const ConstraintKind& kind, const std::vector<Cell>& cells)
    {
        const auto [most, lowest, highest, usual] = kind.numbers;
        const bool open = most > 0 && usual == nullptr;
        for (int number = lowest; number <= (open ? std::min(highest, plan_.size * plan_.size) : lowest); ++number) {
            const Constraint tried{&kind, cells,
                                   most == 0 ? std::vector<int>() : std::vector{open ? number : usual(plan_.size)}};
            if ((kind.fits == nullptr || kind.fits(tried, plan_)) && kind.breaches(tried, solution_).empty()) {
                plan_.add(tried);
                return true;
            }
        }
        return false;
    }

    void offer(const std::vector<Cell>& cells)
    {
        if (random_.below(100) < genre_.percent)
            for (const ConstraintKind* kind : genre_.uses)
                if (tryAdding(*kind, cells))
                    return;
    }

    /// A self-avoiding walk over free cells, which may fall short.
    std::vector<Cell> randomLine(int length)
    {
        constexpr std::array<std::pair<int, int>, 4> steps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
        // The cells of a palindrome that mirror each other must not share a house, which takes diagonal steps.
        const bool slants = genre_.uses.front() == &kinds::palindrome;
        std::vector<Cell> line{random_.pick(free_)};
        while (std::ssize(line) < length) {
            const auto [down, across] = steps[random_.below(4)];
            const auto next = plan_.cellAt(plan_.rowOf(line.back()) + down + (slants ? across : 0),
                                           plan_.columnOf(line.back()) + across - (slants ? down : 0));
            if (!next || !free_.contains(*next) || std::ranges::count(line, *next) > 0)
                break;
            line.push_back(*next);
        }
        return line;
    }

    void drawLines()
    {
        constexpr int triesPerLength = 2500;
        const int left = plan_.size * plan_.size * (100 - genre_.percent) / 100;
        for (int length = std::min(genre_.longest, plan_.size - 2); length >= genre_.shortest; --length)
            for (int tries = 0; tries < triesPerLength && free_.size() > left; ++tries)
                if (const std::vector<Cell> line = randomLine(length);
                    std::ssize(line) == length && tryAdding(*genre_.uses.front(), line))
                    free_ -= CellSet::of(line);
    }

    const Genre& genre_;
    Plan& plan_;
    PartialGrid solution_;
    Random& random_;
    CellSet free_;
};

} // namespace

std::span<const Genre> Genre::all()
{
    static const std::vector<Genre> genres{
        {"thermometer", kinds::thermometer.name, {&kinds::thermometer}, 3, 6, 45},
        {"arrow", kinds::arrow.name, {&kinds::arrow}, 3, 4, 45},
        {"kropki", QT_TRANSLATE_NOOP("Kinds", "Kropki dots"), {&kinds::ratio, &kinds::difference}, 0, 0, 55},
        {"xv", QT_TRANSLATE_NOOP("Kinds", "XV"), {&kinds::xv}, 0, 0, 90},
        {"whisper", kinds::whisper.name, {&kinds::whisper}, 3, 7, 45},
        {"renban", kinds::renban.name, {&kinds::renban}, 3, 5, 45},
        {"sandwich", kinds::sandwich.name, {&kinds::sandwich}, 0, 0, 100},
        {"anti-knight", kinds::antiKnight.name, {&kinds::antiKnight}},
        {"odd-even", QT_TRANSLATE_NOOP("Kinds", "Odd and even"), {&kinds::odd, &kinds::even}, 0, 0, 30},
        {"palindrome", kinds::palindrome.name, {&kinds::palindrome}, 3, 5, 30},
        {"disjoint-groups", kinds::disjointGroups.name, {&kinds::disjointGroups}},
    };
    return genres;
}

const Genre* Genre::withWord(std::string_view word)
{
    const auto found = std::ranges::find(all(), word, &Genre::word);
    return found != all().end() ? &*found : nullptr;
}

void Genre::prepare(Plan& plan) const
{
    if (uses.front()->layout == Layout::Board)
        plan.add(*uses.front());
}

void Genre::draw(Plan& plan, const Grid& solution, Random& random) const
{
    ConstraintDrawer(*this, plan, solution, random).draw();
}

} // namespace pasapas
