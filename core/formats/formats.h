#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

#include <span>

class QJsonObject;

namespace pasapas {

class XmlDocument;

/// The formats that can be written.
enum class Format : std::uint8_t { Line, Grid, PencilMarks, Sdk, Ss, Sdm, OpenSudoku, Hodoku, Sukaku, SudokuPad };

/// What a file may hold besides the givens of a classic board.
enum class Content : std::uint8_t { Rules = 1, Sukaku = 2, Digits = 4, Notes = 8, Struck = 16, Title = 32, Annex = 64 };
using ContentSet = QFlags<Content>;

/// A row of the table of formats. One with no reader of its own is plain text, or JSON of no set shape.
struct FormatRow {
    const char* key = "";
    const char* name = ""; ///< To be translated.
    const char* suffix = "txt";
    ContentSet holds{};

    /// These two recognise it as they read, and give nothing for another format.
    std::optional<Reading> (*readLine)(const TextLine&) = nullptr;
    std::vector<Reading> (*readObject)(const QJsonObject&) = nullptr;

    /// What a document is known by: the root element of XML, or how a text starts.
    const char* mark = "";
    std::optional<Reading> (*readXml)(XmlDocument&) = nullptr;
    Reading (*readText)(const QString&) = nullptr;

    std::optional<Format> format{};
    QString (*write)(const Sheet&) = nullptr;
    QString (*opening)() = nullptr;
    QString (*closing)() = nullptr;

    QString shownName() const { return QCoreApplication::translate("Formats", name); }
};

std::span<const FormatRow> formatTable();
const FormatRow& rowOf(Format format);

/// The record of a line that is in some program's own form: a link, an id, a library line. Nothing if it is in none.
std::optional<Reading> readKnownLine(const TextLine& line);
/// The same for a JSON object.
std::vector<Reading> readKnownObject(const QJsonObject& object);

} // namespace pasapas
