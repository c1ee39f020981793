#include "core/formats/writers/writer.h"

#include <algorithm>

namespace pasapas {

std::vector<Format> writtenFormats()
{
    std::vector<Format> formats;
    for (const FormatRow& row : formatTable())
        if (row.format)
            formats.push_back(*row.format);
    return formats;
}

std::string_view keyOf(Format format)
{
    return rowOf(format).key;
}

std::optional<Format> formatWithKey(std::string_view key)
{
    for (const FormatRow& row : formatTable())
        if (row.key == key)
            return row.format;
    return std::nullopt;
}

bool canHold(Format format, const Puzzle& puzzle)
{
    if (format == Format::SudokuPad)
        return !puzzle.rules->plan().isMagic();
    return rowOf(format).holds.testFlag(Content::Rules) || puzzle.rules->isClassic();
}

ContentSet lossesOf(const Sheet& sheet, Format format)
{
    const ContentSet holds = rowOf(format).holds;
    ContentSet has;
    has.setFlag(Content::Rules, !sheet.puzzle.rules->isClassic());
    has.setFlag(Content::Sukaku, !sheet.puzzle.excluded.empty());
    has.setFlag(Content::Digits, !sheet.entries.empty());
    has.setFlag(Content::Notes, !sheet.notes.empty());
    has.setFlag(Content::Struck, !sheet.struck.empty());
    has.setFlag(Content::Title, !sheet.title.isEmpty() || !sheet.author.isEmpty());
    has.setFlag(Content::Annex, !sheet.puzzle.rules->plan().annex.empty());
    // Notes that are just the candidates left are kept by keeping those.
    if (!sheet.notes.empty() && holds.testFlag(Content::Struck)) {
        const Position position = sheet.position();
        std::vector<DigitSet> noted(sheet.puzzle.rules->cellCount());
        for (const auto [cell, digit] : sheet.notes)
            noted[cell.index()].insert(digit);
        has.setFlag(Content::Notes, std::ranges::any_of(sheet.notes, [&](Candidate note) {
                        return noted[note.cell.index()] != position.candidates(note.cell);
                    }));
    }
    return has & ~holds;
}

QStringList describeLosses(ContentSet losses)
{
    static constexpr std::array<std::pair<Content, const char*>, 6> sentences{{
        {Content::Sukaku,
         QT_TRANSLATE_NOOP("Formats",
                           "This puzzle is a Sukaku, and only the Sukaku format keeps its candidates as its givens.")},
        {Content::Digits, QT_TRANSLATE_NOOP("Formats", "This format does not keep the player's digits.")},
        {Content::Notes, QT_TRANSLATE_NOOP("Formats", "This format does not keep the notes.")},
        {Content::Struck, QT_TRANSLATE_NOOP("Formats", "This format does not keep which candidates were ruled out.")},
        {Content::Title, QT_TRANSLATE_NOOP("Formats", "This format does not keep the title or the author.")},
        {Content::Annex, QT_TRANSLATE_NOOP("Formats", "This format does not keep the setter's text or drawings.")},
    }};
    QStringList said;
    for (const auto& [content, sentence] : sentences)
        if (losses.testFlag(content))
            said << QCoreApplication::translate("Formats", sentence);
    return said;
}

QString openingOf(Format format)
{
    return rowOf(format).opening != nullptr ? rowOf(format).opening() : QString();
}

QString recordOf(const Sheet& sheet, Format format)
{
    return rowOf(format).write(sheet);
}

QString closingOf(Format format)
{
    return rowOf(format).closing != nullptr ? rowOf(format).closing() : QString();
}

QString writeSheet(const Sheet& sheet, Format format)
{
    return openingOf(format) + recordOf(sheet, format) + closingOf(format);
}

} // namespace pasapas
