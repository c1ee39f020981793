#include "core/formats/puzzle_reader.h"

#include "core/formats/json_reader.h"
#include "core/formats/open_sudoku.h"
#include "core/formats/solo.h"

#include <QRegularExpression>

#include <sstream>

namespace pasapas {

bool PuzzleReader::readDocument(const TextLine& first)
{
    static const QRegularExpression xmlStart(QStringLiteral(R"(^\s*<(\?xml|opensudoku|!--|!DOCTYPE opensudoku))"));
    const bool xml = first.text.contains(xmlStart);
    const bool solo = first.text.startsWith(u"SAVEFILE:");
    if (!xml && !solo && !first.text.contains(u"pasapas-game") && !JsonReader::beginsDocument(first.text))
        return false;
    ended_ = true;
    QString text = QString(std::min<qint64>(first.number - 1, documentLimit), u'\n') + first.text;
    for (auto line = lines_.next(); line && !line->text.startsWith(u"```"); line = lines_.next()) {
        text += u'\n' + line->text;
        if (line->tooLong || text.size() > documentLimit) {
            document_ = {ReadError{line->number,
                                   [] { return tr("The file is longer than %L1 characters.").arg(documentLimit); }}};
            return true;
        }
    }
    document_ = xml                                                      ? OpenSudoku::read(text)
                : solo                                                   ? std::vector{Solo::readSavedGame(text)}
                : readGame_ != nullptr && text.contains(u"pasapas-game") ? std::vector{readGame_(text.toUtf8())}
                                                                         : JsonReader::readDocument(text);
    return true;
}

std::optional<Reading> PuzzleReader::nextAtHand()
{
    if (auto reading = text_.take(); reading || ended_)
        return reading;
    // Nearly every line of a large collection is like this, and solving it takes less than decoding it would.
    const Rules& rules = *Rules::classic();
    const auto line = lines_.peek(rules.cellCount());
    if (!line || !begun_)
        return std::nullopt;
    Sheet sheet;
    int strays = 0;
    int total = 0;
    for (int index = 0; const char symbol : *line) {
        const int value = std::max(symbol - '0', 0);
        strays += static_cast<int>(symbol < '.') + static_cast<int>(symbol == '/') + static_cast<int>(symbol > '9');
        total += value;
        sheet.puzzle.givens.setValue(Cell(index++), value);
    }
    if (strays > 0 || total == 0)
        return std::nullopt;
    lines_.skip(line->size());
    text_.add(std::move(sheet));
    return text_.take();
}

std::optional<Reading> PuzzleReader::next()
{
    while (!stop_.stop_requested()) {
        if (nextInDocument_ < document_.size())
            return std::move(document_[nextInDocument_++]);
        if (auto reading = nextAtHand(); reading || ended_)
            return reading;
        const auto line = lines_.next();
        if (!line) {
            ended_ = true;
            text_.finish();
        } else if (begun_ || !readDocument(*line)) {
            // A document may come with a comment above it, or fenced as in a chat.
            begun_ = begun_ ||
                     !(line->text.trimmed().isEmpty() || line->text.startsWith(u"//") || line->text.startsWith(u"```"));
            text_.add(*line);
        }
    }
    return std::nullopt;
}

std::vector<Reading> PuzzleReader::readAll(const QByteArray& bytes, GameReader readGame)
{
    std::istringstream input(bytes.toStdString());
    PuzzleReader reader(input, readGame);
    std::vector<Reading> readings;
    while (auto reading = reader.next())
        readings.push_back(std::move(*reading));
    return readings;
}

} // namespace pasapas
