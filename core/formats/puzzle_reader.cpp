#include "core/formats/puzzle_reader.h"

#include "core/explain/names.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/not_text.h"

#include <QRegularExpression>

#include <sstream>

namespace pasapas {

namespace {

std::optional<Reading> withSoundTitle(std::optional<Reading> reading)
{
    if (auto* sheet = reading ? std::get_if<Sheet>(&*reading) : nullptr)
        for (QString* text : {&sheet->title, &sheet->author}) {
            const bool lost = text->contains(QChar::ReplacementCharacter);
            sheet->titleLost = sheet->titleLost || lost;
            if (!text->isEmpty())
                *text = lost ? QString() : withoutControls(*text);
        }
    return reading;
}

} // namespace

void PuzzleReader::endWith(Reading reading)
{
    text_.add(std::move(reading));
    ended_ = true;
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
    static const QRegularExpression html(
        QStringLiteral("^(html|head|meta|body|div|p|pre|table|tbody|tr|resources|plist)$"),
        QRegularExpression::CaseInsensitiveOption);
    if (readXml_ == nullptr && !root.contains(html) && QStringView(start.text).trimmed().startsWith(u"<?xml"))
        readXml_ = rowOf(Format::OpenSudoku).readXml;
    if (readXml_ != nullptr) {
        xml_ = std::make_unique<XmlDocument>(std::move(start), lines_);
        return;
    }
    begun_ = true;
    std::vector<TextLine> lines;
    for (qint64 number = start.number; const QStringView line : QStringView(start.text).tokenize(u'\n'))
        lines.push_back({line.toString(), number++});
    lines_.giveBack(std::move(lines));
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
    if (auto bare = PuzzleLinks::readBare(line)) {
        text_.add(std::move(*bare));
        return;
    }
    const bool allJson = json_.readIn(line, begun_);
    ended_ = json_.ended();
    if (allJson)
        return;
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
        return withSoundTitle(std::move(reading));
    // Nearly every line of a large collection is like this, and solving it takes less than decoding it would.
    const Rules& rules = *Rules::classic();
    const auto line = begun_ ? lines_.peek(rules.cellCount()) : std::nullopt;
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
    return withSoundTitle(text_.take());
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
        if (auto reading = nextAtHand(); reading || ended_)
            return reading;
        if (xml_) {
            if (auto reading = readXml_(*xml_))
                return withSoundTitle(std::move(reading));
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
