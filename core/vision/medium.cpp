#include "core/vision/medium.h"

namespace pasapas::vision {
namespace {

/// The likeness of two copies of a digit that a computer drew.
constexpr float exactCopy = 0.997F;

bool repeatsExactly(const GridReading& reading)
{
    const auto above = [&reading](float likeness) {
        return std::ranges::count_if(
            reading.cells, [=](const CellReading& seen) { return seen.hasDigit() && seen.bestLikeness() > likeness; });
    };
    return 2 * above(exactCopy) > above(0);
}

/// A typeface may imitate a hand, but only a hand never writes a digit the same way twice.
bool showsAHand(const GridReading& reading)
{
    constexpr float plainly = 3;
    constexpr int fewestDigits = 3;
    int written = 0;
    for (const CellReading& seen : reading.cells)
        if (seen.hasDigit() && seen.handwritten > plainly) {
            if (seen.bestLikeness() > exactCopy)
                return false;
            ++written;
        }
    return written >= fewestDigits;
}

} // namespace

Medium mediumOf(const Mesh& mesh, const FlatGrid& grid, const GridReading& reading)
{
    constexpr float squareOn = 0.05F;
    // A scanner may bleach paper to one shade.
    if (showsAHand(reading))
        return Medium::Paper;
    if (grid.evenlyShaded())
        return Medium::Screen;
    return tiltOf(mesh) < squareOn && repeatsExactly(reading) ? Medium::TexturedScreen : Medium::Paper;
}

} // namespace pasapas::vision
