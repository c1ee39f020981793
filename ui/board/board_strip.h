#pragma once

#include "ui/paint/scene.h"

#include <QWidget>

namespace pasapas {

/// Small boards side by side, each with a caption if it has one. Hidden while there are none.
class BoardStrip : public QWidget {
public:
    using Figure = std::pair<Scene, QString>;

    explicit BoardStrip(const char* name);

    void display(std::vector<Figure> figures);
    const std::vector<Figure>& figures() const { return figures_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Figure> figures_;
};

} // namespace pasapas
