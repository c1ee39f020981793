#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Gathers the lines of one JSON value, or of Python's print of one, and reads it.
class JsonText {
    Q_DECLARE_TR_FUNCTIONS(JsonText)

public:
    /// In characters. Parsed JSON takes about ten times its size.
    static constexpr int sizeLimit = 16'000'000;
    static constexpr int gameSizeLimit = 64 << 20;

    static bool beginsObject(const QString& line);
    static bool beginsArray(const QString& line);

    explicit JsonText(const TextLine& first);
    void add(const QString& line);

    /// Whether its brackets are still open, within the limits.
    bool wantsMore() const { return depth_ > 0 && !refusal(); }
    /// If it is too long or too deep.
    std::optional<ReadError> refusal() const;
    bool isSavedGame() const { return savedGame_; }
    const QString& text() const { return text_; }
    /// The records, or the error of text that is not JSON.
    std::variant<std::vector<Reading>, ReadError> read() const;

private:
    void scan(const QString& line);

    QString text_;
    qint64 firstLine_;
    int depth_ = 0;
    bool tooDeep_ = false;
    bool savedGame_ = false;
};

} // namespace pasapas
