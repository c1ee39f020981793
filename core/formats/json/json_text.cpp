#include "core/formats/json/json_text.h"

#include "core/formats/json/json_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace pasapas {
namespace {

/// Python's and JavaScript's ways of writing the same thing: single quotes, None, bare keys and trailing commas.
QString asStrictJson(const QString& text)
{
    static const QRegularExpression token(QStringLiteral(
        R"re("(?:[^"\\\n]++|\\.)*+"|'((?:[^'\\\n]++|\\.)*+)'|\b(None|True|False)\b|\b([A-Za-z_]\w*+)(?=\s*:)|([,;])(?=\s*+(?:[\]}]|\z)))re"));
    QString strict;
    qsizetype done = 0;
    for (const auto& match : token.globalMatch(text)) {
        strict += QStringView(text).mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        switch (match.lastCapturedIndex()) {
        case 0: strict += match.capturedView(); break;
        case 1:
            strict += u'"' +
                      match.captured(1)
                          .replace(QStringLiteral("\\'"), QStringLiteral("'"))
                          .replace(u'"', QStringLiteral("\\\"")) +
                      u'"';
            break;
        case 2: strict += match.captured() == u"None" ? QStringLiteral("null") : match.captured().toLower(); break;
        case 3: strict += u'"' + match.captured() + u'"'; break;
        default: break;
        }
    }
    return strict + text.mid(done);
}

} // namespace

bool JsonText::beginsObject(const QString& line)
{
    // A name may be given to it, as in code; ipuz wraps it in a call.
    static const QRegularExpression opening(
        QStringLiteral(R"(^\s*(?:[\w ]{1,40}=\s*|ipuz\()?\{\s*(["']|[A-Za-z_]+:|$))"));
    return line.contains(u'{') && line.left(200).contains(opening);
}

bool JsonText::beginsArray(const QString& line)
{
    static const QRegularExpression opening(QStringLiteral(R"(^\s*\[\s*([\[{"'\d-]|null|$))"));
    return line.left(200).contains(opening);
}

JsonText::JsonText(const TextLine& first)
    : text_(beginsObject(first.text) && !first.text.startsWith(u'{') ? first.text.mid(first.text.indexOf(u'{'))
                                                                     : first.text),
      firstLine_(first.number)
{
    scan(text_);
}

void JsonText::add(const QString& line)
{
    text_ += u'\n';
    text_ += line;
    scan(line);
}

void JsonText::scan(const QString& line)
{
    savedGame_ = savedGame_ || (text_.startsWith(u'{') && line.contains(u"\"pasapas-game\""));
    QChar quote;
    bool escaped = false;
    for (const QChar symbol : line) {
        if (!quote.isNull()) {
            quote = symbol == quote && !escaped ? QChar() : quote;
            escaped = symbol == u'\\' && !escaped;
        } else if (symbol == u'"' || symbol == u'\'') {
            quote = symbol;
        } else if (symbol == u'[' || symbol == u'{') {
            tooDeep_ = ++depth_ > depthLimit || tooDeep_;
        } else if (symbol == u']' || symbol == u'}') {
            --depth_;
        }
    }
}

std::optional<ReadError> JsonText::refusal() const
{
    if (tooDeep_)
        return ReadError::tooDeep(0);
    if (const int limit = savedGame_ ? gameSizeLimit : sizeLimit; text_.size() > limit)
        return ReadError{firstLine_, [limit] {
                             return tr("The JSON is longer than %L1 characters. A file with one puzzle on each line "
                                       "can be of any length.")
                                 .arg(limit);
                         }};
    return std::nullopt;
}

std::variant<std::vector<Reading>, ReadError> JsonText::read() const
{
    const QByteArray bytes = text_.toUtf8();
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::GarbageAtEnd && bytes.mid(error.offset).trimmed() == ")")
        document = QJsonDocument::fromJson(bytes.left(error.offset));
    if (document.isNull())
        document = QJsonDocument::fromJson(asStrictJson(text_).toUtf8());
    if (document.isNull())
        return ReadError{firstLine_ + bytes.left(error.offset).count('\n'),
                         [] { return tr("The JSON is cut short or malformed here."); }};
    std::vector<Reading> readings =
        readJson(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
    const qint64 line = text_.contains(u'\n') ? 0 : firstLine_;
    for (Reading& reading : readings)
        if (auto* failure = std::get_if<ReadError>(&reading))
            failure->line = line;
    return readings;
}

} // namespace pasapas
