#include "core/board/decoration.h"

#include <algorithm>

namespace pasapas {

std::uint32_t Paint::usualArgb() const
{
    using enum Name;
    switch (name) {
    case None: return 0x00FFFFFF;
    case Paper:
    case White: return 0xFFFFFFFF;
    case Text:
    case Black: return 0xFF000000;
    case Line: return 0xFF999999;
    case Green: return 0xFF67F067;
    case Purple: return 0xFFF067F0;
    case Diagonal:
    case Blue: return 0xFF2ECBFF;
    case Orange: return 0xFFFFB070;
    case Yellow: return 0xFFE6C200;
    case Teal: return 0xFF33BBAA;
    case Red: return 0xFFFFA8A8;
    case Grey: return 0xFFCFCFCF;
    case Own: break;
    }
    return argb;
}

std::vector<Point> sidesOf(const std::vector<Spot>& spots, double inset)
{
    assert(std::ranges::is_sorted(spots));
    const auto holds = [&spots](Spot spot) { return std::ranges::binary_search(spots, spot); };
    const auto wayOf = [](Spot step) { return step.centre() - Spot().centre(); };
    std::vector<Point> ends;
    for (const Spot spot : spots)
        for (const Spot out : {Spot{-1, 0}, Spot{1, 0}, Spot{0, -1}, Spot{0, 1}})
            for (const int sense : holds(spot + out) ? std::vector<int>() : std::vector{-1, 1}) {
                const Spot along{std::abs(out.column) * sense, std::abs(out.row) * sense};
                const double reach = !holds(spot + along) ? 0.5 - inset : holds(spot + along + out) ? 0.5 + inset : 0.5;
                ends.push_back(spot.centre() + wayOf(out) * (0.5 - inset) + wayOf(along) * reach);
            }
    return ends;
}

Decoration borderOf(std::vector<Spot> spots, double inset)
{
    std::ranges::sort(spots);
    spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
    Decoration border{.shape = Decoration::Shape::Path,
                      .points = sidesOf(spots, inset),
                      .width = 0.045,
                      .line = Paint::own(0xFF000000),
                      .overGrid = true};
    for (int start = 2; start < std::ssize(border.points); start += 2)
        border.breaks.push_back(start);
    return border;
}

Decoration givenAt(Point centre, std::string text)
{
    return {.shape = Decoration::Shape::Label,
            .points = {centre},
            .height = 0.54,
            .line = {Paint::Name::Text},
            .text = std::move(text),
            .overGrid = true};
}

} // namespace pasapas
