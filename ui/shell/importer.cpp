#include "ui/shell/importer.h"

#include "core/fetch/fetcher.h"
#include "core/formats/puzzle_reader.h"
#include "core/game/saved_game.h"
#include "core/game/sheets.h"
#include "ui/library/collection_model.h"
#include "ui/shell/fetch_question.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

#include <sstream>

namespace pasapas {
namespace {

/// The id of the one short link that a text comes to, though it be repeated or among other links. Several are a
/// collection, of which the player picks one at a time.
QString onlyShortIdIn(const std::vector<Reading>& readings)
{
    QString only;
    for (const Reading& reading : readings) {
        const QString id = shortIdOf(reading);
        if (salvageOf(reading) || (!id.isEmpty() && !only.isEmpty() && id != only))
            return {};
        only = id.isEmpty() ? only : id;
    }
    return only;
}

} // namespace

Importer::Contents Importer::contentsOf(Scanner::Result scanned)
{
    // A picture in which no grid was found is still shown, for the player to mark its corners.
    if (scanned.picture.isNull())
        return {.problem = scanned.problem};
    return {.scanned = std::move(scanned)};
}

Importer::Contents Importer::read(std::istream& input, std::atomic<int>& progress, const std::stop_token& stop)
{
    PuzzleReader reader(input, readSavedGame, stop);
    if (const auto picture = reader.takePicture(Scanner::byteLimit))
        return contentsOf(Scanner::read(*picture, stop));
    Contents contents;
    while (auto reading = reader.next()) {
        if (contents.readings.size() == CollectionModel::puzzleLimit)
            return {.problem = [] {
                return tr("It has more than %L1 puzzles. pasapas-cli can read any number.")
                    .arg(CollectionModel::puzzleLimit);
            }};
        contents.readings.push_back(std::move(*reading));
        progress = static_cast<int>(contents.readings.size());
    }
    return contents;
}

Importer::Contents Importer::readFile(const QString& path, std::atomic<int>& progress, const std::stop_token& stop)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return {.problem = [folder = file.isDir()] {
            return folder ? tr("It is a folder, not a file.") : tr("There is no such file.");
        }};
    const auto input = openPuzzleFile(path);
    if (!input)
        return {.problem = [] { return tr("The file may not be read."); }};
    Contents contents = read(*input, progress, stop);
    // One of our own games comes with its history.
    if (contents.readings.size() == 1 && !stop.stop_requested())
        if (auto saved = SavedGame::readFile(path); std::holds_alternative<Game>(saved))
            contents.game = std::get<Game>(std::move(saved));
    return contents;
}

void Importer::chooseFile()
{
    QStringList patterns{"*.jpg", "*.jpeg", "*.png", "*.webp", "*.pdf"};
    for (const FormatRow& row : formatTable())
        patterns << QStringLiteral("*.") + QLatin1String(row.suffix);
    patterns.removeDuplicates();
    // Every file is offered first, since the content decides the format and not the name.
    const QString filters =
        QStringLiteral("%1 (*);;%2 (%3)").arg(tr("All files"), tr("Puzzles, games and pictures"), patterns.join(u' '));
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open a puzzle, a game or a picture"), settings_.folder(), filters);
    if (path.isEmpty())
        return;
    settings_.setFolder(QFileInfo(path).path());
    openFile(path);
}

void Importer::openFile(const QString& path)
{
    if (!QFileInfo(path).isFile() && !PuzzleReader::readAll(path.toUtf8()).empty()) {
        openText(path);
        return;
    }
    startAfresh();
    job_.start([path, progress = progress_](const std::stop_token& stop) { return readFile(path, *progress, stop); },
               [this, name = QFileInfo(path).fileName()](Contents contents) {
                   deliver(name.isEmpty() ? QStringLiteral(".") : name, std::move(contents));
               });
}

void Importer::openText(const QString& text)
{
    startAfresh();
    const auto work = [text, progress = progress_](const std::stop_token& stop) {
        std::istringstream input(text.toStdString());
        return read(input, *progress, stop);
    };
    // A puzzle or two is read at once, so that the next key already goes to the new game.
    constexpr int shortText = 10'000;
    if (text.size() < shortText)
        deliver({}, work({}));
    else
        job_.start(work, [this](Contents contents) { deliver({}, std::move(contents)); });
}

void Importer::openImage(const QImage& image)
{
    startAfresh();
    job_.start([image](const std::stop_token& stop) { return contentsOf(Scanner::read(image, stop)); },
               [this](Contents contents) { deliver({}, std::move(contents)); });
}

void Importer::open(const QMimeData& data)
{
    // A spreadsheet offers its cells as a picture too, and a browser gives a picture's address as text.
    const auto textIsPuzzle = [&data] {
        return data.hasText() && !PuzzleReader::readAll(data.text().left(100'000).toUtf8()).empty();
    };
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        openFile(url.toLocalFile());
    else if (data.hasImage() && !textIsPuzzle())
        openImage(qvariant_cast<QImage>(data.imageData()));
    else
        openText(data.hasText() ? data.text() : url.toString());
}

void Importer::openShortLink(const QString& id)
{
    startAfresh();
    if (const Wording obstacle = Fetcher::obstacle()) {
        emit failed(obstacle);
    } else if (settings_.fetching() == Settings::Fetching::Always) {
        fetch(id);
    } else if (settings_.fetching() == Settings::Fetching::Never) {
        emit remarked([] {
            return tr("This is a short link, and you have chosen never to fetch from sudokupad.app. You can change "
                      "that in the Game menu.");
        });
    } else {
        auto* question = new FetchQuestion(window_, settings_, id);
        question_ = question;
        connect(question, &FetchQuestion::agreed, this, [this, id] { fetch(id); });
        // The program's argument comes before the window shows.
        QMetaObject::invokeMethod(question, &QDialog::open, Qt::QueuedConnection);
    }
}

void Importer::fetch(const QString& id)
{
    fetching_ = true;
    job_.start([id](const std::stop_token& stop) { return Fetcher::fetch(id, stop); },
               [this](Reading reading) { deliver({}, {.readings = {std::move(reading)}}); });
}

void Importer::startAfresh()
{
    job_.cancel();
    delete question_;
    fetching_ = false;
    progress_ = std::make_shared<std::atomic<int>>(0);
}

QString Importer::activity() const
{
    if (fetching_)
        return tr("Fetching the puzzle from sudokupad.app…");
    const int records = *progress_;
    return records == 0 ? tr("Reading…") : tr("Reading: %Ln puzzle(s) so far…", nullptr, records);
}

void Importer::deliver(const QString& name, Contents contents)
{
    if (const QString id = onlyShortIdIn(contents.readings); !id.isEmpty()) {
        openShortLink(id);
        return;
    }
    const auto* error = contents.readings.size() == 1 ? std::get_if<ReadError>(contents.readings.data()) : nullptr;
    const bool titleLost = std::ranges::any_of(contents.readings, [](const Reading& reading) {
        return std::holds_alternative<Sheet>(reading) && std::get<Sheet>(reading).titleLost;
    });
    if (!contents.scanned.picture.isNull()) {
        emit pictureRead(contents.scanned);
    } else if (error != nullptr && error->salvage) {
        emit salvaged(*error);
    } else if (error != nullptr || contents.problem) {
        const Wording cause =
            error != nullptr ? Wording([failure = *error] { return failure.message(); }) : contents.problem;
        emit failed([name, cause] {
            if (name.isEmpty())
                return tr("The puzzle could not be read. %1").arg(cause());
            //: %1 is a file, and %2 a sentence that gives the cause.
            return tr("%1 could not be opened. %2").arg(name, cause());
        });
    } else if (contents.readings.empty()) {
        emit failed([name] {
            return name.isEmpty()
                       ? tr("There is no puzzle in that text. Copy its cells, with a dot or a 0 for each blank.")
                       : tr("There is no puzzle in %1.").arg(name);
        });
    } else if (contents.game) {
        emit gameRead(*contents.game);
    } else if (contents.readings.size() == 1) {
        emit sheetRead(std::get<Sheet>(contents.readings.front()));
    } else {
        emit collectionRead(name, std::make_shared<std::vector<Reading>>(std::move(contents.readings)));
    }
    if (titleLost)
        emit remarked(Sheet::titleLostMessage);
}

} // namespace pasapas
