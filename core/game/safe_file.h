#pragma once

#include "core/explain/wording.h"

#include <QByteArray>
#include <QString>

namespace pasapas {

/// Replaces a file whole or not at all. Returns the cause of a failure.
[[nodiscard]] Wording replaceFile(const QString& path, const QByteArray& bytes);

/// Renames a damaged file, so that nothing overwrites it. Returns where it now is.
QString setAside(const QString& path);

} // namespace pasapas
