#include "core/formats/puzzle_reader.h"

#include "core/explain/names.h"
#include "core/formats/json/json_reader.h"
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

void PuzzleReader::addText(const TextLine& lines)
{
    begun_ = true;
    for (qint64 number = lines.number; const QStringView line : QStringView(lines.text).tokenize(u'\n'))
        givenBack_.push_back({line.toString(), number++});
}

std::optional<TextLine> PuzzleReader::nextLine()
{
    if (givenBack_.empty())
        return lines_.next();
    TextLine line = std::move(givenBack_.front());
    givenBack_.pop_front();
    return line;
}

Reading PuzzleReader::savedGameIn(const JsonText& json, const QString& text, qint64 line) const
{
    if (auto refusal = json.refusal(line))
        return *refusal;
    return readGame_ != nullptr ? readGame_(text.toUtf8()) : ReadError::noPuzzle(line, {});
}

std::deque<Reading> PuzzleReader::recordsIn(const QJsonValue& value, bool amongOthers, bool needed, qint64 line) const
{
    std::deque<Reading> readings = readJson(value, amongOthers, stop_);
    if (needed && readings.empty())
        readings.emplace_back(ReadError::noPuzzle(0, {}));
    for (Reading& reading : readings)
        if (auto* error = std::get_if<ReadError>(&reading))
            error->line = line;
    return readings;
}

/// A value that is a document, or a line of one, must parse. One in a page or a program may turn out to be code.
std::optional<PuzzleReader::JsonRead> PuzzleReader::readJsonAt(const TextLine& first, qsizetype start)
{
    static const QRegularExpression naming(QStringLiteral(R"(^\s*([\w ]{1,40}=\s*|ipuz\()$)"));
    const QString before = first.text.left(std::min<qsizetype>(start, 200));
    const bool own = (start < 200 && before.trimmed().isEmpty()) || (!begun_ && before.contains(naming));
    JsonText json;
    const auto mustParse = [&] { return own && (json.hasQuotedKey() || (!begun_ && json.hasKey())); };
    JsonRead read{.end = start + json.add(QStringView(first.text).mid(start), !own)};

    // In a file with a value on each line, one that is cut short must not take the others with it.
    const bool cutShort = own && json.wantsMore() && jsonLines_ && json.hasKey();
    while (!cutShort && json.wantsMore() && (mustParse() || !json.isBroken()) && !stop_.stop_requested()) {
        auto line = nextLine();
        if (!line || line->text.startsWith(u"```"))
            break;
        read.end = json.add(line->text, !own);
        read.lines.push_back(std::move(*line));
    }
    // A program's list has a name before it, which only the text can tell.
    const bool list = !json.hasKey() && !before.trimmed().isEmpty();
    const bool record = own && jsonLines_ && read.lines.empty();

    const TextLine& last = read.lines.empty() ? first : read.lines.back();
    auto parsed = json.isSavedGame() || list ? ReadError() : json.parse(first.number);
    if (json.isSavedGame()) {
        QString text = first.text.mid(start);
        for (const TextLine& line : read.lines)
            text += u'\n' + line.text;
        read.readings.push_back(savedGameIn(json, text.chopped(last.text.size() - read.end), first.number));
    } else if (const auto* value = std::get_if<QJsonValue>(&parsed)) {
        read.readings =
            recordsIn(*value, !own || begun_, record && json.hasKey(), read.lines.empty() ? first.number : 0);
    } else if (!list &&
               (mustParse() || (own && !begun_ && !json.isBroken() && (json.wantsMore() || json.refusal(0))))) {
        read.readings.emplace_back(std::get<ReadError>(std::move(parsed)));
        read.end = last.text.size();
    } else {
        read.end = -1;
    }
    ended_ = !read.readings.empty() && json.refusal(0) && !record;
    if (own && !read.readings.empty())
        jsonLines_ = read.lines.empty();
    // Lists with no keys hide no rules, so they may yet be a grid's rows.
    if (read.end >= 0 && (json.hasKey() || !read.readings.empty()))
        return read;
    givenBack_.insert(givenBack_.begin(), std::make_move_iterator(read.lines.begin()),
                      std::make_move_iterator(read.lines.end()));
    return std::nullopt;
}

bool PuzzleReader::readJsonIn(TextLine& line)
{
    const bool array = (!begun_ || jsonLines_) && JsonText::beginsArray(line.text);
    qsizetype start = array ? line.text.indexOf(u'[') : JsonText::startIn(line.text = JsonText::unquoted(line.text), 0);
    // Less is only the punctuation around it.
    constexpr int fewestBeside = 8;
    qsizetype done = 0;
    bool any = false;
    while (start >= 0 && !ended_ && !stop_.stop_requested()) {
        auto read = readJsonAt(line, start);
        if (read &&
            (!read->readings.empty() || !read->lines.empty() || (start == 0 && read->end == line.text.size()))) {
            // What has no puzzle may still name the rules of the next.
            if (read->readings.empty())
                text_.hearRules(line.text);
            if (const QString before = line.text.mid(done, start - done); before.size() >= fewestBeside)
                text_.add(TextLine{before, line.number});
            for (; !read->readings.empty(); read->readings.pop_front())
                text_.add(std::move(read->readings.front()));
            if (!read->lines.empty())
                line = std::move(read->lines.back());
            done = read->end;
            any = true;
        }
        start = JsonText::startIn(line.text, read ? read->end : start + 1);
    }
    line.text.remove(0, done);
    return any && (ended_ || line.text.size() < fewestBeside);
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
    if (readJsonIn(line))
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
    const auto line = begun_ && givenBack_.empty() ? lines_.peek(rules.cellCount()) : std::nullopt;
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
        if (auto line = nextLine()) {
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
