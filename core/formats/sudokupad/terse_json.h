#pragma once

#include <QJsonObject>

#include <optional>

namespace pasapas {

/// Reads the object that a text begins with, in SudokuPad's short way of writing JSON, and gives its keys their full
/// names. Nothing if it is damaged, or nested deeper than `depthLimit`.
std::optional<QJsonObject> readTerseJson(QStringView text);

} // namespace pasapas
