#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// Finds where one value of JSON ends, or of JavaScript's or Python's way of writing one, and has Qt parse it.
///
/// Qt sorts an object's keys and keeps one of each, but records have an order. So every key is given a number in
/// front, which membersOf() and withoutNumbers() take off again.
class JsonText {
    Q_DECLARE_TR_FUNCTIONS(JsonText)

public:
    /// In characters. Parsed JSON takes about ten times its size.
    static constexpr int sizeLimit = 16'000'000;
    static constexpr int gameSizeLimit = 64 << 20;

    /// Where an object or a list of them begins in a line, from some place on, or -1.
    static qsizetype startIn(const QString& line, qsizetype from);
    static bool beginsArray(const QString& line);
    /// A line with any JSON in it out of the quotes of an attribute, a field or a string.
    static QString unquoted(QString line);

    /// Takes the next line, or as much of it as belongs to the value. With `giveUp`, it takes nothing past the first
    /// thing that is not JSON. Returns how much it took.
    qsizetype add(QStringView line, bool giveUp);

    /// Whether its brackets are still open, within the limits.
    bool wantsMore() const { return !open_.isEmpty() && !refusal(0); }
    bool isBroken() const { return broken_; }
    bool hasQuotedKey() const { return quotedKey_; }
    bool hasKey() const { return anyKey_; }
    bool isSavedGame() const { return savedGame_; }
    /// If it is too long or too deep.
    std::optional<ReadError> refusal(qint64 firstLine) const;

    std::variant<QJsonValue, ReadError> parse(qint64 firstLine) const;

private:
    void addWord(QStringView word, bool quoted);
    void addSign(QChar sign);

    QString strict_;
    QString open_; ///< Its brackets.
    QChar last_ = u',';
    qsizetype size_ = 0;
    int keys_ = 0;
    bool inComment_ = false;
    bool broken_ = false;
    bool lastQuoted_ = false;
    bool anyKey_ = false;
    bool quotedKey_ = false;
    bool tooDeep_ = false;
    bool savedGame_ = false;
};

struct JsonMember {
    QString key;
    QJsonValue value;
};

/// Those of an object that JsonText has parsed, in their order.
std::vector<JsonMember> membersOf(const QJsonObject& object);
QJsonValue withoutNumbers(const QJsonValue& value);

} // namespace pasapas
