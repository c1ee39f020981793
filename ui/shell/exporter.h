#pragma once

#include "core/explain/wording.h"
#include "core/formats/writers/writer.h"
#include "core/game/game.h"
#include "ui/common/settings.h"
#include "ui/paint/scene.h"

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

    Exporter(QWidget* window, Settings& settings) : window_(window), settings_(settings) {}

    static QImage pictureOf(const Scene& scene);
    static Result write(const QString& path, const QByteArray& bytes);

    /// Empty if cancelled.
    QString askFileToWrite(const QString& description, const QString& suffix);

    Result saveGame(const Game& game);
    Result exportSheet(const Sheet& sheet, Format format);
    Result exportPng(const Scene& scene);
    Result exportSvg(const Scene& scene);

private:
    QWidget* window_;
    Settings& settings_;
};

} // namespace pasapas
