#pragma once

#include "core/explain/wording.h"
#include "core/formats/writers/writer.h"
#include "core/game/game.h"
#include "ui/common/settings.h"
#include "ui/paint/scene.h"
#include "ui/paint/tree_drawing.h"

class QWidget;

namespace pasapas {

/// Writes puzzles, games and pictures to the files that the player names.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    /// A file that was written, or why it was not. Neither if the player cancelled.
    struct Result {
        QString path{};
        Wording problem{};
    };

    /// What goes into a picture's file, in the light theme whatever the window's: it goes into other people's pages.
    struct Picture {
        QSize size;
        std::function<void(QPainter&)> paint;
    };

    Exporter(QWidget* window, Settings& settings) : window_(window), settings_(settings) {}

    /// Without the selection.
    static Picture pictureOf(Scene scene);
    /// A tree too large for the file folds its dead branches or, failing that, is drawn in dots.
    static Picture pictureOf(const TreeShot& shot);
    static QImage imageOf(const Picture& picture);
    static Result write(const QString& path, const QByteArray& bytes);

    /// Empty if cancelled.
    QString askFileToWrite(const QString& description, const QString& suffix);

    Result saveGame(const Game& game);
    Result exportSheet(const Sheet& sheet, Format format);
    Result exportPng(const Picture& picture);
    Result exportSvg(const Picture& picture);

private:
    QWidget* window_;
    Settings& settings_;
};

} // namespace pasapas
