#pragma once

#include "core/explain/wording.h"

#include <QByteArray>
#include <QString>

namespace pasapas {

/// Replaces a file whole or not at all. Returns the cause of a failure.
[[nodiscard]] Wording replaceFile(const QString& path, const QByteArray& bytes);

/// Replaces the end of a text that ends in white space, at a cost that does not depend on what comes before. The new
/// end is first stored in a journal beside the file, which is there for as long as the file may be torn.
[[nodiscard]] Wording replaceEnd(const QString& path, qint64 from, const QByteArray& end);
QString journalOf(const QString& path);
/// What the bytes of a file would be had replaceEnd() finished. Empty if there is no journal that fits them.
QByteArray withJournal(const QString& path, const QByteArray& bytes);

/// Renames a damaged file, so that nothing overwrites it. Returns where it now is.
QString setAside(const QString& path);

} // namespace pasapas
