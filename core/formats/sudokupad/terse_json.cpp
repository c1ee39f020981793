#include "core/formats/sudokupad/terse_json.h"

#include "core/formats/reading.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <map>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

QString fullKey(const QString& key)
{
    static const std::map<QString, QString> names{
        {"a", "arrows"},      {"c", "color"},  {"c1", "borderColor"}, {"c2", "backgroundColor"},
        {"ca", "cages"},      {"ce", "cells"}, {"cs", "cellSize"},    {"ct", "center"},
        {"d", "duration"},    {"d2", "d"},     {"fs", "fontSize"},    {"h", "height"},
        {"hl", "headLength"}, {"l", "lines"},  {"o", "overlays"},     {"r", "rounded"},
        {"re", "regions"},    {"t", "title"},  {"te", "text"},        {"th", "thickness"},
        {"u", "underlays"},   {"v", "value"},  {"vd", "videos"},      {"w", "width"},
        {"wp", "wayPoints"}};
    const auto found = names.find(key);
    return found != names.end() ? found->second : key;
}

/// A word with no quotes, which its key may make a colour.
QJsonValue valueOfWord(const QString& word, const QString& key)
{
    static const QRegularExpression hex(u"^[0-9A-Fa-f]{6}$"_s);
    if (word == u"t" || word == u"f" || word == u"true" || word == u"false")
        return word.startsWith(u't');
    if (word == u"#0" || word == u"#F")
        return QString(u'#' + QString(6, word.back()));
    const bool ofColour =
        key.endsWith(u"olor") || key == u"fill" || key == u"stroke" || key == u"outlineC" || key == u"fontC";
    if (word.contains(hex) && (ofColour || std::ranges::any_of(word, [](QChar c) { return c.isLetter(); })))
        return QString(u'#' + word);
    bool numeric = false;
    const double number = word.toDouble(&numeric);
    // As a number, a solution would lose its figures.
    return numeric && key != u"solution" && key != u"text" ? QJsonValue(number) : word == u"null" ? QJsonValue() : word;
}

class TerseParser {
public:
    explicit TerseParser(QStringView text) : text_(text) {}

    std::optional<QJsonObject> parse()
    {
        const QJsonValue root = value({}, 0);
        return sound_ && root.isObject() ? std::optional(root.toObject()) : std::nullopt;
    }

private:
    /// Null at the end.
    QChar next()
    {
        while (at_ < text_.size() && text_[at_].isSpace())
            ++at_;
        sound_ = sound_ && at_ < text_.size();
        return sound_ ? text_[at_] : QChar();
    }

    bool take(char16_t sign)
    {
        const bool there = next() == sign;
        at_ += there ? 1 : 0;
        return there;
    }

    bool atQuote() { return next() == u'\'' || next() == u'"'; }

    QString word()
    {
        const qsizetype from = at_;
        while (at_ < text_.size() && !QStringView(u",:[]{}").contains(text_[at_]))
            ++at_;
        return text_.mid(from, at_ - from).trimmed().toString();
    }

    QString string()
    {
        const QChar quote = text_[at_++];
        QString json = u"[\""_s;
        for (; at_ < text_.size() && text_[at_] != quote; ++at_)
            if (text_[at_] == u'\\' && at_ + 1 < text_.size())
                json += text_[++at_] == u'\'' ? u"'"_s : text_.mid(at_ - 1, 2).toString();
            else
                json += text_[at_] == u'"' ? u"\\\""_s : text_[at_] < u' ' ? u" "_s : QString(text_[at_]);
        const QJsonValue read = QJsonDocument::fromJson(QString(json + u"\"]"_s).toUtf8()).array().at(0);
        sound_ = sound_ && at_++ < text_.size() && read.isString();
        return read.toString();
    }

    QJsonValue value(const QString& key, int depth)
    {
        sound_ = sound_ && depth <= depthLimit;
        if (take(u'{'))
            return object(depth + 1);
        if (take(u'['))
            return list(key, depth + 1);
        return atQuote() ? string() : valueOfWord(word(), key);
    }

    QJsonObject object(int depth)
    {
        // Qt keeps them sorted, so each one added may move all the others.
        constexpr int mostKeys = 200;
        QJsonObject members;
        while (sound_ && !take(u'}')) {
            const QString key = fullKey(atQuote() ? string() : word());
            sound_ = take(u':') && members.size() < mostKeys;
            members[key] = value(key, depth);
            sound_ = take(u',') || next() == u'}';
        }
        return members;
    }

    QJsonArray list(const QString& key, int depth)
    {
        QJsonArray items;
        do
            items.append(next() == u',' || next() == u']' ? QJsonObject() : value(key, depth));
        while (take(u','));
        sound_ = take(u']');
        return items;
    }

    QStringView text_;
    qsizetype at_ = 0;
    bool sound_ = true;
};

} // namespace

std::optional<QJsonObject> readTerseJson(QStringView text)
{
    return TerseParser(text).parse();
}

} // namespace pasapas
