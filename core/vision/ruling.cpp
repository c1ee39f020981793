#include "core/vision/ruling.h"

#include "core/scan/vision_plugin.h"

namespace pasapas::vision {

Ruling::Ruling(const Lattice& lattice, const cv::Rect& cells)
{
    const int size = cells.width;
    const bool boxed = size == classicSize;
    const int thinLines = boxed ? size - classicBox : size - 1;
    for (int line = 0; line <= size; ++line) {
        const bool outer = line % size == 0;
        const bool light = !outer && (!boxed || line % classicBox != 0);
        const auto count = static_cast<float>(2 * size * (light ? thinLines : 2));
        float& mean = outer ? border : light ? thin : boxes;
        const float share = outer || !boxed ? 0 : 1 / (light ? -count : count);
        for (int along = 0; along < size; ++along)
            for (const Stroke& stroke : {lattice.strokeFrom(cells.tl() + cv::Point(along, line), false),
                                         lattice.strokeFrom(cells.tl() + cv::Point(line, along), true)}) {
                mean += lattice.presence(stroke) / count;
                emphasis += share * std::log(2 + std::max(0.0F, stroke.contrast));
            }
    }
    if (!boxed)
        boxes = thin;
}

float Ruling::score() const
{
    return 0.6F * thin + 0.3F * boxes + 0.1F * border + 0.1F * std::clamp(emphasis, -1.0F, 1.0F);
}

float evidenceOf(int size, float score)
{
    // In rows of lines: a size must gain so many on its neighbours.
    constexpr std::array<float, GridReading::largest + 1> common{0,    0,     0,  0,    0.2F, 0,  0.2F, 0,   0,
                                                                 0.8F, -0.5F, -1, 0.2F, -1,   -1, -1,   0.2F};
    const auto side = static_cast<float>(size);
    return 2 * side * (side + 1) * (score - 0.55F) + side * common[size];
}

cv::Rect bestRuledSquare(const Lattice& lattice)
{
    const cv::Rect seen = lattice.extent();
    const int shorter = std::min(seen.width, seen.height);
    const int longer = std::max(seen.width, seen.height);
    cv::Rect best;
    float most = std::numeric_limits<float>::lowest();
    for (int size = std::max(GridReading::smallest, shorter - 3); size <= std::min(shorter + 2, GridReading::largest);
         ++size) {
        // Only a 9×9 is common enough to be guessed at from so little.
        if (size != classicSize && (size < longer - 2 || size < shorter - 1 || size > longer))
            continue;
        const cv::Point last = seen.br() - cv::Point(size, size);
        for (int y = std::min(seen.y, last.y); y <= std::max(seen.y, last.y); ++y)
            for (int x = std::min(seen.x, last.x); x <= std::max(seen.x, last.x); ++x) {
                const cv::Rect cells(x, y, size, size);
                if (const float evidence = evidenceOf(size, Ruling(lattice, cells).score()); evidence > most) {
                    most = evidence;
                    best = cells;
                }
            }
    }
    return best;
}

bool goesOn(const Lattice& lattice, const cv::Rect& cells)
{
    const auto towards = [&](cv::Point step) {
        return std::max(lattice.continuation(cells, cells | (cells + step)),
                        lattice.continuation(cells, cells | (cells - step))) > 0.8F;
    };
    return cells.width == classicSize ? towards({1, 0}) && towards({0, 1}) : towards({1, 0}) || towards({0, 1});
}

bool hasFinerLines(const Lattice& lattice, const cv::Rect& cells)
{
    // In grey levels. They may be far fainter than the lines of the lattice.
    constexpr float visible = 3;
    int found = 0;
    for (int index = 0; index < cells.width; ++index)
        for (const cv::Point cell : {cv::Point(index, index), cv::Point(index, cells.width - 1 - index)})
            for (const bool down : {false, true})
                found += lattice.strokeThrough(cells.tl() + cell, down).contrast > visible ? 1 : 0;
    return cells.width < classicSize && found > 3 * cells.width;
}

bool isEvenlyDivided(const Lattice& lattice)
{
    const int span = lattice.extent().width;
    int misses = 0;
    for (int line = 1; line < span; ++line)
        for (const bool down : {false, true}) {
            const cv::Point from = down ? cv::Point(line, span / 2) : cv::Point(span / 2, line);
            const Stroke stroke = lattice.strokeFrom(from, down);
            const double cell = cv::norm(lattice.at(from) - lattice.at(from + cv::Point(1, 0)));
            misses += lattice.presence(stroke) < 0.5F || cv::norm(stroke.offset) > 0.2 * cell ? 1 : 0;
            if (misses > span / 3)
                return false;
        }
    return true;
}

} // namespace pasapas::vision
