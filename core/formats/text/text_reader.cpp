#include "core/formats/text/text_reader.h"

#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/text/html_table.h"
#include "core/formats/text/puzzle_line.h"
#include "core/formats/text/rule_words.h"

#include <QRegularExpression>

#include <utility>

namespace pasapas {

std::vector<Reading> TextReader::readAll(const QString& text)
{
    TextReader reader;
    for (const QString& line : text.split(u'\n'))
        reader.add(TextLine{line});
    reader.finish();
    std::vector<Reading> readings;
    while (auto reading = reader.take())
        readings.push_back(std::move(*reading));
    return readings;
}

void TextReader::add(const TextLine& raw)
{
    if (!raw.tooLong && readHtml(raw))
        return;
    if (raw.tooLong || raw.text.size() > lineLimit)
        add(ReadError{raw.number, [] { return tr("The line is longer than %L1 characters.").arg(lineLimit); }});
    else
        addPlain(raw);
}

void TextReader::add(Reading reading)
{
    readWrapped();
    settleWords(true);
    endRecord();
    const QString words = grids_.takeSpareWords();
    if (const auto* sheet = std::get_if<Sheet>(&reading); sheet != nullptr && !words.isEmpty())
        read({QString::fromStdString(sheet->puzzle.line()) + u' ' + words, wordsLine_});
    else
        records_.add(std::move(reading));
}

bool TextReader::readHtml(const TextLine& line)
{
    if (html_.isEmpty() && !opensHtmlTable(line.text))
        return false;
    htmlLine_ = html_.isEmpty() ? line.number : htmlLine_;
    html_ += line.text.left(htmlLimit + 1) + u'\n';
    if (html_.size() > htmlLimit) {
        html_.clear();
        add(ReadError{htmlLine_, [] { return tr("The table is longer than %L1 characters.").arg(htmlLimit); }});
    } else if (closesHtmlTable(line.text)) {
        for (const QString& row : rowsOfHtml(std::exchange(html_, {})))
            addPlain({row.left(lineLimit), htmlLine_});
    }
    return true;
}

void TextReader::addPlain(const TextLine& line)
{
    const QString text = plainForm(line.text);
    const auto whole = wrapped_ && wrapped_->text.size() < lineLimit
                           ? RuleWords::joined(wrapped_->text, undressed(text))
                           : std::nullopt;
    if (whole) {
        wrapped_->text = *whole;
    } else {
        readWrapped();
        if (readHeader(line.text.trimmed()) || readMove(text))
            return;
        if (readLink({text, line.number}))
            return;
        if (auto known = readKnownLine({text, line.number}))
            add(std::move(*known));
        else if (const TextLine bare{undressed(text), line.number}; RuleWords::find(bare.text) >= 0)
            wrapped_ = bare;
        else
            readUnruled(bare);
    }
    // Whoever sent a puzzle line and no more is waiting for its answer.
    if (line.awaited && !words_) {
        const bool ruledLine = wrapped_ && RuleWords::find(wrapped_->text.trimmed()) > 0;
        if (ruledLine)
            readWrapped();
        if (line_ && !wrapped_)
            endRecord();
    }
}

bool TextReader::readLink(const TextLine& line)
{
    auto whole = PuzzleLinks::read(line);
    if (const auto refusal = whole ? std::nullopt : PuzzleLinks::refusalOf(line);
        refusal && (amongLinks_ || !anyTaken_))
        links_.push_back(*refusal);
    amongLinks_ = amongLinks_ || whole;
    for (ReadError& refusal : amongLinks_ ? std::exchange(links_, {}) : std::vector<ReadError>())
        add(std::move(refusal));
    if (whole)
        add(std::move(*whole));
    return whole.has_value();
}

std::optional<Reading> TextReader::take()
{
    auto reading = records_.take();
    anyTaken_ = anyTaken_ || reading;
    if (anyTaken_)
        links_.clear();
    if (reading || !finished_ || links_.empty())
        return reading;
    const ReadError first = links_.front();
    links_.erase(links_.begin());
    return first;
}

void TextReader::readWrapped()
{
    if (const auto line = std::exchange(wrapped_, std::nullopt))
        read(*line);
}

void TextReader::read(const TextLine& line)
{
    const qsizetype at = RuleWords::find(line.text);
    const QString before = line.text.left(at);
    const std::vector<Token> tokens = tokenize(before);
    const Row row = Row::of(before, tokens, line.number);
    // Nine cells or fewer after other rows are a grid's last, and not a tiny board.
    const bool lastRow = grids_.holdsRows() && !grids_.endsWithSmallPuzzle() && !gap_ && row.kind == Row::Kind::Cells &&
                         row.cells.size() <= Plan().size;
    if (lastRow) {
        readUnruled({before, line.number});
        wordsLine_ = line.number;
        endRecord(line.text.mid(at));
        refuseSpareWords();
    } else if (readRuledLine(tokens, row, {})) {
        settleWords(true);
        endRecord();
        records_.add(*readRuledLine(tokens, row, grids_.takeSpareWords() + u' ' + line.text.mid(at)));
    } else {
        settleWords(false);
        words_ = {line.text.mid(at), line.number};
        gapBeforeWords_ = gap_;
    }
    gap_ = false;
}

void TextReader::readUnruled(const TextLine& line)
{
    std::vector<Token> tokens = tokenize(line.text);
    Row row = Row::of(line.text, tokens, line.number);
    if (std::vector<Reading> readings = readPuzzleLine(tokens, row); !readings.empty()) {
        // Between two puzzle lines, rule words are the first one's, wrapped.
        settleWords(!line_ || gapBeforeWords_);
        endRecord();
        if (const QString words = grids_.takeSpareWords(); !words.isEmpty())
            records_.add(readRuledLine(tokens, row, words).value_or(readings.front()));
        else
            line_ = {std::move(tokens), std::move(row), std::move(readings)};
        gap_ = false;
    } else if (row.kind == Row::Kind::Gap) {
        if (words_ && !gapBeforeWords_)
            settleWords(false);
        gap_ = true;
        grids_.add(std::move(row));
    } else if (row.kind == Row::Kind::Prose) {
        settleWords(gapBeforeWords_);
        endRecord();
        gap_ = false;
    } else {
        settleWords(true);
        if (line_)
            endRecord();
        gap_ = false;
        grids_.add(std::move(row));
    }
    while (const auto block = grids_.take())
        records_.add(*block);
}

void TextReader::settleWords(bool puzzleFollows)
{
    const auto words = std::exchange(words_, std::nullopt);
    if (!words)
        return;
    wordsLine_ = words->number;
    const bool adrift = gapBeforeWords_ && gap_ && (line_ || (grids_.holdsRows() && !grids_.expectsRules()));
    if (puzzleFollows && adrift) {
        endRecord();
        records_.add(ReadError{wordsLine_, [] {
                                   return tr("These rules could belong to the puzzle above or to the one below. Put "
                                             "them right next to their puzzle.");
                               }});
    } else if (!puzzleFollows && (line_ || grids_.holdsRows())) {
        endRecord(words->text);
        refuseSpareWords();
    } else {
        endRecord();
        grids_.expect((grids_.takeSpareWords() + u' ' + words->text).trimmed());
    }
}

void TextReader::endRecord(const QString& ruleWords)
{
    if (auto line = std::exchange(line_, std::nullopt)) {
        if (!ruleWords.isEmpty())
            line->readings = {readRuledLine(line->tokens, line->row, ruleWords).value_or(line->readings.front())};
        for (Reading& reading : line->readings)
            records_.add(std::move(reading));
    } else {
        grids_.finish(ruleWords);
    }
    while (const auto block = grids_.take())
        records_.add(*block);
}

void TextReader::refuseSpareWords()
{
    if (!grids_.takeSpareWords().isEmpty())
        records_.add(
            ReadError{wordsLine_, [] { return tr("These rules have no cells before them, and no grid below."); }});
}

/// SadMan's and SudoCue's `#A` lines and `[sections]`, and comments.
bool TextReader::readHeader(const QString& text)
{
    static const QRegularExpression section(QStringLiteral(R"(^\[(Puzzle|State|Solution|PencilMarks|Colou?rs)\]$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.startsWith(u'[') && text.contains(section)) {
        using enum Records::Section;
        endRecord();
        const QString name = text.toLower();
        records_.begin(name == u"[puzzle]" ? Puzzle : name == u"[state]" ? State : Other);
        return true;
    }
    if (!text.startsWith(u'#') && !text.startsWith(u"//"))
        return false;
    if (text.startsWith(u"#A") || text.startsWith(u"#D")) {
        constexpr int longestTitle = 300;
        settleWords(true);
        endRecord();
        records_.release();
        const QString words = text.mid(2, longestTitle).simplified();
        text[1] == u'A' ? records_.setAuthor(words) : records_.setTitle(words);
        return true;
    }
    // Rules are not dropped for standing in a comment.
    return RuleWords::find(text.mid(text.startsWith(u'#') ? 1 : 2).trimmed()) != 0;
}

/// Simple Sudoku's `I` enters a digit, and its `E` removes candidates.
bool TextReader::readMove(const QString& text)
{
    static const QRegularExpression move(QStringLiteral(R"(^\s*(?:I([0-7]\d|80)(\d)|E([0-7]\d|80)\d\d([1-9]+))\s*$)"));
    const auto match = text.size() < 24 ? move.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return false;
    endRecord();
    if (const int digit = match.captured(2).toInt(); match.hasCaptured(1))
        records_.enter(Cell(match.captured(1).toInt()), digit > 0 ? std::optional(Digit(digit)) : std::nullopt);
    for (const QChar digit : match.captured(4))
        records_.strike({Cell(match.captured(3).toInt()), Digit(digit.digitValue())});
    return true;
}

void TextReader::finish()
{
    for (const QString& row : rowsOfHtml(std::exchange(html_, {})))
        addPlain({row.left(lineLimit), htmlLine_});
    readWrapped();
    settleWords(false);
    endRecord();
    refuseSpareWords();
    records_.release();
    finished_ = true;
}

} // namespace pasapas
