#pragma once

#include "core/explain/names.h"
#include "ui/paint/theme.h"
#include "ui/paint/tree_layout.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

class QPainter;

namespace pasapas {

/// A search tree as it stands at one step.
struct TreeShot {
    std::shared_ptr<const SearchTree> tree;
    RulesPtr rules;
    int step = 0;
    Notation notation = Notation::Letters;
    bool blank = false; ///< For a pupil to complete: only its shape and its cells show.
};

/// Where a tree's layout falls on a screen or a page.
struct TreeFrame {
    double zoom = 1;
    QSizeF unit; ///< A leaf's width and a level's height.
    QPointF origin;
};

/// Draws a search tree, in the window, on paper or in a file. Its nodes are as large as the font, times the zoom; too
/// small to read, they are dots.
class TreeDrawing {
    Q_DECLARE_TR_FUNCTIONS(TreeDrawing)

public:
    using Item = TreeLayout::Item;
    static constexpr double leastReadable = 0.66;

    TreeDrawing(TreeShot shot, const QFont& font, TreeFrame frame = {});

    /// What it takes at full size, with nothing folded.
    QSizeF wholeSize() const;
    /// At most 1.
    double zoomToFit(TreeLayout& layout, QSizeF room) const;
    /// Centred at the top of an area, with its levels as far apart as that allows.
    TreeFrame framed(TreeLayout& layout, const QRectF& area, double zoom) const;
    /// Whether its dead branches should be folded for it to be read in that room.
    bool needsFolding(QSizeF room) const;

    QRectF nodeRect(const Item& item) const;
    /// The sign under a dead branch.
    QRectF foldRect(const Item& item) const;
    bool foldable(const Item& item) const;
    QString labelOf(int node, Candidate choice) const;

    /// Paints what falls in an area, and returns it. With `signs`, an open dead branch has one to fold it by.
    std::vector<Item> paint(QPainter& painter, const Theme& theme, TreeLayout& layout, const QRectF& area,
                            bool signs = false) const;
    /// All of it within an area. If it `mayFold`, it does so where that keeps it readable.
    void paintWhole(QPainter& painter, const Theme& theme, const QRectF& area, bool mayFold = true);

private:
    using State = TreeLayout::State;

    static constexpr double leastLabelled = leastReadable * 0.8;

    QSizeF sizeOf(TreeLayout& layout) const;
    QPointF pointOf(double x, int level) const;
    bool labelled() const { return frame_.zoom >= leastLabelled; }
    Role roleOf(const Item& item) const;
    void paintEdges(QPainter& painter, const Theme& theme, const std::vector<Item>& items, const QRectF& area) const;
    void paintNode(QPainter& painter, const Theme& theme, const Item& item) const;
    void paintMarks(QPainter& painter, const Theme& theme, const Item& item, bool signs) const;
    void paintWords(QPainter& painter, QPointF centre, const QString& words, double size, bool bold) const;

    TreeShot shot_;
    QFont font_;
    double line_;  ///< A close line of the font,
    double width_; ///< and a node's width, at full size.
    TreeFrame frame_;
};

} // namespace pasapas
