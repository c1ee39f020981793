#pragma once

#include "core/formats/line_source.h"
#include "core/formats/text/grid_reader.h"
#include "core/formats/text/records.h"

#include <deque>
#include <map>

namespace pasapas {

/// Reads the formats that are made of lines: puzzle lines and links, grids with their headers, candidates and moves.
///
///     line -> puzzle line, or rows -> layouts -> block -> records
class TextReader {
    Q_DECLARE_TR_FUNCTIONS(TextReader)

public:
    /// In characters.
    static constexpr int lineLimit = 100'000;
    static constexpr int htmlLimit = 2'000'000;

    explicit TextReader(std::stop_token stop = {}) : grids_(std::move(stop)) {}

    /// The records of a text that stands within another format, and so has no line numbers.
    static std::vector<Reading> readWithin(const QString& text, const std::stop_token& stop);

    void add(const TextLine& raw);
    /// What a line holds that is a record by itself.
    void add(Reading reading);
    void hearRules(const QString& words) { records_.hearRules(words); }
    /// Call it once there are no more lines.
    void finish();
    std::optional<Reading> take();

private:
    /// These return whether the line was theirs.
    bool readHtml(const TextLine& line);
    bool readNumberedRow(const TextLine& line);
    bool readHeader(const QString& text);
    bool readMove(const QString& text);
    bool readLink(const TextLine& line);
    /// Keeps the links that give no puzzle by themselves.
    bool holdLinks(const TextLine& line);
    void addNumberedRows();
    void addPlain(const TextLine& line);
    /// A line that has all its rule words, however many lines they took.
    void read(const TextLine& line);
    /// `dressed` is the line as it came.
    void readUnruled(const TextLine& line, const QString& dressed);
    void readWrapped();
    /// Gives rule words on a line of their own to the puzzle before them, unless they head what comes now.
    void settleWords(bool puzzleFollows);
    /// Ends the puzzle line or the grids in hand, with any rule words that followed them.
    void endRecord(const QString& ruleWords = {});
    void refuseSpareWords();

    QString html_;
    qint64 htmlLine_ = 0;
    std::map<int, TextLine, std::greater<>> numbered_;
    std::optional<TextLine> wrapped_; ///< A line with rule words, which the next may go on with.
    std::optional<TextLine> words_;   ///< Rule words alone, whose puzzle is not known yet.
    bool gapBeforeWords_ = false;
    bool gap_ = false;
    qint64 wordsLine_ = 0;
    std::optional<Block> line_; ///< A puzzle line that rule words may yet follow.
    /// Links that give no puzzle. Beside a grid they are only its source, and are dropped.
    std::deque<ReadError> links_;
    bool amongLinks_ = false;
    bool anyTaken_ = false;
    bool finished_ = false;
    GridReader grids_;
    Records records_;
};

} // namespace pasapas
