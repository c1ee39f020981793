#pragma once

#include "core/formats/reading.h"
#include "core/game/game.h"
#include "core/game/job.h"
#include "core/scan/scanner.h"
#include "ui/common/notice.h"
#include "ui/common/settings.h"

#include <QDialog>
#include <QPointer>

class QMimeData;

namespace pasapas {

/// Reads what the player opens, pastes or drops, and says what it turned out to be.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(QWidget* window, Settings& settings) : window_(window), settings_(settings) {}

    /// Asks for one, starting in the folder used last.
    void chooseFile();
    /// Or, if no file has that name, the name itself as a puzzle.
    void openFile(const QString& path);
    void openText(const QString& text);
    void openImage(const QImage& image);
    /// A file if it names one; a link is read as text.
    void open(const QMimeData& data);
    /// Fetches its puzzle, if the player agrees or has agreed for good.
    void openShortLink(const QString& id);

    Job& job() { return job_; }
    /// What the job is doing.
    QString activity() const;

signals:
    void gameRead(const pasapas::Game& game);
    void sheetRead(const pasapas::Sheet& sheet);
    void collectionRead(const QString& name, const std::shared_ptr<std::vector<pasapas::Reading>>& readings);
    /// With its puzzles, if any was found.
    void pictureRead(const pasapas::Scanner::Result& result);
    /// One puzzle that could be read only in part.
    void salvaged(const pasapas::ReadError& error);
    /// After what was read.
    void remarked(const pasapas::Wording& wording);
    void failed(const pasapas::Wording& wording);

private:
    struct Contents {
        std::vector<Reading> readings{};
        std::optional<Game> game{};
        Wording problem{};
        Scanner::Result scanned{};
    };

    static Contents contentsOf(Scanner::Result scanned);
    static Contents read(std::istream& input, std::atomic<int>& progress, const std::stop_token& stop);
    static Contents readFile(const QString& path, std::atomic<int>& progress, const std::stop_token& stop);
    /// `name` is empty for text.
    void deliver(const QString& name, Contents contents);
    /// Drops whatever was being read, fetched or asked about.
    void startAfresh();
    void fetch(const QString& id);

    QWidget* window_;
    Settings& settings_;
    QPointer<QDialog> question_;
    bool fetching_ = false;
    std::shared_ptr<std::atomic<int>> progress_ = std::make_shared<std::atomic<int>>(0);
    Job job_;
};

} // namespace pasapas
