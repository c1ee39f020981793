#include "core/board/sketch.h"

#include <numbers>
#include <utility>

namespace pasapas {

std::vector<Decoration> Sketch::of(const Plan& plan)
{
    Sketch sketch(plan);
    const ConstraintKind* last = nullptr;
    for (const Constraint& constraint : plan.constraints()) {
        sketch.ordinal_ = std::exchange(last, constraint.kind) == constraint.kind ? sketch.ordinal_ + 1 : 0;
        if (constraint.kind->draw != nullptr && !plan.annex.shows(constraint))
            constraint.kind->draw(constraint, sketch);
    }
    return std::move(sketch.marks_);
}

std::vector<Decoration> Sketch::of(const Constraint& constraint, const Plan& plan)
{
    Sketch sketch(plan);
    for (const Constraint& other : plan.constraints()) {
        if (&other == &constraint)
            break;
        sketch.ordinal_ += other.kind == constraint.kind ? 1 : 0;
    }
    if (constraint.kind->draw != nullptr)
        constraint.kind->draw(constraint, sketch);
    return std::move(sketch.marks_);
}

Point Sketch::centreOf(Cell cell) const
{
    return {plan_.columnOf(cell) + 0.5, plan_.rowOf(cell) + 0.5};
}

Point Sketch::centreOf(std::span<const Cell> cells) const
{
    Point all;
    for (const Cell cell : cells)
        all = all + centreOf(cell);
    return all * (1 / static_cast<double>(cells.size()));
}

std::vector<Point> Sketch::centresOf(std::span<const Cell> cells) const
{
    std::vector<Point> points;
    points.reserve(cells.size());
    for (const Cell cell : cells)
        points.push_back(centreOf(cell));
    return points;
}

Point Sketch::outsideOf(std::span<const Cell> line) const
{
    return centreOf(line[0]) - (centreOf(line[1]) - centreOf(line[0])) * 0.9;
}

void Sketch::path(std::vector<Point> points, Paint::Name paint, double width)
{
    marks_.push_back({.shape = Decoration::Shape::Path, .points = std::move(points), .width = width, .line = {paint}});
}

void Sketch::head(Point tip, Point direction, double length, Paint::Name paint, double width)
{
    const Point back = direction.unit() * -length;
    const Point aside{-back.y, back.x};
    path({tip + back + aside, tip, tip + back - aside}, paint, width);
}

void Sketch::disc(Point centre, double width, Paint::Name fill, Paint::Name line)
{
    marks_.push_back({Decoration::Shape::Oval, {centre}, {}, width, width, 0, {fill}, {line}});
}

void Sketch::square(Point centre, double width, Paint::Name fill, Paint::Name line, double angle)
{
    marks_.push_back({Decoration::Shape::Box, {centre}, {}, width, width, angle, {fill}, {line}});
}

void Sketch::pill(std::span<const Cell> cells, double width, Paint::Name fill, Paint::Name line)
{
    const auto [across, down] = centreOf(cells.back()) - centreOf(cells.front());
    disc(centreOf(cells), width, fill, line);
    marks_.back().width += std::hypot(across, down);
    marks_.back().angle = std::atan2(down, across) * 180 / std::numbers::pi;
}

void Sketch::badge(Point centre, double width, Paint::Name fill, Paint::Name line, std::string text, double type)
{
    disc(centre, width, fill, line);
    marks_.back().overGrid = true;
    if (text.empty())
        return;
    label(centre, std::move(text), type);
    using enum Paint::Name;
    marks_.back().line = {fill == Black ? White : fill == White ? Black : Text};
}

void Sketch::label(Point centre, std::string text, double height, Point along)
{
    marks_.push_back({.shape = Decoration::Shape::Label,
                      .points = {centre},
                      .height = height,
                      .angle = std::atan2(along.y, along.x) * 180 / std::numbers::pi,
                      .line = {Paint::Name::Text},
                      .text = std::move(text),
                      .overGrid = true});
}

void Sketch::outline(const CellSet& cells, std::string text)
{
    marks_.push_back({.shape = Decoration::Shape::Outline, .cells = cells, .text = std::move(text), .overGrid = true});
}

void Sketch::shade(const CellSet& cells, Paint::Name paint)
{
    marks_.push_back({.shape = Decoration::Shape::Shading, .cells = cells, .fill = {paint}});
}

} // namespace pasapas
