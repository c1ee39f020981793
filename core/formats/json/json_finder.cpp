#include "core/formats/json/json_finder.h"

#include "core/formats/json/json_reader.h"

#include <QRegularExpression>

namespace pasapas {

Reading JsonFinder::savedGameIn(const JsonText& json, const QString& text, qint64 line) const
{
    if (auto refusal = json.refusal(line))
        return *refusal;
    return readGame_ != nullptr ? readGame_(text.toUtf8()) : ReadError::noPuzzle(line, {});
}

std::deque<Reading> JsonFinder::recordsIn(const QJsonValue& value, bool amongOthers, bool needed, qint64 line) const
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
std::optional<JsonFinder::Value> JsonFinder::readAt(const TextLine& first, qsizetype start, bool amidText)
{
    static const QRegularExpression naming(QStringLiteral(R"(^\s*([\w ]{1,40}=\s*|ipuz\()$)"));
    const QString before = first.text.left(std::min<qsizetype>(start, 200));
    const bool own = (start < 200 && before.trimmed().isEmpty()) || (!amidText && before.contains(naming));
    JsonText json;
    const auto mustParse = [&] { return own && (json.hasQuotedKey() || (!amidText && json.hasKey())); };
    Value read{.end = start + json.add(QStringView(first.text).mid(start), !own)};

    // In a file with a value on each line, one that is cut short must not take the others with it.
    const bool cutShort = own && json.wantsMore() && jsonLines_ && json.hasKey();
    while (!cutShort && json.wantsMore() && (mustParse() || !json.isBroken()) && !stop_.stop_requested()) {
        auto line = lines_.next();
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
            recordsIn(*value, !own || amidText, record && json.hasKey(), read.lines.empty() ? first.number : 0);
    } else if (!list &&
               (mustParse() || (own && !amidText && !json.isBroken() && (json.wantsMore() || json.refusal(0))))) {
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
    lines_.giveBack(std::move(read.lines));
    return std::nullopt;
}

bool JsonFinder::readIn(TextLine& line, bool amidText)
{
    const bool array = (!amidText || jsonLines_) && JsonText::beginsArray(line.text);
    qsizetype start = array ? line.text.indexOf(u'[') : JsonText::startIn(line.text = JsonText::unquoted(line.text), 0);
    // Less is only the punctuation around it.
    constexpr int fewestBeside = 8;
    qsizetype done = 0;
    bool any = false;
    while (start >= 0 && !ended_ && !stop_.stop_requested()) {
        auto read = readAt(line, start, amidText);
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

} // namespace pasapas
