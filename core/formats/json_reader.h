#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

class QJsonArray;
class QJsonValue;

namespace pasapas {

/// Puzzles in JSON: nine arrays of nine, one array of 81 or a string, wrapped in any objects and arrays. Our own saved
/// games too.
class JsonReader {
    Q_DECLARE_TR_FUNCTIONS(JsonReader)

public:
    /// Whether a file whose first line is this one must be read whole, rather than a line at a time.
    static bool beginsDocument(const QString& line);
    static std::vector<Reading> readDocument(const QString& text);
    /// A line that is a JSON object with one puzzle in it.
    static std::optional<Reading> readLine(const TextLine& line);

private:
    static void collect(const QJsonValue& value, int depth, std::vector<Reading>& found);
    static std::optional<Reading> readArray(const QJsonArray& array);
};

} // namespace pasapas
