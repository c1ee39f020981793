#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

#include <span>

class QJsonObject;
class QJsonValue;

namespace pasapas {

class XmlDocument;
struct JsonMember;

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

    /// It recognises the format as it reads, and gives nothing for another format.
    std::optional<Reading> (*readLine)(const TextLine&) = nullptr;

    /// What a document is known by: the root element of XML, how a text starts, or a key that a JSON object has.
    const char* mark = "";
    std::vector<Reading> (*readObject)(const QJsonObject&) = nullptr; ///< Empty for another format.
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
/// The same for an object that JsonText has parsed, and its members.
std::vector<Reading> readKnownObject(const QJsonValue& object, const std::vector<JsonMember>& members);

} // namespace pasapas
