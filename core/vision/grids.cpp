#include "core/vision/grids.h"

#include "core/scan/vision_plugin.h"
#include "core/vision/ruling.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace pasapas::vision {
namespace {

constexpr float wellRuled = 0.6F;
constexpr float level = 0.1F;

struct Found {
    Mesh mesh;
    float score = 0; ///< From 0 to about 1, whatever its size.

    float evidence() const { return evidenceOf(sizeOf(mesh), score); }
};

Mesh meshOf(const Lattice& lattice, const cv::Rect& cells)
{
    Mesh mesh(cells.size() + cv::Size(1, 1));
    for (auto crossing = mesh.begin(); crossing != mesh.end(); ++crossing)
        *crossing = lattice.at(cells.tl() + crossing.pos());
    return mesh;
}

std::optional<Found> gridIn(Lattice lattice)
{
    if (lattice.roughness() > 1.5F * Lattice::astray)
        return std::nullopt;
    const cv::Rect cells = bestRuledSquare(lattice);
    if (cells.empty())
        return std::nullopt;
    lattice.settle(cells);
    lattice.settle(cells);
    const float score = Ruling(lattice, cells).score() - 2 * lattice.roughness();
    if (score < wellRuled || goesOn(lattice, cells) || hasFinerLines(lattice, cells))
        return std::nullopt;
    if (tiltOf(meshOf(lattice, cells)) < level)
        lattice.flatten();
    return Found{meshOf(lattice, cells), score};
}

/// Some apps draw only the four lines between the boxes, which close around the middle one.
std::optional<Found> gridAround(const Pyramid& grey, const Quad& seed)
{
    const Lattice box(grey, seed, classicBox);
    const cv::Rect cells(-classicBox, -classicBox, classicSize, classicSize);
    const Ruling ruling(box, cells);
    if (ruling.boxes < 0.7F || ruling.emphasis < 1 || ruling.border > 0.5F || ruling.thin > 0.6F)
        return std::nullopt;
    return Found{meshOf(box, cells), ruling.boxes / 2};
}

std::optional<Found> gridFrom(const Pyramid& grey, const Quad& seed, int span)
{
    Lattice lattice(grey, seed, span);
    // The four corners alone can be quick to disprove.
    if (lattice.presence(lattice.strokeFrom({0, 0}, true)) + lattice.presence(lattice.strokeFrom({0, 0}, false)) < 1)
        return std::nullopt;
    if (span != classicSize && span != classicBox && span != 1 && !isEvenlyDivided(lattice))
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

/// A photo of one puzzle often takes in a part of the next, which is worse ruled because some of it is missing.
void dropFragments(std::vector<Found>& grids, cv::Size picture)
{
    const float best = grids.empty() ? 0 : std::ranges::max(grids, {}, &Found::score).score;
    std::erase_if(grids, [&](const Found& grid) {
        const Quad corners = cornersOf(grid.mesh);
        const int cell = static_cast<int>(sideOf(corners)) / sizeOf(grid.mesh);
        const cv::Rect2f inner = cv::Rect(cv::Point(cell, cell), picture - cv::Size(2 * cell, 2 * cell));
        const bool atEdge =
            !std::ranges::all_of(corners, [&inner](cv::Point2f corner) { return inner.contains(corner); });
        return (atEdge && grid.score < best - (sizeOf(grid.mesh) < classicSize ? 0.05F : 0.15F)) ||
               (grid.score < wellRuled && best >= wellRuled);
    });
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
    const int size = sizeOf(mesh);
    return {mesh(0, 0), mesh(0, size), mesh(size, size), mesh(size, 0)};
}

float tiltOf(const Mesh& mesh)
{
    const int size = sizeOf(mesh);
    std::vector<float> tilts;
    for (int line = 0; line <= size; ++line)
        for (const cv::Point2f run : {mesh(line, size) - mesh(line, 0), mesh(size, line) - mesh(0, line)})
            tilts.push_back(std::min(std::abs(run.x), std::abs(run.y)) / std::max(std::hypot(run.x, run.y), 1.0F));
    std::ranges::sort(tilts);
    return classicSize * tilts[tilts.size() / 2];
}

std::vector<Mesh> findGrids(const Pyramid& grey, const std::stop_token& stop)
{
    double smallestCell = 12;
    constexpr float beyondDoubt = 0.97F;
    constexpr int mostTriesInAGrid = 8;
    // Graph paper has seeds without end.
    constexpr int mostFailures = 300;
    const double largestCell = std::max(grey[0].cols, grey[0].rows) / (GridReading::smallest - 0.5);
    std::vector<Found> grids;
    std::vector<cv::Point2f> tried;
    int failures = 0;
    for (const Quad& seed : findSeeds(grey)) {
        const auto known = std::ranges::find_if(grids, [&](const Found& grid) { return covers(grid, seed); });
        const auto triedWithin = [&](cv::Point2f at) { return covers(*known, {at, at, at, at}); };
        if (known != grids.end() &&
            (known->score > beyondDoubt || std::ranges::count_if(tried, triedWithin) >= mostTriesInAGrid))
            continue;
        // It may be a whole grid of any size, a box, or a cell.
        for (int span = GridReading::largest; span > 0; --span) {
            const double cell = sideOf(seed) / span;
            if (cell < smallestCell || cell > largestCell || stop.stop_requested() || failures > mostFailures)
                continue;
            auto found = gridFrom(grey, seed, span);
            if (!found && grids.empty() && span == classicBox)
                found = gridAround(grey, seed);
            failures += found || span > 1 ? 0 : 1;
            // A larger grid takes longer to follow, and has had more of its tries.
            if (found)
                tried.insert(tried.end(), sizeOf(found->mesh) > classicSize ? 3 : 1, centreOf(cornersOf(found->mesh)));
            const auto overlaps = [&](const Found& other) {
                return covers(other, cornersOf(found->mesh)) || covers(*found, cornersOf(other.mesh));
            };
            if (found && std::ranges::none_of(grids, [&](const Found& other) {
                    return overlaps(other) && other.evidence() >= found->evidence();
                })) {
                std::erase_if(grids, overlaps);
                grids.push_back(*found);
                // Much smaller grids beside a puzzle are the solutions of others.
                if (found->score > wellRuled)
                    smallestCell = std::max(smallestCell, 0.45 * sideOf(cornersOf(found->mesh)) /
                                                              std::max(classicSize, sizeOf(found->mesh)));
            }
            if (found && found->score > beyondDoubt)
                break;
        }
    }
    dropFragments(grids, grey[0].size());
    std::vector<Mesh> meshes;
    std::ranges::transform(grids, std::back_inserter(meshes), &Found::mesh);
    sortAsRead(meshes);
    return meshes;
}

Mesh gridWithin(const Pyramid& grey, const Quad& corners)
{
    const Lattice classic(grey, corners, classicSize);
    Found best{meshOf(classic, classic.extent()), 0.5F};
    for (int size = GridReading::smallest; size <= GridReading::largest; ++size) {
        Lattice lattice(grey, corners, size);
        lattice.settle(lattice.extent());
        const float score = lattice.settle(lattice.extent()) - 2 * lattice.roughness();
        if (evidenceOf(size, score) > best.evidence())
            best = {meshOf(lattice, lattice.extent()), score};
    }
    return best.mesh;
}

} // namespace pasapas::vision
