#include "core/formats/json/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

constexpr int keyNumberWidth = 8;
/// Stands for any value or key, as the latest thing met.
constexpr QChar someWord = u'w';

bool isInWord(QChar symbol)
{
    return symbol.isLetterOrNumber() || QStringView(u"_$.+-!").contains(symbol);
}

/// Past its closing quote, or the end of the line.
qsizetype endOfString(QStringView line, qsizetype start)
{
    qsizetype at = start + 1;
    while (at < line.size() && line[at] != line[start])
        at += line[at] == u'\\' ? 2 : 1;
    return std::min(at + 1, line.size());
}

} // namespace

qsizetype JsonText::startIn(const QString& line, qsizetype from)
{
    static const QRegularExpression opening(uR"(^(\[\s*)?\{\s*(("[^"]*"|'[^']*'|[\w$]+)\s*:|"|$)|^\[\s*$)"_s);
    constexpr int reach = 100;
    for (qsizetype at = from; at < line.size(); ++at)
        if (const bool object = line[at] == u'{'; object || line[at] == u'[')
            if (const QStringView next = QStringView(line).mid(at + 1, reach).trimmed();
                (object || next.isEmpty() || next.front() == u'{') && line.mid(at, reach).contains(opening))
                return at;
    return -1;
}

bool JsonText::beginsArray(const QString& line)
{
    static const QRegularExpression opening(uR"(^\s*\[\s*([\[{"'\d-]|null|$))"_s);
    return line.left(200).contains(opening);
}

QString JsonText::unquoted(QString line)
{
    static const QRegularExpression first(uR"(\{\s*(?|(&quot;|&#34;|\\"|"")\w|(")))"_s);
    const QString quote = line.contains(u'{') ? first.match(line).captured(1) : QString();
    return quote.size() > 1 ? line.replace(quote, u"\""_s) : line;
}

qsizetype JsonText::add(QStringView line, bool giveUp)
{
    qsizetype at = 0;
    for (bool first = size_ == 0; at < line.size() && (first || !open_.isEmpty()) && !(giveUp && broken_) &&
                                  !tooDeep_ && size_ + at <= (savedGame_ ? gameSizeLimit : sizeLimit);
         first = false) {
        const qsizetype start = at++;
        const QChar symbol = line[start];
        const QStringView two = line.mid(start, 2);
        if (inComment_ || two == u"/*") {
            inComment_ = two != u"*/";
            at += inComment_ ? 0 : 1;
        } else if (two == u"//" || symbol == u'#') {
            at = line.size();
        } else if (symbol == u'"' || symbol == u'\'' || symbol == u'`') {
            at = endOfString(line, start);
            addWord(line.mid(start, at - start), true);
        } else if (isInWord(symbol)) {
            at = std::find_if_not(line.begin() + at, line.end(), isInWord) - line.begin();
            addWord(line.mid(start, at - start), false);
        } else if (!symbol.isSpace() && !symbol.isNull()) {
            addSign(symbol);
        }
    }
    size_ += at + 1;
    strict_ += u'\n';
    return at;
}

void JsonText::addWord(QStringView word, bool quoted)
{
    const bool key = open_.endsWith(u'{') && (last_ == u'{' || last_ == u',');
    const bool closed = !quoted || (word.size() > 1 && word.back() == word.front());
    broken_ = broken_ || last_ == someWord || !closed;
    strict_ += last_ == u',' ? u"," : u" ";
    last_ = someWord;
    savedGame_ = savedGame_ || (open_ == u"{" && (word == u"\"pasapas-game\"" || word == u"\"pasapas-backup\""));
    lastQuoted_ = quoted;

    const bool number = word.front().isDigit() || (word.front() == u'-' && word.size() > 1 && word[1].isDigit());
    // A puzzle may stand without quotes, and as a number it would lose its digits.
    constexpr int longestNumber = 15;
    if (!key && !quoted && number && (word.size() <= longestNumber || word.count(u'.') == 1) && word.back() != u'.') {
        strict_ += word;
    } else if (!key && !quoted && QStringList{"null", "None", "undefined", "NaN", "nan", "nil"}.contains(word)) {
        strict_ += u"null";
    } else if (!key && !quoted && QStringList{"true", "True", "!0", "false", "False", "!1"}.contains(word)) {
        strict_ += word.front().toLower() == u't' || word == u"!0" ? u"true" : u"false";
    } else {
        strict_ += u'"';
        if (key)
            strict_ += QString::number(keys_++).rightJustified(keyNumberWidth, u'0');
        const QStringView text = quoted ? word.mid(1).chopped(closed ? 1 : 0) : word;
        strict_ +=
            word.front() == u'"' ? text.toString() : text.toString().replace(u"\\'"_s, u"'"_s).replace(u'"', u"\\\""_s);
        strict_ += closed ? u"\"" : u"";
    }
}

/// A comma is written only once something follows it, since one may trail.
void JsonText::addSign(QChar sign)
{
    if (sign == u',') {
        // JavaScript leaves a hole.
        if (last_ == u',' || last_ == u'[')
            strict_ += last_ == u',' ? u",null" : u"null";
        last_ = sign;
        return;
    }
    const bool opens = sign == u'[' || sign == u'{';
    const bool closes = sign == u']' || sign == u'}';
    broken_ = broken_ || (opens ? last_ == someWord : !closes && (sign != u':' || !open_.endsWith(u'{')));
    anyKey_ = anyKey_ || (sign == u':' && open_.endsWith(u'{'));
    quotedKey_ = quotedKey_ || (sign == u':' && anyKey_ && lastQuoted_);
    if (opens && last_ == u',' && !open_.isEmpty())
        strict_ += u',';
    strict_ += sign;
    if (opens)
        open_ += sign;
    else if (closes)
        open_.chop(1);
    tooDeep_ = open_.size() > depthLimit;
    last_ = closes ? someWord : sign;
}

std::optional<ReadError> JsonText::refusal(qint64 firstLine) const
{
    if (tooDeep_)
        return ReadError::tooDeep(0);
    if (const int limit = savedGame_ ? gameSizeLimit : sizeLimit; size_ > limit + 1)
        return ReadError{firstLine, [limit] {
                             return tr("The JSON is longer than %L1 characters. A file with one puzzle on each line "
                                       "can be of any length.")
                                 .arg(limit);
                         }};
    return std::nullopt;
}

std::variant<QJsonValue, ReadError> JsonText::parse(qint64 firstLine) const
{
    if (auto error = refusal(firstLine))
        return *error;
    const QByteArray bytes = strict_.toUtf8().trimmed();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        return ReadError{firstLine + bytes.left(error.offset).count('\n'),
                         [] { return tr("The JSON is cut short or malformed here."); }};
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

std::vector<JsonMember> membersOf(const QJsonObject& object)
{
    std::vector<JsonMember> members;
    members.reserve(object.size());
    for (auto member = object.begin(); member != object.end(); ++member)
        members.push_back({member.key().mid(keyNumberWidth), member.value()});
    return members;
}

QJsonValue withoutNumbers(const QJsonValue& value)
{
    if (value.isArray()) {
        QJsonArray array;
        for (const auto& member : value.toArray())
            array.append(withoutNumbers(member));
        return array;
    }
    if (!value.isObject())
        return value;
    // An object takes keys quickly only in their own order.
    std::vector<JsonMember> members = membersOf(value.toObject());
    std::ranges::stable_sort(members, {}, &JsonMember::key);
    QJsonObject object;
    for (const JsonMember& member : members)
        object.insert(member.key, withoutNumbers(member.value));
    return object;
}

} // namespace pasapas
