#pragma once

#include "core/board/plan.h"

#include <span>

namespace pasapas {

/// Where a kind draws a constraint. Lengths are in cells, and decoration.h lists the paints.
class Sketch {
public:
    /// The marks of every constraint that the setter has not drawn.
    static std::vector<Decoration> of(const Plan& plan);
    static std::vector<Decoration> of(const Constraint& constraint, const Plan& plan);

    const Plan& plan() const { return plan_; }
    int size() const { return plan_.size; }
    /// How many of its kind came before the constraint that is being drawn.
    std::size_t ordinal() const { return ordinal_; }
    Point centreOf(Cell cell) const;
    Point centreOf(std::span<const Cell> cells) const;
    std::vector<Point> centresOf(std::span<const Cell> cells) const;
    /// Where the clue of a row or a column stands, before the first of its cells.
    Point outsideOf(std::span<const Cell> line) const;

    void path(std::vector<Point> points, Paint::Name paint, double width);
    void path(std::span<const Cell> cells, Paint::Name paint, double width) { path(centresOf(cells), paint, width); }
    /// The two strokes of an arrow's head.
    void head(Point tip, Point direction, double length, Paint::Name paint, double width);
    void disc(Point centre, double width, Paint::Name fill, Paint::Name line = Paint::Name::None);
    void square(Point centre, double width, Paint::Name fill, Paint::Name line = Paint::Name::None, double angle = 0);
    /// A disc stretched over some cells in a line.
    void pill(std::span<const Cell> cells, double width, Paint::Name fill, Paint::Name line);
    /// A disc over the lines of the grid, with a few characters in it that are `type` high.
    void badge(Point centre, double width, Paint::Name fill, Paint::Name line, std::string text = {},
               double type = 0.26);
    /// It reads in the direction `along`.
    void label(Point centre, std::string text, double height, Point along = {1, 0});
    void outline(const CellSet& cells, std::string text);
    void shade(const CellSet& cells, Paint::Name paint);

private:
    explicit Sketch(const Plan& plan) : plan_(plan) {}

    const Plan& plan_;
    std::size_t ordinal_ = 0;
    std::vector<Decoration> marks_;
};

} // namespace pasapas
