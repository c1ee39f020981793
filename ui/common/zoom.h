#pragma once

#include <QTimer>

class QWidget;

namespace pasapas {

class Settings;

/// Keeps the scale in step with a window's size and the player's zoom, and its dialogs within the screen.
/// The window never grows for it: the scale stops where the window could hold no more.
class Zoom : public QObject {
    Q_OBJECT

public:
    Zoom(QWidget* window, Settings& settings);

    /// What a window's size alone asks for, with no zoom.
    static double naturalScale(const QWidget& window);

    /// The size for a window that has none stored.
    QSize firstSize() const;
    /// Happens by itself, but is quickest before the window has a style sheet.
    void apply();

    /// Whether the scale has yet to follow a change of size.
    bool waiting() const { return delay_.isActive(); }

    void zoomIn() { zoomBy(1); }
    void zoomOut() { zoomBy(-1); }
    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int stepWith(int zoom) const;
    void zoomBy(int steps);

    QWidget* window_;
    Settings& settings_;
    QTimer delay_;
};

} // namespace pasapas
