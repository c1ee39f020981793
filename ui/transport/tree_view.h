#pragma once

#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/transport/playhead.h"
#include "ui/transport/tree_layout.h"

namespace pasapas {

/// The search tree as far as the solver has gone. Drag to pan, turn the wheel to zoom, click a node to go there,
/// and click the sign under a dead branch to fold or unfold it. Keys do each of these too.
class TreeView final : public Panel {
    Q_OBJECT

public:
    TreeView(Playhead& playhead, const Settings& settings);

    void setFoldDead(bool fold);
    /// In, or out if negative.
    void zoomBy(int notches);
    /// Shows the whole tree, and goes on doing so as it grows.
    void fit();

    /// What was painted last, and where.
    const std::vector<TreeLayout::Item>& items() const { return items_; }
    QRectF nodeRect(const TreeLayout::Item& item) const;
    QRectF foldRect(const TreeLayout::Item& item) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using State = TreeLayout::State;
    /// What the next paint does to the view before it draws.
    enum class Aim : std::uint8_t { Stay, Follow, Fit };

    void render() override;
    QSizeF fullUnit() const;
    QSizeF zoomedUnit() const;
    void zoomAbout(double factor, QPointF anchor);
    TreeLayout layOut() const { return {playhead_.solve()->tree, playhead_.step(), foldDead_, toggled_}; }
    void takeAim(TreeLayout& layout);
    void chooseNeighbour(bool next);
    void toggleFold(int node);
    QPointF pointOf(double x, int level) const { return origin_ + QPointF(x * unit_.width(), level * unit_.height()); }
    bool labelled() const { return zoom_ >= 0.5; }
    bool foldable(const TreeLayout::Item& item) const;
    QString labelOf(int index, Candidate choice) const;
    void paintEdges(QPainter& painter) const;
    void paintNode(QPainter& painter, const TreeLayout::Item& item) const;

    Playhead& playhead_;
    const Settings& settings_;
    bool foldDead_ = true;
    std::set<int> toggled_;
    /// The node that the keys have reached, if they have left the current one.
    std::optional<int> chosen_;
    std::vector<TreeLayout::Item> items_;
    Aim aim_ = Aim::Follow;
    double zoom_ = 1;
    int depth_ = 0;
    QSizeF unit_;
    QPointF origin_;
    QPointF grip_;
    bool dragged_ = false;
};

} // namespace pasapas
