#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace pasapas {

/// Replaces a file whole or not at all. Returns the cause of a failure, in the player's language.
[[nodiscard]] std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes);

/// Renames a damaged file, so that nothing overwrites it. Returns where it now is.
QString setAside(const QString& path);

} // namespace pasapas
