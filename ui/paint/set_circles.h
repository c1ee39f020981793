#pragma once

#include "ui/paint/set_type.h"

namespace pasapas {

/// A picture's Venn diagram, with each digit in the region of just the sets that have it. Its lengths are in radii,
/// from its middle. While some sets are open only the others are drawn; while all are, all are drawn empty.
class SetCircles {
public:
    struct Placed {
        Digit digit;
        QRectF box;
    };

    /// The picture has circles. Both arguments must outlive it.
    SetCircles(const Picture& picture, const SetType& type);

    /// The least radius, in pixels, at which its digits can be read.
    double leastRadius() const;
    /// With its names, for a radius in pixels.
    QSizeF sizeAt(double radius) const;
    /// The largest that fits.
    double radiusIn(QSizeF room) const;

    /// In pixels, when it is centred on a point.
    QPointF centreOf(std::size_t circle, QPointF middle, double radius) const;
    std::vector<Placed> digits(QPointF middle, double radius) const;
    void paint(QPainter& painter, const Theme& theme, QPointF middle, double radius) const;

private:
    /// The digits that are in just some of the circles.
    struct Region {
        unsigned circles = 0; ///< A bit for each.
        DigitSet digits;
        QPointF anchor;
        int across = 1;
        double scale = 0; ///< The most radii to a pixel of type with which they fit.
    };

    Region regionOf(unsigned circles, DigitSet digits) const;
    /// How far inside a region a point is; negative outside it.
    double depthIn(unsigned circles, QPointF point) const;
    std::vector<Placed> boxesOf(const Region& region, double scale) const;
    const SetRow& rowOf(std::size_t circle) const { return picture_.rows[picture_.circles[circle].row]; }
    bool isDrawn(std::size_t circle) const { return (drawn_ >> circle & 1U) != 0; }
    unsigned focus() const;
    void paintFocus(QPainter& painter, const Theme& theme, QPointF middle, double radius) const;
    void paintName(QPainter& painter, const Theme& theme, std::size_t circle, QPointF middle, double radius) const;

    const Picture& picture_;
    const SetType& type_;
    std::vector<QPointF> centres_;
    unsigned drawn_ = 0;
    std::vector<Region> regions_;
};

} // namespace pasapas
