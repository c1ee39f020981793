#pragma once

#include <QByteArray>

namespace pasapas::test {

/// Reads any bytes, and returns whether all that was read can be told, played, saved and written so that it reads back.
bool survivesReading(const QByteArray& bytes);

} // namespace pasapas::test
