#include "core/vision/grids.h"

#include "core/vision/lattice.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace pasapas::vision {
namespace {

constexpr int boxSide = 3;
constexpr float wellRuled = 0.6F;

struct Found {
    Mesh mesh;
    float score = 0;
};

/// The mean presence of each sort of line in nine cells by nine.
struct Ruling {
    float thin = 0;
    float boxes = 0;
    float border = 0;
    float emphasis = 0; ///< How much stronger the lines of the boxes are than the rest, as a logarithm.

    float score() const
    {
        return 0.6F * thin + 0.3F * boxes + 0.1F * border + 0.1F * std::clamp(emphasis, -1.0F, 1.0F);
    }
};

Ruling rulingOf(const Lattice& lattice, cv::Point corner)
{
    Ruling ruling;
    for (int line = 0; line <= gridSize; ++line)
        for (int along = 0; along < gridSize; ++along)
            for (const bool down : {false, true}) {
                const Stroke stroke =
                    lattice.strokeFrom(corner + (down ? cv::Point(line, along) : cv::Point(along, line)), down);
                const bool outer = line % gridSize == 0;
                const bool thin = line % boxSide != 0;
                const float count = 2 * gridSize * (thin ? 6.0F : 2.0F);
                (outer ? ruling.border : thin ? ruling.thin : ruling.boxes) += lattice.presence(stroke) / count;
                if (!outer)
                    ruling.emphasis += std::log(2 + std::max(0.0F, stroke.contrast)) / (thin ? -count : count);
            }
    return ruling;
}

Mesh meshOf(const Lattice& lattice, cv::Point corner)
{
    Mesh mesh(gridSize + 1, gridSize + 1);
    for (auto crossing = mesh.begin(); crossing != mesh.end(); ++crossing)
        *crossing = lattice.at(corner + crossing.pos());
    return mesh;
}

/// Part of a larger grid looks like a whole one, but its lines go on both across and down.
bool goesOn(const Lattice& lattice, const cv::Rect& cells)
{
    const auto towards = [&](cv::Point step) {
        return std::max(lattice.continuation(cells, cells | (cells + step)),
                        lattice.continuation(cells, cells | (cells - step))) > 0.85F;
    };
    return towards({1, 0}) && towards({0, 1});
}

/// The nine cells by nine of a lattice that are best ruled. A glare or the picture's edge may hide a row or two.
std::optional<Found> gridIn(Lattice lattice)
{
    const cv::Rect seen = lattice.extent();
    if (std::min(seen.width, seen.height) < gridSize - 2 || lattice.roughness() > 1.5F * Lattice::astray)
        return std::nullopt;
    const cv::Point last = seen.br() - cv::Point(gridSize, gridSize);
    cv::Rect cells(0, 0, gridSize, gridSize);
    float best = -1;
    for (int y = std::min(seen.y, last.y); y <= std::max(seen.y, last.y); ++y)
        for (int x = std::min(seen.x, last.x); x <= std::max(seen.x, last.x); ++x)
            if (const float score = rulingOf(lattice, {x, y}).score(); score > best) {
                best = score;
                cells = {x, y, gridSize, gridSize};
            }
    lattice.settle(cells);
    lattice.settle(cells);
    const Ruling ruling = rulingOf(lattice, cells.tl());
    const float score = ruling.score() - 2 * lattice.roughness();
    if (score < wellRuled || goesOn(lattice, cells))
        return std::nullopt;
    return Found{meshOf(lattice, cells.tl()), score};
}

/// Some apps draw only the four lines between the boxes, which close around the middle one.
std::optional<Found> gridAround(const Pyramid& grey, const Quad& seed)
{
    const Lattice box(grey, seed, boxSide);
    const cv::Point corner(-boxSide, -boxSide);
    const Ruling ruling = rulingOf(box, corner);
    if (ruling.boxes < 0.7F || ruling.emphasis < 1 || ruling.border > 0.5F || ruling.thin > 0.6F)
        return std::nullopt;
    return Found{meshOf(box, corner), ruling.boxes / 2};
}

std::optional<Found> gridFrom(const Pyramid& grey, const Quad& seed, int span)
{
    Lattice lattice(grey, seed, span);
    // The four corners alone can be quick to disprove.
    if (lattice.presence(lattice.strokeFrom({0, 0}, true)) + lattice.presence(lattice.strokeFrom({0, 0}, false)) < 1)
        return std::nullopt;
    if (lattice.settle(lattice.extent()) < (span == 1 ? 0.9F : 0.65F))
        return std::nullopt;
    lattice.settle(lattice.extent());
    if (lattice.roughness() > Lattice::astray)
        return std::nullopt;
    lattice.grow();
    return gridIn(std::move(lattice));
}

cv::Point2f centreOf(const Quad& quad)
{
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

bool covers(const Found& grid, const Quad& quad)
{
    return cv::pointPolygonTest(cornersOf(grid.mesh), centreOf(quad), false) > 0;
}

void sortAsRead(std::vector<Mesh>& meshes)
{
    const auto centre = [](const Mesh& mesh) { return centreOf(cornersOf(mesh)); };
    std::ranges::sort(meshes, {}, [&](const Mesh& mesh) { return centre(mesh).y; });
    for (auto row = meshes.begin(); row != meshes.end();) {
        const double foot = centre(*row).y + sideOf(cornersOf(*row)) / 2;
        const auto end = std::find_if(row, meshes.end(), [&](const Mesh& mesh) { return centre(mesh).y > foot; });
        std::ranges::sort(row, end, {}, [&](const Mesh& mesh) { return centre(mesh).x; });
        row = end;
    }
}

} // namespace

Quad cornersOf(const Mesh& mesh)
{
    return {mesh(0, 0), mesh(0, gridSize), mesh(gridSize, gridSize), mesh(gridSize, 0)};
}

float tiltOf(const Mesh& mesh)
{
    std::vector<float> tilts;
    for (int line = 0; line <= gridSize; ++line)
        for (const cv::Point2f run : {mesh(line, gridSize) - mesh(line, 0), mesh(gridSize, line) - mesh(0, line)})
            tilts.push_back(std::min(std::abs(run.x), std::abs(run.y)) / std::max(std::hypot(run.x, run.y), 1.0F));
    std::ranges::sort(tilts);
    return gridSize * tilts[tilts.size() / 2];
}

std::vector<Mesh> findGrids(const Pyramid& grey, const std::stop_token& stop)
{
    double smallestCell = 12;
    constexpr float beyondDoubt = 0.97F;
    constexpr int mostTriesInAGrid = 8;
    // Graph paper has seeds without end.
    constexpr int mostFailures = 400;
    const double largestCell = std::max(grey[0].cols, grey[0].rows) / (gridSize - 1.0);
    std::vector<Found> grids;
    std::vector<cv::Point2f> tried;
    int failures = 0;
    for (const Quad& seed : findSeeds(grey)) {
        const auto known = std::ranges::find_if(grids, [&](const Found& grid) { return covers(grid, seed); });
        const auto triedWithin = [&](cv::Point2f at) { return covers(*known, {at, at, at, at}); };
        if (known != grids.end() &&
            (known->score > beyondDoubt || std::ranges::count_if(tried, triedWithin) >= mostTriesInAGrid))
            continue;
        for (const int span : {gridSize, boxSide, 1}) {
            const double cell = sideOf(seed) / span;
            if (cell < smallestCell || cell > largestCell || stop.stop_requested() || failures > mostFailures)
                continue;
            auto found = gridFrom(grey, seed, span);
            if (!found && grids.empty() && span == boxSide)
                found = gridAround(grey, seed);
            failures += found ? 0 : 1;
            if (found)
                tried.push_back(centreOf(cornersOf(found->mesh)));
            const auto overlaps = [&](const Found& other) {
                return covers(other, cornersOf(found->mesh)) || covers(*found, cornersOf(other.mesh));
            };
            if (found && std::ranges::none_of(grids, [&](const Found& other) {
                    return overlaps(other) && other.score >= found->score;
                })) {
                std::erase_if(grids, overlaps);
                grids.push_back(*found);
                // Much smaller grids beside a puzzle are the solutions of others.
                if (found->score > wellRuled)
                    smallestCell = std::max(smallestCell, 0.45 * sideOf(cornersOf(found->mesh)) / gridSize);
            }
        }
    }
    if (std::ranges::any_of(grids, [](const Found& grid) { return grid.score >= wellRuled; }))
        std::erase_if(grids, [](const Found& grid) { return grid.score < wellRuled; });
    std::vector<Mesh> meshes;
    std::ranges::transform(grids, std::back_inserter(meshes), &Found::mesh);
    sortAsRead(meshes);
    return meshes;
}

Mesh gridWithin(const Pyramid& grey, const Quad& corners)
{
    const Lattice given(grey, corners, gridSize);
    Lattice settled = given;
    settled.settle(settled.extent());
    return meshOf(settled.settle(settled.extent()) > 0.5F ? settled : given, {});
}

} // namespace pasapas::vision
