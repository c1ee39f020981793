#pragma once

#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/paint/tree_drawing.h"
#include "ui/transport/playhead.h"

namespace pasapas {

/// The search tree as far as the solver has gone. It shows the whole while that can be read, and then folds the dead
/// branches and follows the current node. Drag to pan, turn the wheel to zoom, click a node to go there, and click the
/// sign under a dead branch to fold or unfold it. Keys do each of these too.
class TreeView final : public Panel {
    Q_OBJECT

public:
    TreeView(Playhead& playhead, const Settings& settings);

    /// In, or out if negative.
    void zoomBy(int notches);
    /// Shows every branch however small that makes them, and goes on doing so as the tree grows.
    void setWhole(bool whole);
    bool whole() const { return sizing_ == Sizing::Whole; }

    /// What was painted last, and where.
    const std::vector<TreeLayout::Item>& items() const { return items_; }
    QRectF nodeRect(const TreeLayout::Item& item) const { return drawing().nodeRect(item); }

signals:
    void wholeChanged(bool whole);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Sizing : std::uint8_t { Readable, Whole, Chosen };

    void render() override;
    void setSizing(Sizing sizing);
    TreeDrawing drawing() const;
    TreeLayout layOut() const { return {playhead_.solve()->tree, playhead_.step(), folds_, toggled_}; }
    void zoomAbout(double factor, QPointF anchor);
    void follow();
    void takeAim();
    void chooseNeighbour(bool next);
    void toggleFold(int node);

    Playhead& playhead_;
    const Settings& settings_;
    Sizing sizing_ = Sizing::Readable;
    bool aimed_ = false; ///< Otherwise the next paint brings the node into view.
    bool folds_ = false;
    std::set<int> toggled_;
    /// The node that the keys have reached, if they have left the current one.
    std::optional<int> chosen_;
    std::vector<TreeLayout::Item> items_;
    TreeFrame frame_;
    QPointF grip_;
    bool dragged_ = false;
};

} // namespace pasapas
