#include "core/formats/puzzle_reader.h"

#include "core/formats/json/json_text.h"
#include "core/formats/not_text.h"

#include <QRegularExpression>

#include <sstream>

namespace pasapas {

void PuzzleReader::endWith(Reading reading)
{
    text_.add(std::move(reading));
    ended_ = true;
}

void PuzzleReader::addText(const TextLine& lines)
{
    begun_ = true;
    for (qint64 number = lines.number; const QStringView line : QStringView(lines.text).tokenize(u'\n'))
        text_.add(TextLine{line.toString(), number++});
}

void PuzzleReader::readJsonValue(const TextLine& first)
{
    JsonText json(first);
    // In a file with a value on each line, one that is cut short must not take the others with it.
    const bool alone = json.wantsMore() && std::exchange(jsonLines_, false) && first.text.trimmed().size() > 1;
    jsonLines_ = alone || !json.wantsMore();
    while (!alone && json.wantsMore() && !stop_.stop_requested()) {
        const auto line = lines_.next();
        if (!line || line->text.startsWith(u"```"))
            break;
        json.add(line->text);
    }
    if (auto refusal = json.refusal()) {
        ended_ = !jsonLines_;
        text_.add(std::move(*refusal));
        return;
    }
    if (json.isSavedGame() && readGame_ != nullptr) {
        text_.add(readGame_(json.text().toUtf8()));
        return;
    }
    auto read = json.read();
    auto* readings = std::get_if<std::vector<Reading>>(&read);
    // Lists with no keys hide no rules, so what is not JSON among them may be a print of a grid.
    const bool keyless =
        !(json.text().contains(u'{') && json.text().contains(u':')) && json.text().size() <= TextReader::lineLimit;
    if (keyless &&
        (readings != nullptr ? readings->empty() : !json.wantsMore() || !TextReader::readAll(json.text()).empty())) {
        addText({json.text(), first.number});
    } else if (readings == nullptr) {
        text_.add(std::get<ReadError>(std::move(read)));
    } else if (readings->size() == 1) {
        text_.add(std::move(readings->front()));
    } else {
        text_.finish();
        document_ = std::move(*readings);
        nextInDocument_ = 0;
    }
}

void PuzzleReader::readMarkup(TextLine start)
{
    static const QRegularExpression element(
        QStringLiteral(R"((?s)<!--.*?(?:-->|\z)(*SKIP)(*FAIL)|<([A-Za-z][\w:.-]*))"));
    constexpr int longestProlog = 20'000;
    QString root;
    while ((root = element.match(start.text.left(longestProlog)).captured(1)).isEmpty() &&
           start.text.size() < longestProlog) {
        const auto line = lines_.next();
        if (!line)
            break;
        start.text += u'\n' + line->text;
    }
    if (auto refusal = NotText::recogniseXml(root)) {
        endWith(std::move(*refusal));
        return;
    }
    for (const FormatRow& row : formatTable())
        if (row.readXml != nullptr && root == QLatin1String(row.mark))
            readXml_ = row.readXml;
    // OpenSudoku's games are found under other roots too. HTML is read as text.
    static const QRegularExpression html(QStringLiteral("^(html|head|meta|body|div|p|pre|table|tbody|tr)$"),
                                         QRegularExpression::CaseInsensitiveOption);
    if (readXml_ == nullptr && !root.contains(html) && QStringView(start.text).trimmed().startsWith(u"<?xml"))
        readXml_ = rowOf(Format::OpenSudoku).readXml;
    if (readXml_ != nullptr)
        xml_ = std::make_unique<XmlDocument>(std::move(start), lines_);
    else
        addText(start);
}

void PuzzleReader::readWhole(const FormatRow& row, QString text)
{
    for (auto line = lines_.next(); line && !line->text.startsWith(u"```"); line = lines_.next()) {
        text += u'\n' + line->text;
        if (line->tooLong || text.size() > documentLimit) {
            endWith(ReadError{line->number,
                              [] { return tr("The file is longer than %L1 characters.").arg(documentLimit); }});
            return;
        }
    }
    endWith(row.readText(text));
}

void PuzzleReader::add(TextLine line)
{
    if (JsonText::beginsObject(line.text) || (!begun_ && JsonText::beginsArray(line.text))) {
        readJsonValue(line);
        return;
    }
    if (!begun_) {
        static const QRegularExpression markup(QStringLiteral(R"(^\s*<(\?xml|!--|(!DOCTYPE )?(opensudoku|ksudoku)))"));
        if (line.text.left(200).contains(markup)) {
            readMarkup(std::move(line));
            return;
        }
        for (const FormatRow& row : formatTable())
            if (row.readText != nullptr && line.text.startsWith(QLatin1String(row.mark))) {
                readWhole(row, QString(std::min<qint64>(line.number - 1, documentLimit), u'\n') + line.text);
                return;
            }
        // A document may come with a comment above it, or fenced as in a chat.
        begun_ = !(line.text.trimmed().isEmpty() || line.text.startsWith(u"//") || line.text.startsWith(u"```"));
    }
    text_.add(line);
}

std::optional<Reading> PuzzleReader::nextAtHand()
{
    if (auto reading = text_.take(); reading || ended_)
        return reading;
    // Nearly every line of a large collection is like this, and solving it takes less than decoding it would.
    const Rules& rules = *Rules::classic();
    const auto line = begun_ && nextInDocument_ == document_.size() ? lines_.peek(rules.cellCount()) : std::nullopt;
    if (!line)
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

std::optional<QByteArray> PuzzleReader::takePicture(qsizetype limit)
{
    return NotText::isScannable(lines_.head()) ? std::optional(lines_.whole(limit)) : std::nullopt;
}

std::optional<Reading> PuzzleReader::next()
{
    if (!std::exchange(opened_, true))
        if (auto refusal = NotText::recognise(lines_.head()))
            endWith(std::move(*refusal));
    while (!stop_.stop_requested()) {
        if (auto reading = text_.take())
            return reading;
        if (nextInDocument_ < document_.size())
            return std::move(document_[nextInDocument_++]);
        if (auto reading = nextAtHand(); reading || ended_)
            return reading;
        if (xml_) {
            if (auto reading = readXml_(*xml_))
                return reading;
            ended_ = true;
            return xml_->error();
        }
        if (auto line = lines_.next()) {
            add(std::move(*line));
        } else {
            ended_ = true;
            text_.finish();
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
